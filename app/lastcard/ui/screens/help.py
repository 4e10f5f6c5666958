"""The rules with their cards, the keys and the mouse, each on a tab."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static, TabbedContent, TabPane, Tabs

from lastcard.engine.cards import Deck
from lastcard.engine.game import Game, HelpEntry
from lastcard.engine.house_rules import Rules
from lastcard.profile.profile import Profile
from lastcard.ui.art.cards import CardSize
from lastcard.ui.help_topics import Topic, topics
from lastcard.ui.page import ReadingPage
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.pictures import CardRow
from lastcard.ui.widgets.top_bar import TopBar, back_button

NARROWEST_FOR_MEDIUM_CARDS = 72


def _rule(entry: HelpEntry) -> Static:
    return Static(Content.assemble((entry.heading, "bold $accent"), "\n", entry.text))


class HelpScreen(ReadingPage):
    CSS_PATH = STYLES / "help.tcss"
    AUTO_FOCUS = "VerticalScroll"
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
                with TabPane(topic.title, id=f"page-{number}"), VerticalScroll():
                    yield from self._rules(topic, topic.deck) if topic.deck else self._terms(topic)
                    onward = KeyButton(f"Next page: {following.title}", "→", "screen.turn(1)")
                    onward.can_focus = False
                    yield onward

    def _rules(self, topic: Topic, deck: Deck) -> ComposeResult:
        """Lay the rules that have cards on the felt, between those that come before and after them."""
        size = CardSize.MEDIUM if self.app.size.width >= NARROWEST_FOR_MEDIUM_CARDS else CardSize.SMALL
        illustrated = [entry for entry in topic.entries if entry.cards]
        first = topic.entries.index(illustrated[0]) if illustrated else 0
        yield from map(_rule, topic.entries[:first])
        with Grid(classes="illustrated"):
            for entry in illustrated:
                yield Horizontal(CardRow(deck, entry.cards, size), _rule(entry))
        yield from (_rule(entry) for entry in topic.entries[first:] if not entry.cards)

    def _terms(self, topic: Topic) -> ComposeResult:
        with Grid(classes="terms"):
            for entry in topic.entries:
                yield Static(Content(entry.heading), classes="heading")
                yield Static(Content(entry.text))

    def on_mount(self) -> None:
        self.query_one(Tabs).can_focus = False  # The page keeps the focus, so that the keys scroll it.

    @on(TabbedContent.TabActivated)
    def _focus_page(self, message: TabbedContent.TabActivated) -> None:
        self.set_focus(message.pane.query_one(VerticalScroll))

    def on_click(self, event: events.Click) -> None:
        if self.query_one(Tabs).region.contains_point(event.screen_offset):
            event.prevent_default()

    def action_turn(self, step: int) -> None:
        pages = self.query_one(TabbedContent)
        number = int(pages.active.removeprefix("page-"))
        pages.active = f"page-{(number + step) % pages.tab_count}"
