"""This measures the table of match wins in docs/opponents.md, and how long the expert takes over a move.

`python -m benchmarks.strength [WORD...]` runs the rows that have every WORD.
"""

import json
import subprocess
import sys
import time
from random import Random
from statistics import median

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


def measure_wins(row: str) -> None:
    start = time.monotonic()
    command = [sys.executable, "-m", "lastcard", "arena", *row.split(), "--seed", str(SEED), "--json"]
    first = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)["players"][0]
    low, high = first["ci95"]
    print(f"{row}: {first['win_rate']:.1%} ({low:.1%} to {high:.1%}), {time.monotonic() - start:.0f} s", flush=True)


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


def main(words: list[str]) -> None:
    print(machine())
    for row in ROWS:
        if all(word in row for word in words):
            measure_wins(row)
    if words in ([], ["thinking"]):
        for key in GAMES:
            for seats in (2, 4):
                measure_thinking(key, seats)


if __name__ == "__main__":
    main(sys.argv[1:])
