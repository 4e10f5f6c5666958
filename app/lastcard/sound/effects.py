"""The sound effects are synthesised here, so that the game ships no recordings."""

from array import array
from collections.abc import Callable

from lastcard.sound.waves import blend, noise, tone

RATE = 44100
PEAK = 32000
"""An effect's loudest sample is just under the largest that sixteen bits can hold."""


def _note(shape: str, semitones: float, seconds: float, decay: float = 3, glide: float = 1) -> list[float]:
    """Make one note. `semitones` counts from the A above middle C."""
    frequency = 440 * 2 ** (semitones / 12)
    return tone(shape, cycle=RATE / frequency, length=int(RATE * seconds), decay=decay, glide=glide)


def _phrase(shape: str, notes: list[int], seconds: float, last_seconds: float) -> list[float]:
    """Make a run of quick notes that ends on a longer one."""
    samples = []
    for note in notes[:-1]:
        samples += _note(shape, note, seconds, decay=1.5)
    samples += _note(shape, notes[-1], last_seconds)
    return samples


def _card_flicks(count: int, seconds: float, smooth: float) -> list[float]:
    samples = []
    for number in range(count):
        length = int(RATE * seconds) + 40 * number  # Noise is seeded by its length, so no two flicks are alike.
        samples += noise(length, decay=7, smooth=smooth)
    return samples


def _card_slide() -> list[float]:
    samples = noise(RATE // 9, decay=3, smooth=0.8)
    samples.reverse()  # Played backwards, it swells where it would have faded.
    return samples


def _card_slap() -> list[float]:
    snap = noise(RATE // 10, decay=14, smooth=0.5)
    thud = _note("sine", semitones=-12, seconds=0.1, decay=6, glide=0.5)
    return blend(snap, thud)


EFFECTS: dict[str, Callable[[], list[float]]] = {
    "shuffle": lambda: _card_flicks(count=14, seconds=0.022, smooth=0.3),
    "deal": lambda: _card_flicks(count=6, seconds=0.075, smooth=0.7),
    "draw": _card_slide,
    "play": _card_slap,
    "illegal": lambda: _phrase("pulse", [-22, -23], seconds=0.09, last_seconds=0.16),
    "wild": lambda: _phrase("bell", [3, 7, 10, 14, 19, 22], seconds=0.045, last_seconds=0.25),
    "penalty": lambda: _note("saw", semitones=-2, seconds=0.45, decay=2, glide=0.35),
    "last_card": lambda: _phrase("sine", [19, 19, 24], seconds=0.09, last_seconds=0.25),
    "hand_won": lambda: _phrase("pulse", [3, 7, 10, 15], seconds=0.1, last_seconds=0.4),
    "hand_lost": lambda: _phrase("triangle", [3, 1, -2], seconds=0.15, last_seconds=0.4),
    "match_won": lambda: _phrase("saw", [-2, 3, 7, 3, 10, 7, 12, 14, 15], seconds=0.12, last_seconds=0.9),
    "match_lost": lambda: _phrase("triangle", [5, 1, -2, 0, -4, -7], seconds=0.22, last_seconds=0.9),
}
"""Each effect is a function, so that none is synthesised until it is wanted."""


def render(name: str) -> bytes:
    """Return an effect as sixteen-bit stereo samples at RATE."""
    samples = EFFECTS[name]()
    gain = PEAK / max(abs(sample) for sample in samples)
    stereo = array("h")
    for sample in samples:
        level = round(sample * gain)
        stereo.extend([level, level])
    return stereo.tobytes()
