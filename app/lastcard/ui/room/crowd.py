"""The people who are in the card room stand along a strip of felt, each with a portrait."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from lastcard.bots.characters.moods import CALM
from lastcard.bots.players import Player
from lastcard.room.listing import Person
from lastcard.ui.art.picture import Paints
from lastcard.ui.art.portraits import PortraitSize, portrait_picture
from lastcard.ui.themes import paints_of

CAPTION_ROWS = 2
PLACE_WIDTHS = {PortraitSize.SMALL: 13, PortraitSize.LARGE: 16}


class Crowd(Widget):
    """A strip of portraits. They are the largest with which everybody fits, and it counts those who still do not."""

    people: reactive[tuple[Person, ...]] = reactive(())

    def render_line(self, y: int) -> Strip:
        lines = _crowd_lines(self.people, self.size, paints_of(self.app))
        y -= (self.size.height - len(lines)) // 2
        line = lines[y] if 0 <= y < len(lines) else Strip([])
        return _centred(line, self.size.width).apply_style(self.visual_style.rich_style)


@lru_cache(maxsize=1)
def _crowd_lines(people: tuple[Person, ...], size: Size, paints: Paints) -> list[Strip]:
    for portrait in PortraitSize.LARGE, PortraitSize.SMALL:
        width, height = PLACE_WIDTHS[portrait], portrait.height + CAPTION_ROWS
        across = max(1, size.width // width)
        capacity = max(1, across * (size.height // height))
        if len(people) <= capacity:
            break
    shown = people if len(people) <= capacity else people[: capacity - 1]
    places = [_place(person, portrait, paints) for person in shown]
    if rest := len(people) - len(shown):
        places.append([_caption(text, paints["on-felt-dim"]) for text in ("", f"and {rest}", "more", "", "")])
    rows = [places[first : first + across] for first in range(0, len(places), across)]
    return [Strip.join(_centred(place[y], width) for place in row) for row in rows for y in range(height)]


def _place(person: Person, portrait: PortraitSize, paints: Paints) -> list[Strip]:
    name = _caption(person.name, paints["felt-accent" if person.own else "on-felt"], bold=True)
    face = portrait_picture(Player(person.name), CALM, portrait, paints)
    return [*face.strips, name, _caption(person.doing, paints["on-felt-dim"])]


def _caption(text: str, ink: str, bold: bool = False) -> Strip:
    return Strip([Segment(text, Style(color=ink, bold=bold or None))])


def _centred(line: Strip, width: int) -> Strip:
    margin = Strip.blank(max(0, width - line.cell_length) // 2, Style())
    return Strip.join([margin, line]).adjust_cell_length(width, Style())
