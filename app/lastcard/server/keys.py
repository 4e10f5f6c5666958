"""The host's key, and the players'."""

import hashlib
from pathlib import Path

import asyncssh

from lastcard.engine.errors import LastcardError, Unreadable
from lastcard.storage.files import decode, read_bytes, write_atomically

LONGEST_LIST = 4 * 1024 * 1024


def host_key(path: Path) -> asyncssh.SSHKey:
    if not path.exists():
        write_atomically(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    path.chmod(0o600)
    try:
        return asyncssh.read_private_key(path)
    except asyncssh.KeyImportError as error:
        raise LastcardError(f"{path}: is not a private key. Restore it, or delete it to have a new one made") from error


def identity_of(key: asyncssh.SSHKey) -> str:
    return hashlib.sha256(key.public_data).hexdigest()


class GuestList:
    """An authorized_keys file. It is read at each login, so a change needs no restart."""

    def __init__(self, path: Path) -> None:
        self._path, self._data = path, b""
        self.keys()

    def keys(self) -> asyncssh.SSHAuthorizedKeys:
        try:
            if (data := read_bytes(self._path, LONGEST_LIST)) != self._data or not data:
                self._keys, self._data = asyncssh.import_authorized_keys(decode(data)), data
        except Unreadable as error:
            raise LastcardError(f"{self._path}: {error}") from error
        except ValueError as error:
            raise LastcardError(f"{self._path}: is not a list of OpenSSH public keys: {error}") from error
        return self._keys
