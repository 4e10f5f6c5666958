"""These tests check whose key gets in, and as whom. None of them needs a game to start."""

import asyncio
import re
import socket
import subprocess
from contextlib import ExitStack

import asyncssh
import pytest

from lastcard.server.admission import PRIVATE
from lastcard.server.identity import key_identity
from lastcard.server.keys import AuthorizedKeys

LETS_IN = [
    "KEY",
    "  KEY\tЖеня's laptop, \"old",
    'from="127.0.0.1" KEY',
    'FROM="friend.example,127.0.0.0/8,!127.0.0.2,!10.*,!2001:db8::/32,!fe80:*"\tKEY',
    'expiry-time="29990101" KEY',
    'expiry-time="299901011200Z" KEY',
    "restrict,pty KEY",
    "no-agent-forwarding,no-port-forwarding,no-user-rc,no-X11-forwarding,no-touch-required KEY",
    "agent-forwarding,port-forwarding,user-rc,X11-forwarding KEY",
    'permitopen="localhost:80",permitlisten="8080",tunnel="0" KEY',
    r'environment="SAYING=a \"b\", no-pty" KEY',
]
KEEPS_OUT = [
    "# KEY",
    'from="10.9.9.9" KEY',
    'from="*,!127.0.0.1" KEY',
    'from="friend.example" KEY',
    'expiry-time="20200101" KEY',
    'Expiry-Time="20200101120000Z",from="127.0.0.1" KEY',
]
REFUSED = {
    'expirytime="20200101" KEY': "'expirytime' is not an option",
    'form="10.9.9.9" KEY': "'form' is not an option",
    "nopty KEY": "'nopty' is not an option",
    'expiry-time="2020-01-01" KEY': "2020-01-01",
    'expiry-time="29991301" KEY': "29991301",
    "expiry-time KEY": "needs a value",
    'from="" KEY': "needs a value",
    'restrict="yes",pty KEY': "takes no value",
    'from="10.0.0.1/8" KEY': "not an address",
    'from="*,!*.example" KEY': "not an address",
    'from="*,!127.0.0.256" KEY': "not an address",
    'from="*, !127.0.0.1" KEY': "not an address",
    'from="10.9.9.9 KEY': "not in the form",
    "from=10.9.9.9 KEY": "not in the form",
    "from=“10.9.9.9” KEY": "not in the form",
    'pty from="10.9.9.9" KEY': "not in the form",
    "pty,,pty KEY": "not in the form",
    'permitopen="nowhere" KEY': "nowhere",
    "restrict KEY": "forbids a terminal",
    "no-pty KEY": "forbids a terminal",
    "pty,restrict KEY": "forbids a terminal",
    'command="backup" KEY': "runs no commands",
    "cert-authority KEY": "no certificates",
    'principals="ann" KEY': "no certificates",
    "verify-required KEY": "PIN",
    "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI": "damaged",
    "ssh-rsa AAAAé": "damaged",
    "Ann's key goes here": "no public key",
}


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def line_for(key, template="KEY"):
    return template.replace("KEY", key.export_public_key().decode().strip())


async def outcome(server, *keys):
    options = {"known_hosts": None, "config": None, "agent_path": None, "password": ""}
    try:
        async with asyncssh.connect("127.0.0.1", server.port, client_keys=list(keys), **options):
            return "in"
    except asyncssh.DisconnectError as error:
        return error.reason.partition(" (error")[0]


async def test_each_line_of_the_list_is_kept_to_or_refused_by_itself(server):
    keys = {template: new_key() for template in (*REFUSED, *KEEPS_OUT, *LETS_IN)}
    listed = server.folder / "authorized"
    listed.write_text("\n" + "\r\n".join(line_for(key, template) for template, key in keys.items()), "utf-8")
    server.start("--authorized-keys", listed)

    for template, key in keys.items():
        assert await outcome(server, key) == ("in" if template in LETS_IN else PRIVATE), template
    logged = re.findall(r"line (\d+) is refused: (.*)", server.log.read_text())
    assert [int(number) for number, _ in logged] == list(range(2, len(REFUSED) + 2))
    for (_, reason), expected in zip(logged, REFUSED.values(), strict=True):
        assert expected in reason


def test_the_list_answers_for_a_player_who_shows_no_key(tmp_path):
    key, listed = new_key(), tmp_path / "authorized"
    identity = key_identity(key.public_data)
    listed.write_text(line_for(key, 'form="192.0.2.3" KEY\nfrom="192.0.2.1" KEY\nfrom="2001:db8::/32" KEY'))
    keys = AuthorizedKeys(listed)
    for address in ("192.0.2.1", "::ffff:192.0.2.1", "2001:db8::1%eth0"):
        assert keys.allows(identity, address)
    assert not keys.allows(identity, "192.0.2.3")
    assert not keys.allows(key_identity(new_key().public_data), "192.0.2.1")
    listed.write_text("# Nobody.")
    assert not keys.allows(identity, "192.0.2.1")
    listed.write_text(line_for(key))
    assert keys.allows(identity, "192.0.2.3")
    listed.unlink()
    assert not keys.allows(identity, "192.0.2.3")


async def test_neither_a_crowd_at_the_door_nor_a_long_key_ring_keeps_a_player_out_unexplained(server):
    key, listed = new_key(), server.folder / "authorized"
    listed.write_text(line_for(key))
    server.start("--authorized-keys", listed, "--max-per-address", 200)
    with ExitStack() as crowd:
        for _ in range(110):
            waiting = crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            assert await asyncio.to_thread(waiting.recv, 3) == b"SSH"
        assert await outcome(server, *(new_key() for _ in range(20)), key) == "in"
    assert "too many keys" in await outcome(server, *(new_key() for _ in range(100)), key)


@pytest.mark.parametrize("private", [False, True])
def test_the_player_is_the_key_that_signed(server, private):
    locked, good = server.key("Locked"), server.key("Good")
    subprocess.run(["ssh-keygen", "-q", "-p", "-a", "1", "-P", "", "-N", "forgotten", "-f", locked], check=True)
    listed = server.folder / "authorized"
    listed.write_text(locked.with_suffix(".pub").read_text() + good.with_suffix(".pub").read_text())
    server.start(*(["--authorized-keys", listed] if private else []))

    assert "needs a terminal" in server.run_ssh("Locked", "-oBatchMode=yes", "-i", str(good)).output
    assert re.findall(r"(\S+) leaves", server.log.read_text()) == [server.identity("Good")[:14]]
