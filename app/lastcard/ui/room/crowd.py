"""The people who are in the card room stand along a strip of felt, each with a portrait."""

from textual.app import ComposeResult
from textual.containers import Center, HorizontalGroup, Vertical, VerticalGroup
from textual.reactive import reactive
from textual.widgets import Label

from lastcard.bots.players import Player
from lastcard.room.listing import Person
from lastcard.ui.art.portraits import PortraitSize
from lastcard.ui.widgets.showcase import Portrait

CAPTION_ROWS = 2
CAPTION_WIDTH = 13
GAP = 2


class Crowd(Vertical):
    """It shows the largest portraits with which everybody fits, and counts those who still do not."""

    people: reactive[tuple[Person, ...]] = reactive((), init=False)

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Person, ...] = ()
        self._more = Label(classes="more")

    def on_resize(self) -> None:
        self.refresh(recompose=True)

    def watch_people(self) -> None:
        """In a full room somebody is always coming or going, so the faces are rebuilt only if they change."""
        if self._those_who_fit() != self._shown:
            self.refresh(recompose=True)
        else:
            self._count_the_rest()

    def compose(self) -> ComposeResult:
        self._shown = self._those_who_fit()
        portrait = self._portrait_size()
        places = [_place(person, portrait) for person in self._shown]
        if self._shown != self.people:
            self._more = Label(classes="more")
            self._count_the_rest()
            places.append(VerticalGroup(self._more))
        for place in places:
            place.styles.width = _width(portrait)
        across = self._across(portrait)
        for first in range(0, len(places), across):
            yield HorizontalGroup(*places[first : first + across])

    def _count_the_rest(self) -> None:
        rest = len(self.people) - len(self._shown)
        self._more.update(f"and {rest}\nmore" if rest else "")

    def _across(self, portrait: PortraitSize) -> int:
        return max(1, self.size.width // _width(portrait))

    def _capacity(self, portrait: PortraitSize) -> int:
        return self._across(portrait) * (self.size.height // (portrait.height + CAPTION_ROWS))

    def _portrait_size(self) -> PortraitSize:
        return PortraitSize.LARGE if len(self.people) <= self._capacity(PortraitSize.LARGE) else PortraitSize.SMALL

    def _those_who_fit(self) -> tuple[Person, ...]:
        capacity = self._capacity(self._portrait_size())
        if len(self.people) <= capacity:
            return self.people
        return self.people[: max(0, capacity - 1)]


def _width(portrait: PortraitSize) -> int:
    return max(CAPTION_WIDTH, portrait.width + GAP)


def _place(person: Person, portrait: PortraitSize) -> VerticalGroup:
    name = Label(person.name, classes="name -own" if person.own else "name", markup=False)
    return VerticalGroup(Center(Portrait(Player(person.name), portrait)), name, Label(person.doing, classes="doing"))
