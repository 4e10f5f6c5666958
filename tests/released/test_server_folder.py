"""A server's folder, as 1.0 wrote it, opens whole."""

import base64
import hashlib
import json
import re
import subprocess
from contextlib import contextmanager

import pytest

from tests.released.commands import (
    FORMAT_1,
    config_folder,
    copy_folder,
    data_folder,
    final_state,
    lastcard,
    recorded,
    story_hash,
)
from tools.pty import LASTCARD, Pty
from tools.ssh import make_key, ssh_command

SERVER = recorded("server")


def give_new_key(data, name, key):
    """No private key is kept in the fixtures, so move the player's home and seats to a new one."""
    public_key = base64.b64decode(make_key(key).with_suffix(".pub").read_text().split()[1])
    old_identity, new_identity = SERVER["identities"][name], hashlib.sha256(public_key).hexdigest()
    (data / "players" / old_identity).rename(data / "players" / new_identity)
    for table in data.glob("tables/*/table"):
        table.write_text(table.read_text().replace(old_identity, new_identity))
    return key


@contextmanager
def serving(data, log):
    """Run a card room on loopback, and give its port."""
    command = [LASTCARD, "serve", "--host", "127.0.0.1", "--port", "0", "--data", data]
    with log.open("w") as errors, subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as server:
        try:
            yield int(re.search(r"ssh -p (\d+)", server.stdout.readline())[1])
        finally:
            server.terminate()


def moves_at(table):
    _, match = table.read_text().split("\n", 1)
    return [move for hand in json.loads(match)["moves"] for move in hand]


@pytest.mark.parametrize("name", SERVER["matches"])
def test_every_match_in_a_home_replays(name):
    path = FORMAT_1 / "server" / name
    assert final_state(path) == SERVER["matches"][name]["state"]
    assert story_hash(path) == SERVER["matches"][name]["story_sha256"]


@pytest.mark.parametrize("name", SERVER["identities"])
def test_every_home_has_its_settings_and_statistics(name, home):
    hosted_home = FORMAT_1 / "server" / "players" / SERVER["identities"][name]
    copy_folder(hosted_home, config_folder(home))
    copy_folder(hosted_home, data_folder(home))
    assert f'name = "{name}"' in lastcard("config")
    stats = json.loads(lastcard("stats", "--json"))
    assert {key: stats[key] for key in SERVER["stats"][name]} == SERVER["stats"][name]


def test_the_tables_are_listed_and_a_member_plays_on(tmp_path):
    data, log = tmp_path / "server", tmp_path / "log"
    copy_folder(FORMAT_1 / "server", data)
    key = give_new_key(data, SERVER["to_move"], tmp_path / "key")
    table = data / "tables" / SERVER["playing"] / "table"
    moves = [*moves_at(table), SERVER["next_move"]]

    with serving(data, log) as port, Pty(*ssh_command(port, key), size=(200, 60), env={"TERM": "dumb"}) as member:
        member.see("Your seat with")
        member.send("no\rlobby\r")
        for line in SERVER["lobby"]:
            member.see(line)
        member.send(f"join {SERVER['playing']}\r")
        member.see(SERVER["hand"])
        member.see("Your move:")
        member.send(f"{SERVER['next_move']}\r")
        member.until(lambda: moves_at(table)[: len(moves)] == moves)
    assert "Traceback" not in log.read_text()
