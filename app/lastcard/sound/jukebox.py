"""This is the game's end of the sound process. Nothing here blocks, and no failure here stops the game."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass
from importlib.util import find_spec

from lastcard.engine.errors import Unreadable
from lastcard.sound import library

NOT_INSTALLED = 'This edition has no sound. To add it, run pip install ".[sound]" in your clone of Lastcard.'
NO_DEVICE = "No audio device was found. To add sound, connect one and start Lastcard again."
STOPPED = "The sound has stopped working. Start Lastcard again to bring it back."

ANSWER_TIMEOUT_SECONDS = 20
MAX_UNSENT_BYTES = 16 * 1024
"""A process that falls this far behind with its requests is taken to have hung."""
ENVIRONMENT = {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_NO_SIGNAL_HANDLERS": "1", "XMP_INSTRUMENT_PATH": "."}


@dataclass(frozen=True)
class _Levels:
    volume: float
    music: bool
    effects: bool


class Jukebox:
    """The jukebox starts the sound process when it is first needed, and sends it requests."""

    def __init__(self) -> None:
        self.trouble = ""
        """This tells the player why there can be no sound. It is empty while all is well."""
        if find_spec("pygame") is None:
            self.trouble = NOT_INSTALLED
        self.playing = ""
        self._process: asyncio.subprocess.Process | None = None
        self._levels = _Levels(volume=0.0, music=False, effects=False)
        self._changing_tune = asyncio.Lock()

    def set(self, volume: float, music: bool, effects: bool) -> None:
        """Set the volume, from 0 to 1, and turn each kind of sound on or off."""
        levels = _Levels(volume, music, effects)
        if levels != self._levels:
            self._levels = levels
            self._send(asdict(levels))

    def effect(self, *names: str) -> None:
        """Play these effects one after another."""
        if names and self._levels.effects:
            self._send({"names": names})

    async def play(self, tune: str) -> str:
        """Change the tune, and return what is wrong with the tune itself, if anything is."""
        if tune not in library.OURS:
            try:
                await asyncio.to_thread(library.checked_file, tune)
            except Unreadable as error:
                return str(error)
        async with self._changing_tune:  # Answers carry no names, so only one may be awaited at a time.
            if self._process is None and not self.trouble:
                await self._start()
            if self.trouble or tune == self.playing:
                return ""
            return await self._request_tune(tune)

    async def close(self) -> None:
        process = self._process
        if process is None:
            return
        self._process = None
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()  # It must not read, because `play` may be waiting for an answer.

    async def _start(self) -> None:
        command = [sys.executable, "-P", "-m", "lastcard.sound.player"]
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW
        try:
            self._process = await asyncio.create_subprocess_exec(
                *command,
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.DEVNULL,
                env={**os.environ, **ENVIRONMENT},
                start_new_session=True,  # This leaves it no terminal to write on, as the flags do on Windows.
                creationflags=flags,
            )
        except OSError:
            self.trouble = NO_DEVICE
            return
        self._send(asdict(self._levels))
        if await self._read_answer() != "ready":
            self.trouble = NO_DEVICE

    async def _request_tune(self, tune: str) -> str:
        self._send({"tune": tune})
        problem = await self._read_answer()
        if problem is None:
            self.trouble = STOPPED
            if tune in library.OURS:
                return ""
            return "could not be played"  # The player's file may be what crashed the decoder.
        if not problem:
            self.playing = tune
        return problem

    async def _read_answer(self) -> str | None:
        """Return the process's next line. If it has died or hung, close it and return None."""
        line = b""
        if self._process is not None and self._process.stdout is not None:
            with suppress(TimeoutError):
                line = await asyncio.wait_for(self._process.stdout.readline(), ANSWER_TIMEOUT_SECONDS)
        if not line:
            await self.close()
            return None
        return line.decode(errors="replace").strip()

    def _send(self, request: object) -> None:
        if self._process is None or self._process.stdin is None:
            return
        pipe = self._process.stdin
        if pipe.is_closing() or pipe.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            if not self.trouble:
                self.trouble = STOPPED
            with suppress(ProcessLookupError):
                self._process.kill()
            return
        pipe.write(json.dumps(request).encode() + b"\n")
