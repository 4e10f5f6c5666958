import asyncio
from contextlib import AsyncExitStack

import pytest

from lastcard.bots.players import line_up
from lastcard.engine import refusals
from lastcard.engine.events import Declared, Drew, Passed
from lastcard.engine.moves import DRAW, Jump, Play
from lastcard.engine.refusals import refusal_in_words
from lastcard.play.pacer import Pacer
from lastcard.play.seat import Refusal, TablePresence
from lastcard.play.starting import take_seat
from lastcard.profile.counting import Origin
from lastcard.profile.paths import user_paths
from lastcard.profile.profile import Profile
from lastcard.server.data_folder import DataFolder
from lastcard.storage.record import Record
from tests.support.platforms import unix_only
from tools.setups import position, saved

PLAY = Play("R1")


@pytest.fixture(params=["local", pytest.param("remote", marks=unix_only)])
async def sit(request, tmp_path):
    """Seat 0 at a table against one computer, with its messages and a way to count the moves on disk."""

    async def at(match, pause=0):
        if request.param == "local":
            profile = Profile(user_paths())
            profile.change({"pause": pause})
            seat = take_seat(profile, profile.saves.new(Record(match, line_up(["Max"], 2, "normal")), Origin.DEALT))
        else:
            from tools.hosting import CODE, lobby_without_ssh, store_table

            store_table(tmp_path, match, {"Max": "a"}, pause)
            seat = (await cleanup.enter_async_context(lobby_without_ssh(tmp_path)))("a").sit(CODE)
        cleanup.callback(seat.leave)
        return seat, (message async for message in seat.messages() if not isinstance(message, TablePresence)), on_disk

    def on_disk():
        if request.param == "local":
            return len(saved().match.moves[-1])
        table = next(DataFolder(tmp_path).read_tables())
        return len(table.record.match.moves[-1])

    async with AsyncExitStack() as cleanup:
        yield at


def match():
    return position("R1 R2 R4 B1", "G7 G8 G9", discard="R5", draw="B2 B3")


async def test_a_move_is_saved_before_it_is_shown_and_a_computers_turn_is_one_update(sit):
    seat, messages, on_disk = await sit(match(), pause=9)
    seat.submit(PLAY, (await anext(messages)).revision)
    shown = await anext(messages)
    assert (shown.view.top, on_disk()) == ("R1", 1)
    seat.proceed(shown.revision)
    assert (await anext(messages)).events == (Drew(1, "R"), Passed(1))
    assert on_disk() == 3


async def test_stale_illegal_and_untimely_moves_are_refused(sit):
    seat, messages, _ = await sit(match(), pause=9)
    first = await anext(messages)
    seat.submit(Play("B1"), first.revision)
    assert refusal_in_words((await anext(messages)).cause) == "You cannot play B1: it does not match R5."
    seat.submit(PLAY, first.revision - 1)
    assert await anext(messages) == Refusal(refusals.TableMovedOn())
    seat.submit(PLAY, first.revision)
    seat.submit(DRAW, (await anext(messages)).revision)
    assert await anext(messages) == Refusal(refusals.NotYourTurn())


async def test_a_pause_can_be_skipped(sit):
    seat, messages, _ = await sit(match(), pause=9)
    seat.submit(PLAY, (await anext(messages)).revision)
    seat.proceed((await anext(messages)).revision)
    assert (await asyncio.wait_for(anext(messages), 8)).my_turn


async def test_a_held_wait_outlasts_a_free_one_and_a_running_one_can_be_shortened():
    held, free = Pacer(0), Pacer(900)
    held.hold(True)
    waits = [asyncio.create_task(pacer.wait_out_pause()) for pacer in (held, free)]
    asyncio.get_running_loop().call_soon(lambda: free.set_pause(0.01))
    done, _ = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED, timeout=20)
    assert done == {waits[1]}
    held.hold(False)
    await asyncio.wait_for(waits[0], 20)


@pytest.mark.parametrize("card", ["R7", "R0"])
async def test_the_table_declares_for_a_person_whose_penalty_would_go_to_another_seat(sit, card):
    seat, messages, _ = await sit(position(f"{card} B1", "G5", discard="R3", rules=["seven-zero"]), pause=9)
    first = await anext(messages)
    assert not first.view.risks_penalty
    seat.submit(Play(card), first.revision)
    shown = await anext(messages)
    assert (shown.events[0], shown.view.counts) == (Declared(0), (1, 1))


async def test_forgetting_still_costs_before_a_card_that_trades_nothing(sit):
    seat, messages, _ = await sit(position("R7 R1", "G5", discard="R3", rules=["seven-zero"]), pause=9)
    first = await anext(messages)
    assert first.view.risks_penalty
    seat.submit(PLAY, first.revision)
    assert (await anext(messages)).view.counts == (3, 1)


async def test_a_jump_that_would_hand_on_its_penalty_is_neither_offered_nor_taken(sit):
    match = position("R7 B1", "G5 G6", discard="R7", rules=["seven-zero", "jump-in"], turn=1)
    seat, messages, on_disk = await sit(match, pause=9)
    first = await anext(messages)
    assert first.jump is None
    seat.submit(Jump(0, "R7"), first.revision)
    assert await anext(messages) == Refusal(refusals.UndeclaredTrade())
    assert on_disk() == 0
