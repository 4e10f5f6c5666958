"""The tiles of the front page. A click anywhere on one runs its action."""

from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.reactive import reactive, var
from textual.widget import Widget
from textual.widgets import Static

from lastcard.engine.game import Game
from lastcard.play.actions import Action
from lastcard.play.front_page import RESUME, GameActions
from lastcard.ui.art.cards import CardSize, row_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.terminal.pointer import LEFT
from lastcard.ui.widgets.key_button import KeyButton, target_of
from lastcard.ui.widgets.pictures import PictureView

CORNER_WIDTH = 4
"""This much of a covered card must show, for its corner to be read."""
FEWEST_SAMPLES = 3
TITLE_IN_SIGHT = 20
"""A long title may be cut after this many letters, so a key that comes later is shown on the button."""


def with_key_marked(title: str, key: str, style: str) -> Content:
    before, marked, after = title.partition(key.upper()) if key else (title, "", "")
    return Content.assemble(before, (marked, f"underline {style}"), after)


class Tile(Widget):
    """An area that runs an action when it is clicked, and lights up under the pointer."""

    def __init__(self, action: Action, *children: Widget, id: str | None = None) -> None:
        super().__init__(*children, id=id)
        self.action = target_of(action)
        self.set_reactive(Tile.auto_links, False)  # Or each move of the pointer would paint it again.

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT:
            self.action_open()

    def action_open(self) -> None:
        self.app.call_next(self.app.run_action, self.action)

    def light(self, is_lit: bool) -> None:
        """Restyle only the tile and its title, where Textual would match every rule again for each of its parts."""
        background, parts = self.styles.background, self.walk_children()
        self.set_class(is_lit, "-pointed-at", update=False)
        self.app.stylesheet.update_nodes([self, *(part for part in parts if part.has_class("title"))])
        if self.styles.background != background:
            for part in parts:
                part.notify_style_update()


@dataclass(frozen=True)
class Offer:
    """The one thing that the player most likely came for."""

    lead: str
    text: str
    action: Action


class Banner(Tile):
    """A strip that shows an offer. It is reworded and never rebuilt, since news may come in the middle of a click."""

    offer: var[Offer | None] = var(None)

    def __init__(self) -> None:
        self._words, self._button = Static(), KeyButton.of(RESUME)
        super().__init__(RESUME, self._words, self._button)

    def watch_offer(self, offer: Offer | None) -> None:
        self.display = self._button.can_focus = offer is not None
        if offer:
            self._words.update(Content.assemble((f"{offer.lead} ", "$dim"), offer.text))
            self._button.relabel(offer.action.label, offer.action.key_cap)
            self.action = self._button.action = target_of(offer.action)
        elif self._button.has_focus:
            self.screen.set_focus(self.screen.focus_chain[0])


class SampleCards(PictureView):
    """A few cards from a game's help, as large and as many as the stylesheet leaves room for."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._deck = game.deck
        cards = [card for entry in game.words.help for card in entry.cards]
        if len(cards) < FEWEST_SAMPLES:
            cards = list(game.deck.cards)
        ordinary = [card for card in cards if not game.deck[card].wild]
        wild = [card for card in cards if game.deck[card].wild]
        self._cards = (*ordinary[1:][-2:], *ordinary[:1], *wild[:1])

    def paint(self, paints: Paints, width: int) -> Picture:
        fitting = [size for size in CardSize if size.height <= self.size.height]
        size = max(fitting, key=lambda size: size.height, default=CardSize.CHIP)
        count = 1 + max(0, width - size.width) // CORNER_WIDTH
        return row_picture(self._deck, self._cards[-count:], size, paints, width)


class GameTile(Tile):
    """A tile with one game's cards, its title, and the ways to begin it."""

    def __init__(self, actions: GameActions) -> None:
        super().__init__(actions.play)
        self._actions = actions

    def compose(self) -> ComposeResult:
        game, (play, *others) = self._actions.game, self._actions.all
        title, key = game.title.upper(), play.key_cap
        between = " " if self.screen.has_class("-many-games") else "\n"
        yield SampleCards(game)
        with Vertical(classes="words"):
            yield Static(with_key_marked(title, key, "$felt-accent"), classes="title")
            yield Static(between.join(game.words.blurb), classes="blurb", markup=False)
            with Horizontal(classes="buttons"):
                yield KeyButton(play.label, "" if key.upper() in title[:TITLE_IN_SIGHT] else key, self.action)
                yield from map(KeyButton.of, others)


class Shortcut(Tile, can_focus=True):
    """A small box that leads to another screen. Its title shows its key."""

    BINDINGS = [Binding("enter", "open", "Open")]

    _text: reactive[Content] = reactive(Content)

    def __init__(self, action: Action, *children: Widget) -> None:
        super().__init__(action, *children, id=action.label.lower())
        self.border_title = with_key_marked(action.label, action.key_cap, "$accent")

    def say(self, news: str, detail: str = "", is_good: bool = False) -> None:
        lines = [Content(news)]
        if detail:
            lines.append(Content.styled(detail, "$good" if is_good else "$dim"))
        self._text = Content("\n").join(lines)
        for below in self.children:
            below.styles.margin = (len(lines), 0, 0, 0)

    def render(self) -> Content:
        return self._text
