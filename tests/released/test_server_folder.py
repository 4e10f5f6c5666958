"""A server's folder, as 1.0 or 2.0 wrote it, opens whole."""

import base64
import hashlib
import json
import re

import pytest

from tests.released.commands import (
    FORMAT_1,
    RELEASE_2,
    as_far_as_recorded,
    config_folder,
    copy_folder,
    data_folder,
    final_state,
    lastcard,
    recorded,
    stats,
    story_hash,
)
from tools.web_client import WebPlayer, web_session

SERVER = recorded("server")
SERVER_2 = recorded("server", RELEASE_2)
ROOMS = {FORMAT_1: SERVER, RELEASE_2: SERVER_2}


@pytest.fixture
def server(server):
    yield server
    assert "Traceback" not in server.log.read_text()


def give_new_key(data, old_identity, key):
    """No private key is kept in the fixtures, so move the player's home, seats and browsers to a new one."""
    public_key = base64.b64decode(key.with_suffix(".pub").read_text().split()[1])
    new_identity = hashlib.sha256(public_key).hexdigest()
    (data / "players" / old_identity).rename(data / "players" / new_identity)
    for path in [*data.glob("tables/*/table"), *data.glob("browsers/*")]:
        path.write_text(path.read_text().replace(old_identity, new_identity))


def moves_at(table):
    _, match = table.read_text().split("\n", 1)
    return [move for hand in json.loads(match)["moves"] for move in hand]


@pytest.mark.parametrize("name", SERVER["matches"])
def test_every_match_in_a_home_replays(name):
    path = FORMAT_1 / "server" / name
    assert final_state(path) == SERVER["matches"][name]["state"]
    assert story_hash(path) == SERVER["matches"][name]["story_sha256"]


def test_every_match_in_a_home_of_2_0_replays():
    for name, expected in SERVER_2["matches"].items():
        assert as_far_as_recorded(final_state(RELEASE_2 / "server" / name), expected["state"]) == expected["state"]


@pytest.mark.parametrize("name", ["Ann", "Bob", "Cat"])
@pytest.mark.parametrize("release", ROOMS, ids=["1.0", "2.0"])
def test_every_home_has_its_settings_statistics_and_ratings(release, name, home):
    hosted_home = release / "server" / "players" / ROOMS[release]["identities"][name]
    copy_folder(hosted_home, config_folder(home))
    copy_folder(hosted_home, data_folder(home))
    assert f'name = "{name}"' in lastcard("config")
    expected = ROOMS[release]["stats"][name]
    if release == FORMAT_1:
        expected = {**expected, "ratings": recorded("ratings-of-1.0", RELEASE_2)["server"][name]}
    assert as_far_as_recorded(stats(), expected) == expected


@pytest.mark.parametrize("release", ROOMS, ids=["1.0", "2.0"])
def test_the_tables_are_listed_and_a_member_plays_on(release, server):
    expected = ROOMS[release]
    copy_folder(release / "server", server.data)
    give_new_key(server.data, expected["identities"][expected["to_move"]], server.key("member"))
    table = server.data / "tables" / expected["playing"] / "table"
    moves = [*moves_at(table), expected["next_move"]]

    member = server.start().connect("member", size=(200, 60), env={"TERM": "dumb"})
    member.see("Your seat with")
    member.send("no\rlobby\rratings\r")
    for line in expected["lobby"]:
        member.see(line)
    # The board is worked out differently since 3.0, but the old shared matches count towards it.
    member.until(lambda: re.search(r"Bob \(you\), \d+, after 1 match", member.text))
    member.send(f"join {expected['playing']}\r")
    member.see(expected["hand"])
    member.see("Your move:")
    member.send(f"{expected['next_move']}\r")
    member.until(lambda: moves_at(table)[: len(moves)] == moves)


async def test_a_browser_that_was_joined_to_a_key_still_has_its_seat(server):
    copy_folder(RELEASE_2 / "server", server.data)
    server.start("--web-port", 0)
    async with web_session() as http:
        bob = await WebPlayer(http, server.url, SERVER_2["browser_secrets"]["Bob"]).connect()
        await bob.see("Your seat is waiting")
