"""A card room's lobby that always says the same, and needs no server."""

import asyncio
from dataclasses import replace

from lastcard.room.addresses import RoomAddresses
from lastcard.room.listing import DailyRow, Person, RatingRow, RoomListing
from lastcard.room.protocol import TableListing, TableOptions

OPTIONS = TableOptions("one", "classic", seats=4, level="normal", points=500, pause=0, public=True)


class FixedLobby:
    """A real lobby makes up its codes, which would change the pictures."""

    guest = False
    in_browser = False
    addresses = RoomAddresses("cards.example.org", 2222, "https://cards.example.org")
    listings = (
        TableListing("BCDFGH", OPTIONS, ("Bob", "Ann"), hand=0, over=False, seat=1),
        TableListing("KLMNPQ", replace(OPTIONS, game="eights"), ("Cy", "Dee"), hand=3, over=False, seat=None),
    )

    async def tables(self):
        return list(self.listings)

    async def room(self):
        people = [Person("Ann", "in the lobby", own=True), Person("Bob", "waiting")]
        people += [Person(name, "at a table") for name in ("Cy", "Dee", "[b]Ed", "Flo", "Gil")]
        ratings = [
            RatingRow("one", rank, each.name, 1700 - 30 * rank, 9, each.own)
            for rank, each in enumerate(people[::-1], 1)
        ]
        daily = (DailyRow(1, "Dee", 1, 38), DailyRow(2, "Ann", 3, 104, own=True), DailyRow(3, "Cy", 1, 12, hinted=True))
        return RoomListing(tuple(people), tuple(ratings), daily)

    async def own_table(self):
        return None

    async def news(self):
        await asyncio.Future()
        yield

    async def follow_own_table(self):
        yield None

    async def follow_tables(self):
        yield await self.tables()

    async def follow_room(self):
        yield await self.room()

    async def follow_table(self, code):
        yield await self.look(code)

    async def look(self, code):
        return next(table for table in self.listings if table.code == code)
