"""A browser that is joined to an SSH key plays as that key. Each has a small file that names the key.

A join takes effect as its note is written. Until then nothing has changed. Each step after that can be done twice, so
whatever a full disk or a kill cuts short is done again, a moment later or at the next start.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lastcard.engine.errors import LastcardError
from lastcard.profile.merging import merge_into
from lastcard.room.news import BrowserJoined
from lastcard.server.data_folder import DataFolder
from lastcard.server.identity import is_well_formed
from lastcard.server.join_codes import JoinCodes
from lastcard.server.lobby import Lobby
from lastcard.storage.files import make_folder, write_atomically
from lastcard.storage.saver import RETRY_SECONDS

log = logging.getLogger("lastcard")

NOTE = ".joining"
CANNOT_SAVE = "The card room cannot save just now. Nothing has changed; try the same code again in a moment."


@dataclass
class _Join:
    """A join that has taken effect. Its note is kept until it is both finished and known to the browser."""

    key: str
    new_browser: str
    is_finished: bool = False
    is_known: bool = False


class JoinedBrowsers:
    """The browsers that play as keys, and the joins that are under way."""

    def __init__(self, folder: DataFolder, lobby: Lobby, codes: JoinCodes) -> None:
        self._folder = folder
        self._lobby = lobby
        self._codes = codes
        self._files = folder.root / "browsers"
        self._joins: dict[str, _Join] = {}
        """Each is under the identity that its browser had before."""
        self._retries: dict[str, asyncio.Task[None]] = {}
        self._lock = asyncio.Lock()

    async def restore(self) -> None:
        """Finish the joins that the last server left."""
        for note in sorted(self._files.glob(f"*{NOTE}")):
            match _identities_in(note):
                case [key, new_browser] if is_well_formed(note.stem):
                    self._joins[note.stem] = _Join(key, new_browser)
                    self._codes.use_up(key)
                    await self._finish_now_or_later(note.stem)
                case _:
                    log.warning("%s cannot be read, and is left as it is", note)

    def key_of(self, browser: str) -> str:
        """Return the identity of the browser's key, or an empty string if it has none."""
        identities = _identities_in(self._files / browser)
        return identities[0] if identities else ""

    def is_joining(self, browser: str) -> bool:
        """Tell whether a join has taken this identity's place."""
        return browser in self._joins

    def has_missed_its_join(self, browser: str) -> bool:
        """Tell whether the browser was joined, and may never have got the answer that held its new secret."""
        return browser in self._joins and not self._joins[browser].is_known

    async def join(
        self, browser: str, new_browser: str, typed: str, address: str, stop_games: Callable[[], Awaitable[object]]
    ) -> bool:
        """Let the browser be the code's key under its new identity. Return whether the key has all its things yet.

        If this raises LastcardError, nothing has changed.
        """
        async with self._lock:
            key = self._codes.owner_of(typed, address)
            await self._commit(browser, _Join(key, new_browser))
            self._codes.use_up(key)
        await stop_games()  # None may write to a folder that is being emptied.
        return await self._finish_now_or_later(browser)

    async def renew(self, browser: str, new_browser: str) -> bool:
        """Give a browser that missed its join another identity. Return whether the key has all its things yet."""
        async with self._lock:
            missed = self._joins.get(browser)
            if missed is None:
                raise LastcardError("This browser has been joined already. Please reload the page.")
            await self._commit(browser, _Join(missed.key, new_browser, missed.is_finished))
            with suppress(OSError):
                (self._files / missed.new_browser).unlink()
            return missed.is_finished

    def note_arrival(self, new_browser: str) -> None:
        """The browser has its new secret, so the old one leads to the key no longer."""
        for browser, join in list(self._joins.items()):
            if join.new_browser == new_browser:
                join.is_known = True
                self._forget_if_done(browser)

    async def _commit(self, browser: str, join: _Join) -> None:
        try:
            await asyncio.to_thread(self._write_note, browser, join)
        except OSError as error:
            log.error("Cannot join a browser to a key: %s", error.strerror)
            raise LastcardError(CANNOT_SAVE) from error
        self._joins[browser] = join

    def _write_note(self, browser: str, join: _Join) -> None:
        make_folder(self._files)
        link = self._files / join.new_browser
        write_atomically(link, f"{join.key}\n".encode())  # Nobody has its secret yet, so this changes nothing.
        try:
            write_atomically(self._files / f"{browser}{NOTE}", f"{join.key}\n{join.new_browser}\n".encode())
        except OSError:
            with suppress(OSError):
                link.unlink()
            raise

    async def _finish_now_or_later(self, browser: str) -> bool:
        try:
            await self._finish(browser)
        except OSError as error:
            log.error("Cannot finish joining a browser to a key: %s. It will be tried again.", error.strerror)
            self._retries[browser] = asyncio.create_task(self._retry(browser))
            return False
        return True

    async def _retry(self, browser: str) -> None:
        while True:
            await asyncio.sleep(RETRY_SECONDS)
            with suppress(OSError):
                await self._finish(browser)
                del self._retries[browser]
                return

    async def _finish(self, browser: str) -> None:
        async with self._lock:
            join = self._joins[browser]
            await self._lobby.pass_seats(browser, join.key)
            await asyncio.to_thread(self._move_files, browser, join.key)
            join.is_finished = True
            self._lobby.presence.tell(join.key, BrowserJoined())
            self._forget_if_done(browser)

    def _move_files(self, browser: str, key: str) -> None:
        (self._files / browser).unlink(missing_ok=True)
        self._lobby.results.merge(browser, key)
        if self._folder.home(browser).is_dir():
            merge_into(self._folder.paths_of(key), self._folder.paths_of(browser))
            self._folder.delete_home(browser)

    def _forget_if_done(self, browser: str) -> None:
        join = self._joins[browser]
        if join.is_finished and join.is_known:
            del self._joins[browser]
            with suppress(OSError):  # The next start would find nothing left to do.
                (self._files / f"{browser}{NOTE}").unlink()


def _identities_in(path: Path) -> list[str]:
    try:
        identities = path.read_text(encoding="ascii").split()
    except (OSError, UnicodeError):
        return []
    return identities if all(map(is_well_formed, identities)) else []
