"""These functions begin a match on the circuit, and say where one leads."""

import os
from dataclasses import dataclass
from typing import NamedTuple

from lastcard.bots.characters.banter import Remark
from lastcard.bots.characters.ladder import HOST_SEAT, Rung, ladder, rung_hosted_by
from lastcard.bots.players import Player
from lastcard.engine.errors import LastcardError
from lastcard.engine.match import Match, Setup
from lastcard.engine.narration import plural
from lastcard.profile.circuit import Progress, progress
from lastcard.profile.counting import Origin
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.storage.modes import CIRCUIT
from lastcard.storage.record import Record


@dataclass(frozen=True)
class Circuit:
    """A request to a front end for the ladder."""

    just_won: bool = False
    """The last rung has just been beaten, so the ending comes first."""


class Climb(NamedTuple):
    """The player's standing on the ladder, with the matches that are under way there."""

    progress: Progress
    under_way: dict[Rung, SavedMatch]
    """These unfinished matches still count."""

    def why_closed(self, rung: Rung) -> str:
        """Return an empty string if the rung may be played."""
        if self.progress.is_open(rung) or rung in self.under_way:
            return ""
        return f"Beat {ladder()[rung.number - 2].host.name} first"


def rung_of(record: Record) -> Rung | None:
    return rung_hosted_by(record.players[HOST_SEAT].name) if record.mode == CIRCUIT else None


def read_climb(profile: Profile) -> Climb:
    listed = profile.saves.listed()
    under_way: dict[Rung, SavedMatch] = {}
    for match in listed:
        if match.summary.mode != CIRCUIT or match.summary.finished or match.summary.practice:
            continue
        if (saved := profile.saves.open_or_tell(match.path)) and (rung := rung_of(saved.record)):
            under_way.setdefault(rung, saved)
    return Climb(progress([match.summary for match in listed]), under_way)


def match_on(profile: Profile, rung: Rung) -> SavedMatch:
    """Return the rung's unfinished match, or else a new one. Another copy of the game may have played meanwhile."""
    climb = read_climb(profile)
    if rung in climb.under_way:
        return climb.under_way[rung]
    if reason := climb.why_closed(rung):
        raise LastcardError(f"{reason}.")
    players = (Player(profile.in_force(rung.game, CIRCUIT).name), *rung.opponents)
    setup = Setup(rung.game, len(players), rung.target, int.from_bytes(os.urandom(7)), rules=rung.rules)
    return profile.saves.new(Record(Match(setup), players, mode=CIRCUIT), Origin.DEALT)


def set_pieces(profile: Profile, record: Record) -> dict[str, Remark]:
    """Return what the host of a circuit match says in place of their usual lines, by occasion."""
    if not (rung := rung_of(record)):
        return {}
    so_far = progress(profile.saves.summaries())
    return {"hello": Remark(HOST_SEAT, so_far.greeting(rung)), "you_win": Remark(HOST_SEAT, rung.parting)}


def _beats_its_rung(record: Record) -> bool:
    return record.seat in record.match.winners and not record.practice


def circuit_after(finished: Record) -> Circuit:
    return Circuit(just_won=_beats_its_rung(finished) and rung_of(finished) == ladder()[-1])


def question_after(finished: Record) -> str:
    """Return what to ask at the end of a match, where yes leads to another."""
    if not (rung := rung_of(finished)):
        return "Play another match?"
    if circuit_after(finished).just_won:
        return "Champion! Collect the prize?"
    if _beats_its_rung(finished):
        return f"{rung.host.name} is beaten. On up the ladder?"
    if finished.practice:
        return "Practice does not count. Back to the ladder?"
    return "Back to the ladder, to try again?"


def epilogue(so_far: Progress) -> str:
    return (
        "The urn falls silent. Mabel lifts down the Golden Teapot, dusts it, and takes rather a long time to let go. "
        f"It took you {plural(so_far.tries, 'attempt')}, and everybody has come to say a few words."
    )
