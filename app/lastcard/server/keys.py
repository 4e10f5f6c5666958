"""This reads the host's private key, and the list of the players' public keys."""

import logging
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import asyncssh

from lastcard.engine.errors import LastcardError, Unreadable
from lastcard.server.identity import key_identity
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
    """An authorized_keys file is read at each login, so a change to it needs no restart."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._parsed_data: bytes | None = None
        self._reload()  # A bad file should stop the server from starting, not surprise the first player.

    def allows(self, identity: str, address: str) -> bool:
        """Return whether this player's key is listed, and may come in now from this address."""
        try:
            self._reload()
        except LastcardError as error:
            log.error("No key gets in. %s", error)
            return False
        key = self._listed.get(identity)
        return key is not None and self._keys.validate(key, client_host=address, client_addr=address) is not None

    def _reload(self) -> None:
        try:
            data = read_bytes(self._path, MAX_LIST_BYTES)
            if data != self._parsed_data:  # Parsing a long list is slow, and would hold up every player.
                self._keys = asyncssh.import_authorized_keys(decode(data))
                self._listed: dict[str, asyncssh.SSHKey] = {}
                for line in decode(data).splitlines():
                    words = line.split()
                    for key_type, key_text in pairwise(words):
                        with suppress(asyncssh.KeyImportError):
                            key = asyncssh.import_public_key(f"{key_type} {key_text}")
                            self._listed[key_identity(key.public_data)] = key
                self._parsed_data = data
        except Unreadable as error:
            raise LastcardError(f"{self._path}: {error}") from error
        except ValueError as error:
            raise LastcardError(f"{self._path}: is not a list of OpenSSH public keys: {error}") from error
