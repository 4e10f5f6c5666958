"""The data folder holds the host key, the shared tables, the room's results and each player's own files."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import lock_descriptor

from lastcard.engine.errors import LastcardError, Unreadable
from lastcard.profile.match_files import file_once
from lastcard.profile.paths import Paths
from lastcard.server.identity import is_guest
from lastcard.server.table import Table
from lastcard.server.table_file import parse_table
from lastcard.storage.documents import MAX_BYTES
from lastcard.storage.files import decode, make_folder, read_bytes, write_atomically
from lastcard.storage.record import Record, TooNew

log = logging.getLogger("lastcard")

RUN_FOLDER = Path("run")
"""What is in here lasts only as long as the server does."""
PLAYERS_FOLDER = Path("players")
LOBBY_SOCKET = RUN_FOLDER / "lobby"
"""This is always used from inside the data folder, because the path of a socket has to be short."""


def home_of(identity: str) -> Path:
    """Return the player's own folder, relative to the data folder."""
    if is_guest(identity):
        return RUN_FOLDER / identity
    return PLAYERS_FOLDER / identity


@dataclass(frozen=True)
class DataFolder:
    """The folder in which a room keeps everything."""

    root: Path

    @property
    def host_key(self) -> Path:
        return self.root / "host_key"

    @property
    def results(self) -> Path:
        return self.root / "results.sqlite"

    def home(self, identity: str) -> Path:
        return self.root / home_of(identity)

    def paths_of(self, identity: str) -> Paths:
        """A player's settings and matches are all in the one folder."""
        home = self.home(identity)
        return Paths(home, home)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other servers out, and provide an empty run folder, until the `with` block ends."""
        make_folder(self.root)
        run_folder = self.root / RUN_FOLDER
        with (self.root / "lock").open("ab") as lock:
            if not lock_descriptor(lock.fileno(), blocking=False):
                raise LastcardError(f"another server is using {self.root}")
            shutil.rmtree(run_folder, ignore_errors=True)  # A server that was killed leaves one behind.
            run_folder.mkdir(0o700, exist_ok=True)
            try:
                yield
            finally:
                shutil.rmtree(run_folder, ignore_errors=True)

    def player_identities(self) -> list[str]:
        """Return everybody who has a folder that lasts."""
        with suppress(OSError):
            return os.listdir(self.root / PLAYERS_FOLDER)
        return []

    def read_tables(self) -> Iterator[Table]:
        for path in sorted(self.root.glob("tables/*/table")):
            try:
                table = parse_table(decode(read_bytes(path, MAX_BYTES)))
            except TooNew:
                log.warning("%s is from a newer version, and is left as it is", path)
            except Unreadable:
                # The reason could quote a card, and logs hold none.
                log.warning("%s cannot be read, and is left as it is", path)
            else:
                table.last_attended = path.stat().st_mtime
                yield table

    def table_folder(self, code: str) -> Path:
        """Each table has a folder, and so a draft file, of its own: no save waits for another's."""
        return self.root / "tables" / code

    def write_table(self, code: str, data: bytes) -> None:
        folder = self.table_folder(code)
        make_folder(folder)
        write_atomically(folder / "table", data)

    def file_match(self, identity: str, name: str, record: Record) -> None:
        """Put a match among a player's own. Nothing is kept for a guest who has left."""
        if not is_guest(identity) or os.path.isdir(self.home(identity)):
            file_once(self.paths_of(identity).matches, name, record)

    def archive_table(self, table: Table) -> None:
        """Put the match among each player's own, and only then delete the table."""
        if table.record is not None:
            for seat, member in enumerate(table.members):
                if not member.gave_up:
                    self.file_match(member.identity, table.match_name, table.record_for(seat))
        shutil.rmtree(self.table_folder(table.code), ignore_errors=True)

    def delete_home(self, identity: str) -> None:
        shutil.rmtree(self.home(identity), ignore_errors=True)
