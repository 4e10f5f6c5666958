"""A player who came with an SSH key can ask for a code. The browser into which it is typed becomes that player."""

from collections import deque
from contextlib import suppress
from pathlib import Path
from time import time
from typing import NamedTuple

from lastcard.engine.errors import LastcardError
from lastcard.server.admission import address_group
from lastcard.server.codes import random_code, tidy_code
from lastcard.server.identity import is_guest, is_well_formed
from lastcard.storage.files import make_folder, write_atomically

JOIN_CODE_LENGTH = 8
MAX_MISSES = 1000
MAX_MISSES_PER_ADDRESS = 5
"""These count the wrong codes that were typed within the life of one code."""


class _Issued(NamedTuple):
    """The owner of a code, and when they were given it."""

    identity: str
    at: float


class _Miss(NamedTuple):
    """A wrong code's sender, and when they typed it."""

    address_group: str
    at: float


class JoinCodes:
    """The codes that are waiting to be typed. Each is in a file too, so that it outlasts a restart."""

    def __init__(self, folder: Path, life_seconds: float) -> None:
        self._folder = folder
        self._life_seconds = life_seconds
        self._issued: dict[str, _Issued] = {}
        self._misses: deque[_Miss] = deque()
        for path in folder.glob("*"):
            with suppress(OSError, UnicodeError):
                if is_well_formed(path.name):
                    self._issued[path.read_text(encoding="ascii")] = _Issued(path.name, path.stat().st_mtime)

    def issue(self, identity: str) -> str:
        """Return a new code, which takes the place of any that the player had."""
        if is_guest(identity):
            raise LastcardError("You came with no SSH key, so there is nothing to join a browser to.")
        self._forget_what_is_old()
        self.use_up(identity)
        code = random_code(JOIN_CODE_LENGTH)
        self._issued[code] = _Issued(identity, time())
        with suppress(OSError):  # The code still works for as long as the server runs.
            make_folder(self._folder)
            write_atomically(self._folder / identity, code.encode())
        return f"{code[:4]}-{code[4:]}"

    def owner_of(self, typed: str, address: str) -> str:
        """Return the identity that asked for the code, which goes on working until `use_up`."""
        self._forget_what_is_old()
        group = address_group(address)
        own_misses = sum(miss.address_group == group for miss in self._misses)
        if own_misses >= MAX_MISSES_PER_ADDRESS or len(self._misses) >= MAX_MISSES:
            raise LastcardError("Too many wrong codes have been typed. Please wait five minutes.")
        issued = self._issued.get(tidy_code(typed))
        if issued is None:
            self._misses.append(_Miss(group, time()))
            raise LastcardError("That code is wrong, used or too old. Check it, or ask for a new one.")
        return issued.identity

    def use_up(self, identity: str) -> None:
        self._issued = {code: issued for code, issued in self._issued.items() if issued.identity != identity}
        with suppress(OSError):
            (self._folder / identity).unlink()

    def _forget_what_is_old(self) -> None:
        oldest = time() - self._life_seconds
        for issued in list(self._issued.values()):
            if issued.at <= oldest:
                self.use_up(issued.identity)
        while self._misses and self._misses[0].at <= oldest:
            self._misses.popleft()
