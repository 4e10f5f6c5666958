"""Launch, screens, moves, bytes and memory of the game on a pty, by turns with a Textual app of one label."""

import argparse
import os
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from pathlib import Path
from statistics import median

from benchmarks.harness import machine, percentile, scratch_home
from benchmarks.stopwatch import megabytes, processor_time, respond, settle, shown_at
from lastcard.bots.players import line_up
from lastcard.profile.match_files import MatchFile
from lastcard.profile.paths import user_paths
from lastcard.storage.record import Record
from tools.autoplay import next_input
from tools.hosting import Server
from tools.pty import LASTCARD, Pty
from tools.setups import new_match, play_sensibly, position_file, prepare_home

MINIMAL = (sys.executable, Path(__file__).with_name("minimal_app.py"))
SIZES = {"80x24": (80, 24), "140x40": (140, 40)}
F1, F2, F3, ESCAPE = "\x1bOP", "\x1bOQ", "\x1bOR", "\x1b"
DOWN, RIGHT, LEFT, HOME, END = "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[H", "\x1b[F"
SCREENS = {"help": (F1, "Mouse"), "scores": (F2, "goes back"), "options": (F3, "Changes are saved")}
"""Each has the key that opens it from the table, and words that the table does not show."""
REPEAT_SECONDS = 0.45
"""The game takes the same input again sooner than this for a slip of the finger."""
THINKING_SECONDS = 1.0
"""A player looks at a first screen for this long before pressing a key."""
IDLE_SECONDS = 5
EARLY_MOVE, LATE_MOVE = 100, 10_000
EARLY_HAND, LATE_HAND = 10, 100
LAUNCH, MEMORY, ECHO_WAIT, ECHO_WORK = "launch, ms", "memory, MB", "echo, ms", "echo, processor ms"


@dataclass(frozen=True)
class Row:
    """A line of the report: what was measured, and which figure of the one-label app it is set against."""

    name: str
    against: str = ""
    share: float = 0.5
    """The line gives the median, unless this names another percentile."""


Samples = Iterator[dict[Row, float]]
"""A measure yields after each step, so that the versions can take turns and meet the same noise."""


@dataclass(frozen=True)
class Trial:
    """One version of the game at one size, and how long to measure it."""

    command: str
    env: dict[str, str]
    size: tuple[int, int]
    rounds: int
    moves: int
    folder: str

    def new_home(self, **settings: object) -> Path:
        os.environ["HOME"] = tempfile.mkdtemp(dir=self.folder)
        prepare_home(**{"pause": 9, **settings})
        return Path(os.environ["HOME"])

    def start(self, *arguments: object) -> Pty:
        return Pty(self.command, *arguments, size=self.size, env=self.env)

    def table_file(self) -> Path:
        return position_file(self.new_home(), "R1 B2 G3 Y4 W RS B9", "G1", "G2", "G4", discard="R5")


def look_at(game: Pty, text: str) -> None:
    game.see(text)
    settle(game, THINKING_SECONDS)


def sit_down(game: Pty) -> None:
    game.see("Parameters okay?")
    settle(game)
    game.send("\r")
    game.see("Cut for dealer", "turn")
    settle(game, REPEAT_SECONDS)


def launch(trial: Trial) -> Samples:
    for _ in range(2 * trial.rounds):
        path, start = trial.table_file(), time.perf_counter()
        with trial.start("play", path) as game:
            wait = 1000 * (shown_at(game, "Your turn") - start)
            work = processor_time(game)
            settle(game, THINKING_SECONDS)
            yield {
                Row("launch to a drawn table, ms", LAUNCH): wait,
                Row("launch to a drawn table, processor ms"): work,
                Row("memory at the table, MB", MEMORY): megabytes(game),
            }


def screens(trial: Trial) -> Samples:
    for _ in range(trial.rounds):
        with trial.start("play", trial.table_file()) as game:
            look_at(game, "Your turn")
            for name, (key, text) in {**SCREENS, "quit dialog": ("q", "Quit Lastcard?")}.items():
                for visit in ("first visit", "later visits", "later visits"):
                    wait = respond(game, key, text).wait
                    respond(game, ESCAPE, "Your turn")
                    yield {Row(f"{name}, {visit}, ms", LAUNCH): wait}


def front_page(trial: Trial) -> Samples:
    for _ in range(trial.rounds):
        trial.new_home()
        with trial.start() as game:
            look_at(game, "PUZZLES")
            for tile in ("CIRCUIT", "DAILY", "PUZZLES", "STATS"):
                x, y = game.find(tile)
                hover = respond(game, f"\x1b[<35;{x + 1};{y + 2}M")
                yield {Row("hover on the front page, processor ms", ECHO_WORK): hover.work}
            yield {Row("parameters, first visit, ms", LAUNCH): respond(game, "o", "Parameters okay?").wait}
            settle(game, REPEAT_SECONDS)
            yield {Row("table, first visit, ms", LAUNCH): respond(game, "\r", "Scores").wait}


def moves(trial: Trial, mouse: bool) -> Samples:
    """Play four-seat ONE. Each computer's turn is brought on by Space, and counts as a move."""
    kind = "click" if mouse else "key"
    trial.new_home(motion="off", points=9999)
    with trial.start("one", "--seed", 1) as game:
        sit_down(game)
        sent_at = 0.0
        for _ in range(trial.moves):
            time.sleep(max(0, sent_at + REPEAT_SECONDS - time.monotonic()))
            if game.read(0):  # A late frame must not pass for the next answer.
                settle(game)
            if "is over" in game.text:  # A result ignores input for a moment, on purpose.
                look_at(game, "Press any key")
            keys, sent_at = next_input(game, mouse) or " ", time.monotonic()
            move = respond(game, keys)
            yield {
                Row(f"move by {kind}, processor ms", ECHO_WORK): move.work,
                Row(f"move by {kind}, ms", ECHO_WAIT): move.wait,
                Row(f"move by {kind}, p95, ms", ECHO_WAIT, share=0.95): move.wait,
                Row(f"move by {kind}, bytes"): move.size,
            }


def boss(trial: Trial) -> Samples:
    """Each time, a fresh expert has just begun to think."""
    for _ in range(trial.rounds):
        hands = "B1 B2 G3 Y4 Y5 G6 B7", "R1 R2 R9 RS G5 B5 W Y8 YD"
        with trial.start("play", position_file(trial.new_home(level="expert"), *hands, discard="R5", turn=1)) as game:
            shown_at(game, "'s turn")
            yield {Row("boss key, worst, ms", ECHO_WAIT, share=1): respond(game, "x", "bytes free").wait}


def idle(trial: Trial) -> Samples:
    with trial.start("play", trial.table_file()) as game:
        look_at(game, "Your turn")
        before = processor_time(game)
        time.sleep(IDLE_SECONDS)
        work = (processor_time(game) - before) / IDLE_SECONDS
        yield {Row("idle, bytes"): game.read(0), Row("idle, processor ms a second"): work}


def lobby(trial: Trial) -> Samples:
    """The time is from the key to the screen, over SSH on loopback."""
    with Server(trial.new_home()) as server:
        variables = [f"{name}={value}" for name, value in trial.env.items()]
        # Server starts this Python, so a shell drops that from the command and runs the version on trial.
        server.start(launcher=("env", *variables, "sh", "-c", 'shift 3; exec "$0" "$@"', trial.command))
        for _ in range(trial.rounds):
            with server.connect(None, size=trial.size) as game:
                look_at(game, "PUZZLES")
                yield {Row("lobby, first visit, ms", LAUNCH): respond(game, "l", "NEW TABLE").wait}


def replay(trial: Trial) -> Samples:
    match = new_match(target=1_000_000)
    next(match for count, match in enumerate(play_sensibly(match)) if count >= LATE_MOVE and len(match.moves[-1]) > 20)
    trial.new_home()
    MatchFile(user_paths().matches).write(Record(match, line_up(["Max"], 4, "normal")))
    early_hands = sum(total < EARLY_MOVE for total in accumulate(map(len, match.moves)))
    with trial.start() as game:
        look_at(game, "Carry")
        respond(game, "a", "REPLAY")
        respond(game, "p", "Replay: hand")
        for move, keys, step in ((LATE_MOVE, END, LEFT), (EARLY_MOVE, HOME + DOWN * early_hands, RIGHT)):
            game.send(keys)
            hand = len(match.moves) if move == LATE_MOVE else early_hands + 1
            look_at(game, f"Replay: hand {hand},")
            for _ in range(3 * trial.rounds):
                yield {Row(f"replay's step near move {move:,}, processor ms", ECHO_WORK): respond(game, step).work}


def sitting(trial: Trial) -> Samples:
    trial.new_home(pause=0, points=1_000_000, beep=False, level="normal")
    sizes = []
    with trial.start("one", "--seed", 2) as game:
        sit_down(game)
        while len(sizes) < LATE_HAND:
            game.until(lambda: next_input(game, mouse=False))
            settle(game, 0.02)
            keys, before = next_input(game, mouse=False), game.text
            if keys and "is over" in before:
                sizes.append(megabytes(game))
            if keys:
                game.send(keys)
                game.until(lambda before=before: game.text != before)
            game.raw = game.raw[-1000:]
    yield {
        Row(f"memory at hand {EARLY_HAND}, MB", MEMORY): sizes[EARLY_HAND - 1],
        Row(f"growth from there to hand {LATE_HAND}, MB"): sizes[-1] - sizes[EARLY_HAND - 1],
    }


MEASURES: dict[str, Callable[[Trial], Samples]] = {
    "launch": launch,
    "screens": screens,
    "front": front_page,
    "keys": partial(moves, mouse=False),
    "clicks": partial(moves, mouse=True),
    "boss": boss,
    "idle": idle,
    "lobby": lobby,
    "replay": replay,
    "sitting": sitting,
}
SLOW = "sitting"


def one_label(running: Pty, wanted: set[str], count: int) -> dict[str, float]:
    """Measure the baseline once: an echo from the app that is running, and a new launch if that is wanted."""
    echo = respond(running, "ab"[count % 2], "key")
    figures = {ECHO_WAIT: echo.wait, ECHO_WORK: echo.work, MEMORY: megabytes(running)}
    if LAUNCH in wanted:
        start = time.perf_counter()
        with Pty(*MINIMAL, size=(running.screen.columns, running.screen.lines)) as app:
            figures[LAUNCH] = 1000 * (shown_at(app, "ready") - start)
    return figures


def compare(measure: Callable[[Trial], Samples], trials: list[Trial]) -> None:
    samples: dict[Row, list[list[float]]] = defaultdict(lambda: [[] for _ in trials])
    baseline: dict[str, list[float]] = defaultdict(list)
    with Pty(*MINIMAL, size=trials[0].size) as running:
        shown_at(running, "ready")
        for count, step in enumerate(zip(*map(measure, trials), strict=True)):
            for name, value in one_label(running, {row.against for row in step[0]}, count).items():
                baseline[name].append(value)
            for version, values in enumerate(step):
                for row, value in values.items():
                    samples[row][version].append(value)
    for row, versions in samples.items():
        summary = median if row.share == 0.5 else partial(percentile, share=row.share)
        ours, *earlier = map(summary, versions)
        others = [summary(baseline[row.against]) if row.against else 0, *earlier]
        columns = "".join(f"{other:11.1f}{ours / other:7.2f}x" if other else " " * 19 for other in others)
        print(f"{row.name:48}{ours:8.1f}{columns}".rstrip(), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    usual = [name for name in MEASURES if name != SLOW]
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=usual, help=f"default: all but {SLOW}")
    parser.add_argument("--size", choices=SIZES, help="default: both")
    parser.add_argument("--earlier", metavar="COMMAND", help="an earlier version's `lastcard`, as a second baseline")
    parser.add_argument("--rounds", type=int, default=3, help="launches for each measure of a screen; default: 3")
    parser.add_argument("--moves", type=int, default=80, help="by key, and again by click; default: 80")
    args = parser.parse_args()
    versions = [(LASTCARD, {})]
    if args.earlier:
        versions.append((args.earlier, {"PYTHONPATH": ""}))
    print(machine())
    with scratch_home() as folder:
        for size in [args.size] if args.size else SIZES:
            print(f"\n{size:48}{'now':>8}{'one label':>11}{'earlier' if args.earlier else '':>19}")
            trials = [Trial(*version, SIZES[size], args.rounds, args.moves, folder) for version in versions]
            for name in args.only:
                compare(MEASURES[name], trials)


if __name__ == "__main__":
    main()
