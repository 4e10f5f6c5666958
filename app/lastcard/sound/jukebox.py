"""The game's end of the sound process. Nothing here blocks, and no failure here stops the game."""

import asyncio
import json
import os
import sys
from contextlib import suppress
from importlib.util import find_spec

from lastcard.engine.errors import Unreadable
from lastcard.sound import library

NOT_INSTALLED = 'This edition has no sound. To add it, run pip install ".[sound]" in your clone of Lastcard.'
NO_DEVICE = "No audio device was found. To add sound, connect one and start Lastcard again."
STOPPED = "The sound has stopped working. Start Lastcard again to bring it back."
PATIENCE = 20
BACKLOG = 16 * 1024


class Jukebox:
    def __init__(self) -> None:
        self.trouble = "" if find_spec("pygame") else NOT_INSTALLED
        """Why there can be no sound."""
        self.playing = ""
        self._process: asyncio.subprocess.Process | None = None
        self._levels = {"volume": 0.0, "music": False, "effects": False}
        self._turn = asyncio.Lock()

    def set(self, volume: float, music: bool, effects: bool) -> None:
        levels = {"volume": volume, "music": music, "effects": effects}
        if levels != self._levels:
            self._levels = levels
            self._send(levels)

    def effect(self, *names: str) -> None:
        if names and self._levels["effects"]:
            self._send({"names": names})

    async def play(self, tune: str) -> str:
        """Change the tune, starting the process if need be. Returns what is wrong with the tune itself."""
        try:
            if tune not in library.OURS:
                await asyncio.to_thread(library.checked_file, tune)
        except Unreadable as error:
            return str(error)
        async with self._turn:
            if not self._process and not self.trouble:
                await self._start()
            if self.trouble or tune == self.playing:
                return ""
            self._send({"tune": tune})
            problem = await self._answer()
            if problem is None:
                self.trouble = STOPPED
                return "could not be played" * (tune not in library.OURS)
            self.playing = self.playing if problem else tune
            return problem

    async def close(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _start(self) -> None:
        with suppress(OSError):
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "lastcard.sound.player"),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.DEVNULL,
                env={**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_NO_SIGNAL_HANDLERS": "1"},
                start_new_session=True,  # It has no terminal to write on.
            )
        self._send(self._levels)
        if await self._answer() != "ready":
            self.trouble = NO_DEVICE

    async def _answer(self) -> str | None:
        if self._process and self._process.stdout:
            with suppress(TimeoutError):
                if line := await asyncio.wait_for(self._process.stdout.readline(), PATIENCE):
                    return line.decode(errors="replace").strip()
        await self.close()
        return None

    def _send(self, request: object) -> None:
        if not (self._process and (pipe := self._process.stdin)):
            return
        if pipe.is_closing() or pipe.transport.get_write_buffer_size() > BACKLOG:
            self.trouble = self.trouble or STOPPED
            with suppress(ProcessLookupError):
                self._process.kill()
        else:
            pipe.write(json.dumps(request).encode() + b"\n")
