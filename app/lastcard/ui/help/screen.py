"""The rules with their cards, the keys and the mouse, each on a tab."""

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, VerticalScroll
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Static, TabbedContent, TabPane, Tabs

from lastcard.engine.cards import Deck
from lastcard.engine.game import HelpEntry
from lastcard.play.actions import Action
from lastcard.ui.art.cards import CardSize
from lastcard.ui.help.topics import Topic, topics
from lastcard.ui.kept import Situation
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import KeyButton, bindings, target_of
from lastcard.ui.widgets.pictures import CardRow
from lastcard.ui.widgets.top_bar import TopBar, back_button

NEXT_PAGE = Action("turn(1)", "Next page", ("right", "tab"))
PREVIOUS_PAGE = Action("turn(-1)", "Previous page", ("left", "shift+tab"))


def _paragraphs(entries: list[HelpEntry], classes: str = "") -> Static:
    each = (Content.assemble((entry.heading, "bold $accent"), "\n", entry.text) for entry in entries)
    return Static(Content("\n\n").join(each), classes=classes)


def _contents(situation: Situation) -> tuple[str, list[Topic]]:
    game = situation.game
    return f"Help for {game.title}" if game else "Help", topics(situation)


class TopicPage(VerticalScroll):
    """A scrolling page that shows one topic of the help."""

    is_opened: reactive[bool] = reactive(False, recompose=True, init=False)
    """A page stays empty until the player turns to it, so that the help need not wait for pages that are hidden."""

    def __init__(self, topic: Topic, next_title: str, is_opened: bool) -> None:
        super().__init__()
        self._topic = topic
        self._next_title = next_title
        self.set_reactive(TopicPage.is_opened, is_opened)

    def compose(self) -> ComposeResult:
        if not self.is_opened:
            return
        if self._topic.deck:
            yield from self._rules(self._topic.deck)
        else:
            yield from self._terms()
        onward = KeyButton(f"{NEXT_PAGE.label}: {self._next_title}", "→", target_of(NEXT_PAGE))
        onward.can_focus = False
        yield onward

    def _rules(self, deck: Deck) -> ComposeResult:
        """Lay the rules that have cards on the felt, between those that come before and after them."""
        entries = self._topic.entries
        size = CardSize.SMALL if self.screen.has_class("-narrow") else CardSize.MEDIUM
        illustrated = [entry for entry in entries if entry.cards]
        first = entries.index(illustrated[0]) if illustrated else 0
        if first:
            yield _paragraphs(entries[:first], "prose")
        with Grid(classes="illustrated"):
            for entry in illustrated:
                yield Horizontal(CardRow(deck, entry.cards, size), _paragraphs([entry]))
        yield _paragraphs([entry for entry in entries[first:] if not entry.cards], "prose")

    def _terms(self) -> ComposeResult:
        with Grid(classes="terms"):
            for entry in self._topic.entries:
                yield Static(Content(entry.heading), classes="heading")
                yield Static(Content(entry.text))


class HelpScreen(Page):
    """The help. It stays at the page that was last read, until there is something else to explain."""

    IS_FOR_READING = True
    BARRED_ACTIONS = ("scores",)  # As in 1994, the help and the scores do not open from each other.
    CSS_PATH = STYLES / "help.tcss"
    AUTO_FOCUS = "TopicPage"
    BINDINGS = [*bindings(NEXT_PAGE, PREVIOUS_PAGE)]

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation.profile)
        self._heading, self._topics = _contents(situation)
        self._was_narrow = False

    async def follow(self, situation: Situation, opening: bool) -> None:
        contents = _contents(situation)
        if contents != (self._heading, self._topics) or self._was_narrow != self.has_class("-narrow"):
            self._heading, self._topics = contents
            await self.recompose()
            self.on_mount()

    def compose(self) -> ComposeResult:
        yield TopBar(
            back_button(), status=(self._heading,), about_keys=("← → turn the page", "any other key goes back")
        )
        with TabbedContent(initial="page-0"):
            for number, topic in enumerate(self._topics):
                following = self._topics[(number + 1) % len(self._topics)]
                page = TopicPage(topic, following.title, is_opened=number == 0)
                yield TabPane(topic.title, page, id=f"page-{number}")

    def on_mount(self) -> None:
        self._was_narrow = self.has_class("-narrow")
        self.query_one(Tabs).can_focus = False  # The page keeps the focus, so that the keys scroll it.

    @on(TabbedContent.TabActivated)
    def _open_page(self, message: TabbedContent.TabActivated) -> None:
        page = message.pane.query_one(TopicPage)
        page.is_opened = True
        self.set_focus(page)

    def on_click(self, event: events.Click) -> None:
        if self.query_one(Tabs).region.contains_point(event.screen_offset):
            event.prevent_default()

    def action_turn(self, step: int) -> None:
        pages = self.query_one(TabbedContent)
        number = int(pages.active.removeprefix("page-"))
        pages.active = f"page-{(number + step) % pages.tab_count}"
