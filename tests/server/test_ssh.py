"""These tests use the real OpenSSH client to check who gets in, and what they get."""

import socket
import stat
import subprocess
import sys

import asyncssh
import pytest

from lastcard.server.admission import address_group
from tests.support.commands import run
from tools.hosting import SshResult, still_running, wait_until


def test_a_player_is_their_key_and_not_their_user_name(open_room):
    open_room.add_player("Ann")
    ann = open_room.connect("Ann", "-l", "first")
    ann.click("CRAZY EIGHTS")
    ann.click("YES")
    ann.see("Your turn, Ann")
    ann.send("h")
    ann.click("YES")
    ann.see("Hint: ")
    ann.send("qy")
    assert ann.wait() == 0 and ann.restored()
    open_room.connect("Ann", "-l", "../second").see("RESUME")
    open_room.connect("Bob", "-l", "first").see("New here?")


def test_a_guest_is_told_that_nothing_is_kept_and_nothing_is(server):
    guest = server.start().connect(None)
    guest.see("nothing is kept")
    guest.click("CRAZY EIGHTS")
    guest.click("YES")
    guest.see("Your turn")
    assert list(server.data.rglob("unfinished/*.json"))
    guest.send("q")
    guest.see("not kept")
    guest.send("y")
    assert guest.wait() == 0
    assert not list(server.data.rglob("*.json")) and not list(server.data.rglob("*.toml"))


def test_only_listed_keys_get_in_and_the_list_can_change(server):
    keys = server.folder / "authorized"
    keys.write_text(f"# friends\r\n{server.key('Ann').with_suffix('.pub').read_text()}", "utf-16")
    server.start("--authorized-keys", keys)
    server.connect("Ann").see("New here?")
    for stranger in ("Bob", None):
        result = server.run_ssh(stranger, "-tt")
        assert result.status == 255 and "private" in result.output
    keys.write_text(server.key("Bob").with_suffix(".pub").read_text())
    server.connect("Bob").see("New here?")
    assert server.run_ssh("Ann", "-tt").status == 255


async def test_showing_somebody_elses_public_key_does_not_make_you_them(open_room):
    open_room.add_player("Ann")
    (forged,) = asyncssh.load_keypairs(open_room.key("Bob"))
    forged.public_data = asyncssh.read_public_key(f"{open_room.key('Ann')}.pub").public_data
    options = {"known_hosts": None, "config": None, "agent_path": None, "password": ""}
    async with asyncssh.connect("127.0.0.1", open_room.port, client_keys=[forged], **options) as connection:
        game = await connection.create_process(term_type="dumb")
        assert "you are a guest" in await game.stdout.readuntil("Which game")


def test_a_connection_gets_the_game_and_nothing_else(open_room):
    mark = open_room.folder / "mark"
    for flags in ((), ("-tt",)):
        result = open_room.run_ssh("Ann", *flags, command=["touch", str(mark)])
        assert result.status == 2 and "runs no commands" in result.output
    assert not mark.exists()
    assert open_room.run_ssh("Ann") == SshResult(2, "Lastcard needs a terminal. Connect with ssh -t.\r\n")
    assert "subsystem request failed" in open_room.run_ssh("Ann", "-s", command=["sftp"]).output
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        target = f"127.0.0.1:{listener.getsockname()[1]}"
        for flags in (("-W", target), ("-N", "-R", f"0:{target}"), ("-N", "-R", f"{mark}:{target}")):
            result = open_room.run_ssh("Ann", "-oExitOnForwardFailure=yes", *flags)
            assert result.status == 255 and "forwarding failed" in result.output
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert not mark.exists()


def test_nothing_suspends_plays_sound_or_writes_a_file_on_the_host(server):
    server.add_player("Ann", sound_over_ssh=True, tune="/etc/passwd")
    ann = server.start(fresh=True).connect("Ann")
    ann.click("CRAZY EIGHTS")
    ann.click("YES")
    ann.see("Your turn")
    before = server.children
    ann.send("\x1a")
    ann.see("C:\\>")
    ann.send(" ")
    ann.see("Your turn")
    ann.send("j")
    ann.see("No music here")
    ann.send("\r")
    ann.until(lambda: not ann.shows("No music here"))
    ann.click("Options")
    ann.click("LEAVE TABLE")
    ann.click("MATCHES")
    ann.click("REPLAY")
    ann.see("PLAY ON")
    assert "EXPORT" not in ann.text and b"passwd" not in ann.raw
    assert len(before) == len(server.children) == 3  # They are the game, and multiprocessing's two helpers.


def test_each_player_has_their_own_terminal(open_room):
    rich = open_room.connect("Ann", "-oSetEnv=COLORTERM=truecolor", size=(140, 40))
    poor = open_room.connect("Bob", "-oSetEnv=LANG=C", size=(40, 16), env={"TERM": "vt100"})
    plain = open_room.connect("Cy", env={"TERM": "dumb"})
    named = open_room.connect("Di", env={"TERM": "alacritty"})
    for client in (rich, poor, named):
        client.see("LOBBY")
        client.send("q")
        client.see("CRAZY EIGHTS")
    plain.see("Which game")
    assert b"38;2;" in rich.raw and rich.find("CRAZY EIGHTS")[0] > 40
    assert b"38;2;" in named.raw
    named.send(b"\x1bP>|nyq\x1b\\" + "ч".encode())  # A terminal's report, and then X on a Russian keyboard.
    named.see("C:\\>")
    assert poor.raw.isascii() and b"38;" not in poor.raw
    assert b"\x1b" not in plain.raw
    poor.send("q")
    poor.see("YES")
    left, _ = poor.find("YES")
    poor.resize(80, 24)
    poor.until(lambda: poor.shows("YES") and poor.find("YES")[0] > left)  # The dialog stays in the middle.


@pytest.mark.parametrize(("flag", "words"), [("--max-connections", "is full"), ("--max-per-address", "your address")])
def test_a_connection_too_many_is_told_why(server, flag, words):
    first = server.start(flag, 1).connect("Ann")
    first.see("CRAZY EIGHTS")
    assert words in server.run_ssh("Bob", "-tt").output
    first.send("qy")
    first.wait()
    wait_until(lambda: "ssh -t" in server.run_ssh("Bob").output)


def test_an_ipv6_household_is_one_address():
    assert address_group("2001:db8::1") == address_group("2001:db8::2%eth0") != address_group("2001:db8:0:1::1")
    assert address_group("::ffff:192.0.2.1") == address_group("192.0.2.1") != address_group("::ffff:192.0.2.2")


def test_slow_logins_and_idle_players_are_disconnected(server):
    server.start(login_seconds=3, idle_seconds=3)
    idle = server.connect("Ann")

    def has_drawn_its_screen():
        idle.send("\x1b[<35;1;2M")  # The pointer moves, so that a slow start does not pass for idleness.
        return idle.shows("CRAZY EIGHTS")

    idle.until(has_drawn_its_screen)
    assert "took too long" in server.run_ssh("Bob", "-N").output
    idle.see("idle for a long time")
    assert idle.wait() == 1 and idle.restored()


def test_a_huge_window_is_refused_at_once_or_later(open_room):
    open_room.connect("Ann", size=(401, 24)).see("largest window")
    ann = open_room.connect("Ann")
    ann.see("CRAZY EIGHTS")
    ann.resize(80, 151)
    ann.see("largest window")


def test_a_flood_is_cut_off_and_a_stalled_client_holds_up_nobody(open_room):
    stalled, ann = open_room.connect("Cy"), open_room.connect("Ann")
    stalled.see("CRAZY EIGHTS")
    stalled.send("\x0c" * 1000)  # Each asks for a whole screen, and none is read.
    assert "more input" in open_room.run_ssh("Bob", "-tt", typed=b"a" * 5_000_000).output
    ann.click("Quit")
    ann.see("Quit Lastcard?")


def test_the_host_key_is_private_and_lasts_and_nothing_outlives_the_server(server):
    ann = server.start(fresh=True).connect("Ann")
    ann.see("CRAZY EIGHTS")
    fingerprint, children = server.fingerprint, server.children
    server.process.terminate()
    ann.see("closing for now")
    assert ann.wait() == 1 and ann.restored() and server.process.wait(30) == 0
    wait_until(lambda: not still_running(children))
    assert stat.S_IMODE((server.data / "host_key").stat().st_mode) == 0o600
    assert server.start().fingerprint == fingerprint
    assert "Traceback" not in server.log.read_text()


def test_what_stops_a_server_from_starting_is_named(open_room):
    def complaint(*flags):
        command = [sys.executable, "-m", "lastcard", "serve", *(str(flag) for flag in flags)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=30)
        assert done.returncode == 1 and "Traceback" not in done.stderr
        return done.stderr

    assert "another server" in complaint("--data", open_room.data, "--port", 0)
    assert "already in use" in complaint("--port", open_room.port)
    assert "cannot use" in complaint("--data", open_room.log / "below", "--port", 0)
    assert "missing: cannot be read" in complaint("--authorized-keys", open_room.folder / "missing")
    assert "not a list of" in complaint("--authorized-keys", open_room.key("Ann"))


def test_without_the_extra_it_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncssh", None)
    status, _, said = run(capsys, "serve")
    assert status == 1 and ".[server]" in said
