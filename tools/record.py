"""Plays seeded hands of both games on a pseudo-terminal, and writes the pictures that the docs show.

Install the `pictures` extra and the DejaVu fonts, and run `python -m tools.record` at the top of the repository.
"""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from lastcard.bots import normal
from lastcard.engine.moves import DECLARE, DRAW, PASS, Move, Play
from lastcard.engine.view import View
from lastcard.play.choice import Choice
from lastcard.profile.match_files import UNFINISHED, saved_files
from lastcard.profile.paths import user_paths
from lastcard.storage.record import open_file
from tools.pty import LASTCARD, Display, Pty
from tools.screenshot import screenshot
from tools.setups import prepare_home

DOCS = Path(__file__).parent.parent / "docs"
SMALL, LARGE = (80, 24), (140, 40)
KEYS: dict[Move, str] = {DRAW: "d", PASS: "p", DECLARE: "o"}
LOOKING_SECONDS = 0.7
FRAME_SECONDS = 0.05
BANNER_SECONDS = 1
RESULT_SECONDS = 3


@dataclass(frozen=True)
class Deal:
    """A hand to play. Its seed was chosen for the cards that it shows."""

    game: str
    seed: int
    size: tuple[int, int] = SMALL


SCREENSHOTS = {
    "one-80x24.png": (Deal("one", 175), 2),
    "eights-80x24.png": (Deal("eights", 1566), 4),
    "table-140x40.png": (Deal("one", 568, LARGE), 3),
}
"""Each picture has its deal, and the turn of the player's that it shows."""
FILMED = Deal("one", 1555)
"""The player wins this hand in a few turns."""


@dataclass(frozen=True)
class Frame:
    """One picture of the film."""

    seconds: float
    """The frame appeared this long after the recording began."""
    image: Image.Image


def ends_a_frame(output: bytes | bytearray) -> bool:
    """Textual ends each frame by putting the cursor back in its place."""
    return re.search(rb"\x1b\[\d+;\d+H$", output[-16:]) is not None


class RecordedPty(Pty):
    """A terminal that notes when each piece of output came. Drawing waits until later, so as not to slow the game."""

    def __init__(self, *command: str, size: tuple[int, int]) -> None:
        super().__init__(*command, size=size)
        self.output: list[tuple[float, bytes]] = []

    def feed(self, data: bytes) -> None:
        self.output.append((time.monotonic(), data))
        super().feed(data)

    def watch(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > end and ends_a_frame(self.raw))

    def frames(self, since: float) -> Iterator[Frame]:
        """Yield what the screen showed at the end of each tick in which it changed."""
        display = Display((self.screen.columns, self.screen.lines))
        ticks = [int((moment - since) // FRAME_SECONDS) for moment, _ in self.output]
        for (_, data), tick, next_tick in zip(self.output, ticks, [*ticks[1:], None], strict=True):
            display.feed(data)
            if tick >= 0 and tick != next_tick and ends_a_frame(data):
                yield Frame(tick * FRAME_SECONDS, screenshot(display.screen))


@contextmanager
def new_match(deal: Deal) -> Iterator[RecordedPty]:
    """Start the game with a home folder of its own, and answer its first question."""
    with TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        os.environ.update(TERM="xterm-256color", COLORTERM="truecolor", LC_ALL="C.UTF-8")
        os.environ.pop("NO_COLOR", None)
        prepare_home(name="Robin", pause=1, motion="on", beep=False, music=False, effects=False, eights_opponents=2)
        with RecordedPty(LASTCARD, deal.game, "--seed", str(deal.seed), size=deal.size) as game:
            game.see("Parameters okay?")
            game.send("y")
            game.see("Play begins in a moment", "Your turn", "'s turn")
            yield game


def go_on_to_the_deal(game: RecordedPty) -> float:
    """Go past any cut, which may be repeated, and return the moment just before the deal."""
    moment = time.monotonic()
    while game.shows("Play begins in a moment"):
        moment = time.monotonic()
        game.send(" ")
        game.watch(LOOKING_SECONDS)
    return moment


def saved_view() -> View:
    """Return what the player knows. Each move is saved before it is shown."""
    return open_file(saved_files(user_paths().matches, UNFINISHED)[0]).match.view(0)


def wait_for_turn(game: RecordedPty, deal: Deal) -> Move | None:
    """Return what a `normal` computer would do in the player's place, or None when the hand is over."""
    game.until(lambda: saved_view().legal or saved_view().hand_over)
    game.see("Your turn", "is over")
    game.watch(LOOKING_SECONDS)
    view = saved_view()
    return None if view.hand_over else normal.choose(view, Random(deal.seed))


def point_at(game: RecordedPty, card: str) -> tuple[int, int]:
    """Move the pointer over the number of a card in the hand, and return where that is."""
    place = [held.card for held in Choice(saved_view()).hand].index(card)
    x, y = game.find(f"[{place + 1}]")
    game.send(f"\x1b[<35;{x + 1};{y + 1}M")
    game.watch(LOOKING_SECONDS)
    return x, y


def make_move(game: RecordedPty, move: Move) -> None:
    before = saved_view()
    if isinstance(move, Play):
        game.click_at(*point_at(game, move.card))
        if move.named_suit:
            game.see("Name a ")
            game.watch(LOOKING_SECONDS)
            game.send(move.named_suit.lower())
    else:
        game.send(KEYS[move])
    game.until(lambda: saved_view() != before)
    game.watch(FRAME_SECONDS * 4)


def take_screenshot(deal: Deal, turn: int) -> Image.Image:
    with new_match(deal) as game:
        go_on_to_the_deal(game)
        for _ in range(turn - 1):
            move = wait_for_turn(game, deal)
            assert move, "The hand ended before the screenshot's turn."
            make_move(game, move)
        if isinstance(move := wait_for_turn(game, deal), Play):
            point_at(game, move.card)
        game.watch(BANNER_SECONDS)
        return screenshot(game.screen)


def record_hand(deal: Deal) -> list[Frame]:
    with new_match(deal) as game:
        start = go_on_to_the_deal(game)
        while move := wait_for_turn(game, deal):
            make_move(game, move)
        game.watch(LOOKING_SECONDS)
    return list(game.frames(since=start))


def shared_palette(frames: list[Frame]) -> Image.Image:
    """With one palette for all its frames, a GIF need hold only the pixels that change."""
    samples = [frame.image for frame in frames[::5]]
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for place, image in enumerate(samples):
        sheet.paste(image, (0, place * height))
    return sheet.quantize(255)  # The last entry stays free, to mark the pixels that do not change.


def save_gif(frames: list[Frame], path: Path) -> None:
    palette = shared_palette(frames)
    first, *rest = (frame.image.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    ends = [frame.seconds for frame in frames[1:]] + [frames[-1].seconds + RESULT_SECONDS]
    milliseconds = [round(1000 * (end - frame.seconds)) for frame, end in zip(frames, ends, strict=True)]
    first.save(path, save_all=True, append_images=rest, duration=milliseconds, loop=0, optimize=True)


def main() -> None:
    for name, (deal, turn) in SCREENSHOTS.items():
        take_screenshot(deal, turn).save(DOCS / name, optimize=True)
    save_gif(record_hand(FILMED), DOCS / "hand.gif")


if __name__ == "__main__":
    main()
