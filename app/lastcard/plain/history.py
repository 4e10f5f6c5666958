"""A player lists, resumes, replays, reviews and deletes saved matches here, and looks back on a daily match."""

import asyncio

from lastcard.engine.errors import LastcardError
from lastcard.engine.handovers import credited_sentences, in_hand
from lastcard.engine.narration import Narrator, plural
from lastcard.games import GAMES
from lastcard.plain.console import ask, confirm, interactive, say, telling_errors
from lastcard.play import daily
from lastcard.profile import looking
from lastcard.profile.counting import Look
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.profile.saves import Listed
from lastcard.profile.statistics import daily_streak
from lastcard.storage.record import Record

PAGE_LENGTH = 10
COMMANDS = "Type resume, replay, review or delete, and a number; or more, or back:"
HELP_LINES = (
    "resume 1: play on in the first match of the list. replay 1: hear its moves.",
    "review 1: hear the coach's verdict on it. delete 1: delete it.",
    "more: list the next ten. Enter: list them from the start. back: go to the menu.",
)


def _say_page(matches: list[Listed], first: int) -> None:
    for number, listed in enumerate(matches[first : first + PAGE_LENGTH], first + 1):
        match = listed.summary
        title = f"{GAMES[match.game].title} against {match.level}"
        played = f"{plural(match.hands, 'hand')}, score {match.score}"
        say(f"{number}: {title}, {match.begun.date()}, {played}, {match.outcome}.")


def _numbered(matches: list[Listed], typed: str) -> Listed:
    for number, match in enumerate(matches, 1):
        if typed == str(number):
            return match
    raise LastcardError(f"The matches are numbered 1 to {len(matches)}.")


def _may_review(profile: Profile, record: Record) -> bool:
    """Ask if need be, and mark the match. A pipe cannot be asked, so it is only told."""
    if warning := looking.warning_before(profile.saves, record, Look.ADVICE):
        if not interactive():
            say(warning)
        elif not confirm(f"{warning} Review it?", default=False):
            return False
    looking.allow(profile.saves, record, Look.ADVICE)
    return True


def _replay(record: Record) -> None:
    narrator = Narrator(record.match.game, [player.name for player in record.players], record.seat, spoken=True)
    for match, move in record.match.retrace():
        if move is None:
            handovers = in_hand(record.handovers, match.moment.hand)
            say(f"Hand {len(match.moves)}.", *credited_sentences(narrator, handovers, match.round.events))
            if len(match.moves) < len(record.match.moves) and not confirm("The next hand?"):
                return


async def review_match(profile: Profile, record: Record) -> None:
    from lastcard.plain.review import go_through_review  # A launch need not wait for numpy.

    await go_through_review(profile, record)


def look_back(profile: Profile, own: Record) -> SavedMatch | None:
    """Tell a daily match's result beside the expert's, and return another try only if the player asks for one."""
    say(*daily.shared_lines(own))
    expert = daily.experts_try(own)
    say(f"The expert, on the same deals: {daily.placing(expert)}. {daily.verdict(own, expert)}")
    if days := daily_streak(profile.saves.summaries()):
        say(f"That is {plural(days, 'day')} running.")
    if interactive() and confirm("Play the same deals again, for practice?", default=False):
        return daily.practice_try(profile, own)
    return None


def choose_saved(profile: Profile) -> SavedMatch | None:
    """Let the player look through their matches, and return one if they want to resume it."""
    saves = profile.saves
    matches = saves.listed()
    first = 0
    _say_page(matches, first)
    while matches:
        with telling_errors():
            match ask(COMMANDS, *HELP_LINES).split():
                case ["back"]:
                    return None
                case ["resume", number]:
                    chosen = _numbered(matches, number)
                    if not chosen.summary.gave_up:
                        return saves.open(chosen.path)
                    say("You gave up that match, so it is over.")
                case ["replay", number]:
                    _replay(saves.open(_numbered(matches, number).path).record)
                case ["review", number]:
                    record = saves.open(_numbered(matches, number).path).record
                    if _may_review(profile, record):
                        asyncio.run(review_match(profile, record))
                        matches = matches if record.match.winners else saves.listed()
                case ["delete", number]:
                    chosen = _numbered(matches, number)
                    if reason := saves.why_kept(chosen):
                        say(reason)
                    elif confirm(f"{chosen.summary.cost_of_deleting} Delete it for good?"):
                        saves.delete(chosen)
                        matches.remove(chosen)
                        first = 0
                        _say_page(matches, first)
                case ["more"] if first + PAGE_LENGTH < len(matches):
                    first += PAGE_LENGTH
                    _say_page(matches, first)
                case _:
                    first = 0
                    _say_page(matches, first)
    say("No matches are saved.")
    return None
