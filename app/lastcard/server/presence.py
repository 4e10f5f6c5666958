"""Who is connected and what each of them is doing, and the way to tell them something."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count

from lastcard.room.listing import AT_A_TABLE, ELSEWHERE, IN_THE_LOBBY, WAITING, WATCHING
from lastcard.room.news import News

MOST_TELLING_FIRST = (IN_THE_LOBBY, WAITING, AT_A_TABLE, WATCHING, ELSEWHERE)
MOST_UNTOLD = 50


@dataclass(eq=False)
class Visit:
    """One connection. A person may have several at once."""

    identity: str
    number: int = field(default_factory=count(1).__next__)
    activities: list[str] = field(default_factory=list)
    untold: deque[News] = field(default_factory=lambda: deque(maxlen=MOST_UNTOLD))
    has_news: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def doing(self) -> str:
        """A seat says more than the waiting room or the chat that is open beside it."""
        seats = [each for each in self.activities if each in (AT_A_TABLE, WATCHING)]
        return (seats or self.activities or [ELSEWHERE])[-1]


class Presence:
    """The people who are connected. `tell` reaches one of them, and `note_change` all who follow a listing."""

    def __init__(self, on_told: Callable[[News], None]) -> None:
        self.on_told = on_told
        """This hears when a person has been shown some news, or has left the room without seeing it."""
        self.next_change = asyncio.Event()
        """This is set, and replaced, whenever a listing may have changed."""
        self._visits: list[Visit] = []
        self._kept: dict[str, list[News]] = {}

    def tell(self, identity: str, news: News) -> None:
        """Send news to each window that this person has open, whatever it shows. It never waits."""
        for visit in self._visits:
            if visit.identity == identity and news not in visit.untold:
                visit.untold.append(news)
                visit.has_news.set()

    def tell_or_keep(self, identity: str, news: News) -> None:
        """Tell the person now if they are here, and otherwise when they next come."""
        if self.is_here(identity):
            self.tell(identity, news)
        else:
            self._kept.setdefault(identity, []).append(news)

    def note_change(self) -> None:
        """Say that the tables, the people or their standings have changed. Only a listing that differs is sent."""
        self.next_change.set()
        self.next_change = asyncio.Event()

    def is_here(self, identity: str) -> bool:
        return any(visit.identity == identity for visit in self._visits)

    @contextmanager
    def visit(self, identity: str) -> Iterator[Visit]:
        visit = Visit(identity)
        self._visits.append(visit)
        for news in self._kept.pop(identity, []):
            self.tell(identity, news)
        self.note_change()
        try:
            yield visit
        finally:
            self._visits.remove(visit)
            self.note_change()
            for news in visit.untold:
                if not any(news in other.untold for other in self._visits):
                    self.on_told(news)

    @contextmanager
    def doing(self, visit: Visit, activity: str) -> Iterator[None]:
        visit.activities.append(activity)
        self.note_change()
        try:
            yield
        finally:
            visit.activities.remove(activity)
            self.note_change()

    def visit_numbers(self) -> dict[str, int]:
        """Return the number of each identity's oldest connection."""
        return {visit.identity: visit.number for visit in reversed(self._visits)}

    def activities(self) -> dict[str, str]:
        """Return what each identity is doing. Those who could be asked to a table come first."""
        found: dict[str, str] = {}
        for visit in sorted(self._visits, key=lambda visit: MOST_TELLING_FIRST.index(visit.doing)):
            found.setdefault(visit.identity, visit.doing)
        return found
