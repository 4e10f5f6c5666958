"""Who is connected, and what each of them is doing, is worked out from their requests to the lobby."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic

from lastcard.room.listing import AT_A_TABLE, ELSEWHERE, IN_THE_LOBBY, WAITING, WATCHING

MOST_TELLING_FIRST = (IN_THE_LOBBY, WAITING, AT_A_TABLE, WATCHING, ELSEWHERE)
SIGHTING_SECONDS = 15
"""The lobby and a waiting table keep asking for news. Somebody who stops for this long has gone elsewhere."""


@dataclass(eq=False)
class Visit:
    """A visit is one connection. A person may have several at once."""

    identity: str
    _seats: list[str] = field(default_factory=list)
    _seen_doing: str = ELSEWHERE
    _seen_at: float = 0

    @property
    def doing(self) -> str:
        if self._seats:
            return self._seats[-1]
        if monotonic() - self._seen_at < SIGHTING_SECONDS:
            return self._seen_doing
        return ELSEWHERE

    def seen(self, doing: str) -> None:
        self._seen_doing = doing
        self._seen_at = monotonic()

    @contextmanager
    def seated(self, doing: str) -> Iterator[None]:
        self._seats.append(doing)
        try:
            yield
        finally:
            self._seats.remove(doing)


class Presence:
    def __init__(self) -> None:
        self._visits: list[Visit] = []

    @contextmanager
    def visit(self, identity: str) -> Iterator[Visit]:
        visit = Visit(identity)
        self._visits.append(visit)
        try:
            yield visit
        finally:
            self._visits.remove(visit)

    def activities(self) -> dict[str, str]:
        """Return what each identity is doing. Those who could be asked to a table come first."""
        found: dict[str, str] = {}
        for visit in sorted(self._visits, key=lambda visit: MOST_TELLING_FIRST.index(visit.doing)):
            found.setdefault(visit.identity, visit.doing)
        return found
