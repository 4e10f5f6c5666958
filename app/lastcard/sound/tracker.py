"""Compiles a tune's TOML source into a four-channel ProTracker module. docs/sound.md has the notation."""

import re
import struct
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lastcard.sound.waves import blend, noise, tone

LEAD, BASS, MAJOR, MINOR, SEVENTH, KICK, SNARE, HAT = range(1, 9)
CHORDS = {"": (MAJOR, (0, 4, 7)), "m": (MINOR, (0, 3, 7)), "7": (SEVENTH, (0, 4, 7, 10))}
DRUMS = {"K": KICK, "S": SNARE, "h": HAT}
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
PATTERN_ROWS = 64
SET_VOLUME, JUMP, SET_TEMPO = 0xC00, 0xB00, 0xF00

Cell = tuple[int, int, int]
"""An instrument, a pitch in semitones above a tracker's lowest C, and an effect."""
EMPTY: Cell = (0, 0, 0)
REST: Cell = (0, 0, SET_VOLUME)


def _instruments(lead: str) -> list[tuple[list[float], int]]:
    """Each with its volume out of 64. A cycle of 16 samples makes the lowest C sound as C4."""
    chords = [
        (blend(*(tone("triangle", 32 / 2 ** (step / 12), 5000, 3.5) for step in steps)), 40)
        for _, steps in CHORDS.values()
    ]
    return [
        (tone(lead, 16, 20000, 3.5), 46),
        (blend(tone("triangle", 128, 9000, 2), tone("saw", 128, 9000, 4)), 60),
        *chords,
        (tone("sine", 110, 2400, 4, glide=0.25), 60),
        (blend(noise(2400), tone("triangle", 85, 2400, 9)), 52),
        (noise(700, 7), 18),
    ]


def _semitone(name: str) -> tuple[int, str]:
    """The pitch that a name such as "F#5" or "Bbm" starts with, and what follows it."""
    found = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    assert found, name
    return LETTERS[found[1]] + {"": 0, "#": 1, "b": -1}[found[2]], found[3]


def _rows(bar: str, length: int) -> list[str]:
    """A bar with a symbol on each row that starts something, and "" on the others."""
    rows = []
    for token in bar.split():
        symbol, count = token.split(":")
        rows += [symbol] + [""] * (int(count) - 1)
    if len(rows) != length:
        raise ValueError(f"the bar {bar!r} has {len(rows)} rows, not {length}")
    return rows


def _cell(voice: str, symbol: str, chord: str) -> Cell:
    if symbol in ("", "-"):
        return REST if symbol else EMPTY
    root, kind = _semitone(chord)
    instrument, steps = CHORDS[kind]
    if voice == "melody":
        pitch, octave = _semitone(symbol)
        return LEAD, pitch + 12 * (int(octave) - 4), 0
    if voice == "bass":
        return BASS, 12 + root - 12 * (root > 6) + {"1": 0, "3": steps[1], "5": 7, "8": 12}[symbol], 0
    return (instrument, 12 + root - 12 * (root > 6), 0) if voice == "harmony" else (DRUMS[symbol], 24, 0)


def score(tune: dict[str, Any]) -> Iterator[list[Cell]]:
    """Rows of four cells. An Amiga sends channels 1 and 4 left, and 2 and 3 right."""
    for name in tune["order"]:
        chords, bars = tune[name]["chords"].split(), re.split(r"[|\n]", tune[name]["melody"].strip())
        for number, (chord, melody) in enumerate(zip(chords, bars, strict=True), 1):
            drums = tune["fill" if number == len(chords) else "drums"]
            voices = {"melody": melody, "bass": tune["bass"], "harmony": tune["harmony"], "drums": drums}
            columns = [[_cell(voice, s, chord) for s in _rows(bar, tune["bar"])] for voice, bar in voices.items()]
            yield from map(list, zip(*columns, strict=True))


def _pack(cell: Cell) -> bytes:
    instrument, pitch, effect = cell
    if not 0 <= pitch < 36:
        raise ValueError("a note is outside the tracker's three octaves")
    return struct.pack(">HH", round(856 / 2 ** (pitch / 12)) if instrument else 0, instrument << 12 | effect)


def compile_tune(path: Path) -> bytes:
    tune = tomllib.loads(path.read_text("utf-8"))
    rows = list(score(tune))
    rows[0][3] = (*rows[0][3][:2], SET_TEMPO | tune["tempo"])
    rows[-1][3] = (*rows[-1][3][:2], JUMP)
    rows += [[EMPTY] * 4] * (-len(rows) % PATTERN_ROWS)
    patterns = len(rows) // PATTERN_ROWS
    instruments = _instruments(tune["lead"])

    module = bytearray(struct.pack("20s", tune["title"].encode()))
    for samples, volume in instruments + [([], 0)] * (31 - len(instruments)):
        module += struct.pack(">22sHBBHH", b"", len(samples) // 2, 0, volume, 0, 1)
    module += struct.pack("BB128s4s", patterns, 127, bytes(range(patterns)), b"M.K.")
    module += b"".join(_pack(cell) for row in rows for cell in row)
    module += b"".join(bytes(round(127 * sample) & 0xFF for sample in samples) for samples, _ in instruments)
    return bytes(module)
