"""What the table's widgets have in common: a part of the state comes down to each, and a command goes up."""

from operator import attrgetter
from typing import Generic, TypeVar

from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.reactive import Initialize, reactive
from textual.widget import Widget

from lastcard.engine.cards import Deck
from lastcard.play.actions import Action
from lastcard.play.table.state import Span, Text
from lastcard.ui.widgets.chips import card_chip, suit_chip

Part = TypeVar("Part")
TONES = {"strong": "bold", "good": "$good", "alert": "bold $alert", "advice": "bold $accent"}


class Do(Message):
    """A widget's request for one of the table's actions."""

    def __init__(self, action: Action, *arguments: object) -> None:
        super().__init__()
        self.action = action
        self.arguments = arguments


class PartView(Widget, Generic[Part]):
    """A widget that shows one part of the table's state, and is painted again only when that changes."""

    part: reactive[Part] = reactive(Initialize(attrgetter("first_part")), init=False)

    def __init__(self, part: Part) -> None:
        self.first_part = part
        super().__init__()
        self.auto_links = False


def target(action: Action, argument: object = None) -> str:
    """Return what a binding or a button runs for one of the table's actions."""
    return f"screen.do({action.name!r})" if argument is None else f"screen.do({action.name!r}, {argument!r})"


def as_content(text: Text, deck: Deck) -> Content:
    def piece(span: Span) -> Content:
        if span.kind in TONES:
            return Content.styled(span.text, TONES[span.kind])
        return card_chip(deck, span.text) if span.kind == "card" else suit_chip(deck, span.text)

    return Content.assemble(*(each if isinstance(each, str) else piece(each) for each in text))


def put(widget: Widget, region: Region | None) -> None:
    """Move a widget that has `position: absolute`, or hide it if it has no place. Staying put costs no layout."""
    widget.display = region is not None
    if region is not None:
        widget.styles.offset = region.offset
        widget.styles.width = region.width
        widget.styles.height = region.height
