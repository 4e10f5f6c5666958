"""The player's record is put into lines of text here, for plain mode and for `lastcard stats`."""

from lastcard.engine.narration import plural
from lastcard.games import GAMES
from lastcard.profile.statistics import Stats


def _table(record: Stats) -> list[str]:
    lines = [f"{'':14}{'Matches':>7}{'Won':>6}{'Pts/hand':>10}"]
    for label, tally in record.rows().items():
        lines.append(f"{label:14}{tally.matches:7}{tally.win_rate:6.0%}{tally.points_per_hand:10.1f}")
    return lines


def _streaks(record: Stats) -> list[str]:
    lines = ["Finish a match, and your record starts here."]
    if record.total.matches:
        result = "won" if record.streak > 0 else "lost"
        run = "the last one" if abs(record.streak) == 1 else f"{abs(record.streak)} in a row"
        best = plural(record.best_streak, "win")
        lines = [f"Streak: {result} {run}. Best: {best}. Unfinished: {record.unfinished}."]
    if record.daily_streak:
        lines.append(f"Daily match: {plural(record.daily_streak, 'day')} running.")
    return lines


def _ratings(record: Stats) -> list[str]:
    return [
        f"{GAMES[game].title} rating: {rating.now}, {rating.standing}. "
        f"Best: {rating.best}. Rated matches: {rating.matches}."
        for game, rating in record.ratings.items()
    ]


def _rivals(record: Stats) -> list[str]:
    return [
        f"Against {name}: won {rival.wins}, lost {rival.losses}{f', tied {rival.ties}' if rival.ties else ''}."
        for name, rival in record.rivals.items()
    ]


def paragraphs(record: Stats) -> list[str]:
    parts = _table(record), _streaks(record), _ratings(record), _rivals(record)
    return ["\n".join(lines) for lines in parts if lines]
