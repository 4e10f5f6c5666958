"""Measure each level's rating against `normal`.

To rewrite the shipped ratings of some levels and keep the rest: `python -m benchmarks.ratings expert --write`.
"""

import argparse
import time
from itertools import product
from math import log10, sqrt
from statistics import mean, stdev

import tomlkit

from benchmarks.harness import machine
from lastcard.arena.match import entrant_named, play_match
from lastcard.arena.standings import Z_95
from lastcard.bots.levels import LEVELS
from lastcard.engine.match import Match, Setup
from lastcard.engine.scoring import places
from lastcard.engine.shuffle import derive
from lastcard.games import GAMES
from lastcard.profile.skill import LEVEL_RATINGS, PAR, TENFOLD

BASELINE = "normal"
POINTS = 100
SEATS = (2, 4)


def share_ahead(setup: Setup, level: str) -> float:
    """Return how often the level ends ahead of the baseline. They sit alternately, and then change seats."""
    outcomes = []
    for pair in (level, BASELINE), (BASELINE, level):
        seated = pair * (setup.seats // 2)
        match = Match(setup)
        play_match(match, [entrant_named(name) for name in seated], setup.seed)
        place = places(setup.rules, match.scores)
        ours, theirs = place[pair.index(level) :: 2], place[pair.index(BASELINE) :: 2]
        outcomes += [0.5 if own == other else own < other for own, other in product(ours, theirs)]
    return mean(outcomes)


def rating_for(share: float) -> int:
    share = min(0.999, max(0.001, share))  # A small trial's interval can reach past either end.
    return round(PAR + TENFOLD * log10(share / (1 - share)))


def measure(game: str, level: str, deals: int) -> int:
    start = time.process_time()
    setups = [Setup(GAMES[game], SEATS[deal % 2], POINTS, derive(0, f"ratings {deal}")) for deal in range(deals)]
    shares = [share_ahead(setup, level) for setup in setups]
    share, margin = mean(shares), Z_95 * stdev(shares) / sqrt(deals)
    print(
        f"{game} {level}: {rating_for(share)} ({rating_for(share - margin)} to {rating_for(share + margin)}),",
        f"ahead in {share:.1%} of {2 * deals:,} matches, {time.process_time() - start:.0f} s",
        flush=True,
    )
    return rating_for(share)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--deals", type=int, default=300, help="each is played twice")
    parser.add_argument("--write", action="store_true", help=f"put the results in {LEVEL_RATINGS.name}")
    args = parser.parse_args()
    print(machine())
    table = tomlkit.parse(LEVEL_RATINGS.read_text("utf-8"))
    for game, level in product(GAMES, args.levels):
        table.setdefault(game, tomlkit.table())[level] = PAR if level == BASELINE else measure(game, level, args.deals)
    if args.write:
        LEVEL_RATINGS.write_text(tomlkit.dumps(table), "utf-8")


if __name__ == "__main__":
    main()
