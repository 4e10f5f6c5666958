"""The daily match is the same for everyone, and comes from the date alone."""

from datetime import date
from functools import lru_cache

from lastcard.bots.levels import EXPERT
from lastcard.bots.players import Player, line_up
from lastcard.engine.match import Match, Setup
from lastcard.engine.narration import plural
from lastcard.engine.scoring import places
from lastcard.engine.shuffle import derive
from lastcard.games import DAILY_GAME
from lastcard.play.computer import Computers
from lastcard.profile import counting
from lastcard.profile.counting import Origin
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.storage.modes import DAILY
from lastcard.storage.record import Record
from lastcard.storage.values import DEFAULT_NAME

LEVEL = "hard"
ORDINALS = ("1st", "2nd", "3rd", "4th")


def daily_setup(day: date) -> Setup:
    return Setup(DAILY_GAME, seats=len(ORDINALS), target=100, seed=derive(0, f"daily {day}"))


def _mode(profile: Profile) -> str:
    """The daily match never offers registration, so it spares the player its locks."""
    return DAILY if profile.locks(DAILY_GAME) else ""


def todays_match(profile: Profile) -> SavedMatch:
    """Return today's first try, which may be new, under way or finished."""
    day = counting.today()
    if first_try := profile.saves.first_daily_try(str(day)):
        return first_try
    setup = daily_setup(day)
    players = line_up([DEFAULT_NAME], setup.seats, LEVEL, setup.seed)
    return profile.saves.new(Record(Match(setup), players, daily=str(day), mode=_mode(profile)), Origin.DEALT)


def is_finished_try(record: Record) -> bool:
    return bool(record.daily and record.match.winners)


def practice_try(profile: Profile, first: Record) -> SavedMatch:
    record = Record(Match(first.match.setup), first.players, daily=first.daily, mode=_mode(profile))
    return profile.saves.new(record, Origin.DAILY_RETAKEN)


def experts_try(own: Record) -> Record:
    """Return the match as it goes with the expert in the player's seat, and the same deals and opponents."""
    players = list(own.players)
    players[own.seat] = Player("Expert", EXPERT)
    match = _played_out(own.match.setup, tuple(players)).copy()
    return Record(match, tuple(players), daily=own.daily, seat=own.seat, practice=True)


@lru_cache(maxsize=1)
def _played_out(setup: Setup, players: tuple[Player, ...]) -> Match:
    match = Match(setup)
    while not match.winners:
        if match.turn is None:
            match.next_hand()
            continue
        for move in Computers().plan(match, players[match.turn]).moves:
            match.apply(move)
    return match


def _place_number(record: Record) -> int:
    return places(record.match.setup.rules, record.match.scores)[record.seat]


def place_in_words(number: int) -> str:
    return ORDINALS[min(number, len(ORDINALS)) - 1]


def place(record: Record) -> str:
    return place_in_words(_place_number(record))


def placing(record: Record) -> str:
    scores = record.match.scores
    return f"{place(record)} of {len(scores)}, with {plural(scores[record.seat], 'point')}"


def verdict(own: Record, expert: Record) -> str:
    """Compare the places and not the scores, because the two matches may differ in length."""
    if _place_number(own) < _place_number(expert):
        return "You finished higher than the expert."
    if _place_number(own) == _place_number(expert):
        return "You finished as high as the expert."
    return "The expert finished higher."


def caveat(record: Record) -> str:
    """Return what sets a try apart from one that was played fairly, or an empty string."""
    if record.practice:
        return " (practice)"
    return " (with hints)" if record.hinted else ""


def _par(expert: Record) -> str:
    return f"{plural(expert.match.scores[expert.seat], 'point')} (the expert, {place(expert)})"


def shared_lines(record: Record) -> list[str]:
    """Return a finished try's result, with the expert's as its par. It gives away no card."""
    marks = ["★" if result.went_out == record.seat else "·" for result in record.match.results]
    return [
        f"Lastcard daily {record.daily}{caveat(record)}",
        placing(record),
        f"Hands: {' '.join(marks)}",
        f"Par: {_par(experts_try(record))}",
    ]


def lines_to_share(profile: Profile, day: str) -> list[str]:
    """Return the result of the day's first try, if that is finished."""
    first_try = profile.saves.first_daily_try(day) if day else None
    if not first_try or not first_try.record.match.winners:
        return []
    return shared_lines(first_try.record)
