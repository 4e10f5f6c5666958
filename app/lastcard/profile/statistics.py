"""The player's statistics are worked out afresh from the saved matches."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import timedelta
from itertools import groupby

from lastcard.bots.levels import LEVELS
from lastcard.games import GAMES
from lastcard.profile import counting
from lastcard.profile.ratings import Rating, ratings
from lastcard.profile.rivals import Rival, rivals
from lastcard.storage.modes import LESSON
from lastcard.storage.summary import Summary

FORM_WINDOW = 10
FORM_LENGTH = 200


@dataclass(frozen=True)
class Tally:
    """The totals of some finished matches."""

    matches: int
    wins: int
    win_rate: float
    points_per_hand: float


@dataclass(frozen=True)
class Group:
    """The tally of one game against one level."""

    game: str
    level: str
    tally: Tally


@dataclass(frozen=True)
class Stats:
    """The player's whole record."""

    total: Tally
    groups: list[Group]
    streak: int
    """This counts the wins in a row up to now or, below zero, the losses."""
    best_streak: int
    form: list[float]
    """This is the share of wins in the last few matches, after each of the latest."""
    practice: Tally
    unfinished: int
    ratings: dict[str, Rating]
    rivals: dict[str, Rival]
    daily_streak: int

    def as_json(self) -> dict[str, object]:
        groups = [{"game": group.game, "level": group.level, **asdict(group.tally)} for group in self.groups]
        return {
            **asdict(self.total),
            "by_game_and_level": groups,
            "streak": self.streak,
            "best_streak": self.best_streak,
            "form": self.form,
            "practice": asdict(self.practice),
            "unfinished": self.unfinished,
            "ratings": {game: rating.as_json() for game, rating in self.ratings.items()},
            "rivals": [rival.as_json() for rival in self.rivals.values()],
            "daily_streak": self.daily_streak,
        }

    def rows(self) -> dict[str, Tally]:
        """Return each tally that is worth showing, by its label."""
        rows = {f"{GAMES[group.game].words.short_title} {group.level}": group.tally for group in self.groups}
        rows["All"] = self.total
        if self.practice.matches:
            rows["Practice"] = self.practice
        return rows


def _tally(matches: Sequence[Summary]) -> Tally:
    wins = sum(match.won for match in matches)
    hands = sum(match.hands for match in matches)
    points = sum(match.points for match in matches)
    return Tally(len(matches), wins, round(wins / max(1, len(matches)), 3), round(points / max(1, hands), 1))


def _groups(matches: Sequence[Summary]) -> list[Group]:
    by_game_and_level = defaultdict(list)
    for match in matches:
        by_game_and_level[match.game, match.level].append(match)
    groups = [Group(game, level, _tally(played)) for (game, level), played in by_game_and_level.items()]

    def place(group: Group) -> tuple[int, int]:
        level = LEVELS.index(group.level) if group.level in LEVELS else len(LEVELS)
        return list(GAMES).index(group.game), level

    return sorted(groups, key=place)


def _streaks(wins: Sequence[bool]) -> list[int]:
    """Return the length of each run of one result, below zero for a run of losses."""
    streaks = []
    for won, run in groupby(wins):
        length = len(list(run))
        streaks.append(length if won else -length)
    return streaks


def _form(wins: Sequence[bool]) -> list[float]:
    form = []
    for end in range(1, len(wins) + 1)[-FORM_LENGTH:]:
        window = wins[max(0, end - FORM_WINDOW) : end]
        form.append(round(sum(window) / len(window), 2))
    return form


def daily_streak(saved: Iterable[Summary]) -> int:
    """Count the days in a row on which a daily match was finished. A run lasts until a whole day is missed."""
    days_played = {match.finished_on or match.daily for match in saved if match.finished}
    last_day = counting.today()
    if str(last_day) not in days_played:
        last_day -= timedelta(days=1)
    days = 0
    while str(last_day - timedelta(days=days)) in days_played:
        days += 1
    return days


def stats(saved: Iterable[Summary]) -> Stats:
    everything = counting.with_repeats_as_practice(match for match in saved if match.mode != LESSON)
    finished = [match for match in everything if match.finished]
    counted = counting.counted(finished)
    wins = [match.won for match in counted]
    streaks = _streaks(wins)
    return Stats(
        total=_tally(counted),
        groups=_groups(counted),
        streak=streaks[-1] if streaks else 0,
        best_streak=max([0, *streaks]),
        form=_form(wins),
        practice=_tally([match for match in finished if match.practice]),
        unfinished=len(everything) - len(finished),
        ratings=ratings(counted),
        rivals=rivals(counted),
        daily_streak=daily_streak(finished),
    )
