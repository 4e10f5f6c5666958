"""The launch, the list of matches and the statistics, with two saved matches and with 5,000."""

import argparse
import time
from dataclasses import replace
from datetime import timedelta
from statistics import median

from benchmarks.harness import machine, scratch_home
from benchmarks.stopwatch import respond, shown_at
from lastcard.bots.players import line_up
from lastcard.profile.match_files import MatchFile
from lastcard.profile.paths import user_paths
from lastcard.storage.record import Record
from tools.pty import LASTCARD, Pty
from tools.setups import new_match, play_sensibly, prepare_home

SCREENS = {"matches": ("a", "Begun"), "statistics": ("s", "Played")}
"""Each has the key that opens it, and a word that is drawn only with its figures."""


def fill(count: int) -> None:
    """Whole matches to 500, twenty different ones in turn. One in fifty is unfinished."""
    records = [Record(new_match(seed=seed, target=500), line_up(["Max"], 4, "normal")) for seed in range(21)]
    for record in records[1:]:
        list(play_sensibly(record.match))
    for number in range(count):
        record = records[1 + number % 20 if number % 50 else 0]
        dated = replace(record, started=record.started - timedelta(hours=number))
        MatchFile(user_paths().matches).write(dated)


def visit(home: str, screen: str) -> dict[str, float]:
    """Open only one screen, because the front page reads the saves again each time that it is returned to."""
    start = time.perf_counter()
    with Pty(LASTCARD, env={"HOME": home}) as game:
        launch = 1000 * (shown_at(game, "Carry") - start)
        game.see("ONE rated")  # The front page works this out after it has been drawn.
        return {"launch": launch, screen: respond(game, *SCREENS[screen]).wait}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9, help="each opens both screens")
    args = parser.parse_args()
    print(machine())
    with scratch_home() as few:
        prepare_home()
        fill(2)
        with scratch_home() as many:
            prepare_home()
            fill(5000)
            runs = [(visit(few, screen), visit(many, screen)) for screen in args.runs * list(SCREENS)]
    for name in ("launch", *SCREENS):
        two, thousands = (median(run[side][name] for run in runs if name in run[side]) for side in (0, 1))
        print(f"{name}: {two:.0f} ms with 2 matches, {thousands:.0f} ms with 5,000")


if __name__ == "__main__":
    main()
