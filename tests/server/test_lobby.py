"""These tests meet the rules of the lobby and of a shared table as a player's process does."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from lastcard.bots.characters.banter import Remark
from lastcard.engine import refusals
from lastcard.engine.moves import DRAW, Jump, Play
from lastcard.engine.refusals import refusal_in_words
from lastcard.play.seat import Notice, Refusal, TablePresence, Update
from lastcard.play.starting import take_seat
from lastcard.profile.statistics import stats
from lastcard.room.protocol import TableOptions
from lastcard.room.wire import pack, unpack
from lastcard.server.backlog import merge_messages
from lastcard.server.data_folder import DataFolder
from tests.support.seats import SeatReader, profile_of, refusal
from tools.hosting import CODE, lobby_without_ssh, store_table
from tools.setups import new_match, play_sensibly, position

PEOPLE = {"Ann": "a", "Bob": "b"}
OPTIONS = TableOptions("one", "classic", 3, "normal", 100, 0, True)
R1 = Play("R1")


def store_position(folder, *hands, clock=45, **keys):
    if not hands:
        hands = ("R1 R3 G7", "R2 Y7 Y8")
    store_table(folder, position(*hands, discard="R5", **keys), PEOPLE, clock=clock)


@pytest.mark.parametrize(("game", "rules"), [("one", {"seven-zero", "jump-in"}), ("eights", set())])
def test_an_update_crosses_the_wire_unchanged(game, rules):
    for match in play_sensibly(new_match(game, target=60, rules=frozenset(rules))):
        update = Update(1, match.view(1), (), tuple(match.round.events[-2:]), ((0, "R1"),), remark=Remark(1, "Hm"))
        update = replace(update, moods=("calm", "cross"))
        unpacked = unpack(pack(update))
        assert unpacked == update
        assert repr(unpacked.view.legal) == repr(update.view.legal)  # A bare tuple would compare equal to a move.


async def test_what_a_seat_and_a_watcher_are_sent_does_not_depend_on_hidden_cards(tmp_path):
    async def received(folder, theirs, draw, seed):
        store_position(folder, "R1 R3 G7", theirs, draw=draw, seed=seed)
        async with lobby_without_ssh(folder) as client_for:
            ann, watcher = SeatReader(client_for("a")), SeatReader(client_for("c"))
            first = [await ann.next(), await watcher.next()]
            ann.seat.submit(R1, first[0].revision)
            assert "once it is over" in await refusal(client_for("a").record, CODE)
            return pack([*first, await ann.next(), await watcher.next(), await client_for("c").tables()])

    assert await received(tmp_path / "x", "R2 Y7 Y8", "B1", 1) == await received(tmp_path / "y", "W4 G1 BS", "Y0", 2)


async def test_nobody_moves_for_another_seat_and_nobody_gets_hints_or_undo(tmp_path):
    store_position(tmp_path, "R1 R5 G7", "R2 Y7 Y8", rules=["jump-in"], turn=1)
    async with lobby_without_ssh(tmp_path) as client_for:
        bob, watcher = SeatReader(client_for("b")), SeatReader(client_for("c"))
        revision = (await bob.next()).revision
        bob.seat.submit(Jump(0, "R5"), revision)
        assert refusal_in_words((await bob.next(Refusal)).cause) == "It is not your turn."
        bob.seat._send("undo")
        assert "no such request" in refusal_in_words((await bob.next(Refusal)).cause)
        await watcher.next()
        watcher.seat.submit(DRAW, revision)
        assert "only watching" in refusal_in_words((await watcher.next(Refusal)).cause)
        assert "does not answer" in await refusal(replace(client_for("a"), token="guess").tables)


async def test_the_clock_runs_only_while_somebody_is_kept_waiting(tmp_path):
    store_position(tmp_path, clock=1)
    async with lobby_without_ssh(tmp_path) as client_for:
        ann = SeatReader(client_for("a"))
        assert await ann.next(TablePresence) == TablePresence(away=(1,), opener=0)
        bob = SeatReader(client_for("b"))
        assert "the computer moved for Ann" in (await bob.next(Notice)).text
        assert (await bob.next(where=lambda update: update.my_turn)).view.counts == (2, 3)
        assert await bob.next(TablePresence, lambda company: company.away) == TablePresence(away=(0,), opener=0)


async def test_the_next_hand_waits_for_everyone_who_is_there_but_not_for_ever(tmp_path):
    for folder, seconds in ((tmp_path / "patient", 900), (tmp_path / "brisk", 0.05)):
        store_position(folder, "R1", "R2 Y7")
        async with lobby_without_ssh(folder, results_seconds=seconds) as client_for:
            ann, bob = SeatReader(client_for("a")), SeatReader(client_for("b"))
            await bob.next()
            ann.seat.submit(R1, (await ann.next()).revision)
            revision = (await ann.next()).revision
            ann.seat.proceed(revision)
            if seconds == 900:
                assert (await bob.next(TablePresence, lambda company: company.deadline and company.ready)).ready == (0,)
                bob.seat.proceed(revision)
            assert (await ann.next()).view.hand_number == 2


async def test_remarks_are_ready_made_and_rationed(tmp_path):
    store_position(tmp_path)
    async with lobby_without_ssh(tmp_path) as client_for:
        ann = SeatReader(client_for("a"))
        await ann.next()
        ann.seat.say(99)
        assert "remark" in refusal_in_words((await ann.next(Refusal)).cause)
        for _ in range(4):
            ann.seat.say(1)
        assert [await ann.next(Remark) for _ in range(3)] == [Remark(0, "Good luck!")] * 3
        assert "word in" in (await ann.next(Notice)).text


async def test_opening_listing_joining_and_filling_a_table(tmp_path):
    async with lobby_without_ssh(tmp_path, seats_per_player=2, tables=3) as client_for:
        ann, bob, cy, di = [client_for(identity) for identity in "abcd"]
        public = await ann.open(OPTIONS, "Ann")
        private = await ann.open(replace(OPTIONS, public=False), "Ann")
        assert "2 tables already" in await refusal(ann.open, OPTIONS, "Ann")
        assert "from 2 to 5" in await refusal(bob.open, replace(OPTIONS, game="eights", seats=6), "Bob")
        assert [listing.code for listing in await bob.tables()] == [public.code]
        assert "with a seat" in await refusal(bob.start, private.code)
        assert "No table" in await refusal(bob.join, "../x", "Bob")
        await bob.join(f" {private.code.lower()}", "ann")
        full = await cy.join(private.code, "\x1b[2J")
        assert (full.people, full.hand, full.seat) == (["Ann", "ann 2", "?[2J"], 1, 2)
        assert "has begun" in await refusal(di.join, private.code, "Di")
        await di.open(OPTIONS, "Di")
        assert "every table" in await refusal(di.open, OPTIONS, "Di")
        await ann.give_up(public.code)
    async with lobby_without_ssh(tmp_path) as client_for:
        assert [listing.people for listing in await client_for("b").tables()] == [full.people, ["Di"]]


async def test_a_computer_plays_on_for_one_who_gives_up_their_seat(tmp_path):
    store_position(tmp_path)
    async with lobby_without_ssh(tmp_path) as client_for:
        bob = SeatReader(client_for("b"))
        await bob.next()
        await client_for("a").give_up(CODE)
        assert not (await bob.next(where=lambda update: update.my_turn)).players[0].human
        assert not (await SeatReader(client_for("a")).next()).view.hand


async def test_a_finished_match_counts_for_each_player_from_their_own_seat(tmp_path):
    store_position(tmp_path, "R2 Y7", "R1", turn=1, target=5)
    async with lobby_without_ssh(tmp_path) as client_for:
        bob = SeatReader(client_for("b"))
        bob.seat.submit(R1, (await bob.next()).revision)
        assert (await bob.next()).view.winners == (1,)
    records = [stats(match.summary for match in profile_of(tmp_path, who).saves.listed()) for who in "ab"]
    assert [record.rows()["ONE people"].wins for record in records] == [0, 1]
    assert not list(DataFolder(tmp_path).read_tables())


async def test_a_rematch_keeps_the_others_seats_and_begins_when_they_are_back(tmp_path):
    store_position(tmp_path, "R2 Y7", "R1", "G1", turn=1, target=5)
    async with lobby_without_ssh(tmp_path) as client_for:
        bob = SeatReader(bobs := client_for("b"))
        bob.seat.submit(R1, (await bob.next()).revision)
        await bob.next()
        rematch = await client_for("a").rematch(CODE)
        assert rematch.expected == ("Bob",) and await anext(bobs.news()) == Notice("Ann wants a rematch.")
        await client_for("c").join(rematch.code, "Cy")
        assert "being kept" in await refusal(client_for("d").join, rematch.code, "Di")
        await client_for("c").give_up(rematch.code)
        assert (await client_for("b").rematch(CODE)).state == "hand 1"


async def test_a_table_with_nobody_at_it_is_listed_only_to_its_own_people(tmp_path):
    store_position(tmp_path)
    async with lobby_without_ssh(tmp_path) as client_for:
        assert [listing.state for listing in await client_for("a").tables()] == ["paused"]
        assert not await client_for("c").tables()
        ann = SeatReader(client_for("a"))
        await ann.next()
        assert [listing.state for listing in await client_for("c").tables()] == ["hand 1"]


async def test_an_abandoned_table_makes_way_and_goes_on_against_computers(tmp_path, monkeypatch):
    monkeypatch.setattr("lastcard.server.lobby.ABANDONED_SECONDS", 0)
    store_position(tmp_path)
    async with lobby_without_ssh(tmp_path, tables=1) as client_for:
        await client_for("c").open(OPTIONS, "Cy")
        profile = profile_of(tmp_path, "b")
        profile.change({"pause": 0})
        seat = take_seat(profile, profile.saves.latest_unfinished())
        update = await anext(message async for message in seat.messages() if message.my_turn)
        assert update.view.hand == ("R2", "Y7", "Y8")
        seat.leave()


async def test_each_outage_and_recovery_is_told_and_play_goes_on(tmp_path):
    store_position(tmp_path)
    obstacle = DataFolder(tmp_path).table_folder(CODE) / ".lastcard-draft"
    async with lobby_without_ssh(tmp_path) as client_for:
        obstacle.mkdir()
        ann = SeatReader(client_for("a"))
        assert "Cannot save" in (await ann.next(Notice)).text
        ann.seat.submit(R1, 1)
        assert (await ann.next(Update | Notice, lambda message: message.revision > 1)).view.top == "R1"
        obstacle.rmdir()
        assert "works again" in (await ann.next(Notice)).text
        assert next(DataFolder(tmp_path).read_tables()).record.match.moves == [[R1]]
        obstacle.mkdir()
        bob = SeatReader(client_for("b"))
        bob.seat.submit(Play("R2"), (await bob.next()).revision)
        assert "Cannot save" in (await ann.next(Notice)).text


async def test_a_match_won_on_a_full_disk_reaches_its_players_at_shutdown(tmp_path):
    store_position(tmp_path, "R1", "Y7 Y8", target=1)
    obstacle = DataFolder(tmp_path).table_folder(CODE) / ".lastcard-draft"
    async with lobby_without_ssh(tmp_path) as client_for:
        obstacle.mkdir()
        ann = SeatReader(client_for("a"))
        ann.seat.submit(R1, (await ann.next()).revision)
        await ann.next(Update, lambda update: update.view.winners)
        obstacle.rmdir()
    assert [match.summary.outcome for match in profile_of(tmp_path, "a").saves.listed()] == ["won"]
    assert not list(DataFolder(tmp_path).read_tables())


async def test_the_host_is_told_of_moves_that_are_still_unsaved_at_shutdown(tmp_path, caplog):
    store_position(tmp_path)
    async with lobby_without_ssh(tmp_path) as client_for:
        (DataFolder(tmp_path).table_folder(CODE) / ".lastcard-draft").mkdir()
        await SeatReader(client_for("a")).next()
    assert "could not be saved, and are lost" in caplog.text


async def test_a_result_that_only_waits_for_the_next_start_is_not_called_lost(tmp_path, caplog):
    store_position(tmp_path, "R1", "Y7 Y8", target=1)
    async with lobby_without_ssh(tmp_path) as client_for:
        (tmp_path / ".lastcard-draft").mkdir()
        ann = SeatReader(client_for("a"))
        ann.seat.submit(R1, (await ann.next()).revision)
        await ann.next(Update, lambda update: update.view.winners)
    assert "wait for the next start" in caplog.text and "are lost" not in caplog.text
    (tmp_path / ".lastcard-draft").rmdir()
    async with lobby_without_ssh(tmp_path):
        assert [match.summary.outcome for match in profile_of(tmp_path, "a").saves.listed()] == ["won"]


async def test_a_table_of_format_1_opens_and_a_damaged_one_is_left_alone(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "format-1" / "tables", tmp_path / "tables")
    DataFolder(tmp_path).write_table("ZZZZZZ", b"{oops")
    async with lobby_without_ssh(tmp_path) as client_for:
        update = await SeatReader(client_for("b")).next()
        assert (update.names, update.view.hand, update.view.top) == (("Ann", "Bob"), ("R2", "Y7", "Y8"), "R1")
    assert (tmp_path / "tables" / "ZZZZZZ" / "table").read_bytes() == b"{oops"


def test_a_seat_that_has_been_away_gets_one_update_with_all_that_happened():
    updates = [
        Update(number, match.view(0), (), tuple(match.round.events[-1:]))
        for number, match in zip(range(3), play_sensibly(new_match()), strict=False)
    ]
    told, update = merge_messages([*updates, Refusal(refusals.TableMovedOn())])
    assert told == Notice("Too late: the table has moved on.")
    assert update == replace(updates[-1], events=tuple(old.events[0] for old in updates))
