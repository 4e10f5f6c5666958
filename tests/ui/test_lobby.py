"""The screens of a card room, against a real lobby."""

import asyncio
import re
from contextlib import aclosing, asynccontextmanager
from dataclasses import replace
from unittest.mock import AsyncMock, Mock

import pytest

from lastcard.play.starting import Invited
from lastcard.room.news import BrowserJoined
from lastcard.ui.messages import Go
from tests.support.fixed_lobby import OPTIONS, FixedLobby
from tests.support.pilot import button_event, key_event, playing
from tools.hosting import TIMEOUT_SECONDS, lobby_without_ssh
from tools.setups import prepare_home


@pytest.fixture
async def clients(tmp_path):
    async with lobby_without_ssh(tmp_path / "data") as client_for:
        yield {name: client_for(f"key-{name}") for name in ("Ann", "Bob", "Cy")}


async def first(stream, condition=bool):
    async with asyncio.timeout(TIMEOUT_SECONDS), aclosing(stream):
        return await anext(item async for item in stream if condition(item))


@asynccontextmanager
async def in_the_lobby(client, size=(80, 24), name="Ann"):
    prepare_home(name=name)
    async with playing(lobby=client, size=size) as player:
        await player.app.run_action("lobby")
        await player.see("NEW TABLE")
        yield player


async def test_the_circuit_is_played_in_a_card_room_too(clients):
    async with playing(lobby=clients["Ann"]) as player:
        await player.click("CIRCUIT")
        await player.see("1. The Back Garden")
        await player.press("enter")
        await player.see("Your turn")
        assert player.app.shown.names[1] == "Rex"


async def test_a_newcomer_opens_a_private_table_of_another_game_and_sees_a_friend_arrive(clients):
    async with in_the_lobby(clients["Ann"], name="") as player:
        await player.see("No public table")
        await player.press(
            "n", *"Nox", "down", "right", "down", "3", "enter", "up", "n", "up", "n", "up", *["left"] * 3
        )
        await player.press("enter", "o", "o")
        await player.see("Invite your friends")
        (table,) = await clients["Ann"].tables()
        options = table.options
        assert (table.people, options.game, options.seats, options.public) == (["Nox"], "eights", 3, False)
        assert (options.clock, options.late_seats) == (0, False)
        assert re.search(rf"Table  {table.code}", player.text)
        await player.click("Copy invitation")
        assert player.app.clipboard == f"ssh -p 0 {table.code}@localhost"
        await player.press("slash", *"[b]qx sg", "enter")
        await player.see("Nox: [b]qx sg")
        await clients["Bob"].join(table.code, "[red]x[/]")
        await player.see("[red]x[/]")
        await player.click("START")
        await first(clients["Bob"].follow_table(table.code), lambda table: table.hand == 1)


async def test_a_switch_clicked_just_before_open_counts(clients):
    async with in_the_lobby(clients["Ann"]) as player:
        await player.press("n")
        await player.see("Open this table?")
        was_public = player.app.screen.query_one("#field-public").value
        player.send(*(button_event(change, player.find(text)) for text in ("Public", "OPEN") for change in (1, -1)))
        (table,) = await first(clients["Ann"].follow_tables())
        assert table.options.public is not was_public


async def test_a_code_typed_ahead_takes_a_seat_and_a_wrong_one_is_refused(clients):
    table = await clients["Bob"].open(replace(OPTIONS, public=False), "Bob")
    async with in_the_lobby(clients["Ann"]) as player:
        await player.press("c", *"x[/é", "enter", "enter")
        await player.press("enter")
        await player.see("No table has the code")
        await player.press("escape", "c", *table.code.lower(), "enter", "enter")
        await player.press("enter")
        await player.see("It begins when the table is full")
        assert (await clients["Bob"].look(table.code)).people == ["Bob", "Ann"]
        await player.press(*"good")
        await player.see("Give up your seat?")
        assert (await clients["Bob"].look(table.code)).people == ["Bob", "Ann"]
        await player.click("YES")
        await player.see("No public table")
        assert (await clients["Bob"].look(table.code)).people == ["Bob"]


async def test_the_list_follows_the_server_and_a_seat_is_taken_and_given_up(clients):
    async with in_the_lobby(clients["Ann"]) as player:
        await clients["Bob"].open(OPTIONS, "Bob")
        await clients["Cy"].open(OPTIONS, "[b]Cy")
        second = (await clients["Ann"].tables())[1]
        await player.until(lambda: player.text.count("1/4") == 2)
        assert "[b]Cy" in player.text
        await player.press("down", "j")
        await player.see(f"Table  {second.code}")
        await player.press("escape")
        await player.click("★ ONE")
        await player.click("GIVE UP")
        await player.see("Give up your seat?")
        await player.press("y")
        await player.until(lambda: player.text.count("1/4") == 2)


async def test_somebody_with_no_name_is_asked_for_one_before_joining(clients):
    table = await clients["Bob"].open(OPTIONS, "Bob")
    async with in_the_lobby(clients["Ann"], name="") as player:
        await player.press("enter", *"Jo", "enter")
        await player.press("enter")
        await player.see("It begins when the table is full")
        assert (await clients["Bob"].look(table.code)).people == ["Bob", "Jo"]


async def test_a_second_enter_on_open_starts_no_match_and_one_on_a_message_plays_no_card(clients):
    async def enter_twice():
        player.send(key_event("enter"))
        player.send(key_event("enter"), after=0.15)
        await player.settle()

    ann = clients["Ann"]
    async with in_the_lobby(ann) as player:
        await player.press("n")
        await enter_twice()
        await player.see("Invite your friends")
        assert [table.hand for table in await ann.tables()] == [0]
        code = (await ann.open(replace(OPTIONS, seats=2, public=False), "Ann")).code
        player.app.post_message(Go(await ann.start(code)))
        while not player.shows("Your turn"):
            await player.press("space")
        await player.press("right")
        revision = player.app.shown.revision
        await player.press("slash", *"hi")
        await enter_twice()
        await first(ann.follow_table(code), lambda table: table.chat)
        assert player.app.shown.revision == revision and player.shows("Your turn")


async def test_the_window_may_shrink_just_as_a_screen_opens():
    async with in_the_lobby(FixedLobby()) as player:
        player.send(key_event("e"))
        await player.resize(39, 24)
        await player.see("A little more room")


async def test_a_watcher_is_told_when_the_table_closes(clients):
    table = await clients["Bob"].open(OPTIONS, "Bob")
    async with in_the_lobby(clients["Ann"]) as player:
        await player.press("w")
        await player.see("Waiting for the match to begin")
        await clients["Bob"].give_up(table.code)
        await player.see("That table has closed.")
        await player.see("No public table")


async def test_the_lobby_says_when_the_players_own_match_begins(clients):
    table = await clients["Ann"].open(OPTIONS, "Ann")
    async with in_the_lobby(clients["Ann"]) as player:
        await player.see("RETURN")
        await clients["Bob"].join(table.code, "Bob")
        await clients["Bob"].start(table.code)
        await player.see("Your match has begun")


async def test_a_match_that_begins_is_told_over_the_chat_and_on_the_front_page_but_not_through_the_boss_screen(clients):
    ann, bob = clients["Ann"], clients["Bob"]
    async with in_the_lobby(ann) as player:
        player.app.post_message(Go(table := await ann.open(replace(OPTIONS, seats=2, public=False), "Ann")))
        await player.see("Invite your friends")
        await player.press("slash", *"hi")
        await bob.join(table.code, "Bob")
        await player.see("Esc takes you to it.")
        await player.press("escape")
        await player.until(lambda: player.app.shown)
        as_a_player = player.app.screen
        await ann.give_up(table.code)
        await player.see("in another window")
        await player.until(lambda: player.app.shown and as_a_player not in player.app.screen_stack)

        await player.app.run_action("home")
        await player.press("x")
        hidden = player.text
        table = await ann.open(replace(OPTIONS, seats=2), "Ann")
        await bob.join(table.code, "Bob")
        await player.until(lambda: player.app._held)
        assert player.text == hidden
        await player.press("space")
        await player.see(f"Your match has begun, at table {table.code}.")
        await player.see("Your seat is waiting")
        await player.press("r")
        await player.until(lambda: player.app.shown and not player.shows("Your match has begun"))


async def test_a_window_leaves_a_table_whose_last_seat_is_given_up_in_another(clients):
    ann = clients["Ann"]
    async with in_the_lobby(ann) as player:
        table = await ann.start((await ann.open(OPTIONS, "Ann")).code)
        player.app.post_message(Go(table))
        await player.until(lambda: player.app.shown)
        await ann.give_up(table.code)
        await player.see("You have given up your seat in another window.")
        await player.see("No public table")


async def test_a_slow_answer_holds_up_no_boss_key_and_waits_behind_it():
    client, answer = FixedLobby(), asyncio.Future()
    client.open = Mock(return_value=answer)
    async with in_the_lobby(client) as player:
        await player.press("n", "o", "o", "x")
        await player.see("Volume in drive C")
        answer.set_result(client.listings[0])
        await player.until(lambda: player.app._held)
        assert player.shows("Volume in drive C") and client.open.call_count == 1
        await player.press("space")
        await player.see("Invite your friends")


async def test_a_request_that_is_on_its_way_up_as_the_player_leaves_leads_nowhere():
    client = FixedLobby()
    async with in_the_lobby(client) as player:
        player.app.screen.post_message(Go(client.listings[0]))
        player.app.call_next(player.app.run_action, "home")
        await player.see("CIRCUIT")
        await player.settle()
        assert player.app.pages[0].IS_FRONT_PAGE


async def test_a_joined_browser_closes_the_code_and_brings_its_name():
    client, joined = FixedLobby(), asyncio.Future()

    async def news():
        yield await joined

    client.news, client.join_code = news, AsyncMock(return_value="BCDF-GHJK")
    prepare_home()
    async with playing(lobby=client) as player:
        await player.app.run_action("join_browser")
        await player.see("BCDF-GHJK")
        player.app.profile.paths.settings.write_text('name = "Zoe"')
        joined.set_result(BrowserJoined())
        await player.see("The browser is joined.")
        assert player.app.profile.settings.name == "Zoe" and not player.shows("BCDF-GHJK")


async def test_an_invitation_asks_only_for_a_name_and_then_the_table_can_be_typed_to(clients):
    bob = clients["Bob"]
    code = (await bob.open(replace(OPTIONS, seats=2, public=False, pause=9), "Bob")).code
    prepare_home()
    async with playing(Invited(code), lobby=clients["Ann"]) as player:
        await player.see("Take a seat?")
        await player.press(*"Jo", "enter")
        await player.press("enter")
        await player.until(lambda: player.app.shown)
        assert (player.app.shown.names, player.app.shown.view.seat) == (("Bob", "Jo"), 1)
        await player.press("slash", *"[/]1d")
        await bob.say(code, "[red]Hi")
        await player.see("Bob: [red]Hi")
        await player.until(lambda: [each.text for each in player.app.pages[0].state.remarks] == ["[red]Hi"])
        await player.press("enter", "i")
        await player.see(f"{code}@localhost")
        assert (await bob.look(code)).chat[-1].text == "[/]1d"


async def test_enter_does_not_start_a_rematch_without_the_others():
    client = FixedLobby()
    client.listings = (replace(client.listings[0], expected=("Cy",)),)
    async with in_the_lobby(client) as player:
        player.app.post_message(Go(client.listings[0]))
        await player.see("Waiting for Cy")
        await player.see("Cy?")
        assert player.app.focused is None


async def test_a_lesson_can_be_taken_in_a_card_room_and_left_for_the_lobby(clients):
    prepare_home()
    async with playing(lobby=clients["Ann"]) as player:
        await player.press("g")
        await player.click("THIS")
        await player.see("Otto · Matching the rank")
        await player.press("escape")
        await player.see("Your lesson in Crazy Eights")
        await player.press("l")
        await player.see("No public table")
