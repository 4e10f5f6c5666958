"""The lobby says who is here, how the room's players are rated, and how they did in today's daily match."""

import asyncio

import pytest

from lastcard.profile.paths import Paths
from lastcard.room.listing import Person
from lastcard.room.protocol import TableOptions
from lastcard.server import standings
from lastcard.server.data_folder import home_of
from tests.support.histories import finish_the_daily, finished, keep
from tests.support.seats import SeatReader
from tools.hosting import lobby_without_ssh, store_table
from tools.setups import position, toml


@pytest.fixture(autouse=True)
def no_delay(monkeypatch):
    monkeypatch.setattr(standings, "REFRESH_SECONDS", 0)


def add_player(data, identity, name):
    home = data / home_of(identity)
    home.mkdir(parents=True)
    paths = Paths(home, home)
    paths.settings.write_text(toml(name=name))
    return paths


async def room_when(client, condition):
    while not condition(room := await client.room()):
        await asyncio.sleep(0.01)
    return room


async def test_everybody_is_listed_once_with_what_they_are_doing(tmp_path):
    for identity, name in zip("abcde", ("Ann", "Bob", "Cy", "Di", "Ed"), strict=True):
        add_player(tmp_path, identity, name)
    store_table(tmp_path, position("R1 R3", "R2 Y7", discard="R5"), {"Ann": "a"})
    async with lobby_without_ssh(tmp_path) as client_for:
        ann, bob, cy, di, _, _ = (client_for(identity) for identity in (*"abcda", "guest-1"))
        seats = [SeatReader(ann), SeatReader(bob)]
        for seat in seats:
            await seat.next()
        table = await cy.open(TableOptions("one", "classic", 3, "normal", 100, 0, False), "Cy")
        streams = cy.follow_table(table.code), di.follow_room()
        for stream in streams:
            await anext(stream)
        room = await room_when(di, lambda room: "No name" not in repr(room))
        assert room.people == (
            Person("Di", "in the lobby", own=True),
            Person("Cy", "waiting"),
            Person("Ann", "at a table"),
            Person("Bob", "watching"),
            Person("Guest", "playing solo"),
        )


async def test_the_ratings_are_from_shared_matches_alone_and_list_the_best_and_the_asker(tmp_path, monkeypatch):
    monkeypatch.setattr(standings, "MOST_RATINGS", 1)
    _, bob, cy = (add_player(tmp_path, *each) for each in (("a", "');--[b]"), ("b", "Bob"), ("c", "Cy")))
    for day in (1, 2, 3):
        keep(bob, finished(won=True), day)
    damaged = keep(cy, finished(won=True))
    damaged.write_text("{oops")
    store_table(tmp_path, finished(won=True), {"Ann": "a", "Bob": "b"})
    async with lobby_without_ssh(tmp_path) as client_for:
        room = await room_when(client_for("b"), lambda room: len(room.ratings) == 2)
        rows = [(row.rank, row.name, row.matches, row.own) for row in room.ratings]
        assert rows == [(1, "');--[b]", 1, False), (2, "Bob", 1, True)]
        assert [row.rank for row in (await client_for("c").room()).ratings] == [1]
    assert damaged.exists()


async def test_the_daily_results_are_todays_first_tries_and_hints_come_last(tmp_path):
    ann, bob, cy, di, ed = (add_player(tmp_path, name[0].lower(), name) for name in ("Ann", "Bob", "Cy", "Di", "Ed"))
    record = finish_the_daily(ann, hinted=True)
    for paths, more in ((bob, {}), (cy, {}), (di, {"daily": "2020-01-01"}), (ed, {"practice": True})):
        keep(paths, record.match, **{"daily": record.daily, **more})
    async with lobby_without_ssh(tmp_path) as client_for:
        room = await room_when(client_for("c"), lambda room: len(room.daily) == 3)
    rows = [(row.rank, row.name, row.hinted, row.own) for row in room.daily]
    assert rows == [(1, "Bob", False, False), (1, "Cy", False, True), (3, "Ann", True, False)]
    assert room.daily[0].score == record.match.scores[0]
