"""The room tells each player what concerns them, and sends a listing only when it has changed."""

import asyncio
from dataclasses import replace

import pytest

from lastcard.bots.players import line_up
from lastcard.engine.errors import LastcardError
from lastcard.engine.moves import Play
from lastcard.play.seat import Notice, TablePresence
from lastcard.room.protocol import TableOptions
from lastcard.server.table import Table
from lastcard.storage.record import Record
from tests.support.seats import SeatReader
from tools.hosting import CODE, lobby_without_ssh, store_table
from tools.setups import position

OPTIONS = TableOptions("one", "classic", 2, "normal", 100, 0, True)


async def test_a_reader_that_stalls_gets_only_the_latest_and_hears_of_the_end(tmp_path):
    async with lobby_without_ssh(tmp_path) as client_for:
        ann = client_for("a")
        code = (await ann.open(replace(OPTIONS, seats=5), "Ann")).code
        stream = ann.follow_table(code)
        assert (await anext(stream)).people == ["Ann"]
        for identity in "bcd":
            await client_for(identity).join(code, identity)
        assert (await anext(stream)).people == ["Ann", "b", "c", "d"]
        for identity in "abcd":
            await client_for(identity).give_up(code)
        with pytest.raises(LastcardError, match="No table"):
            await anext(stream)


async def test_the_clock_waits_until_a_player_has_been_told_that_the_match_has_begun(tmp_path, monkeypatch):
    def deal_ann_the_turn(table):
        table.record = Record(position("R1 R3", "R2 Y7", discard="R5"), line_up(["Ann", "Bob"], 2, "normal"))

    monkeypatch.setattr(Table, "begin_match", deal_ann_the_turn)
    monkeypatch.setattr("lastcard.server.lobby.random_code", lambda length: CODE)
    async with lobby_without_ssh(tmp_path) as client_for:
        ann, bob = client_for("a"), client_for("b")
        await ann.open(OPTIONS, "Ann")
        await bob.join(CODE, "Bob")
        news, seat = ann.news(), SeatReader(bob)
        assert (await anext(news)).table.seat == 0
        await seat.next()
        await SeatReader(client_for("c")).next()
        assert (await seat.next(TablePresence, lambda company: company.watchers)).deadline is None
        asking = asyncio.ensure_future(anext(news))  # This says that she has been told.
        assert (await seat.next(TablePresence, lambda company: company.deadline)).seconds_left > OPTIONS.clock - 5
        asking.cancel()


@pytest.mark.parametrize("answers", ["Ab", "bA", "AbC", "ACb", "bAC", "Abc", "bcA"])
async def test_a_rematch_begins_with_the_last_answer(tmp_path, answers):
    """A capital says yes."""
    people = {identity.upper(): identity for identity in sorted(answers.lower())}
    store_table(tmp_path, position("R1", "R2 Y7", "G1", "G2", discard="R5", target=5), people)
    async with lobby_without_ssh(tmp_path) as client_for:
        clients = {identity: client_for(identity) for identity in people.values()}
        seat = SeatReader(clients["a"])
        seat.seat.submit(Play("R1"), (await seat.next()).revision)
        await seat.next(where=lambda update: update.view.winners)
        for answer in answers:
            before = await clients["a"].own_table()
            assert before is None or not before.hand
            await (clients[answer.lower()].rematch if answer.isupper() else clients[answer].give_up)(CODE)
        rematch = await clients["a"].own_table()
        assert (rematch.hand, rematch.people) == (1, [answer for answer in answers if answer.isupper()])
        assert await clients["b"].own_table() is None
        if answers != "bAC":  # There the answer came before she asked, and somebody else said yes.
            first = await anext(clients["a"].news())
            assert isinstance(first, Notice) and first.text.startswith("B") and "said no" in first.text
