"""The table's screen follows a seat that changes hands."""

import asyncio

import pytest

from lastcard.engine.moves import Play
from lastcard.engine.view import ONLOOKER
from lastcard.play.seat import TablePresence
from lastcard.play.starting import Invited
from lastcard.play.table.session import TableSession
from lastcard.ui.messages import Go
from tests.support.pilot import playing
from tests.support.seats import SeatReader
from tools.hosting import CODE, lobby_without_ssh, store_table
from tools.setups import play, position, prepare_home

PEOPLE = {"Ann": "a", "Bob": "b"}
HASTY = {"absent_seconds": 0.1, "warning_seconds": 0.05}


async def test_a_watcher_joins_in_and_is_seated_at_the_deal_but_not_from_under_the_help(tmp_path):
    store_table(tmp_path, position("R1", "R2 Y7", discard="R5"), {"Ann": "a"}, late_seats=True, pause=9)
    prepare_home(name="Cy")
    async with lobby_without_ssh(tmp_path) as client_for, playing(lobby=client_for("c")) as player:
        player.app.post_message(Go(await client_for("c").look(CODE)))
        await player.see("You are watching")
        await player.click("JOIN IN")
        await player.see("You get a seat")
        await player.press("f1")
        help_screen = player.app.screen
        ann = SeatReader(client_for("a"))
        ann.seat.submit(Play("R1"), (await ann.next()).revision)
        ann.seat.proceed((await ann.next()).revision)
        await player.until(lambda: player.app.pages[0].session.policy.sit_again())
        assert player.app.screen is help_screen
        await player.press("escape")
        await player.until(lambda: player.app.shown and player.app.shown.view.seat == 1)
        assert player.app.shown.view.hand_number == 2


async def test_a_seat_that_comes_late_waits_under_the_help_and_pulls_back_nobody_who_has_left(tmp_path, monkeypatch):
    async def open_late(*arguments):
        session = await open_at_once(*arguments)
        await gate.acquire()
        return session

    open_at_once, gate = TableSession.open, asyncio.Semaphore(0)
    monkeypatch.setattr(TableSession, "open", open_late)
    store_table(tmp_path, position("R1 R3", "R2 Y7", discard="R5"), PEOPLE, clock=0)
    prepare_home(name="Ann")
    async with lobby_without_ssh(tmp_path) as client_for, playing(lobby=client_for("a")) as player:
        bob = SeatReader(client_for("b"))
        await player.see("Your seat is waiting")
        await player.press("r")
        await bob.next(TablePresence, lambda company: not company.away)
        await player.press("l")
        await player.see("NEW TABLE")
        gate.release()
        await bob.next(TablePresence, lambda company: company.away == (0,))
        assert not player.app.shown and player.shows("NEW TABLE")

        await player.press("r")
        await bob.next(TablePresence, lambda company: not company.away)
        await player.press("f1")
        gate.release()
        await player.until(lambda: player.app._held)
        assert not player.app.shown
        await player.press("escape")
        await player.see("Your turn")


@pytest.mark.parametrize("by_mouse", [True, False])
async def test_the_opener_is_asked_before_an_absent_player_is_removed(tmp_path, by_mouse):
    store_table(tmp_path, play(position("R1 R3 R4", "R2 Y7 Y8", discard="R5"), "play R1"), PEOPLE, clock=0)
    prepare_home(name="Ann")
    async with (
        lobby_without_ssh(tmp_path, **HASTY) as client_for,
        playing(Invited(CODE), lobby=client_for("a")) as player,
    ):
        await player.see("Bob is absent")
        await (player.click("REMOVE") if by_mouse else player.press("r"))
        await player.see("Hand Bob's seat to a computer?")
        assert (await client_for("b").look(CODE)).seat == 1
        await (player.click("YES") if by_mouse else player.press("y"))
        await player.see("Bob's stand-in plays")


async def test_a_silent_player_is_warned_and_then_told_of_the_removal(tmp_path):
    store_table(tmp_path, position("R1 R3 R4", "R2 Y7 Y8", discard="R5"), PEOPLE, clock=0)
    prepare_home(name="Ann")
    async with (
        lobby_without_ssh(tmp_path, **HASTY) as client_for,
        playing(Invited(CODE), lobby=client_for("a")) as player,
    ):
        bob = SeatReader(client_for("b"))
        await player.see("Are you there?")
        await bob.next(TablePresence, lambda company: company.absent == (0,))
        await client_for("b").remove(CODE, 0)
        await player.see("You were absent")
        await player.until(lambda: player.app.shown and player.app.shown.view.seat == ONLOOKER)
        await player.see("You are watching. You were absent")
