"""The circuit's ladder, and its ending."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Label, Static

from lastcard.bots.characters.ladder import Rung, ladder
from lastcard.engine.house_rules import Rules
from lastcard.play.actions import BACK, HELP, Action
from lastcard.play.circuit import Climb, epilogue, match_on
from lastcard.play.stars import star, star_names, star_tally
from lastcard.profile.circuit import Progress
from lastcard.profile.profile import Profile
from lastcard.profile.stars import Earned
from lastcard.storage.modes import CIRCUIT
from lastcard.ui.art import places
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.places import trophy_picture
from lastcard.ui.circuit.prizes import PrizesScreen
from lastcard.ui.circuit.stairs import Stairs, mood_of
from lastcard.ui.messages import Go, PlayEffects
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import KeyButton, bindings, is_possible
from lastcard.ui.widgets.pictures import Lettering, PictureView
from lastcard.ui.widgets.top_bar import TopBar, back_button

PLAY = Action("play", "PLAY", ("p", "r", "enter"))
PRIZES = Action("prizes", "Prizes", ("z",))
ENDING = Action("ending", "Ending", ("e",), when=lambda so_far: not so_far.next_rung)
SCROLL = (Action("scroll_story(-1)", keys=("pageup",)), Action("scroll_story(1)", keys=("pagedown",)))
NEXT = Action("next_toast", "NEXT", ("n", "enter", "space"))


class Place(PictureView):
    """A picture of the host at home, as large as the stylesheet's width allows."""

    rung: reactive[Rung] = reactive(ladder()[0])

    def __init__(self, so_far: Progress) -> None:
        super().__init__()
        self._so_far = so_far

    def paint(self, paints: Paints, width: int) -> Picture:
        scale = max(1, width // places.WIDTH)
        return places.place_picture(self.rung, mood_of(self.rung, self._so_far), scale, paints)


class LadderScreen(Page):
    """A screen that shows how far the player has climbed, and who waits on each rung."""

    CSS_PATH = STYLES / "circuit.tcss"
    BINDINGS = [*bindings(BACK, PLAY, PRIZES, ENDING, *SCROLL)]

    def __init__(self, profile: Profile, climb: Climb, earned: Earned) -> None:
        super().__init__(profile, mode=CIRCUIT)
        self._stairs = Stairs(climb.progress, first=climb.progress.next_rung or ladder()[-1], earned=earned)
        self._earned = earned
        self._climb = climb
        self._play = KeyButton.of(PLAY)
        self._play.can_focus = False

    @property
    def rules(self) -> Rules:
        return self._stairs.chosen.rules

    def compose(self) -> ComposeResult:
        so_far = self._climb.progress
        buttons = [KeyButton.of(action) for action in (BACK, HELP, PRIZES, ENDING) if action.when(so_far)]
        yield TopBar(*buttons, status=(so_far.tally, star_tally(self._earned)), about_keys=("← → choose a rung",))
        with Vertical(id="page"):
            with Vertical(id="flight"):
                yield self._stairs
                yield Lettering("CIRCUIT", "felt-accent")
            with Horizontal(id="rung"):
                with Vertical(id="host"):
                    yield Place(so_far)
                    yield Static(id="speech")
                with Vertical(id="words"):
                    yield Label(id="place", classes="heading")
                    with VerticalScroll(id="story", can_focus=False):
                        yield from (Static(id=part) for part in ("terms", "stars", "introduction", "tell", "rules"))
                    with Horizontal(id="foot"):
                        yield Label(id="record", classes="dim")
                        yield self._play

    def on_mount(self) -> None:
        self.watch(self._stairs, "chosen", self._show_rung)

    def _show_rung(self, rung: Rung) -> None:
        so_far = self._climb.progress
        self.query_one(Place).rung = rung
        self.game = rung.game
        speech = rung.parting if rung in so_far.beaten else so_far.greeting(rung)
        names = f"House rules: {rung.game.rules_name(rung.rules)} (F1)" if rung.rules else "No house rules"
        rules = [Content.assemble((rule.name, "bold"), (f"  {rule.summary}", "$dim")) for rule in rung.house_rules]
        stars = [
            Content.styled(f"{star(is_won)} {name}", "$accent" if is_won else "$text")
            for is_won, name in ((each in self._earned[rung], name) for each, name in star_names(rung).items())
        ]
        parts = {
            "speech": Content.assemble((f"{rung.host.name}: ", "bold"), speech),
            "place": Content(f"{rung.number}. {rung.place}"),
            "terms": Content(f"{rung.terms}\n{names}"),
            "stars": Content(" ").join(stars),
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
        with self.warning_of_errors():
            self.post_message(Go(match_on(self.profile, self._stairs.chosen)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return is_possible(action, [ENDING], self._climb.progress)

    def action_prizes(self) -> None:
        self.app.push_screen(PrizesScreen(self.profile, self._earned))

    def action_ending(self) -> None:
        self.app.push_screen(EndingScreen(self.profile, self._climb.progress))


class Trophy(PictureView):
    """A picture of the Golden Teapot."""

    def paint(self, paints: Paints, width: int) -> Picture:
        return trophy_picture(2 if self.screen.has_class("-wide", "-tall") else 1, paints)


class EndingScreen(Page):
    """A screen with the trophy, and a toast from each of the hosts."""

    CSS_PATH = STYLES / "circuit.tcss"
    BINDINGS = [*bindings(BACK, NEXT)]

    def __init__(self, profile: Profile, so_far: Progress) -> None:
        super().__init__(profile, mode=CIRCUIT)
        self._stairs = Stairs(so_far, first=ladder()[0], earned={})
        self._so_far = so_far
        self._speech = Static(id="speech")
        self._next = KeyButton.of(NEXT, "-primary")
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
                yield self._stairs

    def on_mount(self) -> None:
        self.watch(self._stairs, "chosen", self._show_toast)
        self.post_message(PlayEffects(["match_won"]))

    def _show_toast(self, rung: Rung) -> None:
        self._speech.update(Content.assemble((f"{rung.host.name}: ", "bold"), rung.toast))
        self._next.relabel("THE END" if rung == ladder()[-1] else NEXT.label, NEXT.key_cap)

    async def action_next_toast(self) -> None:
        if self._stairs.chosen == ladder()[-1]:
            await self.run_action(BACK.name)
        else:
            self._stairs.action_step(1)
