"""This reads the host's private key, and the list of the players' public keys."""

import logging
from pathlib import Path

import asyncssh

from lastcard.engine.errors import LastcardError, Unreadable
from lastcard.server.admission import plain_address
from lastcard.server.identity import key_identity
from lastcard.server.key_line import KEY, KeyLine, read_key_line
from lastcard.storage.files import decode, read_bytes, write_atomically

log = logging.getLogger("lastcard")

MAX_LIST_BYTES = 4 * 1024 * 1024


def load_host_key(path: Path) -> asyncssh.SSHKey:
    """Read the key, making one first if there is none."""
    if not path.exists():
        new_key = asyncssh.generate_private_key("ssh-ed25519")
        write_atomically(path, new_key.export_private_key())
    path.chmod(0o600)
    try:
        return asyncssh.read_private_key(path)
    except asyncssh.KeyImportError as error:
        raise LastcardError(f"{path}: is not a private key. Restore it, or delete it to have a new one made") from error


class AuthorizedKeys:
    """The keys that a private room lets in. Their file is read at each question, so a change needs no restart."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines: dict[str, list[KeyLine]] = {}
        """An identity maps to the good lines that list its key."""
        # The wrong file should stop the server from starting, not surprise the first player.
        self._text = self._read()
        if _numbered_lines(self._text) and not KEY.search(self._text):
            raise LastcardError(f"{path}: is not a list of OpenSSH public keys")
        self._parse()

    def allows(self, identity: str, address: str) -> bool:
        """Return whether this player's key is listed, and may come in now from this address."""
        try:
            text = self._read()
        except LastcardError as error:
            log.error("No key gets in. %s", error)
            return False
        if text != self._text:  # Parsing a long list is slow, and would hold up every player.
            self._text = text
            self._parse()
        lines = self._lines.get(identity, [])
        allowed = any(line.allows(plain_address(address)) for line in lines)
        if lines and not allowed:
            log.info("%s has a listed key, but its from or expiry-time keeps it out", address)
        return allowed

    def _read(self) -> str:
        try:
            return decode(read_bytes(self._path, MAX_LIST_BYTES))
        except Unreadable as error:
            raise LastcardError(f"{self._path}: {error}") from error

    def _parse(self) -> None:
        self._lines = {}
        for number, text in _numbered_lines(self._text):
            try:
                line = read_key_line(text)
            except Unreadable as error:
                log.warning("%s: line %d is refused: %s", self._path, number, error)
            else:
                self._lines.setdefault(key_identity(line.key.public_data), []).append(line)


def _numbered_lines(text: str) -> list[tuple[int, str]]:
    """Return the lines that are neither blank nor comments."""
    lines = enumerate((line.strip() for line in text.split("\n")), start=1)
    return [(number, line) for number, line in lines if line and not line.startswith("#")]
