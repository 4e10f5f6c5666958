"""This reads one line of an authorized_keys file. An option is either kept to, or the whole line is refused.

asyncssh matches `from` and `expiry-time`, but takes any other word for an option, and so would pass a misspelt one.
"""

import re
from dataclasses import dataclass
from ipaddress import ip_network

import asyncssh

from lastcard.engine.errors import Unreadable, quoted
from lastcard.storage.values import printable

KEY = re.compile(r"(?:ssh|ecdsa|sk)-\S+\s+AAAA\S+")
OPTION = re.compile(r'([\w-]+)(?:="((?:\\"|[^"])*+)")?')
OPTIONS = re.compile(rf"{OPTION.pattern}(?:,{OPTION.pattern})*\s+")
HOST_NAME = re.compile(r"[\w.*?-]+")
ADDRESS_WITH_WILDCARDS = re.compile(r"(?=.*[*?])([\d.*?]+|(?=.*:)[\da-fA-F:.*?]+)")

PERMISSIONS = ("agent-forwarding", "port-forwarding", "pty", "touch-required", "user-rc", "x11-forwarding")
FLAGS = ("restrict", "no-verify-required", *PERMISSIONS, *(f"no-{name}" for name in PERMISSIONS))
WITH_A_VALUE = ("environment", "expiry-time", "from", "permitlisten", "permitopen", "tunnel")
NOT_ENFORCEABLE = {
    "cert-authority": "a card room takes no certificates",
    "principals": "a card room takes no certificates",
    "command": "a card room runs no commands",
    "verify-required": "a card room does not check a security key's PIN",
}


@dataclass(frozen=True)
class KeyLine:
    """A line of an authorized_keys file that has been accepted."""

    key: asyncssh.SSHKey
    entry: asyncssh.SSHAuthorizedKeys
    """This is a list of that one key, with its options."""

    def allows(self, address: str) -> bool:
        return self.entry.validate(self.key, client_host=address, client_addr=address) is not None


def read_key_line(line: str) -> KeyLine:
    """Raise Unreadable with the reason if the line is refused."""
    options, key_text = _split(line.strip())
    try:
        key = asyncssh.import_public_key(key_text)
    except ValueError as error:
        raise Unreadable("its public key is damaged, or of an unknown kind") from error
    _check_options(options)
    try:
        return KeyLine(key, asyncssh.import_authorized_keys(options + key_text))
    except ValueError as error:
        raise Unreadable(printable(str(error))) from error


def _split(line: str) -> tuple[str, str]:
    """Return the options and the key. The comment is left out, so that it may be in any alphabet."""
    if key := KEY.match(line):
        return "", key[0]
    options = OPTIONS.match(line)
    if options and (key := KEY.match(line, options.end())):
        return options[0], key[0]
    if KEY.search(line):
        raise Unreadable('its options are not in the form name,name="value"')
    raise Unreadable("it has no public key")


def _check_options(options: str) -> None:
    may_have_terminal = True
    for option in OPTION.finditer(options):
        name, value = option[1].lower(), option[2]
        if name in NOT_ENFORCEABLE:
            raise Unreadable(f"it has {name}, and {NOT_ENFORCEABLE[name]}")
        if name not in FLAGS and name not in WITH_A_VALUE:
            raise Unreadable(f"{quoted(name)} is not an option")
        if name in FLAGS and value is not None:
            raise Unreadable(f"{name} takes no value")
        if name in WITH_A_VALUE and not value:
            raise Unreadable(f"{name} needs a value")
        if name == "from":
            for pattern in value.split(","):
                _check_address_pattern(pattern)
        if name in ("restrict", "no-pty", "pty"):
            may_have_terminal = name == "pty"  # As in OpenSSH, the last of these decides.
    if not may_have_terminal:
        raise Unreadable("it forbids a terminal, which the game needs. End its options with pty")


def _check_address_pattern(pattern: str) -> None:
    """Host names are not looked up. One that would let somebody in does no harm, but one after ! would stop nobody."""
    address = pattern.removeprefix("!")
    if HOST_NAME.fullmatch(pattern) or ADDRESS_WITH_WILDCARDS.fullmatch(address):
        return
    try:
        ip_network(address)
    except ValueError as error:
        raise Unreadable(f"{quoted(pattern)} in from is not an address") from error
