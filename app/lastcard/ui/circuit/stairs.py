"""The ten hosts stand on a flight of steps, and one of them is chosen."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Horizontal, Vertical, VerticalGroup
from textual.reactive import var
from textual.widgets import Label

from lastcard.bots.characters.ladder import Rung, ladder
from lastcard.play.stars import star
from lastcard.profile.circuit import Progress
from lastcard.profile.stars import Earned, Stars
from lastcard.ui.art.portraits import PortraitSize
from lastcard.ui.table.seat import Portrait
from lastcard.ui.terminal.pointer import LEFT

LOWEST_STEP = 2
"""A step needs a row for the name and a row for the number."""
STARS_NEED_WIDTH = 6


def mood_of(rung: Rung, so_far: Progress) -> str:
    if not so_far.next_rung:
        return "happy"
    if rung in so_far.beaten:
        return "worried"
    return "calm" if so_far.is_open(rung) else "smug"


class RungTile(VerticalGroup):
    """A step of the stairs, with its host standing on it."""

    def __init__(self, rung: Rung, so_far: Progress, stars: Stars | None) -> None:
        super().__init__()
        self._stars = stars if so_far.is_open(rung) else None
        self.rung = rung
        self._portrait = Portrait(rung.host, mood_of(rung, so_far))
        is_beaten = rung in so_far.beaten
        self._brief = f"★{rung.number}" if is_beaten else str(rung.number)
        self._number = Label(self._brief, classes="number")
        self.set_class(is_beaten, "-beaten")
        self.set_class(not so_far.is_open(rung), "-closed")

    def compose(self) -> ComposeResult:
        yield Center(self._portrait)
        yield Label(self.rung.host.name, classes="name")
        yield self._number

    def fit(self, portrait: PortraitSize, rise: int, width: int) -> None:
        text = self._brief
        if self._stars is not None and width >= STARS_NEED_WIDTH:
            text = f"{self.rung.number} {''.join(star(each in self._stars) for each in Stars)}"
        self._number.update(text)
        self._portrait.portrait_size = portrait
        self._number.styles.height = 1 + rise


class Stairs(Horizontal, can_focus=True):
    """A flight of steps as high as the stylesheet allows. The arrows, the digits and a click choose a rung."""

    BINDINGS = [
        Binding("left,down", "step(-1)"),
        Binding("right,up", "step(1)"),
        *(Binding(str(rung.number)[-1], f"choose({rung.number})") for rung in ladder()),
    ]

    chosen: var[Rung] = var(ladder()[0])

    def __init__(self, so_far: Progress, first: Rung, earned: Earned) -> None:
        super().__init__()
        self._steps = [RungTile(rung, so_far, earned.get(rung)) for rung in ladder()]
        self.set_reactive(Stairs.chosen, first)
        self.watch_chosen()

    def compose(self) -> ComposeResult:
        for step in self._steps:
            with Vertical(classes="tread"):
                yield step

    def watch_chosen(self) -> None:
        for step in self._steps:
            step.set_class(step.rung == self.chosen, "-chosen")

    def action_choose(self, number: int) -> None:
        if 1 <= number <= len(ladder()):
            self.chosen = ladder()[number - 1]

    def action_step(self, step: int) -> None:
        self.action_choose(self.chosen.number + step)

    def on_click(self, event: events.Click) -> None:
        for step in self._steps:
            if event.button == LEFT and step.region.contains_point(event.screen_offset):
                self.chosen = step.rung

    def on_resize(self) -> None:
        large, (width, height) = PortraitSize.LARGE, self.size
        has_room = width >= len(self._steps) * large.width and height >= 2 * large.height
        portrait = large if has_room else PortraitSize.SMALL
        climb = max(0, height - portrait.height - LOWEST_STEP)
        for place, step in enumerate(self._steps):
            step.fit(portrait, rise=place * (climb + 1) // len(self._steps), width=width // len(self._steps))
