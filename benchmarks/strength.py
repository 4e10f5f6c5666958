"""The table of match wins in docs/opponents.md: `python -m benchmarks.strength [WORD]` runs the rows with WORD."""

import json
import subprocess
import sys
import time

SEED = 2026
PRESETS = (("one", "modern"), ("one", "party"), ("eights", "lively"))
ROWS = [
    *(f"{game} {pair} --matches 1000" for game in ("one", "eights") for pair in ("normal easy", "hard normal")),
    "one hard rule --matches 2000",
    "eights hard rule --matches 4000",
    "one hard rule rule rule --matches 2000",
    *(f"{game} hard rule --matches 400 --rules {name}" for game, name in PRESETS),
    "one expert hard --matches 200 --samples 1000",
    "eights expert hard --matches 200 --samples 1000",
    "one expert hard hard hard --matches 300 --samples 300",
    "one expert rule --matches 80 --samples 100",
    "eights expert rule --matches 80 --samples 100",
]

if __name__ == "__main__":
    for row in ROWS:
        if all(word in row for word in sys.argv[1:]):
            start = time.monotonic()
            command = [sys.executable, "-m", "lastcard", "arena", *row.split(), "--seed", str(SEED), "--json"]
            first = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)["players"][0]
            low, high = first["ci95"]
            print(
                f"{row}: {first['win_rate']:.1%} ({low:.1%} to {high:.1%}), {time.monotonic() - start:.0f} s",
                flush=True,
            )
