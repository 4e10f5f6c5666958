"""The rules with their cards, the keys and the mouse, each on a tab."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Horizontal, VerticalScroll
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Markdown, Static, TabbedContent, TabPane, Tabs

from lastcard.engine.cards import Deck
from lastcard.engine.game import Game, HelpEntry
from lastcard.engine.house_rules import Rules
from lastcard.profile.profile import Profile
from lastcard.ui.art.cards import CardSize
from lastcard.ui.help.topics import Topic, topics
from lastcard.ui.page import ReadingPage
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.pictures import CardRow
from lastcard.ui.widgets.top_bar import TopBar, back_button

NARROWEST_FOR_MEDIUM_CARDS = 72


def _prose(entries: list[HelpEntry]) -> Markdown:
    return Markdown("\n\n".join(f"### {entry.heading}\n{entry.text}" for entry in entries))


class TopicPage(VerticalScroll):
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
        onward = KeyButton(f"Next page: {self._next_title}", "→", "screen.turn(1)")
        onward.can_focus = False
        yield onward

    def _rules(self, deck: Deck) -> ComposeResult:
        """Lay the rules that have cards on the felt, between those that come before and after them."""
        entries = self._topic.entries
        size = CardSize.MEDIUM if self.app.size.width >= NARROWEST_FOR_MEDIUM_CARDS else CardSize.SMALL
        illustrated = [entry for entry in entries if entry.cards]
        first = entries.index(illustrated[0]) if illustrated else 0
        yield _prose(entries[:first])
        with Grid(classes="illustrated"):
            for entry in illustrated:
                caption = Content.assemble((entry.heading, "bold $accent"), "\n", entry.text)
                yield Horizontal(CardRow(deck, entry.cards, size), Static(caption))
        yield _prose([entry for entry in entries[first:] if not entry.cards])

    def _terms(self) -> ComposeResult:
        with Grid(classes="terms"):
            for entry in self._topic.entries:
                yield Static(Content(entry.heading), classes="heading")
                yield Static(Content(entry.text))


class HelpScreen(ReadingPage):
    CSS_PATH = STYLES / "help.tcss"
    AUTO_FOCUS = "TopicPage"
    BINDINGS = [
        Binding("right,tab", "turn(1)", "Next page"),
        Binding("left,shift+tab", "turn(-1)", "Previous page"),
    ]

    def __init__(self, profile: Profile, game: Game | None, rules: Rules, hosted: bool) -> None:
        super().__init__(profile)
        self._topics = topics(game, rules, hosted)
        self._heading = f"Help for {game.title}" if game else "Help"

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), status=("← → turn the page", "any other key goes back", self._heading))
        with TabbedContent(initial="page-0"):
            for number, topic in enumerate(self._topics):
                following = self._topics[(number + 1) % len(self._topics)]
                page = TopicPage(topic, following.title, is_opened=number == 0)
                yield TabPane(topic.title, page, id=f"page-{number}")

    def on_mount(self) -> None:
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
