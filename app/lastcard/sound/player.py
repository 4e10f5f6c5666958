"""The process that makes the sound. It is kept apart because audio libraries print, block and crash.

It reads one JSON request a line, answers each `tune` with a line, and dies when its input closes,
which happens however the game ends.
"""

import io
import json
import os
import sys
import threading
from functools import cache
from queue import SimpleQueue
from typing import Any, TextIO

from pygame import error as SoundError
from pygame import mixer

from lastcard.engine.errors import Unreadable
from lastcard.sound import effects, library
from lastcard.sound.tracker import compile_tune

# One tune and one effect sound at a time, and their shares come to less than full scale: nothing clips.
MUSIC_SHARE, EFFECT_SHARE = 0.55, 0.4

_pcm = cache(effects.render)


class Mixer:
    def __init__(self) -> None:
        mixer.init(effects.RATE, -16, 2, 1024, allowedchanges=0)
        self._volume, self._music = 0.0, False

    def set(self, volume: float, music: bool, effects: bool) -> None:
        self._volume, self._music = volume, music
        mixer.music.set_volume(volume * MUSIC_SHARE)
        mixer.music.unpause() if music else mixer.music.pause()
        if not effects:
            mixer.stop()

    def effect(self, names: list[str]) -> None:
        sound = mixer.Sound(buffer=b"".join(map(_pcm, names)))
        sound.set_volume(self._volume * EFFECT_SHARE)
        mixer.Channel(0).play(sound)

    def tune(self, tune: str) -> str:
        """What is wrong with the tune. If anything is, the one before plays on."""
        try:
            if tune in library.OURS:
                mixer.music.load(io.BytesIO(compile_tune(library.OURS[tune])), "mod")
            else:
                mixer.music.load(library.checked_file(tune))
            mixer.music.set_volume(0)
            mixer.music.play(-1)
        except Unreadable as error:
            return str(error)
        except (SoundError, OSError):
            return "is not music that can be played (MED, MOD, XM, OGG or WAV)"
        finally:
            if not self._music:
                mixer.music.pause()
            mixer.music.set_volume(self._volume * MUSIC_SHARE)
        return ""


def _listen(requests: SimpleQueue[dict[str, Any]]) -> None:
    for line in sys.stdin:
        if line.endswith("\n"):
            requests.put(json.loads(line))
    os._exit(0)


def _serve(answers: TextIO) -> None:
    requests: SimpleQueue[dict[str, Any]] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    output = Mixer()
    print("ready", file=answers, flush=True)
    while True:
        request = requests.get()
        if "tune" in request:
            print(output.tune(request["tune"]), file=answers, flush=True)
        elif "names" not in request:
            output.set(**request)
        elif requests.empty():  # An effect that has been overtaken would only sound late.
            output.effect(request["names"])


if __name__ == "__main__":
    channel = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # Whatever a library prints must not pass for an answer.
    try:
        _serve(channel)
    finally:
        os._exit(1)
