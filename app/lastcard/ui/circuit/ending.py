"""The circuit ends with the trophy, and a toast from each of the hosts."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Label, Static

from lastcard.bots.characters.ladder import ladder
from lastcard.play.circuit import epilogue
from lastcard.profile.circuit import Progress
from lastcard.profile.profile import Profile
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.places import trophy_picture
from lastcard.ui.circuit.page import StairsPage
from lastcard.ui.circuit.stairs import Stairs
from lastcard.ui.messages import PlayEffects
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.pictures import Lettering, PictureView
from lastcard.ui.widgets.top_bar import TopBar, back_button


class Trophy(PictureView):
    def paint(self, paints: Paints, width: int) -> Picture:
        return trophy_picture(2 if self.screen.has_class("-wide", "-tall") else 1, paints)


class EndingScreen(StairsPage):
    BINDINGS = [Binding("enter,space,n", "next_toast", "Next")]

    def __init__(self, profile: Profile, so_far: Progress) -> None:
        super().__init__(profile, first=ladder()[0])
        self._so_far = so_far
        self._speech = Static(id="speech")
        self._next = KeyButton("NEXT", "n", "screen.next_toast", classes="-primary")
        self._next.can_focus = False

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), status=("The Golden Teapot",))
        with Vertical(id="page"):
            with Horizontal(id="prize"):
                yield Trophy()
                with Vertical(id="citation"):
                    yield Lettering("CHAMPION", "felt-accent")
                    yield Label("You are the champion!", id="title")
                    yield Static(Content(epilogue(self._so_far)))
            with Horizontal(id="toast"):
                yield self._speech
                yield self._next
            with Vertical(id="flight"):
                yield Stairs(self._so_far).data_bind(StairsPage.chosen)

    def on_mount(self) -> None:
        self.watch_chosen()
        self.post_message(PlayEffects(["match_won"]))

    def watch_chosen(self) -> None:
        self._speech.update(Content.assemble((f"{self.chosen.host.name}: ", "bold"), self.chosen.toast))
        self._next.relabel("THE END" if self.chosen == ladder()[-1] else "NEXT", "n")

    async def action_next_toast(self) -> None:
        if self.chosen == ladder()[-1]:
            await self.run_action("app.back")
        else:
            self.action_step(1)
