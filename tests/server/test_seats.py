"""A seat changes hands: a latecomer takes one, a computer gets one back, and an absent player loses one."""

import os
import time
from contextlib import aclosing, asynccontextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from lastcard.bots.players import Player
from lastcard.cli.replay import _story
from lastcard.engine.handovers import credited_sentences, in_hand
from lastcard.engine.moves import Play
from lastcard.engine.narration import Narrator
from lastcard.engine.view import ONLOOKER
from lastcard.plain import describe
from lastcard.play.seat import Notice, TablePresence
from lastcard.play.table import actions
from lastcard.play.table.replay import ReplayPolicy
from lastcard.room.shared_table import SharedTablePolicy
from lastcard.server.data_folder import DataFolder
from lastcard.server.table_file import encode_table
from tests.support.seats import SeatReader, profile_of, refusal
from tests.support.session import sitting
from tools.hosting import CODE, lobby_without_ssh, store_table
from tools.setups import position

THREE = {"Ann": "a", "Bob": "b", "Cy": "c"}
HASTY = {"absent_seconds": 0.1, "warning_seconds": 0.05}


def log_of(update):
    narrator = Narrator(update.view.game, update.names, update.view.seat, spoken=True)
    return credited_sentences(narrator, update.handovers, update.view.history)


def stored(folder):
    (table,) = DataFolder(folder).read_tables()
    return table


@asynccontextmanager
async def late_table(folder):
    """Ann is about to go out against Mabel, who is an expert."""
    store_table(folder, position("R1", "R2 Y7", discard="R5"), {"Ann": "a"}, pause=9, late_seats=True)
    table = stored(folder)
    table.record = replace(table.record, players=(Player("Ann"), Player("Mabel", "expert")))
    DataFolder(folder).write_table(CODE, encode_table(table))
    async with lobby_without_ssh(folder) as client_for:
        yield client_for


async def go_out_and_deal(ann, revision):
    ann.seat.submit(Play("R1"), revision)
    ann.seat.proceed((await ann.next(where=lambda update: update.view.hand_over)).revision)


async def test_a_latecomer_sees_no_card_until_the_next_deal_and_the_computer_gets_its_seat_back(tmp_path):
    async with late_table(tmp_path) as client_for:
        ann = SeatReader(client_for("a"))
        revision = (await ann.next()).revision
        table = await client_for("c").join(CODE, "Cy")
        assert (table.seat, table.next_deal, table.can_join) == (None, True, False)
        assert (await ann.next(Notice)).text == "Cy joins at the next deal."
        assert "Every seat is taken" in await refusal(client_for("d").join, CODE, "Di")
        cy = SeatReader(client_for("c"))
        assert (await cy.next()).view.hand == ()
        await go_out_and_deal(ann, revision)
        seated = await cy.next(where=lambda update: update.view.seat != ONLOOKER)
        assert (seated.view.hand_number, seated.names) == (2, ("Ann", "Cy")) and seated.view.hand
        assert (await client_for("c").look(CODE)).joined_late
    async with lobby_without_ssh(tmp_path) as client_for:
        await client_for("c").give_up(CODE)
        assert "You gave up" in await refusal(client_for("c").join, CODE, "Cy")
        assert (await client_for("d").join(CODE, "Cy")).seat is None  # A new identity must wait too.
        assert (await SeatReader(client_for("d")).next()).view.hand == ()
    record = stored(tmp_path).record
    assert record.players[1] == Player("Mabel", "expert")
    makers = [[each.name for each in in_hand(record.handovers, hand)][-2:] for hand in (0, 1)]
    assert makers == [["Mabel"], ["Cy", ""]]


async def test_a_latecomer_keeps_their_place_over_a_restart_and_loses_nothing_by_leaving_it(tmp_path):
    async with late_table(tmp_path) as client_for:
        await client_for("c").join(CODE, "Cy")
    async with lobby_without_ssh(tmp_path) as client_for:
        assert (await client_for("c").own_table()).next_deal
        await client_for("c").give_up(CODE)
        assert (await client_for("c").look(CODE)).can_join


async def test_the_log_credits_a_person_and_their_stand_in_apart(tmp_path):
    match = position("R1 R3 R4 G9", "R2 R6 Y7 Y8", discard="R5")
    store_table(tmp_path, match, {"Ann": "a", "Bob": "b"}, clock=120)
    async with lobby_without_ssh(tmp_path) as client_for:
        ann, bob = SeatReader(client_for("a")), SeatReader(client_for("b"))
        await bob.next()
        ann.seat.submit(Play("R1"), (await ann.next()).revision)
        bob.seat.submit(Play("R2"), (await bob.next()).revision)
        await ann.next(where=lambda update: update.view.top == "R2")
        await client_for("b").give_up(CODE)
        assert (await bob.next(where=lambda update: update.view.seat == ONLOOKER)).view.hand == ()
        ann.seat.submit(Play("R3"), (await ann.next()).revision)
        log = log_of(await ann.next(where=lambda update: update.view.top == "R6"))
    assert log[-4:] == ["You play red 1.", "Bob plays red 2.", "You play red 3.", "Bob's stand-in plays red 6."]
    story = "\n".join(_story(stored(tmp_path).record))
    assert "2. Bob        play R2" in story and "4. Bob's stand-in play R6" in story


async def test_a_turn_that_runs_out_is_the_stand_ins_and_the_next_is_the_persons_again(tmp_path):
    store_table(tmp_path, position("R1 G3 G4 G8", "G1 Y7 Y8", discard="R5"), {"Ann": "a", "Bob": "b"}, clock=1)
    async with lobby_without_ssh(tmp_path) as client_for:
        ann, bob = SeatReader(client_for("a")), SeatReader(client_for("b"))
        bob.seat.submit(Play("G1"), (await bob.next(where=lambda update: update.my_turn)).revision)
        ann.seat.submit(Play("G3"), (await ann.next(where=lambda update: update.view.top == "G1")).revision)
        log = log_of(await ann.next(where=lambda update: update.view.top == "G3"))
    assert log[-3:] == ["Ann's stand-in plays red 1.", "Bob plays green 1.", "You play green 3."]


async def test_the_waiting_players_return_does_not_wind_the_clock_back(tmp_path, monkeypatch):
    now = [1000.0]
    monkeypatch.setattr("lastcard.server.table_runner.time", type("Clock", (), {"time": lambda: now[0]}))
    store_table(tmp_path, position("R1 R3", "R2 Y7", discard="R5"), {"Ann": "a", "Bob": "b"}, clock=120)
    async with lobby_without_ssh(tmp_path) as client_for:
        ann, bob = SeatReader(client_for("a")), SeatReader(client_for("b"))
        assert (await ann.next(TablePresence, lambda company: company.deadline)).deadline == 1120
        now[0] += 50
        bob.seat.leave()
        await ann.next(TablePresence, lambda company: company.deadline is None)
        now[0] += 500
        bob = SeatReader(client_for("b"))
        assert (await ann.next(TablePresence, lambda company: company.deadline)).deadline == now[0] + 70


@pytest.mark.parametrize("clock", [0, 120])
async def test_only_the_opener_removes_somebody_who_has_gone(tmp_path, clock):
    store_table(tmp_path, position("R1 R3", "R2 Y7", "R4 R7", discard="R5"), THREE, clock=clock)
    match = stored(tmp_path)
    match.record.match.apply(Play("R1"))
    DataFolder(tmp_path).write_table(CODE, encode_table(match))
    async with lobby_without_ssh(tmp_path, **HASTY) as client_for:
        ann, cy = SeatReader(client_for("a")), SeatReader(client_for("c"))
        assert (await cy.next(TablePresence, lambda company: company.absent)).absent == (1,)
        assert "whoever opened" in await refusal(client_for("c").remove, CODE, 1)
        assert "with a seat" in await refusal(client_for("d").remove, CODE, 1)
        assert "not absent" in await refusal(client_for("a").remove, CODE, 2)
        await client_for("a").remove(CODE, 1)
        assert "Bob was absent" in (await ann.next(Notice)).text
        await ann.next(where=lambda update: update.view.turn == 2)
        async with aclosing(client_for("b").news()) as news:
            assert "You were absent" in (await anext(news)).text
        assert "You were absent" in await refusal(client_for("b").join, CODE, "Bob")
    assert stored(tmp_path).listing("b").removed


@pytest.mark.parametrize(("hours", "absent"), [(8, (0,)), (30, (0, 1))])
async def test_the_first_one_back_to_an_adjourned_match_must_give_the_others_a_day(tmp_path, hours, absent):
    store_table(tmp_path, position("R1 R3", "R2 Y7", "R4 R7", discard="R5"), THREE, clock=0)
    os.utime(tmp_path / "tables" / CODE / "table", (time.time() - hours * 3600,) * 2)
    async with lobby_without_ssh(tmp_path, **HASTY) as client_for:
        _silent_ann, cy = SeatReader(client_for("a")), SeatReader(client_for("c"))
        company = await cy.next(TablePresence, lambda company: set(company.absent) >= set(absent))
        assert company.warned == absent


async def test_a_silent_opener_is_warned_is_safe_after_a_key_and_can_then_be_removed_by_anybody(tmp_path):
    store_table(tmp_path, position("R1 R3", "R2 Y7", "R4 R7", discard="R5"), THREE, clock=0)
    async with lobby_without_ssh(tmp_path, **HASTY) as client_for:
        ann, _bob, cy = (SeatReader(client_for(identity)) for identity in "abc")
        assert "may be handed to a computer" in (await ann.next(Notice)).text
        await cy.next(TablePresence, lambda company: company.absent == (0,))
        ann.seat.mark_present()
        await cy.next(TablePresence, lambda company: not company.warned)
        await cy.next(TablePresence, lambda company: company.absent == (0,))
        await client_for("c").remove(CODE, 0)
        assert (await ann.next(where=lambda update: update.view.seat == ONLOOKER)).view.hand == ()


async def test_somebody_who_is_thinking_within_their_clock_is_not_absent(tmp_path):
    store_table(tmp_path, position("R1 R3", "R2 Y7", "R4 R7", discard="R5"), THREE, clock=120)
    async with lobby_without_ssh(tmp_path, **HASTY) as client_for:
        _ann, bob = SeatReader(client_for("a")), SeatReader(client_for("b"))
        assert (await bob.next(TablePresence, lambda company: company.absent)).warned == (2,)
        assert "not absent" in await refusal(client_for("b").remove, CODE, 0)


def test_a_table_of_format_3_opens_whole():
    table = stored(Path(__file__).parents[1] / "fixtures" / "format-3")
    assert (table.listing("b").removed, table.listing("c").joined_late, table.listing("d").next_deal) == (True,) * 3
    assert {each.name for each in table.record.handovers} >= {"Bob's stand-in", "Mabel"}
    table.remove_member(2)
    assert table.record.players[2] == Player("Mabel", "expert")


def test_a_late_seat_of_format_2_goes_back_to_the_tables_level():
    table, _ = DataFolder(Path(__file__).parents[1] / "fixtures" / "format-2").read_tables()
    table.remove_member(2)
    assert table.record.players[2] == Player("Mabel", "hard")


async def test_a_match_that_a_stand_in_wins_is_not_credited_to_the_leaver(tmp_path):
    store_table(tmp_path, position("R1 R3 G9", "R2", discard="R5", target=1), {"Ann": "a", "Bob": "b"})
    async with lobby_without_ssh(tmp_path) as client_for:
        ann = SeatReader(client_for("a"))
        await ann.next()
        await client_for("b").give_up(CODE)
        ann.seat.submit(Play("R1"), (await ann.next(where=lambda update: not update.players[1].human)).revision)
        end = await ann.next(where=lambda update: update.view.hand_over)
    assert describe.results(end)[-1] == "Bob's stand-in wins the match."
    assert [end.seat_name(seat) for seat in (0, 1)] == ["Ann", "Bob's stand-in"]

    profile = profile_of(tmp_path, "a")
    record = profile.saves.open(profile.saves.listed()[0].path).record
    assert list(_story(record))[-1] == "Bob's stand-in wins the match"
    async with sitting(ReplayPolicy(profile, record)) as replay:
        await replay.do(actions.LAST_MOVE)
        await replay.until(lambda: replay.state.result)
        assert "Bob's stand-in plays red 2." in log_of(replay.state.update)


@pytest.mark.parametrize("asks_first", "ac")
async def test_a_latecomer_whom_no_deal_reached_is_told_and_is_asked_about_the_rematch(tmp_path, asks_first):
    store_table(tmp_path, position("R1", "R2 Y7", discard="R5", target=1), {"Ann": "a"}, late_seats=True)
    async with lobby_without_ssh(tmp_path) as client_for:
        ann, cy = SeatReader(client_for("a")), client_for("c")
        revision = (await ann.next()).revision
        async with sitting(SharedTablePolicy(profile_of(tmp_path, "c"), cy, await cy.join(CODE, "Cy"))) as late:
            ann.seat.submit(Play("R1"), revision)
            await late.see("Join these people for a rematch?")
            assert [button.action for button in late.state.prompt.buttons] == [actions.ANOTHER_MATCH, actions.NO_MORE]
            async with aclosing(cy.news()) as news:
                assert "ended before the next deal" in (await anext(news)).text
            assert "those who finished" in await refusal(client_for("d").rematch, CODE)
            if asks_first == "a":
                assert (await client_for("a").rematch(CODE)).expected == ("Cy",)
            await (await late.press("y")).ask()
        rematch = await client_for("a").rematch(CODE)
        assert (rematch.hand, sorted(rematch.people)) == (1, ["Ann", "Cy"])


async def test_a_phone_is_warned_of_absence_with_no_word_of_keys(tmp_path):
    store_table(tmp_path, position("R1 R3", "R2 Y7", "R4 R7", discard="R5"), THREE, clock=0)
    async with lobby_without_ssh(tmp_path, **HASTY) as client_for:
        _bob, ann, phone = SeatReader(client_for("b")), client_for("a"), profile_of(tmp_path, "a")
        phone.by_touch = True
        async with sitting(SharedTablePolicy(phone, ann, await ann.look(CODE))) as player:
            await player.see("Are you there? Tap anywhere")
            (warning,) = player.requests
            assert "handed to a computer" in warning.text and "key" not in warning.text
