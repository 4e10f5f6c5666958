"""The front page."""

import asyncio
from dataclasses import replace
from datetime import date

import pytest

from lastcard.engine.errors import LastcardError
from lastcard.games import GAMES
from lastcard.profile import counting
from lastcard.room.protocol import TableListing, TableOptions
from lastcard.ui.home.screen import HomeScreen
from tests.support.histories import finished, keep, unfinished
from tests.support.pilot import playing
from tools.setups import prepare_home


@pytest.fixture(autouse=True)
def registered():
    prepare_home()


class LobbyWithMySeat:
    in_browser = False

    async def own_table(self):
        return TableListing(
            "ABCD",
            TableOptions("one", "classic", 4, "normal", 500, 1, True),
            ("Max", "Ann"),
            hand=2,
            over=False,
            seat=0,
        )

    async def news(self):
        await asyncio.Future()
        yield

    async def follow_own_table(self):
        yield await self.own_table()

    async def join(self, code, name):
        raise LastcardError(f"Table {code} has closed.")


async def opens(player, screen_name):
    await player.until(lambda: type(player.app.screen).__name__ == screen_name)


@pytest.mark.parametrize(
    ("keys", "game"), [(["enter"], "one"), (["right"] * 3 + ["enter"], "eights"), (["O"], "one"), (["c"], "eights")]
)
async def test_keys_choose_a_game(keys, game):
    async with playing() as player:
        await player.press(*keys)
        await player.until(lambda: player.app.game is GAMES[game])


@pytest.mark.parametrize(
    ("text", "screen_name"),
    [
        ("CRAZY EIGHTS", "ParametersScreen"),
        ("PLAY", "ParametersScreen"),
        ("DAILY", "TableScreen"),
        ("MATCHES", "MatchesScreen"),
        ("No record yet", "StatsScreen"),
        ("Options", "OptionsScreen"),
    ],
)
async def test_a_click_on_any_part_of_a_tile_opens_it(text, screen_name):
    async with playing() as player:
        await player.click(text)
        await opens(player, screen_name)


async def test_the_arrows_go_down_to_the_shortcuts():
    async with playing() as player:
        await player.press("down", "right", "right", "right", "enter")
        await opens(player, "StatsScreen")


@pytest.mark.parametrize(("key", "game"), [("u", "one"), ("k", "eights")])
async def test_a_key_deals_a_quick_match(key, game):
    async with playing() as player:
        await player.press(key)
        await player.until(lambda: player.app.shown)
        view = player.app.shown.view
        assert (view.game.key, view.target, player.app.shown.mode) == (game, {"one": 100, "eights": 60}[game], "quick")


async def test_a_whole_tile_answers_the_pointer():
    async with playing() as player:
        await player.see("No record yet")
        screen, blurb = player.app.screen, player.find("Match the colour")
        places = player.find("ONE  "), blurb

        def grounds():
            return {screen.get_style_at(*place).bgcolor for place in places}

        at_rest = grounds()
        await player.hover(blurb)
        await player.until(lambda: len(grounds()) == 1 and grounds() != at_rest)
        await player.hover(player.find("DAILY"))
        await player.until(lambda: grounds() == at_rest)


@pytest.mark.parametrize(
    ("key", "screen_name"),
    [("enter", "TableScreen"), ("r", "TableScreen"), ("y", "TableScreen"), ("n", "ParametersScreen")],
)
async def test_an_unfinished_match_is_offered_first(paths, key, screen_name):
    keep(paths, unfinished())
    async with playing() as player:
        await player.see("Carry on: ONE with Mabel, hand 1")
        await player.press(key)
        await opens(player, screen_name)


async def test_the_daily_tells_of_today_and_of_the_run_of_days(paths, monkeypatch):
    monkeypatch.setattr(counting, "today", lambda: date(2026, 3, 4))
    for day in (1, 3):
        keep(paths, finished(False), day, daily=f"2026-03-0{day}")
    async with playing() as player:
        await player.see("1 day running")
        assert "A new deal" in player.text
        keep(paths, finished(True), 4, daily="2026-03-04")
        await player.press("s", "escape")
        await player.see("2 days running")
        assert "Done: you won" in player.text


async def test_a_card_room_offers_the_lobby_and_the_waiting_seat():
    async with playing(lobby=LobbyWithMySeat()) as player:
        await player.see("Your seat is waiting: ONE with Ann: hand 2.")
        assert "LOBBY" in player.text and "Music" not in player.text
        await player.click("RETURN")
        await player.see("Table ABCD has closed.")
        assert isinstance(player.app.screen, HomeScreen)


async def test_a_seat_at_a_table_with_nobody_else_is_offered_by_its_code():
    class LobbyWithMyEmptyTable(LobbyWithMySeat):
        async def own_table(self):
            return replace(await super().own_table(), names=("Max",), hand=0)

    async with playing(lobby=LobbyWithMyEmptyTable()) as player:
        await player.see("Your seat is waiting: ONE at table ABCD: waiting.")


@pytest.mark.parametrize("size", [(40, 16), (60, 20), (80, 16), (72, 22), (40, 24), (200, 55)])
async def test_everything_is_in_sight_at_any_size(size):
    async with playing(size=size, lobby=LobbyWithMySeat()) as player:
        for text in (
            "RETURN",
            "CRAZY EIGHTS",
            "G LEARN",
            "LOBBY",
            "CIRCUIT",
            "PUZZLES",
            "A new deal",
            "No record",
            "Quit",
        ):
            await player.see(text)


class LobbyWithNews(LobbyWithMySeat):
    def __init__(self):
        self.tables = asyncio.Queue()

    async def follow_own_table(self):
        while True:
            yield await self.tables.get()


async def test_a_click_on_the_banner_counts_though_news_changes_its_words_meanwhile():
    lobby = LobbyWithNews()
    async with playing(lobby=lobby) as player:
        await player.see("hand 2")
        await player.mouse(1, at=player.find("RETURN"))
        lobby.tables.put_nowait(replace(await lobby.own_table(), paused=True))
        await player.see("paused")
        await player.mouse(-1, at=player.find("RETURN"))
        await player.see("Table ABCD has closed.")


async def test_the_banner_follows_a_seat_that_goes_and_comes_back(paths):
    keep(paths, finished(True))
    lobby = LobbyWithNews()
    async with playing(lobby=lobby) as player:
        lobby.tables.put_nowait(None)
        await player.until(lambda: not player.shows("RETURN"))
        lobby.tables.put_nowait(await lobby.own_table())
        await player.see("Your seat is waiting", "RETURN")
        lobby.tables.put_nowait(None)
        await player.until(lambda: not player.shows("RETURN"))
        await player.press("enter")
        await opens(player, "ParametersScreen")
