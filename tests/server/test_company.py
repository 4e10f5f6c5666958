"""These tests cover the turn clock, late seats, typed messages, invitations and the seats kept for a rematch."""

from asyncio import gather
from dataclasses import replace
from pathlib import Path

import pytest

from lastcard.bots.characters.banter import Remark
from lastcard.coach.review import review
from lastcard.engine.errors import Unreadable
from lastcard.engine.moves import DECLARE, DRAW, Play
from lastcard.engine.view import Moment
from lastcard.play.seat import Notice, TablePresence
from lastcard.profile.ratings import rating_news
from lastcard.profile.statistics import stats
from lastcard.room.addresses import RoomAddresses, as_public_host
from lastcard.room.protocol import TableOptions
from lastcard.server.data_folder import DataFolder
from tests.support.seats import SeatReader, profile_of, refusal
from tools.hosting import CODE, lobby_without_ssh, store_table
from tools.setups import play, position

PEOPLE = {"Ann": "a", "Bob": "b"}
PRIVATE = TableOptions("one", "classic", 3, "normal", 100, 0, public=False)


async def test_drawing_and_declaring_leave_the_clock_running_and_a_new_turn_starts_it_again(tmp_path):
    store_table(tmp_path, position("G7", "R2 Y7", discard="R5", draw="RS B2 B3"), PEOPLE, clock=120)
    async with lobby_without_ssh(tmp_path) as client_for:
        ann, bob = SeatReader(client_for("a")), SeatReader(client_for("b"))
        await bob.next()
        revision = (await ann.next()).revision
        deadlines = [(await ann.next(TablePresence, lambda company: company.deadline)).deadline]
        watcher = SeatReader(client_for("c"))
        await watcher.next()
        for move in (DRAW, DECLARE, Play("RS")):  # The skip gives Ann another turn.
            ann.seat.submit(move, revision)
            revision = (await ann.next()).revision
            latest = SeatReader(client_for("c"))
            deadlines.append((await latest.next(TablePresence, lambda company: company.deadline)).deadline)
        assert deadlines[0] == deadlines[1] == deadlines[2] < deadlines[3]


async def test_a_table_with_no_clock_waits_for_a_move_and_for_the_next_hand(tmp_path):
    store_table(tmp_path, position("R1", "R2 Y7", discard="R5"), PEOPLE, clock=0)
    async with lobby_without_ssh(tmp_path) as client_for:
        ann, bob = SeatReader(client_for("a")), SeatReader(client_for("b"))
        await bob.next()
        revision = (await ann.next()).revision
        ann.seat.submit(Play("R1"), revision)
        ann.seat.proceed((await ann.next()).revision)
        while not (company := await bob.next(TablePresence)).ready:
            assert company.deadline is None
        assert company.deadline is None


async def play_to_the_end(reader):
    while not (update := await reader.next()).view.winners:
        if update.my_turn:
            plays = [move for move in update.view.legal if isinstance(move, Play)]
            reader.seat.submit((plays or update.view.legal)[0], update.revision)
        elif update.view.hand_over:
            reader.seat.proceed(update.revision)


async def test_a_late_arrival_takes_the_best_computers_seat_and_the_result_is_fair_to_both(tmp_path):
    match = position("R1", "R2 Y7 Y8", "R4", discard="R5", scores=[49, 30, 10], target=50)
    store_table(tmp_path, play(match, "play R1"), {"Ann": "a"}, late_seats=True)
    async with lobby_without_ssh(tmp_path) as client_for:
        assert (await client_for("c").look(CODE)).can_join
        await client_for("c").join(CODE, "otto")
        ann, late = SeatReader(client_for("a")), SeatReader(client_for("c"))
        await late.next()
        ann.seat.proceed((await ann.next()).revision)
        assert (await ann.next(Notice)).text == "otto takes over from Otto."
        await gather(play_to_the_end(ann), play_to_the_end(late))
        table = await client_for("c").look(CODE)
        assert (table.seat, table.names, table.joined_late) == (2, ("Ann", "", "otto"), True)
        assert (await client_for("a").rematch(CODE)).expected == ("otto",)
        rematch = await client_for("c").rematch(CODE)
        assert (rematch.hand, rematch.people, rematch.joined_late) == (1, ["Ann", "otto"], False)
    (first,), (late,) = (profile_of(tmp_path, who).saves.listed() for who in "ac")
    assert "joined late" in late.summary.outcome and "joined late" not in first.summary.outcome
    assert stats([first.summary]).ratings and not stats([late.summary]).ratings
    assert stats([late.summary]).total.matches == 0
    assert rating_news([], late.summary) == "Not rated: you joined this match late."
    record = profile_of(tmp_path, "c").saves.open(late.path).record
    assert record.joined == Moment(1, 0)


def test_a_late_seat_counts_as_the_computers_for_the_others_if_that_played_most_of_the_match():
    table, _ = DataFolder(Path(__file__).parents[1] / "fixtures" / "format-2").read_tables()
    assert table.record_for(0).players[2].kind == "hard"
    table.members[2] = replace(table.members[2], joined=Moment(0, 0))
    assert table.record_for(0).players[2].human


def test_a_review_judges_only_the_moves_since_a_late_arrival():
    match = position("R1 R3", "R2 Y7 Y8", "R4 R7", discard="R5", target=5)
    play(match, "one", "play R1", "play R2", "one", "play R4")
    joined = match.moment
    play(match, "play R3")
    assert review(match, 2).choices and not review(match, 2, joined).choices


async def test_messages_are_short_plain_rationed_and_only_for_the_people_of_a_private_table(tmp_path):
    async with lobby_without_ssh(tmp_path) as client_for:
        ann, bob = client_for("a"), client_for("b")
        public = await ann.open(replace(PRIVATE, public=True), "Ann")
        assert "not public" in await refusal(ann.say, public.code, "Hello")
        code = (await ann.open(PRIVATE, "Ann")).code
        assert "Watchers" in await refusal(bob.say, code, "Hello")
        assert "at most 80" in await refusal(ann.say, code, "x" * 81)
        assert "empty" in await refusal(ann.say, code, " \u200b\n")
        for _ in range(5):
            await ann.say(code, " [b]one\r\ntwo \x1b[2J\u202e ")
        assert "word in" in await refusal(ann.say, code, "Six")
        chat = (await bob.join(code, "Bob")).chat
        assert (chat[-1].number, chat[-1].name, chat[-1].text) == (5, "Ann", "[b]one two ?[2J")
    assert not any("one two" in path.read_text() for path in tmp_path.glob("tables/*/table"))


async def test_a_message_during_a_match_reaches_the_other_seats(tmp_path):
    store_table(tmp_path, position("R1 R3", "R2 Y7", discard="R5"), PEOPLE, public=False)
    async with lobby_without_ssh(tmp_path) as client_for:
        ann = SeatReader(client_for("a"))
        await ann.next()
        await client_for("b").say(CODE, "Tea?")
        assert await ann.next(Remark) == Remark(1, "Tea?")


async def test_the_seats_kept_for_a_rematch_outlast_a_restart(tmp_path):
    store_table(tmp_path, position("R1", "R2 Y7", discard="R5", target=5), PEOPLE, public=False)
    async with lobby_without_ssh(tmp_path) as client_for:
        ann = SeatReader(client_for("a"))
        ann.seat.submit(Play("R1"), (await ann.next()).revision)
        await ann.next()
        code = (await client_for("a").rematch(CODE)).code
    async with lobby_without_ssh(tmp_path) as client_for:
        assert "being kept" in await refusal(client_for("c").join, code, "Cy")
        kept = await client_for("b").own_table()
        assert (kept.code, kept.kept, kept.can_join) == (code, True, True)
        await client_for("b").give_up(code)
        assert (await client_for("a").look(code)).state == "hand 1"


def test_tables_of_both_formats_open_whole():
    fixtures = Path(__file__).parents[1] / "fixtures"
    (old,) = DataFolder(fixtures / "format-1").read_tables()
    assert (old.options.clock, old.options.late_seats) == (45, False)
    playing, rematch = DataFolder(fixtures / "format-2").read_tables()
    table = playing.listing("c")
    assert (table.names, table.joined_late, table.options.clock) == (("Ann", "", "Cy"), True, 0)
    assert (playing.listing("b").can_join, playing.listing("d").can_join) == (False, True)
    assert (rematch.listing("d").kept, rematch.options.clock) == (True, 120)


def test_invitations_use_the_public_address():
    assert as_public_host("cards.example.org:22").invitations(CODE) == ["ssh BCDFGH@cards.example.org"]
    assert RoomAddresses("host", 2222, "https://host").invitations(CODE) == [
        "https://host/t/BCDFGH",
        "ssh -p 2222 BCDFGH@host",
    ]
    for wrong in ("", "a b", "host;ls", "me@host", "host:port", "https://host", "-oX", "host:99999"):
        with pytest.raises(Unreadable, match="host name"):
            as_public_host(wrong)


def test_a_code_as_the_user_name_leads_straight_to_a_seat(server):
    people = {"Ann": server.add_player("Ann")}
    server.add_player("Bob")
    store_table(server.data, position("R1 R3", "R2 Y7", discard="R5"), people, public=False, late_seats=True)
    server.start()
    server.connect("Bob", "-l", CODE.lower()).see("You get a seat")
    server.connect("Ann", "-l", "ZZZZZZ").see("No table has the code")
    server.connect("Ann", "-l", "mrbrwn").see("Your seat is waiting")
