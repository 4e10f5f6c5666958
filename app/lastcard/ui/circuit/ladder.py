"""This screen shows how far the player has climbed, and who waits on each rung."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Label, Static

from lastcard.bots.characters.ladder import Rung, ladder
from lastcard.engine.errors import LastcardError
from lastcard.engine.house_rules import Rules
from lastcard.play.circuit import Climb, match_on
from lastcard.profile.circuit import Progress
from lastcard.profile.profile import Profile
from lastcard.ui.art import places
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.circuit.page import StairsPage
from lastcard.ui.circuit.stairs import Stairs, mood_of
from lastcard.ui.messages import PlayMatch
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.pictures import Lettering, PictureView
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button


class Place(PictureView):
    """It shows the host at home, as large as the stylesheet's width allows."""

    rung: reactive[Rung] = reactive(ladder()[0])

    def __init__(self, so_far: Progress) -> None:
        super().__init__()
        self._so_far = so_far

    def paint(self, paints: Paints, width: int) -> Picture:
        scale = max(1, width // places.WIDTH)
        return places.place_picture(self.rung, mood_of(self.rung, self._so_far), scale, paints)


class LadderScreen(StairsPage):
    BINDINGS = [
        Binding("enter,p,r", "play", "Play"),
        Binding("e", "ending", "The ending"),
        Binding("pagedown", "scroll_story(1)", "Read on"),
        Binding("pageup", "scroll_story(-1)", "Read back"),
    ]

    def __init__(self, profile: Profile, climb: Climb) -> None:
        super().__init__(profile, first=climb.progress.next_rung or ladder()[-1])
        self._climb = climb
        self._play = KeyButton("PLAY", "p", "screen.play")
        self._play.can_focus = False

    @property
    def rules(self) -> Rules:
        return self.chosen.rules

    def compose(self) -> ComposeResult:
        so_far = self._climb.progress
        buttons = [back_button(), help_button()]
        if not so_far.next_rung:
            buttons.append(KeyButton("Ending", "e", "screen.ending"))
        yield TopBar(*buttons, status=("← → choose a rung", so_far.tally))
        with Vertical(id="page"):
            with Vertical(id="flight"):
                yield Stairs(so_far).data_bind(StairsPage.chosen)
                yield Lettering("CIRCUIT", "felt-accent")
            with Horizontal(id="rung"):
                with Vertical(id="host"):
                    yield Place(so_far).data_bind(rung=StairsPage.chosen)
                    yield Static(id="speech")
                with Vertical(id="words"):
                    yield Label(id="place", classes="heading")
                    with VerticalScroll(id="story", can_focus=False):
                        yield from (Static(id=part) for part in ("terms", "introduction", "tell", "rules"))
                    with Horizontal(id="foot"):
                        yield Label(id="record", classes="dim")
                        yield self._play

    def on_mount(self) -> None:
        self.watch_chosen()

    def watch_chosen(self) -> None:
        rung, so_far = self.chosen, self._climb.progress
        self.game = rung.game
        speech = rung.parting if rung in so_far.beaten else so_far.greeting(rung)
        names = f"House rules: {rung.game.rules_name(rung.rules)} (F1)" if rung.rules else "No house rules"
        rules = [Content.assemble((rule.name, "bold"), (f"  {rule.summary}", "$dim")) for rule in rung.house_rules]
        parts = {
            "speech": Content.assemble((f"{rung.host.name}: ", "bold"), speech),
            "place": Content(f"{rung.number}. {rung.place}"),
            "terms": Content(f"{rung.terms}\n{names}"),
            "introduction": Content(rung.introduction),
            "tell": Content(rung.tell),
            "rules": Content("\n").join(rules),
            "record": Content(so_far.record_against(rung)),
        }
        for part, text in parts.items():
            self.query_one(f"#{part}", Static).update(text)
        self._show_button(rung)

    def _show_button(self, rung: Rung) -> None:
        reason = self._climb.why_closed(rung)
        if reason:
            self._play.relabel(reason, "")
        elif rung in self._climb.under_way:
            self._play.relabel("RESUME", "r")
        else:
            self._play.relabel("PLAY AGAIN" if rung in self._climb.progress.beaten else "PLAY", "p")
        self._play.set_class(bool(reason), "-quiet").set_class(not reason, "-primary")

    def action_scroll_story(self, pages: int) -> None:
        story = self.query_one("#story")
        story.scroll_relative(y=pages * story.size.height, animate=False)

    def action_play(self) -> None:
        try:
            self.post_message(PlayMatch(match_on(self.profile, self.chosen)))
        except LastcardError as error:
            self.warn(str(error))

    async def action_ending(self) -> None:
        if not self._climb.progress.next_rung:
            await self.run_action("app.ending")
