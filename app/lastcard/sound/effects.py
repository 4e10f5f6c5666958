"""The sound effects, synthesised when first wanted."""

from array import array
from collections.abc import Callable

from lastcard.sound.waves import blend, noise, tone

RATE = 44100


def _note(shape: str, semitones: float, seconds: float, decay: float = 3, glide: float = 1) -> list[float]:
    """`semitones` counts from the A above middle C."""
    return tone(shape, RATE / (440 * 2 ** (semitones / 12)), int(RATE * seconds), decay, glide)


def _phrase(shape: str, notes: tuple[int, ...], each: float, last: float) -> list[float]:
    quick = [sample for note in notes[:-1] for sample in _note(shape, note, each, 1.5)]
    return quick + _note(shape, notes[-1], last)


def _flicks(count: int, each: float, smooth: float) -> list[float]:
    return [sample for n in range(count) for sample in noise(int(RATE * each) + 40 * n, 7, smooth)]


EFFECTS: dict[str, Callable[[], list[float]]] = {
    "shuffle": lambda: _flicks(14, 0.022, 0.3),
    "deal": lambda: _flicks(6, 0.075, 0.7),
    "draw": lambda: noise(RATE // 9, 3, 0.8)[::-1],
    "play": lambda: blend(noise(RATE // 10, 14, 0.5), _note("sine", -12, 0.1, 6, glide=0.5)),
    "illegal": lambda: _phrase("pulse", (-22, -23), 0.09, 0.16),
    "wild": lambda: _phrase("bell", (3, 7, 10, 14, 19, 22), 0.045, 0.25),
    "penalty": lambda: _note("saw", -2, 0.45, 2, glide=0.35),
    "last_card": lambda: _phrase("sine", (19, 19, 24), 0.09, 0.25),
    "hand_won": lambda: _phrase("pulse", (3, 7, 10, 15), 0.1, 0.4),
    "hand_lost": lambda: _phrase("triangle", (3, 1, -2), 0.15, 0.4),
    "match_won": lambda: _phrase("saw", (-2, 3, 7, 3, 10, 7, 12, 14, 15), 0.12, 0.9),
    "match_lost": lambda: _phrase("triangle", (5, 1, -2, 0, -4, -7), 0.22, 0.9),
}


def render(name: str) -> bytes:
    """Sixteen-bit stereo at RATE, just under full scale."""
    samples = EFFECTS[name]()
    gain = 32000 / max(map(abs, samples))
    return array("h", (level for sample in samples for level in [round(sample * gain)] * 2)).tobytes()
