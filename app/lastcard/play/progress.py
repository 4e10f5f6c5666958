"""The reviews of a player's latest matches are added up here, to show their habits and whether those are mending."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from lastcard import __version__
from lastcard.bots.learnt.network import network_name
from lastcard.coach import wording
from lastcard.coach.reasons import Habit
from lastcard.coach.review import LESSON_POINTS, review
from lastcard.coach.standards import BAND_EDGES, in_bands, level_like
from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import plural
from lastcard.games import GAMES
from lastcard.profile.profile import Profile
from lastcard.storage.files import write_atomically
from lastcard.storage.modes import LESSON
from lastcard.storage.record import open_file
from lastcard.storage.summary import Summary

LATEST_MATCHES = 10
MOST_HABITS = 5
FEWEST_FOR_A_TREND = 4
"""Two halves are compared, and one match in each would say too little."""
CLEAR_CHANGE = 2.0
"""A habit has changed if the difference in how often it shows is this many standard errors."""
CACHE = "reviews.json"
BETTER, WORSE, STEADY = "better", "worse", "steady"
TRENDS = {BETTER: "getting better", WORSE: "getting worse", STEADY: "no clear change"}


@dataclass(frozen=True)
class _Findings:
    """The part that is kept of one match's review. Habits go by their keys."""

    bands: list[int]
    times: dict[str, int]
    points: dict[str, float]

    @property
    def is_sound(self) -> bool:
        """Anybody may have edited the cache."""
        figures = [*self.bands, *self.times.values(), *self.points.values()]
        return (
            len(self.bands) == len(BAND_EDGES) + 1
            and self.times.keys() == self.points.keys() <= {habit.value for habit in Habit}
            and all(type(count) is int for count in (*self.bands, *self.times.values()))
            and all(0 <= figure < 1e6 for figure in figures)
            and sum(self.times.values()) <= sum(self.bands)
        )


@dataclass(frozen=True)
class HabitRecord:
    """A habit, with what it has cost over the latest matches."""

    habit: Habit
    times: int
    points: float
    trend: str | None
    """This is BETTER, WORSE or STEADY, or None with too few matches."""

    @property
    def cost_in_words(self) -> str:
        return f"{wording.times(self.times)}, {plural(round(self.points), 'point')}"

    def in_words(self) -> str:
        trend = f", {TRENDS[self.trend]}" if self.trend else ""
        return f"{self.habit.title}: {self.cost_in_words}{trend}. {self.habit.advice}"


@dataclass(frozen=True)
class Likeness:
    """A level that the player's latest matches of one game, at two seats or at more, were clearly most like."""

    game: str
    has_two_seats: bool
    matches: int
    level: str

    def in_words(self) -> str:
        table = f"{GAMES[self.game].title} at {'two seats' if self.has_two_seats else 'three seats or more'}"
        return f"Over {plural(self.matches, 'match')} of {table}, you played like the {self.level} level."


@dataclass(frozen=True)
class HabitReport:
    """The coach's findings over a player's latest matches."""

    matches: int
    habits: list[HabitRecord]
    levels: list[Likeness]

    @property
    def heading(self) -> str:
        latest = "your latest match" if self.matches == 1 else f"your latest {self.matches} matches"
        return f"What cost you most in {latest}" if self.habits else f"No habit cost you much in {latest}"

    def in_words(self) -> list[str]:
        if not self.matches:
            return []
        heading = f"{self.heading}{':' if self.habits else '.'}"
        return [heading, *(record.in_words() for record in self.habits), *(like.in_words() for like in self.levels)]

    def as_json(self) -> dict[str, object]:
        habits = [
            {
                "habit": record.habit.value,
                "title": record.habit.title,
                "times": record.times,
                "cost": round(record.points, 1),
                "trend": record.trend,
            }
            for record in self.habits
        ]
        return {"reviewed": self.matches, "habits": habits, "played_like": [asdict(like) for like in self.levels]}


def _review(path: str) -> _Findings:
    record = open_file(Path(path))
    result = review(record.match, record.seat, record.joined)
    return _Findings(
        in_bands(choice.judgement.points for choice in result.choices),
        {lesson.habit.value: lesson.times for lesson in result.habits},
        {lesson.habit.value: lesson.points for lesson in result.habits},
    )


def _read_cache(path: Path) -> dict[str, _Findings]:
    try:
        stored = {key: _Findings(**findings) for key, findings in json.loads(path.read_bytes()).items()}
        return {key: findings for key, findings in stored.items() if findings.is_sound}
    except (OSError, ValueError, TypeError, AttributeError, RecursionError):
        return {}


def _findings(root: Path, matches: Sequence[tuple[str, Summary]]) -> list[tuple[Summary, _Findings]]:
    """A finished match never changes, so it is reviewed once for each version of the coach."""
    cached, kept, found = _read_cache(root / CACHE), {}, []
    for path, summary in matches:
        key = f"{__version__} {Path(path).name}"
        with suppress(LastcardError):  # A match that cannot be opened or judged shows no habits.
            kept[key] = cached.get(key) or _review(path)
            found.append((summary, kept[key]))
    if kept != cached:
        with suppress(OSError):
            write_atomically(root / CACHE, json.dumps({key: asdict(value) for key, value in kept.items()}).encode())
    return found


def _trend(name: str, newest_first: Sequence[_Findings]) -> str | None:
    """Compare how often the habit shows, for each choice, in the newer half of the matches and in the older."""
    halves = newest_first[: len(newest_first) // 2], newest_first[len(newest_first) // 2 :]
    new_choices, old_choices = (sum(sum(match.bands) for match in half) for half in halves)
    if len(newest_first) < FEWEST_FOR_A_TREND or not new_choices or not old_choices:
        return None
    new_times, old_times = (sum(match.times.get(name, 0) for match in half) for half in halves)
    rate = (new_times + old_times) / (new_choices + old_choices)
    error = (rate * (1 - rate) * (1 / new_choices + 1 / old_choices)) ** 0.5
    change = new_times / new_choices - old_times / old_choices
    if abs(change) <= CLEAR_CHANGE * error:
        return STEADY
    return BETTER if change < 0 else WORSE


def _habits(newest_first: Sequence[_Findings]) -> list[HabitRecord]:
    times = sum((Counter(match.times) for match in newest_first), Counter[str]())
    points = {name: sum(match.points.get(name, 0) for match in newest_first) for name in times}
    dearest = sorted((name for name in times if points[name] >= LESSON_POINTS), key=lambda name: -points[name])
    return [HabitRecord(Habit(name), times[name], points[name], _trend(name, newest_first)) for name in dearest]


def _levels(found: Sequence[tuple[Summary, _Findings]]) -> list[Likeness]:
    tables: dict[str, list[tuple[Summary, _Findings]]] = {}
    for summary, findings in found:
        tables.setdefault(network_name(GAMES[summary.game], summary.seats), []).append((summary, findings))
    return [
        Likeness(matches[0][0].game, matches[0][0].seats == 2, len(matches), level)
        for network, matches in tables.items()
        if (level := level_like(network, [findings.bands for _, findings in matches]))
    ]


def progress(root: Path, saved: Sequence[tuple[str, Summary]]) -> HabitReport:
    """Take the saves' folder, and their paths and summaries with the newest first. New matches take a while."""
    finished = [(path, summary) for path, summary in saved if summary.finished and summary.mode != LESSON]
    found = _findings(root, finished[:LATEST_MATCHES])
    return HabitReport(len(found), _habits([findings for _, findings in found])[:MOST_HABITS], _levels(found))


def progress_of(profile: Profile) -> HabitReport:
    return progress(profile.paths.matches, [(match.path, match.summary) for match in profile.saves.listed()])
