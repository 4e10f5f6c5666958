"""The tiles of the front page. A click anywhere on one runs its action."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from lastcard.engine.game import Game
from lastcard.games import LESSON_FILES
from lastcard.ui.art.cards import CardSize, row_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.terminal.pointer import LEFT
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.pictures import PictureView

CORNER_WIDTH = 4
"""This much of a covered card must show, for its corner to be read."""


def key_of(game: Game) -> str:
    return game.title[0].lower()


def with_key_marked(title: str, key: str, style: str) -> Content:
    place = title.index(key.upper())
    return Content(title).stylize(f"underline {style}", place, place + 1)


class Tile(Widget):
    def __init__(self, action: str, *children: Widget, id: str | None = None) -> None:
        super().__init__(*children, id=id)
        self.action = action

    def on_click(self, event: events.Click) -> None:
        if event.button == LEFT:
            self.action_open()

    def action_open(self) -> None:
        self.app.call_next(self.app.run_action, self.action)

    def on_enter(self) -> None:
        self._follow_pointer()

    def on_leave(self) -> None:
        self._follow_pointer()

    def _follow_pointer(self) -> None:
        """Light the whole tile, where `:hover` would light only the part that is under the pointer."""
        under_pointer = self.app.mouse_over
        self.set_class(under_pointer is not None and self in under_pointer.ancestors_with_self, "-pointed-at")


class Banner(Tile):
    """It offers the one thing that the player most likely came for."""

    def __init__(self, lead: str, text: str, button: KeyButton) -> None:
        words = Static(Content.assemble((f"{lead} ", "$dim"), text))
        super().__init__(button.action or "", words, button)


class SampleCards(PictureView):
    """A few cards from a game's help, as large and as many as the stylesheet leaves room for."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._deck = game.deck
        cards = [card for entry in game.words.help for card in entry.cards] or list(game.deck.cards)
        ordinary = [card for card in cards if not game.deck[card].wild]
        wild = [card for card in cards if game.deck[card].wild]
        self._cards = (*ordinary[1:][-2:], *ordinary[:1], *wild[:1])

    def paint(self, paints: Paints, width: int) -> Picture:
        fitting = [size for size in CardSize if size.height <= self.size.height]
        size = max(fitting, key=lambda size: size.height, default=CardSize.CHIP)
        count = 1 + max(0, width - size.width) // CORNER_WIDTH
        return row_picture(self._deck, self._cards[-count:], size, paints, width)


class GameTile(Tile):
    def __init__(self, game: Game, quick_key: str, learn_key: str) -> None:
        super().__init__(f"app.new_match('{game.key}')")
        self._game = game
        self._quick = KeyButton("QUICK", quick_key, f"app.quick_match('{game.key}')")
        self._learn = KeyButton("LEARN", learn_key, f"app.learn('{game.key}')")

    def compose(self) -> ComposeResult:
        yield SampleCards(self._game)
        with Vertical(classes="words"):
            yield Static(with_key_marked(self._game.title.upper(), key_of(self._game), "$felt-accent"), classes="title")
            yield Static(self._game.words.blurb.replace(". ", ".\n"), classes="blurb")
            with Horizontal(classes="buttons"):
                yield KeyButton("PLAY", "", self.action)
                yield self._quick
                if self._game.key in LESSON_FILES:
                    yield self._learn


class Shortcut(Tile, can_focus=True):
    """A small box that leads to another screen. Its title shows its key."""

    BINDINGS = [Binding("enter", "open", "Open")]

    def __init__(self, title: str, key: str, action: str, *children: Widget) -> None:
        self._text = Static()
        super().__init__(action, self._text, *children, id=title.lower())
        self.border_title = with_key_marked(title, key, "$accent")

    def say(self, news: str, detail: str = "", is_good: bool = False) -> None:
        lines = [Content(news)]
        if detail:
            lines.append(Content.styled(detail, "$good" if is_good else "$dim"))
        self._text.update(Content("\n").join(lines))
