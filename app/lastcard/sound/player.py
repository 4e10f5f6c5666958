"""The sound is made in a process of its own, because audio libraries print, block and crash.

It reads one JSON request a line, answers each `tune` with a line, and dies when its input closes,
which happens however the game ends.
"""

import io
import json
import os
import sys
import threading
from contextlib import chdir
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TextIO

from pygame import error as SoundError
from pygame import mixer

from lastcard.engine.errors import Unreadable
from lastcard.sound import audition, effects, formats, library
from lastcard.sound.tracker import compile_tune

# One tune and one effect sound at a time, and their shares come to less than full scale: nothing clips.
MUSIC_SHARE = 0.55
EFFECT_SHARE = 0.4

SILENT = "makes no sound. If it needs instrument files, put them in its folder"

_render_once = cache(effects.render)


def _load_own_file(path: Path) -> None:
    head = formats.read_head(path)
    with chdir(path.parent):  # The jukebox has told the decoder to look for a song's instruments in ".".
        if not formats.is_recording(head) and audition.is_silent(str(path)):
            raise Unreadable(SILENT)
        try:
            mixer.music.load(path)
        except SoundError:
            raise Unreadable(formats.why_refused(head)) from None


class Mixer:
    def __init__(self) -> None:
        # Effects are handed over as raw samples, so the device may not choose another format.
        mixer.init(frequency=effects.RATE, size=-16, channels=2, buffer=1024, allowedchanges=0)
        self._volume = 0.0
        self._music_on = False

    def set_levels(self, volume: float, music_on: bool, effects_on: bool) -> None:
        self._volume = volume
        self._music_on = music_on
        mixer.music.set_volume(volume * MUSIC_SHARE)
        if music_on:
            mixer.music.unpause()
        else:
            mixer.music.pause()
        if not effects_on:
            mixer.stop()

    def play_effects(self, names: list[str]) -> None:
        samples = b"".join(_render_once(name) for name in names)
        sound = mixer.Sound(buffer=samples)
        sound.set_volume(self._volume * EFFECT_SHARE)
        mixer.Channel(0).play(sound)

    def play_tune(self, tune: str) -> str:
        """Change the tune, or return what is wrong with it and let the one before play on."""
        try:
            if tune in library.OURS:
                module = compile_tune(library.OURS[tune])
                mixer.music.load(io.BytesIO(module), "mod")
            else:
                _load_own_file(Path(library.checked_file(tune)).absolute())
            mixer.music.set_volume(0)  # With the music off, nothing may be heard before the pause below.
            mixer.music.play(loops=-1)
        except Unreadable as error:
            return str(error)
        except OSError as error:
            return f"cannot be read: {error.strerror}"
        except SoundError:
            return "could not be played"
        finally:
            if not self._music_on:
                mixer.music.pause()
            mixer.music.set_volume(self._volume * MUSIC_SHARE)
        return ""


def _read_requests(lines: TextIO, requests: SimpleQueue[dict[str, Any]]) -> None:
    """Run in a thread, so that the end of the input ends the process even while a decoder is stuck."""
    for line in lines:
        if line.endswith("\n"):  # A game that is killed may leave half a line.
            requests.put(json.loads(line))
    os._exit(0)


def _serve(lines: TextIO, answers: TextIO) -> None:
    requests: SimpleQueue[dict[str, Any]] = SimpleQueue()
    threading.Thread(target=_read_requests, args=(lines, requests), daemon=True).start()
    output = Mixer()
    print("ready", file=answers, flush=True)
    while True:
        request = requests.get()
        if "tune" in request:
            problem = output.play_tune(request["tune"])
            print(problem, file=answers, flush=True)
        elif "volume" in request:
            output.set_levels(request["volume"], request["music"], request["effects"])
        elif requests.empty():  # An effect that has been overtaken would only sound late.
            output.play_effects(request["names"])


def main() -> None:
    # Whatever a library prints must not pass for an answer. So answers go to a copy of stdout, and the rest to stderr.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    # Requests come from a copy of stdin, because on Windows, loading a library can hang while a thread reads stdin.
    lines = os.fdopen(os.dup(sys.stdin.fileno()))
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    try:
        _serve(lines, answers)
    finally:
        os._exit(1)  # An orderly exit could hang in the audio library.


if __name__ == "__main__":
    main()
