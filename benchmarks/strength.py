"""This measures the table of match wins in docs/figures.md, and how long the expert takes over a move.

`python -m benchmarks.strength [WORD...]` runs the rows that have every WORD.
`python -m benchmarks.strength beside PYTHON` compares the expert with that of another installed version.
With `--size 0.1`, either plays a tenth of the matches.
"""

import json
import os
import subprocess
import sys
import time
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from math import ceil, sqrt
from random import Random
from statistics import mean, median, stdev

from benchmarks.harness import machine, percentile
from lastcard.bots.levels import bot_named
from lastcard.engine.match import Match, Setup
from lastcard.games import GAMES

SEED = 2026
PRESETS = (("one", "modern"), ("one", "party"), ("eights", "lively"))
ROWS = [
    *(f"{game} {pair} --matches 1000" for game in ("one", "eights") for pair in ("normal easy", "hard normal")),
    "one hard rule --matches 2000",
    "eights hard rule --matches 4000",
    "one hard rule rule rule --matches 2000",
    *(f"{game} hard rule --matches 400 --rules {name}" for game, name in PRESETS),
    *(f"{game} expert {rival} --matches 2000" for rival in ("hard", "rule") for game in ("one", "eights")),
    "one expert hard hard hard --matches 2000",
    *(f"{game} expert hard --matches 1000 --rules {name}" for game, name in PRESETS),
    "one expert hard expert hard --matches 1000 --rules teams",
]
TIMED_HANDS = 20
PAIRED_ROWS = ("one expert hard", "eights expert hard", "one expert hard hard hard")
PAIRED_MATCHES = 2000
PRINT_WINS = """
import sys
from lastcard.arena.match import ArenaOptions, play_numbered_match
seed, matches, game, *players = sys.argv[1:]
options = ArenaOptions(game, tuple(players), int(seed), frozenset())
print([play_numbered_match(options, number).win_shares[0] for number in range(int(matches))])
"""


def _scaled(matches: int, size: float) -> int:
    """Return a multiple of four, so that each player has each seat equally often."""
    return 4 * ceil(matches * size / 4)


def measure_wins(row: str, size: float) -> None:
    words = row.split()
    place = words.index("--matches") + 1
    words[place] = str(_scaled(int(words[place]), size))
    start = os.times().children_user
    command = [sys.executable, "-m", "lastcard", "arena", *words, "--seed", str(SEED), "--json"]
    first = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)["players"][0]
    low, high = first["ci95"]
    seconds = os.times().children_user - start
    print(f"{' '.join(words)}: {first['win_rate']:.1%} ({low:.1%} to {high:.1%}), {seconds:.0f} s", flush=True)


def _wins(python: str, row: str, matches: int) -> list[float]:
    """Return the first player's share of each match. Another Python must not be led to this source."""
    environment = {
        name: value for name, value in os.environ.items() if python == sys.executable or name != "PYTHONPATH"
    }
    command = [python, "-c", PRINT_WINS, str(SEED), str(matches), *row.split()]
    shares: list[float] = json.loads(subprocess.check_output(command, env=environment))
    return shares


def _with_interval(samples: list[float]) -> str:
    return f"{mean(samples):.1%} ± {1.96 * stdev(samples) / sqrt(len(samples)):.1%}"


def measure_beside(other_python: str, row: str, matches: int) -> None:
    """Play the same deals with both versions, so that only the matches that end differently add any doubt."""
    ours, theirs = _wins(sys.executable, row, matches), _wins(other_python, row, matches)
    gains = [new - old for new, old in zip(ours, theirs, strict=True)]
    print(
        f"{row}, {matches} matches: {_with_interval(ours)} beside {_with_interval(theirs)}, "
        f"a gain of {_with_interval(gains)}; {sum(gain > 0 for gain in gains)} ended better "
        f"and {sum(gain < 0 for gain in gains)} worse",
        flush=True,
    )


def measure_thinking(key: str, seats: int) -> None:
    """Time the expert and `hard` on the same positions, in each of which there is a choice."""
    seconds: dict[str, list[float]] = {"expert": [], "hard": []}
    for hand in range(TIMED_HANDS):
        match = Match(Setup(GAMES[key], seats, GAMES[key].defaults.points, SEED + hand))
        while match.turn is not None:
            view = match.view(match.turn)
            for level, times in seconds.items():
                start = time.thread_time()
                move = bot_named(level)(view, Random(hand))
                if len(view.legal) > 1:
                    times.append(time.thread_time() - start)
            match.apply(move)
    for level, times in seconds.items():
        figures = f"median {1000 * median(times):.2f} ms, p99 {1000 * percentile(times, 0.99):.2f} ms"
        print(f"thinking, {key}, {seats} seats, {level}: {figures}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--size", type=float, default=1)
    arguments = parser.parse_args()
    words = arguments.words
    print(machine())
    if words[:1] == ["beside"]:
        for row in PAIRED_ROWS:
            measure_beside(words[1], row, _scaled(PAIRED_MATCHES, arguments.size))
        return
    for row in ROWS:
        if all(word in row for word in words):
            measure_wins(row, arguments.size)
    if words in ([], ["thinking"]):
        for key in GAMES:
            for seats in (2, 4):
                measure_thinking(key, seats)


if __name__ == "__main__":
    main()
