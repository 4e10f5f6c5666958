"""Whatever shows an unfinished match's hidden cards, or advises on it, asks `warning_before` and then calls `allow`."""

from lastcard.engine.errors import LastcardError
from lastcard.profile.counting import Look, after_look, is_sealed
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.saves import Saves
from lastcard.storage.record import Record

SEALED = "Finish the daily match first."
GIVEN_UP = "You gave up this match, so its cards stay hidden."
OTHER_PEOPLE = "This match is unfinished, and you may see another person's hand."
COSTS = {
    Look.ADVICE: "This match is unfinished, so advice counts as a hint, and it will not be rated.",
    Look.HIDDEN_CARDS: "This gives away hidden cards, so the unfinished match becomes practice.",
}


def _at_stake(saves: Saves, record: Record, look: Look) -> list[SavedMatch]:
    """Return the saves that the look would mark. The record may have come from a copy of one, under any name."""
    if look is Look.PAST:
        return []
    if record.gave_up and look is Look.HIDDEN_CARDS:  # The others may still be playing it.
        raise LastcardError(GIVEN_UP)
    same_deals = saves.unfinished_like(record)
    if any(is_sealed(saved.record) for saved in same_deals):
        raise LastcardError(SEALED)
    return [saved for saved in same_deals if after_look(saved.record, look) != saved.record]


def warning_before(saves: Saves, record: Record, look: Look) -> str:
    """Return what the player must agree to first, if anything. A sealed daily match raises LastcardError."""
    warnings = []
    if record.hot_seat and not record.match.winners:
        warnings.append(OTHER_PEOPLE)
    if _at_stake(saves, record, look):
        warnings.append(COSTS[look])
    return " ".join(warnings)


def allow(saves: Saves, record: Record, look: Look) -> None:
    """Mark the match before anything is shown, so that quitting cannot hide the look, or raise LastcardError."""
    for saved in _at_stake(saves, record, look):
        try:
            saves.amend(saved, after_look(saved.record, look))
        except OSError as error:
            raise LastcardError(f"The match cannot be marked, so this is not shown: {error.strerror}.") from error
