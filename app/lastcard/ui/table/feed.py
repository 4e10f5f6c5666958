"""A seat whose first update has arrived, so that the table's widgets are never without one."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from lastcard.engine.errors import LastcardError
from lastcard.play.seat import Message, Seat, Update


@dataclass(frozen=True)
class SeatFeed:
    seat: Seat
    first: Update
    _early: list[Message]
    _later: AsyncIterator[Message]

    @classmethod
    async def open(cls, seat: Seat) -> "SeatFeed":
        messages = seat.messages()
        early: list[Message] = []
        async for message in messages:
            if isinstance(message, Update):
                return cls(seat, message, early, messages)
            early.append(message)
        raise LastcardError("That table has closed.")

    async def rest(self) -> AsyncIterator[Message]:
        """Yield every message but the first update."""
        for message in self._early:
            yield message
        async for message in self._later:
            yield message
