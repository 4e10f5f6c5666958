"""Launch, memory, latency and bytes of the installed game on a pty, beside a minimal Textual app."""

import os
import select
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import psutil

from benchmarks.harness import machine, percentile, scratch_home
from tests.support.autoplay import next_input
from tests.support.pty import LASTCARD, Pty
from tests.support.setups import position_file, prepare_home, saved

MINIMAL = (sys.executable, str(Path(__file__).with_name("minimal_app.py")))
LAUNCHES, INPUTS, BOSSES, IDLE_SECONDS = 15, 300, 15, 10
HANDS = 100
QUIET = 0.1
"""An answer is over when nothing has come for this many seconds."""


def megabytes(game: Pty) -> float:
    return psutil.Process(game.process.pid).memory_info().rss / 2**20


def take(game: Pty, marker: bytes = b"") -> tuple[float, int]:
    """Read until all is quiet. Returns when the frame holding `marker` arrived, and the bytes in all."""
    data, seen_at = b"", 0.0
    while select.select([game.master], [], [], QUIET if seen_at else 20)[0]:
        data += os.read(game.master, 1 << 16)
        if not seen_at and marker in data and data.rstrip(b"\a").endswith(b"H"):  # A frame ends by placing the cursor.
            seen_at = time.perf_counter()
    assert seen_at, game.text
    game.feed(data)
    return seen_at, len(data)


def respond(game: Pty, keys: str, marker: bytes = b"") -> tuple[float, int]:
    start = time.perf_counter()
    game.send(keys)
    seen_at, size = take(game, marker)
    return 1000 * (seen_at - start), size


def launch(command: tuple[object, ...], marker: bytes) -> tuple[float, float]:
    start = time.perf_counter()
    with Pty(*command) as game:
        return 1000 * (take(game, marker)[0] - start), megabytes(game)


def settle(game: Pty) -> None:
    while game.read(QUIET):
        pass


def sit_down(game: Pty) -> None:
    game.see("Parameters okay?")
    game.send("\r")
    game.see("Cut for dealer", "turn")
    settle(game)


def timed_play(game_key: str, mouse: bool) -> Iterator[tuple[float, int, float]]:
    """Time and bytes for each input, then the baseline's echo, so that both meet the same noise.

    Each computer's turn is brought on by Space, and counts as an input.
    """
    prepare_home(pause=9, motion="off", points=9999, eights_points=9999)
    with Pty(LASTCARD, game_key, "--seed", 1) as game, Pty(*MINIMAL) as baseline:
        take(baseline, b"ready")
        sit_down(game)
        for count in range(INPUTS // 2):
            if game.read(0):  # A late frame, such as a button springing back, must not pass for the next answer.
                settle(game)
            if "is over" in game.text:  # A result ignores input for a moment, on purpose.
                game.see("Press any key")
                settle(game)
            yield *respond(game, next_input(game, mouse) or " "), respond(baseline, "ab"[count % 2], b"key")[0]


def boss_times(home: Path) -> list[float]:
    """Each time, a fresh expert has just begun to think."""
    prepare_home(pause=9, level="expert")
    path = position_file(home, "B1 B2 G3 Y4 Y5 G6 B7", "R1 R2 R9 RS G5 B5 W Y8 YD", discard="R5", turn=1)
    times = []
    for _ in range(BOSSES):
        with Pty(LASTCARD, "play", path) as game:
            take(game, b"'s turn")
            times.append(respond(game, "x", b"bytes free")[0])
    return times


def idle(game: Pty) -> tuple[int, float]:
    process = psutil.Process(game.process.pid)
    before = sum(process.cpu_times()[:2])
    time.sleep(IDLE_SECONDS)
    return game.read(0), 100 * (sum(process.cpu_times()[:2]) - before) / IDLE_SECONDS


def memory_by_hand() -> dict[int, float]:
    prepare_home(points=1_000_000, beep=False, level="normal")
    sizes, hands = {}, 0
    with Pty(LASTCARD, "one", "--seed", 2) as game:
        sit_down(game)
        while hands < HANDS:
            keys = game.until(lambda: next_input(game, mouse=False))
            if "is over" in game.text:
                hands += 1
                sizes[hands] = megabytes(game)
            before = game.text
            game.send(keys)
            game.until(lambda before=before: game.text != before)
    assert len(saved().match.results) == HANDS
    return sizes


def main() -> None:
    with scratch_home() as home:
        prepare_home(pause=9)
        table = (LASTCARD, "play", position_file(Path(home), "R1 B2 G3 Y4 W RS B9", "G1", "G2", "G4", discard="R5"))
        runs = [(launch(table, b"Your turn"), launch(MINIMAL, b"ready")) for _ in range(LAUNCHES)]
        with Pty(*table) as game:
            take(game, b"Your turn")
            idle_bytes, idle_cpu = idle(game)
        print(machine())
        for index, (name, unit) in enumerate((("launch", "ms"), ("memory", "MB"))):
            ours, theirs = (median(run[side][index] for run in runs) for side in (0, 1))
            print(f"{name}: {ours:.0f} {unit} against {theirs:.0f} {unit}, {ours / theirs:.2f}x")
        for mouse in (False, True):
            times, sizes, echoes = zip(*timed_play("one", mouse), *timed_play("eights", mouse), strict=True)
            worst, echo = percentile(times, 0.95), percentile(echoes, 0.95)
            print(f"{'click' if mouse else 'key'}, p95: {worst:.1f} ms against {echo:.1f} ms, {worst / echo:.2f}x")
            print(f"  median: {median(times):.1f} ms against {median(echoes):.1f} ms")
            print(f"  bytes for a move: median {median(sizes):.0f}, p95 {percentile(sizes, 0.95)}")
        boss = boss_times(Path(home))
        print(f"boss key: median {median(boss):.0f} ms, worst {max(boss):.0f} ms")
        print(f"idle: {idle_bytes} bytes, {idle_cpu:.1f}% of a core", flush=True)
        if "--quick" not in sys.argv:
            sizes = memory_by_hand()
            early, late = sizes[20], sizes[HANDS]
            print(f"memory after 20 and {HANDS} hands: {early:.1f} MB, {late:.1f} MB, {late / early:.2f}x")


if __name__ == "__main__":
    main()
