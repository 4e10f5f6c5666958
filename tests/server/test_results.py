"""The room records each result once, whatever becomes of the server, the disk or the players' saves."""

import asyncio
import errno
import multiprocessing
import os
import shutil
import signal
from itertools import count
from pathlib import Path

import pytest

from lastcard.engine.errors import LastcardError
from lastcard.engine.moves import Play
from lastcard.play.starting import take_seat
from lastcard.profile import looking
from lastcard.profile.counting import Look
from lastcard.profile.statistics import stats
from lastcard.server import standings
from lastcard.server.data_folder import DataFolder
from lastcard.server.join_codes import JoinCodes
from lastcard.server.limits import Limits
from lastcard.server.lobby import Lobby
from lastcard.server.results import DailyResult, Placing, Result, Results
from lastcard.server.results_ratings import RoomRatings
from lastcard.server.web.joined_browsers import JoinedBrowsers
from lastcard.storage import saver
from tests.support.histories import finish_the_daily, finished
from tests.support.seats import SeatReader, profile_of
from tools.hosting import CODE, lobby_without_ssh, store_table, wait_until
from tools.setups import play, position

FIXTURES = Path(__file__).parents[1] / "fixtures"
PEOPLE = {"Ann": "a", "Bob": "b"}


@pytest.fixture(autouse=True)
def no_delay(monkeypatch):
    monkeypatch.setattr(standings, "REFRESH_SECONDS", 0)
    monkeypatch.setattr(saver, "RETRY_SECONDS", 0.01)


def record_in(data):
    results = Results(DataFolder(data).results)
    results.open(list)
    return results


def rated(results):
    """Return each person's change of rating at ONE, and their number of matches."""
    ratings = RoomRatings(results).update()["one"]
    return {who: (round(rating.skill.rating) - 1500, rating.matches) for who, rating in ratings.items()}


def outcomes(data, identity):
    return [match.outcome for match in profile_of(data, identity).saves.summaries()]


def result(name, *identities):
    """These people came in this order."""
    return Result(
        name, "one", tuple(Placing(who, "human", seat, seat + 1, True) for seat, who in enumerate(identities))
    )


def one_move_each():
    """Ann is to move, and can win the match."""
    return play(position("R1 R3", "R2 Y7 Y8", discard="R5", target=5), "one", "play R3", "play R2")


async def ann_wins(data):
    async with lobby_without_ssh(data) as client_for:
        ann = SeatReader(client_for("a"))
        ann.seat.submit(Play("R1"), (await ann.next()).revision)
        await ann.next(where=lambda update: update.view.winners)
        await settled(lambda: not DataFolder(data).table_folder(CODE).exists())


async def bob_gives_up(data):
    async with lobby_without_ssh(data) as client_for:
        await client_for("b").give_up(CODE)
        await settled(lambda: record_in(data).after())


async def both_give_up(data):
    async with lobby_without_ssh(data) as client_for:
        for identity in "ba":
            if await client_for(identity).own_table():
                await client_for(identity).give_up(CODE)
        await settled(lambda: not DataFolder(data).table_folder(CODE).exists())


async def settled(condition):
    while not condition():
        await asyncio.sleep(0.01)


async def restart(data):
    async with lobby_without_ssh(data) as client_for:
        return [bool(await client_for(identity).own_table()) for identity in "ab"]


ENDINGS = [
    (ann_wins, {"a": (15, 1), "b": (-15, 1)}, ["won"], ["lost"]),
    (bob_gives_up, {"b": (-15, 1)}, [], ["gave up"]),
    (both_give_up, {"a": (15, 1), "b": (-15, 1)}, ["gave up"], ["gave up"]),
]


def room_with_a_match(data):
    store_table(data, one_move_each(), PEOPLE)
    record_in(data)
    return data


def at_step(monkeypatch, step, mishap):
    """Have something happen just before the step'th change to a file. Return the steps that have been reached."""
    reached = []

    def watched(change):
        def call(*arguments, **more):
            reached.append(change)
            if len(reached) in step:
                mishap()
            return change(*arguments, **more)

        return call

    for module, name in ((os, "fsync"), (Path, "replace")):
        monkeypatch.setattr(module, name, watched(getattr(module, name)))
    return reached


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize(("ending", "ratings", "anns", "bobs"), ENDINGS)
def test_a_result_is_recorded_once_wherever_the_server_is_killed(tmp_path, monkeypatch, ending, ratings, anns, bobs):
    def die():
        os.kill(os.getpid(), signal.SIGKILL)

    def serve(data, step):
        at_step(monkeypatch, [step], die)
        if step == 0:  # All has been written, and the table has yet to be deleted.
            monkeypatch.setattr(shutil, "rmtree", lambda *_, **__: die())
        asyncio.run(ending(data))

    for step in count():
        data = room_with_a_match(tmp_path / str(step))
        server = multiprocessing.get_context("fork").Process(target=serve, args=(data, step))
        server.start()
        server.join()
        assert server.exitcode in (0, -signal.SIGKILL)
        ann_is_seated, bob_is_seated = asyncio.run(restart(data))
        if bob_is_seated or (ann_is_seated and ending is both_give_up):  # The request was never answered.
            asyncio.run(ending(data))
        asyncio.run(restart(data))
        assert (rated(record_in(data)), outcomes(data, "a"), outcomes(data, "b")) == (ratings, anns, bobs), step
        if step and server.exitcode == 0:
            break
    assert step > 6


@pytest.mark.parametrize(("ending", "ratings", "anns", "bobs"), ENDINGS)
async def test_a_result_is_recorded_once_wherever_the_disk_is_full(tmp_path, ending, ratings, anns, bobs):
    def refuse():
        raise OSError(errno.ENOSPC, "No space left on device")

    for step in count(1):
        data = room_with_a_match(tmp_path / str(step))
        with pytest.MonkeyPatch.context() as patch:
            reached = at_step(patch, range(step, step + 3), refuse)
            await ending(data)
        assert (rated(record_in(data)), outcomes(data, "a"), outcomes(data, "b")) == (ratings, anns, bobs), step
        if len(reached) < step:
            break
    assert step > 6


async def test_one_who_gave_up_stays_last_and_deleting_the_saves_changes_nothing(tmp_path):
    store_table(
        tmp_path, play(position("R3 Y9 Y8", "R2 R1", discard="R5", target=5), "play R3", "one", "play R2"), PEOPLE
    )
    async with lobby_without_ssh(tmp_path) as client_for:
        assert (await client_for("b").look(CODE)).at_stake
        await client_for("b").give_up(CODE)
        bob = profile_of(tmp_path, "b")
        (listed,) = bob.saves.listed()
        assert [finisher.place for finisher in listed.summary.finishers] == [1, 2]
        assert stats([listed.summary]).ratings["one"].change < 0
        saved = bob.saves.open(listed.path)
        for peek in (lambda: take_seat(bob, saved), lambda: looking.allow(bob.saves, saved.record, Look.HIDDEN_CARDS)):
            with pytest.raises(LastcardError, match="You gave up"):
                peek()
        bob.saves.delete(listed)
        ann = SeatReader(client_for("a"))
        while not (update := await ann.next()).view.winners:
            if update.my_turn:
                ann.seat.submit(update.view.legal[-1], update.revision)
    assert update.view.winners == (1,)
    shutil.rmtree(profile_of(tmp_path, "a").paths.matches)
    await restart(tmp_path)
    assert (rated(record_in(tmp_path)), outcomes(tmp_path, "b")) == ({"a": (15, 1), "b": (-15, 1)}, [])


async def test_a_stored_resignation_is_recorded_at_the_next_start(tmp_path):
    shutil.copytree(FIXTURES / "resigned-table", tmp_path, dirs_exist_ok=True)
    await restart(tmp_path)
    assert rated(record_in(tmp_path)) == {"b": (-15, 1)}
    assert [summary.gave_up for summary in profile_of(tmp_path, "b").saves.summaries()] == [True]


async def test_giving_up_before_a_first_move_costs_nothing(tmp_path):
    store_table(tmp_path, play(position("R1 R3 R4", "R2 Y7", discard="R5"), "play R3"), PEOPLE)
    async with lobby_without_ssh(tmp_path) as client_for:
        assert not (await client_for("b").look(CODE)).at_stake
        await client_for("b").give_up(CODE)
    assert (record_in(tmp_path).after(), outcomes(tmp_path, "b")) == ([], [])


def test_beating_a_strong_player_is_worth_more_and_playing_alone_is_worth_nothing(tmp_path):
    results = record_in(tmp_path)
    for number, people in enumerate(("ab", "ab", "ab", "ca", "db", "e")):
        results.add(result(str(number), *people))
    ratings = rated(results)
    assert ratings["c"] > (15, 1) > ratings["d"] > (0, 1)
    assert "e" not in ratings


def test_one_person_in_two_seats_gains_nothing_and_escapes_no_loss(tmp_path):
    results = record_in(tmp_path)
    ratings = RoomRatings(results)
    for number, people in enumerate(("ab", "abc")):
        results.add(result(str(number), *people))
    assert ratings.update()["one"]["a"].matches == 2
    results.merge("b", "a")
    assert list(ratings.update()["one"]) == ["c"]
    results.add(result("lost", "a", "c", "a"))
    assert rated(results)["a"][0] < 0


def test_a_merge_keeps_the_earlier_daily_try_and_is_all_or_nothing(tmp_path, monkeypatch):
    results = record_in(tmp_path)
    results.add(result("match", "b", "c"))
    first = DailyResult("b", "2026-01-01", "09:00", False, 3, 80)
    results.add_daily([first, DailyResult("a", "2026-01-01", "10:00", False, 1, 0)])
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: os.stat(tmp_path / "missing"))
        with pytest.raises(OSError, match="missing"):
            results.merge("b", "a")
    assert results.after() == [result("match", "b", "c")]
    for _ in range(2):
        results.merge("b", "a")
    kept = record_in(tmp_path)
    assert (kept.after(), kept.daily(first.day)) == ([result("match", "a", "c")], [first._replace(identity="a")])


@pytest.mark.parametrize("is_over", [True, False])
async def test_a_join_that_finds_one_person_in_two_seats_leaves_no_win_and_no_loss(tmp_path, is_over):
    store_table(tmp_path, finished(won=True) if is_over else one_move_each(), PEOPLE)
    lobby = Lobby(DataFolder(tmp_path), Limits())
    await lobby.restore()
    codes = JoinCodes(tmp_path / "codes", 60)
    await JoinedBrowsers(lobby.folder, lobby, codes).join(
        "b", "f", codes.issue("a"), "127.0.0.1", lambda: asyncio.sleep(0)
    )
    lobby.close()
    if not is_over:
        await ann_wins(tmp_path)
    history = stats(profile_of(tmp_path, "a").saves.summaries())
    assert (rated(record_in(tmp_path)), history.total.matches, history.practice.matches) == ({}, 0, 2)


def test_a_room_from_1_0_fills_its_record_once_and_collects_daily_results_unasked(server):
    shutil.copytree(FIXTURES / "format-1" / "server", server.data)
    daily = finish_the_daily(profile_of(server.data, "d").paths).daily
    server.start()
    wait_until(lambda: record_in(server.data).daily(daily))
    server.kill()
    ratings = rated(record_in(server.data))
    assert sorted((change > 0, matches) for change, matches in ratings.values()) == [(False, 1), (True, 1)]
    shutil.rmtree(server.data / "players")
    asyncio.run(restart(server.data))
    assert rated(record_in(server.data)) == ratings
    assert [each.identity for each in record_in(server.data).daily(daily)] == ["d"]


@pytest.mark.parametrize("damage", [b"", b"oops" * 2000])
async def test_a_damaged_record_is_set_aside_and_filled_from_the_saves(tmp_path, damage):
    await bob_gives_up(room_with_a_match(tmp_path))
    await ann_wins(tmp_path)
    DataFolder(tmp_path).results.write_bytes(damage)
    await restart(tmp_path)
    assert rated(record_in(tmp_path))["b"] == (-15, 1)
    assert [path.read_bytes() for path in tmp_path.glob("results.damaged-*")] == [damage]


def test_format_1_opens_and_a_later_format_is_left_alone(tmp_path):
    path = Path(shutil.copy(FIXTURES / "results-1.sqlite", DataFolder(tmp_path).results))
    results = record_in(tmp_path)
    assert rated(results) == {"a": (15, 1), "b": (-15, 1)}
    assert results.daily("2026-12-30") == [DailyResult("a", "2026-12-30", "2026-12-30T09:00:00.000+00:00", 0, 2, 41)]
    later = path.read_bytes()[:63] + b"\2" + path.read_bytes()[64:]  # This byte is the last of user_version.
    path.write_bytes(later)
    with pytest.raises(LastcardError, match="newer version"):
        record_in(tmp_path)
    assert path.read_bytes() == later


async def test_a_partner_who_stays_is_not_made_last_by_one_who_gives_up(tmp_path):
    match = position("R1 R3", "R2 Y7 Y8", "R4 Y1 Y2", "R6 Y3 Y4", discard="R5", target=5, rules=["teams"])
    play(match, "one", "play R3", "play R2", "play R4", "play R6")
    store_table(tmp_path, match, {"Ann": "a", "Bob": "b", "Cy": "c"})
    async with lobby_without_ssh(tmp_path) as client_for:
        await client_for("c").give_up(CODE)
    await ann_wins(tmp_path)
    signs = {who: (change > 0, matches) for who, (change, matches) in rated(record_in(tmp_path)).items()}
    assert signs == {"a": (True, 1), "b": (False, 1), "c": (False, 1)}
