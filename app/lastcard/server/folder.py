"""The server's data folder."""

import fcntl
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from lastcard.engine.errors import LastcardError, Unreadable
from lastcard.profile.matches import file_once
from lastcard.profile.paths import Paths
from lastcard.server.room import GUEST, Room, parse_room
from lastcard.storage.documents import MAX_BYTES
from lastcard.storage.files import decode, read_bytes, write_atomically
from lastcard.storage.record import TooNew

log = logging.getLogger("lastcard")

RUN = Path("run")
"""What lasts only as long as the server does."""
SOCKET = RUN / "lobby"
"""Always used from inside the data folder, because the path of a socket has to be short."""


def home_of(identity: str) -> Path:
    return (RUN if identity.startswith(GUEST) else Path("players")) / identity


@dataclass(frozen=True)
class Folder:
    root: Path

    @property
    def host_key(self) -> Path:
        return self.root / "host_key"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        self.root.mkdir(parents=True, exist_ok=True)
        with (self.root / "lock").open("ab") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise LastcardError(f"another server is using {self.root}") from None
            shutil.rmtree(self.root / RUN, ignore_errors=True)
            (self.root / RUN).mkdir(0o700, exist_ok=True)
            try:
                yield
            finally:
                shutil.rmtree(self.root / RUN, ignore_errors=True)

    def rooms(self) -> Iterator[Room]:
        for path in sorted(self.root.glob("tables/*/table")):
            try:
                room = parse_room(decode(read_bytes(path, MAX_BYTES)))
                room.seen = path.stat().st_mtime
                yield room
            except Unreadable as error:
                # The reason could quote a card, and logs hold none.
                why = "is from a newer version" if isinstance(error, TooNew) else "cannot be read"
                log.warning("%s %s, and is left as it is", path, why)

    def place_of(self, code: str) -> Path:
        """Each table has a folder, and so a draft file, of its own: no save waits for another's."""
        return self.root / "tables" / code

    def write(self, code: str, data: bytes) -> None:
        self.place_of(code).mkdir(parents=True, exist_ok=True)
        write_atomically(self.place_of(code) / "table", data)

    def retire(self, room: Room) -> None:
        """Put the match among each player's own, and only then delete the table."""
        for seat, member in enumerate(room.members):
            home = self.root / home_of(member.identity)
            if room.record and member.identity and (os.path.isdir(home) or not member.identity.startswith(GUEST)):
                name = f"{room.record.started:%Y%m%d-%H%M%S}-{room.code}"
                file_once(Paths(home, home).matches, name, replace(room.record, seat=seat))
        shutil.rmtree(self.place_of(room.code), ignore_errors=True)

    def forget_guest(self, identity: str) -> None:
        shutil.rmtree(self.root / home_of(identity), ignore_errors=True)
