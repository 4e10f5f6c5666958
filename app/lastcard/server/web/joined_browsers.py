"""A browser that is joined to an SSH key plays as that key. Each has a small file that names the key."""

import asyncio
import logging

from lastcard.engine.errors import LastcardError
from lastcard.profile.merging import merge_into
from lastcard.server.data_folder import DataFolder
from lastcard.server.identity import is_well_formed
from lastcard.server.lobby import Lobby
from lastcard.storage.files import make_folder, write_atomically

log = logging.getLogger("lastcard")


class JoinedBrowsers:
    def __init__(self, folder: DataFolder, lobby: Lobby) -> None:
        self._folder = folder
        self._lobby = lobby
        self._files = folder.root / "browsers"
        self._lock = asyncio.Lock()

    def key_of(self, browser: str) -> str:
        """Return the identity of the browser's key, or an empty string if it has none."""
        try:
            key = (self._files / browser).read_text(encoding="ascii").strip()
        except (OSError, UnicodeError):
            return ""
        return key if is_well_formed(key) else ""

    async def join(self, browser: str, new_browser: str, key: str) -> None:
        """Give the key all that the browser has, and let the browser be that key under its new identity.

        If this is cut short, everything is in one home or the other, and joining again finishes it.
        """
        async with self._lock:
            await self._lobby.pass_seats(browser, key)
            try:
                await asyncio.to_thread(self._move_files, browser, new_browser, key)
            except OSError as error:
                log.error("Cannot join a browser to a key: %s", error)
                raise LastcardError("The card room cannot save just now. Nothing is lost; try again later.") from error

    def _move_files(self, browser: str, new_browser: str, key: str) -> None:
        if self._folder.home(browser).is_dir():
            merge_into(self._folder.paths_of(key), self._folder.paths_of(browser))
            self._folder.delete_home(browser)
        make_folder(self._files)
        write_atomically(self._files / new_browser, f"{key}\n".encode())
        (self._files / browser).unlink(missing_ok=True)
