"""A module whose instruments are missing loads well and plays silence, and only playing it through can tell.

That is done unheard, in a process of its own, where the sample rate can be low enough to make it quick.
"""

import faulthandler
import os
import subprocess
import sys

from pygame import mixer

RATE = 8000
PATIENCE_SECONDS = 15
SILENT = 3
"""The process exits with this status when the module made no sound."""


def is_silent(path: str) -> bool:
    """A module that takes too long to play through, or cannot be loaded, is not known to be silent."""
    command = [sys.executable, "-P", "-m", __name__, path]
    try:
        done = subprocess.run(command, env={**os.environ, "SDL_AUDIODRIVER": "dummy"}, timeout=PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        return False
    return done.returncode == SILENT


def main(path: str) -> None:
    faulthandler.dump_traceback_later(PATIENCE_SECONDS, exit=True)  # The parent may be gone, and the decoder stuck.
    mixer.init(frequency=RATE, size=-16, channels=1, allowedchanges=0)
    samples = mixer.Sound(path).get_raw()
    os._exit(0 if any(samples) else SILENT)  # An orderly exit could hang in the audio library.


if __name__ == "__main__":
    main(sys.argv[1])
