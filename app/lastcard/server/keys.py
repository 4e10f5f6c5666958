"""This reads the host's private key, and the list of the players' public keys."""

from pathlib import Path

import asyncssh

from lastcard.engine.errors import LastcardError, Unreadable
from lastcard.storage.files import decode, read_bytes, write_atomically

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

    def allows(self, key: asyncssh.SSHKey, address: str) -> bool:
        self._reload()
        return self._keys.validate(key, client_host=address, client_addr=address) is not None

    def _reload(self) -> None:
        try:
            data = read_bytes(self._path, MAX_LIST_BYTES)
            if data != self._parsed_data:  # Parsing a long list is slow, and would hold up every player.
                self._keys = asyncssh.import_authorized_keys(decode(data))
                self._parsed_data = data
        except Unreadable as error:
            raise LastcardError(f"{self._path}: {error}") from error
        except ValueError as error:
            raise LastcardError(f"{self._path}: is not a list of OpenSSH public keys: {error}") from error
