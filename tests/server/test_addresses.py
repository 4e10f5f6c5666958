"""An address names its match or its table, and a newer connection takes a match over."""

import re

from lastcard.profile.match_files import UNFINISHED, saved_files
from lastcard.server.identity import browser_identity
from lastcard.storage.record import open_file
from tools.hosting import CODE, store_table
from tools.setups import position
from tools.web_client import WebPlayer, web_session


class Tab(WebPlayer):
    """A player who also keeps the address that the game gives the page."""

    place = ""

    def feed(self, data):
        self.place = [self.place, *re.findall(r'"place": "(.*?)"', data.decode(errors="ignore"))][-1]
        super().feed(data)


async def test_a_reload_returns_to_its_own_match_and_takes_it_over(server):
    server.start("--web-port", 0)
    async with web_session() as http:
        quick = await (await Tab(http, server.url).connect()).see("DAILY")
        await quick.send("k")
        await quick.see("Your turn")
        daily = await (await Tab(http, server.url, quick.secret).connect()).see("DAILY")
        await daily.send("d")
        await daily.see("daily · to")

        reloaded = await (await Tab(http, server.url, quick.secret).connect(quick.place)).see("Your turn")
        assert reloaded.place == quick.place != daily.place and "daily" not in reloaded.text
        await quick.see("Carried on in another window")
        await (await Tab(http, server.url, quick.secret).connect("match/gone")).see("Carry on:")

    matches = server.data / "players" / browser_identity(quick.secret) / "matches"
    assert [open_file(path).practice for path in saved_files(matches, UNFINISHED)] == [False, False]


async def test_a_watchers_reload_keeps_the_table_and_takes_no_seat(server):
    match = position("R1 R2", "G1 G2", discard="R5")
    store_table(server.data, match, {"Ann": server.add_player("Ann")}, late_seats=True)
    server.add_player("Bob", secret := "b" * 64)
    server.start("--web-port", 0)
    async with web_session() as http:
        watcher = await (await Tab(http, server.url, secret).connect(f"w/{CODE}")).see("JOIN IN")
        assert watcher.place == f"w/{CODE}"
