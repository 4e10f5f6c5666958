"""The player's statistics, worked out afresh from the saved matches."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from lastcard.bots.levels import LEVELS
from lastcard.engine.narration import plural
from lastcard.games import GAMES
from lastcard.storage.summary import Summary

FORM_WINDOW, FORM_LENGTH = 10, 200


@dataclass(frozen=True)
class Tally:
    matches: int
    wins: int
    win_rate: float
    points_per_hand: float


def _tally(matches: Sequence[Summary]) -> Tally:
    wins, hands = sum(match.won for match in matches), sum(match.hands for match in matches)
    points = sum(match.points for match in matches)
    return Tally(len(matches), wins, round(wins / max(1, len(matches)), 3), round(points / max(1, hands), 1))


@dataclass(frozen=True)
class Stats:
    total: Tally
    groups: dict[tuple[str, str], Tally]
    """By game and level."""
    streak: int
    """Wins in a row up to now, or, below zero, losses."""
    best_streak: int
    form: list[float]
    practice: Tally
    unfinished: int

    def as_json(self) -> dict[str, object]:
        return vars(self.total) | {
            "by_game_and_level": [{"game": g, "level": level, **vars(t)} for (g, level), t in self.groups.items()],
            "streak": self.streak,
            "best_streak": self.best_streak,
            "form": self.form,
            "practice": vars(self.practice),
            "unfinished": self.unfinished,
        }

    def table(self) -> list[str]:
        rows = [
            (f"{game.replace('one', 'ONE').replace('eights', 'Eights')} {level}", t)
            for (game, level), t in self.groups.items()
        ]
        rows += [("All", self.total), *[("Practice", self.practice)] * bool(self.practice.matches)]
        lines = [f"{name:14}{t.matches:7}{t.win_rate:6.0%}{t.points_per_hand:10.1f}" for name, t in rows]
        return [f"{'':14}{'Matches':>7}{'Won':>6}{'Pts/hand':>10}", *lines]

    def remarks(self) -> list[str]:
        if not self.total.matches:
            return ["Finish a match, and your record starts here."]
        run = "the last one" if abs(self.streak) == 1 else f"{abs(self.streak)} in a row"
        now = f"{'won' if self.streak > 0 else 'lost'} {run}"
        return [f"Streak: {now}. Best: {plural(self.best_streak, 'win')}. Unfinished: {self.unfinished}."]


def stats(saved: Iterable[Summary]) -> Stats:
    everything = sorted(saved, key=lambda match: match.started)
    counted = [match for match in everything if match.finished and not match.practice]
    groups = defaultdict(list)
    for match in counted:
        groups[match.game, match.level].append(match)
    order = {name: place for place, name in enumerate((*GAMES, *LEVELS))}
    wins = [match.won for match in counted]
    runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(wins)]
    windows = (wins[max(0, end - FORM_WINDOW) : end] for end in range(1, len(wins) + 1)[-FORM_LENGTH:])
    return Stats(
        total=_tally(counted),
        groups={key: _tally(groups[key]) for key in sorted(groups, key=lambda key: [order.get(k, 99) for k in key])},
        streak=runs[-1] if runs else 0,
        best_streak=max([0, *runs]),
        form=[round(sum(window) / len(window), 2) for window in windows],
        practice=_tally([match for match in everything if match.finished and match.practice]),
        unfinished=sum(not match.finished for match in everything),
    )
