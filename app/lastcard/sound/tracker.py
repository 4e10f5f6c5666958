"""A tune's TOML source is compiled here into a four-channel ProTracker module, with synthesised 8-bit instruments.

A bar is a run of `symbol:rows`, where a row is a sixteenth note and `-` is a rest. A tune has these keys:

    title, tempo, bar   its name, beats a minute, and rows in a bar
    lead                the melody's wave: pulse, saw, bell, sine or triangle
    bass                one bar of chord degrees: 1, 3, 5 and 8
    harmony             one bar in which x sounds the chord
    drums, fill         one bar of K (kick), S (snare) and h (hat); the fill ends each section
    order               the names of the sections, in turn

Each section is a table with these:

    chords              one for each bar, such as C, Am or G7
    melody              notes from C4 to B6, with | or a new line between bars
"""

import re
import struct
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lastcard.sound.waves import blend, noise, tone

# These are fixed by the ProTracker format.
CHANNELS = 4
PATTERN_ROWS = 64
INSTRUMENT_SLOTS = 31
PITCHES = 36
LOWEST_C_PERIOD = 856
JUMP_TO_START = 0xB00
SILENCE = 0xC00
SET_TEMPO = 0xF00

# Instruments are numbered from 1, in the order in which `_instruments` lists them.
LEAD, BASS, MAJOR, MINOR, SEVENTH, KICK, SNARE, HAT = range(1, 9)

OCTAVE = 12
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
DRUMS = {"K": KICK, "S": SNARE, "h": HAT}
DRUM_PITCH = 2 * OCTAVE


@dataclass(frozen=True)
class ChordKind:
    """A channel plays one sample at a time, so each kind of chord is an instrument of its own."""

    instrument: int
    steps: tuple[int, ...]
    """Each note is this many semitones above the root."""


CHORD_KINDS = {
    "": ChordKind(MAJOR, (0, 4, 7)),
    "m": ChordKind(MINOR, (0, 3, 7)),
    "7": ChordKind(SEVENTH, (0, 4, 7, 10)),
}


@dataclass(frozen=True)
class Chord:
    root: int
    kind: ChordKind


@dataclass(frozen=True)
class Instrument:
    samples: list[float]
    volume: int
    """Full volume is 64."""


@dataclass(frozen=True)
class Cell:
    """A cell says what one channel does on one row. An empty one lets the last note ring on."""

    instrument: int = 0
    pitch: int = 0
    """The pitch is in semitones above a tracker's lowest C."""
    effect: int = 0


def _chord_instrument(kind: ChordKind) -> Instrument:
    notes = [tone("triangle", cycle=32 / 2 ** (step / OCTAVE), length=5000, decay=3.5) for step in kind.steps]
    return Instrument(blend(*notes), volume=40)


def _instruments(lead_shape: str) -> list[Instrument]:
    lead = tone(lead_shape, cycle=16, length=20000, decay=3.5)  # With this cycle, the lowest C sounds as C4.
    bass = blend(tone("triangle", cycle=128, length=9000, decay=2), tone("saw", cycle=128, length=9000, decay=4))
    chords = [_chord_instrument(kind) for kind in CHORD_KINDS.values()]
    kick = tone("sine", cycle=110, length=2400, decay=4, glide=0.25)
    snare = blend(noise(length=2400), tone("triangle", cycle=85, length=2400, decay=9))
    hat = noise(length=700, decay=7)
    return [
        Instrument(lead, volume=46),
        Instrument(bass, volume=60),
        *chords,
        Instrument(kick, volume=60),
        Instrument(snare, volume=52),
        Instrument(hat, volume=18),
    ]


def _parse_note(name: str) -> int:
    """Return the pitch of a note such as "F#5"."""
    found = re.fullmatch(r"([A-G])([#b]?)([0-9])", name)
    if found is None:
        raise ValueError(f"{name!r} is not a note")
    letter, accidental, octave = found.groups()
    return LETTERS[letter] + ACCIDENTALS[accidental] + OCTAVE * (int(octave) - 4)


def _parse_chord(name: str) -> Chord:
    """Read a chord such as "Bbm" or "D7"."""
    found = re.fullmatch(r"([A-G])([#b]?)([m7]?)", name)
    if found is None:
        raise ValueError(f"{name!r} is not a chord")
    letter, accidental, kind = found.groups()
    root = LETTERS[letter] + ACCIDENTALS[accidental]
    if root <= OCTAVE // 2:
        root += OCTAVE  # Every root is then near the second C, so the accompaniment never leaps far.
    return Chord(root, CHORD_KINDS[kind])


def _note_cell(voice: str, symbol: str, chord: Chord) -> Cell:
    if symbol == "-":
        return Cell(effect=SILENCE)
    if voice == "melody":
        return Cell(LEAD, _parse_note(symbol))
    if voice == "bass":
        degrees = {"1": 0, "3": chord.kind.steps[1], "5": 7, "8": OCTAVE}
        return Cell(BASS, chord.root + degrees[symbol])
    if voice == "harmony":
        return Cell(chord.kind.instrument, chord.root)
    return Cell(DRUMS[symbol], DRUM_PITCH)


def _bar_cells(voice: str, bar: str, chord: Chord, length: int) -> list[Cell]:
    """Turn one voice's bar, such as "B5:6 -:2", into a cell for each row."""
    cells = []
    for token in bar.split():
        symbol, rows = token.split(":")
        cells.append(_note_cell(voice, symbol, chord))
        for _ in range(int(rows) - 1):
            cells.append(Cell())
    if len(cells) != length:
        raise ValueError(f"the bar {bar!r} has {len(cells)} rows, not {length}")
    return cells


def _section_rows(tune: dict[str, Any], section: dict[str, str]) -> list[list[Cell]]:
    chords = [_parse_chord(name) for name in section["chords"].split()]
    melody_bars = re.split(r"[|\n]", section["melody"].strip())
    rows = []
    for number, (chord, melody) in enumerate(zip(chords, melody_bars, strict=True), start=1):
        drums = tune["drums"]
        if number == len(chords):
            drums = tune["fill"]
        # The order sets the stereo: an Amiga sends channels 1 and 4 left, and 2 and 3 right.
        bars = {"melody": melody, "bass": tune["bass"], "harmony": tune["harmony"], "drums": drums}
        channels = [_bar_cells(voice, bar, chord, tune["bar"]) for voice, bar in bars.items()]
        for cells in zip(*channels, strict=True):
            rows.append(list(cells))
    return rows


def tune_rows(tune: dict[str, Any]) -> list[list[Cell]]:
    """Return the whole tune as rows, each with a cell for every channel."""
    rows = []
    for name in tune["order"]:
        rows += _section_rows(tune, tune[name])
    return rows


def _pack_header(title: str, instruments: list[Instrument], pattern_count: int) -> bytes:
    header = struct.pack("20s", title.encode())
    unused_slots = [Instrument([], volume=0)] * (INSTRUMENT_SLOTS - len(instruments))
    for instrument in instruments + unused_slots:
        words = len(instrument.samples) // 2
        # The fields are name, length, fine tuning, volume, loop start and loop length, where 1 means no loop.
        header += struct.pack(">22sHBBHH", b"", words, 0, instrument.volume, 0, 1)
    play_order = bytes(range(pattern_count))
    # The 127 is customary, and "M.K." marks a module of four channels.
    return header + struct.pack("BB128s4s", pattern_count, 127, play_order, b"M.K.")


def _pack_cell(cell: Cell) -> bytes:
    if not 0 <= cell.pitch < PITCHES:
        raise ValueError("a note is outside the tracker's three octaves")
    period = 0
    if cell.instrument:
        period = round(LOWEST_C_PERIOD / 2 ** (cell.pitch / OCTAVE))
    # The instrument takes the top four bits of the second word, and the effect the other twelve.
    return struct.pack(">HH", period, (cell.instrument << 12) | cell.effect)


def _pack_samples(instrument: Instrument) -> bytes:
    levels = [round(127 * sample) for sample in instrument.samples]
    return struct.pack(f"{len(levels)}b", *levels)


def compile_tune(path: Path) -> bytes:
    """Return the module for a tune's source file. It loops for ever."""
    tune = tomllib.loads(path.read_text("utf-8"))
    instruments = _instruments(tune["lead"])
    rows = tune_rows(tune)

    # An effect on any channel steers the whole tune, so these two ride on the drums.
    first_row, last_row = rows[0], rows[-1]
    first_row[-1] = replace(first_row[-1], effect=SET_TEMPO | tune["tempo"])
    last_row[-1] = replace(last_row[-1], effect=JUMP_TO_START)
    while len(rows) % PATTERN_ROWS != 0:
        rows.append([Cell()] * CHANNELS)

    module = bytearray(_pack_header(tune["title"], instruments, len(rows) // PATTERN_ROWS))
    for row in rows:
        for cell in row:
            module += _pack_cell(cell)
    for instrument in instruments:
        module += _pack_samples(instrument)
    return bytes(module)
