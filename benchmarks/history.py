"""The launch, the list of matches and the statistics, with two saved matches and with 5,000."""

import time
from dataclasses import replace
from datetime import timedelta
from statistics import median

from benchmarks.harness import machine, scratch_home
from benchmarks.speed import respond, take
from lastcard.bots.players import line_up
from lastcard.profile.match_files import MatchFile
from lastcard.profile.paths import user_paths
from lastcard.storage.record import Record
from tests.support.pty import LASTCARD, Pty
from tests.support.setups import new_match, play_sensibly, prepare_home

RUNS = 9


def fill(count: int) -> None:
    """Whole matches to 500, twenty different ones in turn. One in fifty is unfinished."""
    records = [Record(new_match(seed=seed, target=500), line_up(["Max"], 4, "normal")) for seed in range(21)]
    for record in records[1:]:
        list(play_sensibly(record.match))
    for number in range(count):
        record = records[1 + number % 20 if number % 50 else 0]
        dated = replace(record, started=record.started - timedelta(hours=number))
        MatchFile(user_paths().matches).write(dated)


def visit(home: str) -> tuple[float, float, float]:
    start = time.perf_counter()
    with Pty(LASTCARD, env={"HOME": home}) as game:
        launch = 1000 * (take(game, b"Carry")[0] - start)
        game.see("Rating")  # The front page works this out after it has been drawn.
        stats = respond(game, "s", b"Played")[0]
        respond(game, " ", b"Carry")
        return launch, respond(game, "a", b"Begun")[0], stats


def main() -> None:
    print(machine())
    with scratch_home() as few:
        prepare_home()
        fill(2)
        with scratch_home() as many:
            prepare_home()
            fill(5000)
            runs = [(visit(few), visit(many)) for _ in range(RUNS)]
    for index, name in enumerate(("launch", "matches", "statistics")):
        one, thousands = (median(run[side][index] for run in runs) for side in (0, 1))
        print(f"{name}: {one:.0f} ms with 2 matches, {thousands:.0f} ms with 5,000")


if __name__ == "__main__":
    main()
