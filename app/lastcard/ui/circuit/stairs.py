"""The ten hosts stand on a flight of steps, and one of them is chosen."""

from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical, VerticalGroup
from textual.message import Message
from textual.reactive import var
from textual.widgets import Label

from lastcard.bots.characters.ladder import Rung, ladder
from lastcard.profile.circuit import Progress
from lastcard.ui.art.portraits import PortraitSize
from lastcard.ui.table.seat import Portrait
from lastcard.ui.terminal.pointer import LEFT

LOWEST_STEP = 2
"""A step needs a row for the name and a row for the number."""


def mood_of(rung: Rung, so_far: Progress) -> str:
    if not so_far.next_rung:
        return "happy"
    if rung in so_far.beaten:
        return "worried"
    return "calm" if so_far.is_open(rung) else "smug"


class RungTile(VerticalGroup):
    @dataclass
    class Clicked(Message):
        rung: Rung

    def __init__(self, rung: Rung, so_far: Progress) -> None:
        super().__init__()
        self.rung = rung
        self._portrait = Portrait(rung.host, mood_of(rung, so_far))
        is_beaten = rung in so_far.beaten
        self._number = Label(f"★{rung.number}" if is_beaten else str(rung.number), classes="number")
        self.set_class(is_beaten, "-beaten")
        self.set_class(not so_far.is_open(rung), "-closed")

    def compose(self) -> ComposeResult:
        yield Center(self._portrait)
        yield Label(self.rung.host.name, classes="name")
        yield self._number

    def fit(self, portrait: PortraitSize, rise: int) -> None:
        self._portrait.portrait_size = portrait
        self._number.styles.height = 1 + rise

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT:
            self.post_message(self.Clicked(self.rung))


class Stairs(Horizontal):
    """The steps rise through whatever height the stylesheet gives them."""

    chosen: var[Rung | None] = var(None)

    def __init__(self, so_far: Progress) -> None:
        super().__init__()
        self._steps = [RungTile(rung, so_far) for rung in ladder()]

    def compose(self) -> ComposeResult:
        for step in self._steps:
            with Vertical(classes="tread"):
                yield step

    def watch_chosen(self) -> None:
        for step in self._steps:
            step.set_class(step.rung == self.chosen, "-chosen")

    def on_resize(self) -> None:
        large, (width, height) = PortraitSize.LARGE, self.size
        has_room = width >= len(self._steps) * large.width and height >= 2 * large.height
        portrait = large if has_room else PortraitSize.SMALL
        climb = max(0, height - portrait.height - LOWEST_STEP)
        for place, step in enumerate(self._steps):
            step.fit(portrait, rise=place * (climb + 1) // len(self._steps))
