import asyncio

import pytest

from lastcard.bots.players import line_up
from lastcard.engine.moves import DRAW, Move
from lastcard.table.pacer import Pacer
from lastcard.table.seat import Refusal
from lastcard.table.table import Table
from tests.support.setups import position

PLAY = Move("play", "R1")


@pytest.fixture
async def sit():
    """Seat 0 at a table against one computer, with its messages and the length of each save."""
    seats = []

    async def at(match, pause=0):
        saves = []

        async def save(match, practice):
            saves.append(len(match.moves[-1]))
            return ""

        seat = Table(match, line_up("Max", 2, "normal"), save, pause).sit(0)
        seats.append(seat)
        return seat, seat.messages(), saves

    async with asyncio.timeout(20):
        yield at
    for seat in seats:
        seat.leave()


def match():
    return position("R1 R2 R4 B1", "G7 G8 G9", discard="R5", draw="B2 B3")


async def test_a_move_is_saved_before_it_is_shown_and_a_computers_turn_is_one_update(sit):
    seat, messages, saves = await sit(match())
    seat.submit(PLAY, (await anext(messages)).revision)
    assert (await anext(messages)).view.top == "R1"
    assert 1 in saves
    assert [event.kind for event in (await anext(messages)).events] == ["draw", "pass"]
    assert saves == [0, 1, 3]


async def test_stale_illegal_and_untimely_moves_are_refused(sit):
    seat, messages, _ = await sit(match(), pause=9)
    first = await anext(messages)
    seat.submit(Move("play", "B1"), first.revision)
    assert await anext(messages) == Refusal("You cannot play B1: it does not match R5")
    seat.submit(PLAY, first.revision - 1)
    assert "Too late" in (await anext(messages)).reason
    seat.submit(PLAY, first.revision)
    seat.submit(DRAW, (await anext(messages)).revision)
    assert await anext(messages) == Refusal("It is not your turn")


async def test_a_pause_can_be_skipped(sit):
    seat, messages, _ = await sit(match(), pause=900)
    seat.submit(PLAY, (await anext(messages)).revision)
    seat.proceed((await anext(messages)).revision)
    assert (await anext(messages)).my_turn


async def test_a_held_wait_outlasts_a_free_one_and_a_running_one_can_be_shortened():
    held, free = Pacer(0), Pacer(900)
    held.set(held=True)
    waits = [asyncio.create_task(pacer.wait(lambda pacer=pacer: pacer.pause)) for pacer in (held, free)]
    asyncio.get_running_loop().call_soon(lambda: free.set(pause=0.01))
    done, _ = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED, timeout=20)
    assert done == {waits[1]}
    held.set(held=False)
    await asyncio.wait_for(waits[0], 20)
