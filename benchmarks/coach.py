"""Is the coach fair? How often it marks each kind of player, whether its chances come true, and how long it thinks."""

import time
from collections import defaultdict
from itertools import islice
from random import Random
from statistics import median

from lastcard.arena.match import play_match
from lastcard.bots.levels import bot_named
from lastcard.bots.search.expert import decide
from lastcard.coach.judge import is_real_choice, judge
from lastcard.engine.game import Game
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import Move
from lastcard.engine.view import View
from lastcard.games import GAMES

MARKED_CHOICES, CALIBRATION_MATCHES, TIMED_CHOICES = 300, 600, 40


def played(game: Game, first: str, seed: int, seats: int = 2) -> tuple[Match, list[tuple[View, Move]]]:
    """A match against `hard`, and the real choices of seat 0."""
    match = Match(Setup(game, seats, game.defaults.points, seed))
    play_match(match, [bot_named(first)] + [bot_named("hard")] * (seats - 1), seed)
    turns = ((now.view(0), move) for now, move in match.retrace() if move and now.turn == 0)
    return match, [(view, move) for view, move in turns if is_real_choice(view, move)]


def some_choices(game: Game, first: str, count: int, seats: int = 2) -> list[tuple[View, Move]]:
    return list(islice((c for seed in range(1000) for c in played(game, first, seed, seats)[1][::3]), count))


def main() -> None:
    rng = Random(0)
    for game in GAMES.values():
        for name in ("random", "hard"):
            marked = [judge(*choice, rng, lambda: None) for choice in some_choices(game, name, MARKED_CHOICES)]
            share = sum(bool(one.better) for one in marked) / len(marked)
            print(f"{game.key}: {name} is marked on {share:.1%} of {len(marked)} choices", flush=True)
        bins = defaultdict(list)
        for seed in range(CALIBRATION_MATCHES):
            match, choices = played(game, "hard", seed)
            for choice in rng.sample(choices, min(3, len(choices))):
                given = judge(*choice, rng, lambda: None, samples=25).chance
                bins[min(4, int(5 * given))].append((given, (0 in match.winners) / len(match.winners)))
        for _, cases in sorted(bins.items()):
            given, won = (sum(column) / len(cases) for column in zip(*cases, strict=True))
            print(f"  given {given:.0%}, won {won:.0%} ({len(cases)} moments)")
        for seats in (2, 4, game.max_seats):
            times = []
            for view, _ in some_choices(game, "hard", TIMED_CHOICES, seats):
                start = time.process_time()
                decide(view, rng)
                times.append(time.process_time() - start)
            print(
                f"  expert's thinking, {seats} seats: median {median(times):.2f} s, worst {max(times):.2f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
