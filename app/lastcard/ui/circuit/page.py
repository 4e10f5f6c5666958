"""This page has the stairs on it, and the arrows, the digits and a click choose a rung."""

from textual import on
from textual.binding import Binding
from textual.reactive import var

from lastcard.bots.characters.ladder import Rung, ladder
from lastcard.profile.profile import Profile
from lastcard.storage.modes import CIRCUIT
from lastcard.ui.circuit.stairs import RungTile
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES


class StairsPage(Page):
    CSS_PATH = STYLES / "circuit.tcss"
    BINDINGS = [
        Binding("left,down", "step(-1)", "Rung below"),
        Binding("right,up", "step(1)", "Rung above"),
        *(Binding(str(rung.number)[-1], f"choose({rung.number})", rung.host.name) for rung in ladder()),
        Binding("escape", "app.back", "Back"),
    ]

    chosen: var[Rung] = var(ladder()[0], init=False)

    def __init__(self, profile: Profile, first: Rung) -> None:
        super().__init__(profile, mode=CIRCUIT)
        self.set_reactive(StairsPage.chosen, first)

    def action_choose(self, number: int) -> None:
        if 1 <= number <= len(ladder()):
            self.chosen = ladder()[number - 1]

    def action_step(self, step: int) -> None:
        self.action_choose(self.chosen.number + step)

    @on(RungTile.Clicked)
    def _click_step(self, message: RungTile.Clicked) -> None:
        self.chosen = message.rung
