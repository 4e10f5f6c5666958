"""These tests try the door for browsers with no browser: its refusals, its limits, and joining an SSH key."""

import asyncio
import re
import shutil

import aiohttp
import pytest

from lastcard.bots.players import line_up
from lastcard.cli import arguments, serve
from lastcard.engine.errors import LastcardError, Unreadable
from lastcard.profile.match_files import file_once
from lastcard.profile.paths import Paths
from lastcard.profile.profile import Profile
from lastcard.room.addresses import as_web_url
from lastcard.server import join_codes
from lastcard.server.identity import browser_identity, new_guest_identity
from lastcard.server.web.door import JOINED
from lastcard.storage.record import Record
from tools.setups import new_match
from tools.ssh import free_port
from tools.web_client import WebPlayer, web_session

PUBLIC = "https://cards.example.org"


@pytest.fixture
async def http():
    async with web_session() as session:
        yield session


async def status_of_refusal(player, place=""):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        await player.connect(place)
    return refusal.value.status


def ask_for_code_in_plain_mode(server, name):
    client = server.connect(name, env={"TERM": "dumb"})
    client.see("Resume?")
    client.send("no\r")
    client.see("Which game")
    client.send("browser\r")
    return client.until(lambda: re.search(r"[A-Z]{4}-[A-Z]{4}", client.text))[0]


def leave_history(home, match_name, puzzle):
    profile = Profile(Paths(home, home))
    file_once(profile.paths.matches, match_name, Record(new_match(), line_up(["Ann"], 4, "normal")))
    profile.puzzles.note(puzzle, "solved")
    profile.saver.close()


async def test_bad_requests_are_refused_and_limits_are_explained(server, http):
    server.start("--web-port", 0, per_address=2, login_seconds=2, fresh=True)
    url = server.url
    silent, _ = await asyncio.open_connection("127.0.0.1", url.rpartition(":")[2])
    for origin in ("null", "http://cards.example.org", "http://127.0.0.1:1", url.replace("http", "https")):
        assert await status_of_refusal(WebPlayer(http, url, Origin=origin)) == 403
        assert "address is" in await WebPlayer(http, url, Origin=origin).join("BCDF-GHJK")
    renamed = WebPlayer(http, url, Origin="http://cards.example.org", Host="cards.example.org")
    assert await status_of_refusal(renamed) == 403
    assert await status_of_refusal(WebPlayer(http, url), "t/--help") == 404
    for secret in ("", "../host_key", "5" * 63):
        assert "cookie" in await (await WebPlayer(http, url, secret).connect()).goodbye()
    assert "largest window" in await (await WebPlayer(http, url).connect(size=(401, 24))).goodbye()

    ann, bob = [await WebPlayer(http, url).connect() for _ in range(2)]
    await ann.see("CRAZY EIGHTS")
    pretender = await WebPlayer(http, url, X_Forwarded_For="192.0.2.1").connect()
    assert "2 connections already" in await pretender.goodbye()
    assert "2 connections already" in server.run_ssh("Cy").output
    assert await silent.read() == b""

    for nonsense in (["resize", {"width": -1, "height": "x"}], ["stdin", 7], {}, ["stdin", "l"]):
        await ann.socket.send_json(nonsense)
    await ann.see("NEW TABLE")
    await ann.send("a" * 70_000)
    assert "more input" in await ann.goodbye()
    server.process.terminate()
    assert "closing for now" in await bob.goodbye()
    assert server.process.wait() == 0 and "Traceback" not in server.log.read_text()


async def test_behind_a_proxy_a_private_room_admits_only_a_joined_browser_with_all_its_history(server, http, tmp_path):
    listed = tmp_path / "authorized_keys"
    shutil.copy(f"{server.key('Ann')}.pub", listed)
    server.add_player("Ann")
    port = free_port()
    flags = ("--web-port", port, "--web-url", f"{PUBLIC}/", "--web-proxy", "127.0.0.1", "--authorized-keys", listed)
    server.start(*flags, "--max-per-address", 1)
    url = f"http://127.0.0.1:{port}"

    def visitor(address, secret=None):
        return WebPlayer(http, url, secret, Origin=PUBLIC, X_Forwarded_For=f"203.0.113.9, {address}")

    async with http.post(f"{url}/cookie", headers={"Origin": PUBLIC}) as answer:
        (cookie,) = answer.cookies.values()
        assert cookie["secure"] and server.url == PUBLIC
    assert await status_of_refusal(WebPlayer(http, url)) == 403
    ann, guesser = visitor("192.0.2.1"), visitor("192.0.2.2")
    old_secret = ann.secret
    leave_history(server.data / "players" / browser_identity(old_secret), "same-name", "in-the-browser")
    leave_history(server.home("Ann"), "same-name", "over-ssh")
    assert "private" in await (await ann.connect()).goodbye()

    code = ask_for_code_in_plain_mode(server, "Ann")
    for _ in range(5):
        assert "wrong" in await guesser.join("BCDF-GHJK")
    assert "Too many" in await guesser.join(code)
    assert await ann.join(f" {code.lower()}\n") == JOINED
    server.clients[-1].see("The browser is joined.")
    assert "used" in await visitor("192.0.2.3").join(code)
    assert "private" in await (await visitor("192.0.2.4", old_secret).connect()).goodbye()

    await (await ann.connect()).see("Carry on")
    profile = Profile(Paths(server.home("Ann"), server.home("Ann")))
    assert len(profile.saves.summaries()) == 2 and set(profile.puzzles.results) == {"in-the-browser", "over-ssh"}
    assert "connections already" in await (await visitor("192.0.2.1", ann.secret).connect()).goodbye()
    listed.write_text(f'from="192.0.2.5" {listed.read_text()}')
    await (await visitor("192.0.2.5", ann.secret).connect()).see("Carry on")
    assert "private" in await (await visitor("192.0.2.6", ann.secret).connect()).goodbye()
    assert code not in server.log.read_text() and ann.secret not in server.log.read_text()


def test_a_code_grows_old_or_is_replaced_and_a_guest_gets_none(monkeypatch, tmp_path):
    now = 0
    monkeypatch.setattr(join_codes, "time", lambda: now)
    codes = join_codes.JoinCodes(tmp_path, life_seconds=300)
    replaced, old = codes.issue("aa"), codes.issue("aa")
    with pytest.raises(LastcardError, match="wrong"):
        codes.owner_of(replaced, "192.0.2.1")
    now = 301
    with pytest.raises(LastcardError, match="too old"):
        codes.owner_of(old, "192.0.2.1")
    assert codes.owner_of(codes.issue("aa"), "192.0.2.1") == "aa"
    with pytest.raises(LastcardError, match="no SSH key"):
        codes.issue(new_guest_identity())


def test_the_flags_are_checked_and_a_missing_extra_is_named(monkeypatch):
    assert as_web_url("HTTPS://Cards.Example.org:443/") == PUBLIC
    assert as_web_url("http://[::1]:8000") == "http://[::1]:8000"
    for bad in ("cards.example.org", f"{PUBLIC}/cards", f"{PUBLIC}:x", "https://", "ftp://cards.example.org"):
        with pytest.raises(Unreadable, match="no path"):
            as_web_url(bad)

    monkeypatch.setattr(serve, "find_spec", lambda name: name != "textual_serve" or None)
    for flags, complaint in ((["--web-port", "0"], r'".\[web\]"'), (["--web-url", PUBLIC], "need --web-port")):
        with pytest.raises(LastcardError, match=complaint):
            serve.run(arguments.build_parser().parse_args(["serve", *flags]))
