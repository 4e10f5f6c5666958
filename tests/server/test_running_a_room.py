"""A host's room keeps to its list of keys and to its size, takes both kinds of address, and outlasts a cleaner."""

import os
import re
import shutil
import socket
from urllib.parse import urlsplit

import pytest

from lastcard.server.admission import FULL, REPLACED
from lastcard.server.capacity import players_served
from lastcard.server.game_session import UNLISTED
from tests.server.test_web_door import ask_for_code_in_plain_mode, leave_history
from tools.hosting import store_table
from tools.setups import new_match
from tools.web_client import WebPlayer, web_session

GIGABYTE = 2**30


def list_keys(server, *names, options=""):
    listed = server.folder / "authorized"
    listed.write_text("".join(options + server.key(name).with_suffix(".pub").read_text() for name in names))
    return listed


async def test_a_removed_key_loses_its_sessions_at_both_doors_and_the_others_play_on(server):
    server.add_player("Ann")
    server.start("--web-port", 0, "--authorized-keys", list_keys(server, "Ann", "Bob"), key_check_seconds=0.2)
    bob = server.connect("Bob")
    async with web_session() as http:
        browser = WebPlayer(http, server.url)
        leave_history(server.home("Ann"), "a-match", "a-puzzle")
        assert "one history" in await browser.join(ask_for_code_in_plain_mode(server, "Ann"))
        await (await browser.connect()).see("CRAZY EIGHTS")
        list_keys(server, "Bob")
        assert await browser.goodbye() == UNLISTED
    ann = server.clients[-1]
    ann.see("no longer gets in")
    assert ann.wait() == 1
    bob.see("CRAZY EIGHTS")
    bob.click("Quit")
    bob.see("Quit Lastcard?")


async def test_a_full_room_turns_the_next_away_but_not_somebody_with_a_seat_or_a_dropped_link(server):
    secret = "5" * 64
    people = {"Ann": server.add_player("Ann"), "Bob": server.add_player("Bob", secret)}
    store_table(server.data, new_match(), people)
    server.start("--web-port", 0, "--max-connections", 1)
    async with web_session() as http:
        first = await (await WebPlayer(http, server.url).connect()).see("CRAZY EIGHTS")
        assert await (await WebPlayer(http, server.url).connect()).goodbye() == FULL
        server.connect("Cy").see(FULL)
        server.connect("Ann").see("CRAZY EIGHTS")
        bob = await (await WebPlayer(http, server.url, secret).connect()).see("CRAZY EIGHTS")
        await (await WebPlayer(http, server.url, secret).connect()).see("CRAZY EIGHTS")
        assert await bob.goodbye() == REPLACED
        await (await WebPlayer(http, server.url, first.secret).connect()).see("CRAZY EIGHTS")
        assert await first.goodbye() == REPLACED


@pytest.mark.parametrize(
    ("groups", "files", "players"),
    [
        (None, {}, 80),
        ("0::/", {"cpu.max": "max 100000", "memory.max": "max"}, 80),
        ("0::/", {"cpu.max": "150000 100000"}, 30),
        ("0::/a.slice/b.service", {"a.slice/memory.max": GIGABYTE, "a.slice/b.service/memory.max": "max"}, 17),
        ("1:cpu,cpuacct:/docker/a", {"cpu,cpuacct/cpu.cfs_quota_us": 500, "cpu,cpuacct/cpu.cfs_period_us": 1000}, 10),
        ("1:cpu:/", {"cpu/cpu.cfs_quota_us": -1, "cpu/cpu.cfs_period_us": 1000}, 80),
        ("4:memory:/a", {"memory/a/memory.limit_in_bytes": GIGABYTE // 8}, 2),
    ],
)
def test_the_limit_follows_the_cores_and_memory_that_may_be_used(tmp_path, monkeypatch, groups, files, players):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(4), raising=False)
    monkeypatch.setattr(os, "sysconf", {"SC_PHYS_PAGES": 2**21, "SC_PAGE_SIZE": 4096}.get)
    texts = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (texts | ({"proc/self/cgroup": groups} if groups else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert players_served(tmp_path) == players


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This system has no IPv6.")
async def test_every_address_means_ipv4_too_and_such_a_visitor_counts_as_ipv4(server):
    listed = list_keys(server, "Ann", options='from="127.0.0.1" ')
    everywhere = ("--host", "::", "--web-host", "::", "--public-host", "127.0.0.1", "--web-port", 0)
    server.start(*everywhere, "--authorized-keys", listed, "--max-per-address", 1)
    server.connect("Ann").see("CRAZY EIGHTS")
    async with web_session() as http:
        assert "connections already" in await (await WebPlayer(http, server.url).connect()).goodbye()
        by_ipv6 = WebPlayer(http, f"http://[::1]:{urlsplit(server.url).port}")
        assert "private" in await (await by_ipv6.connect()).goodbye()
    with socket.create_connection(("::1", server.port)) as ssh:
        assert ssh.recv(3) == b"SSH"
    log = server.log.read_text()
    assert "arrives from 127.0.0.1" in log and " 127.0.0.1 is turned away" in log and "::ffff" not in log


def test_the_room_states_its_limit_and_outlasts_a_cleaner_of_temporary_files(server, tmp_path_factory):
    temporary = tmp_path_factory.mktemp("t")
    ann = server.start(launcher=["env", f"TMPDIR={temporary}"]).connect("Ann")
    ann.see("CRAZY EIGHTS")
    (folder,) = temporary.glob("pymp-*")
    shutil.rmtree(folder)
    bob = server.connect("Bob")
    bob.see("CRAZY EIGHTS")
    server.process.terminate()
    for player in (ann, bob):
        player.see("closing for now")
        assert player.wait() == 1 and player.restored()
    assert re.search(rf"Up to {players_served()} can play at once", server.process.stdout.read())
    assert server.process.wait(30) == 0 and "Traceback" not in server.log.read_text()
    assert not list(temporary.glob("pymp-*"))
