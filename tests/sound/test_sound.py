"""Real output, as SDL's disk driver writes it."""

import asyncio
import signal
import struct
import sys
import tomllib
import wave
from array import array
from contextlib import suppress

import psutil
import pytest

from lastcard.sound import effects, library, tracker
from lastcard.sound.cues import cues
from lastcard.sound.jukebox import NO_DEVICE, Jukebox
from tools.pty import LASTCARD, Pty
from tools.setups import play, position, position_file, prepare_home

SECOND = 4 * effects.RATE
SQUARE_WAVE = (bytes([100]) * 16 + bytes([156]) * 16) * 64


class Tape:
    def __init__(self, path):
        self.path = path

    @property
    def size(self):
        if sys.platform == "win32":
            pytest.skip("SDL's disk driver cannot be listened to on Windows.")
        return self.path.stat().st_size // 4 * 4 if self.path.exists() else 0

    def peak(self, start=0, end=None):
        samples = array("h", self.path.read_bytes()[start : end or self.size] if self.size else b"")
        return max(max(samples, default=0), -min(samples, default=0))

    def loud(self):
        return self.peak(max(0, self.size - SECOND // 2)) > 500

    def silent(self):
        return self.size > SECOND and self.peak(self.size - SECOND) == 0


@pytest.fixture
def tape(tmp_path, monkeypatch):
    if sys.platform != "win32":
        monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
        monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    return Tape(tmp_path / "heard.raw")


@pytest.fixture
async def jukebox(tape):
    box = Jukebox()
    box.set(1.0, music=True, effects=True)
    yield box
    await box.close()


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def med_module():
    """The smallest MMD0: one block of four tracks, which repeats a note on a looped square wave."""
    song_at, block_table, sample_table, block_at = 52, 840, 844, 848
    block = bytes([4, 15]) + b"".join(bytes([13, 0x10, 0] if line % 4 == 0 else 3) + bytes(9) for line in range(16))
    sample = struct.pack(">Ih", 2048, 0) + SQUARE_WAVE
    song = struct.pack(">HHBBBb", 0, 1024, 0, 0, 64, 0).ljust(63 * 8, b"\0")
    song += struct.pack(">HH256sHbBBB16sBB", 1, 1, b"", 33, 0, 0, 0, 6, bytes([64]) * 16, 64, 1)
    body = song + struct.pack(">II", block_at, block_at + len(block)) + block + sample
    header = struct.pack(">4s8I", b"MMD0", 52 + len(body), song_at, 0, block_table, 0, sample_table, 0, 0)
    return header.ljust(52, b"\0") + body


def med_song(instrument):
    """A song of MED 1.12, which names a file for its one instrument, and repeats a note on it."""
    names = bytes(40) + instrument.encode().ljust(31 * 40, b"\0")
    volumes = bytes([0, 64]).ljust(32, b"\0")
    loops = bytes(64) + struct.pack(">HH", 0, len(SQUARE_WAVE)).ljust(64, b"\0")
    order = struct.pack(">H100sHHHHI16s", 1, b"", 1, 33, 0, 5, 0, b"")
    block = bytes(4) + (struct.pack(">HBB", 428, 0x10, 0) + bytes(12)) * 64
    return b"MED\2" + names + volumes + loops + order + block


@pytest.mark.parametrize("name", library.OURS)
def test_each_tune_lasts_a_minute_in_four_voices(name):
    tune = tomllib.loads(library.OURS[name].read_text())
    rows = tracker.tune_rows(tune)
    assert len(rows) * 15 / tune["tempo"] >= 60
    assert all(sum(cell.instrument != 0 for cell in voice) > 100 for voice in zip(*rows, strict=True))
    assert len(library.OURS) >= 3


def test_twelve_distinct_effects():
    assert len({effects.render(name) for name in effects.EFFECTS}) == 12


@pytest.mark.parametrize(
    ("hand", "keys", "move", "heard"),
    [
        ("R1 R2 R3", {}, "play R1", ["play"]),
        ("R1", {}, "draw", ["draw"]),
        ("W4 B1 B2", {}, "play W4 B", ["wild", "penalty"]),
        ("R1 R2", {"moves": ["one"]}, "play R1", ["play", "last_card"]),
        ("R1", {}, "play R1", ["hand_won"]),
        ("R1", {"turn": 1}, "play R9", ["hand_lost"]),
        ("R1", {"target": 1}, "play R1", ["match_won"]),
        ("R1", {"target": 1, "turn": 1}, "play R9", ["match_lost"]),
    ],
)
def test_what_a_move_sounds_like(hand, keys, move, heard):
    view = play(position(hand, "R9", discard="R5", **keys), move).view(0)
    assert cues(view, view.history) == heard


@pytest.mark.parametrize("name", library.OURS)
async def test_a_tune_and_effects_at_full_volume_do_not_clip(jukebox, tape, name):
    assert await jukebox.play(name) == ""
    jukebox.effect(*effects.EFFECTS)
    await until(lambda: tape.size > 10 * SECOND)
    assert 8000 < tape.peak() < 32000


async def test_a_full_scale_file_under_effects_does_not_clip(jukebox, tape, tmp_path):
    with wave.open(str(tmp_path / "loud.wav"), "wb") as file:
        file.setparams((2, 2, effects.RATE, 0, "NONE", ""))
        file.writeframes(array("h", [32767] * 100 + [-32767] * 100).tobytes() * 500)
    assert await jukebox.play(str(tmp_path / "loud.wav")) == ""
    jukebox.effect("match_won")
    await until(lambda: tape.peak() > 25000)
    assert tape.peak() < 32000


async def test_a_med_module_plays_and_outlasts_bad_files(jukebox, tape, tmp_path):
    (tmp_path / "ours.med").write_bytes(med_module())
    (tmp_path / "words.mod").write_text("not music " * 400)
    (tmp_path / "cut.mmd0").write_bytes(med_module()[:400])
    (tmp_path / "mod.packed").write_bytes(b"PP20" + bytes(range(256)))
    (tmp_path / "lonely.med").write_bytes(med_song("missing"))
    (tmp_path / "empty.xm").touch()
    with (tmp_path / "huge.wav").open("wb") as file:
        file.truncate(65 << 20)
    assert await jukebox.play(str(tmp_path / "ours.med")) == ""
    for name, problem in (
        ("words.mod", "not music"),
        ("cut.mmd0", "a MED module that is damaged"),
        ("mod.packed", "packed with PowerPacker"),
        ("lonely.med", "makes no sound. If it needs instrument files"),
        ("empty.xm", "is empty"),
        ("huge.wav", "too large"),
        ("no.xm", "missing"),
        ("", "not a file"),
    ):
        assert problem in await jukebox.play(str(tmp_path / name))
    after = tape.size + SECOND
    await until(lambda: tape.size > after and tape.loud())


async def test_a_med_song_finds_its_instruments_beside_it(jukebox, tape, tmp_path):
    folder = tmp_path / "Амига tunes"
    folder.mkdir()
    (folder / "song.med").write_bytes(med_song("square"))
    (folder / "square").write_bytes(SQUARE_WAVE)
    assert await jukebox.play(str(folder / "song.med")) == ""
    await until(tape.loud)


def test_med_modules_are_listed_under_all_their_names(tmp_path):
    music = ["a.mmd0", "b.MMD1", "c.mmd2", "d.mmd3", "e.mmdc", "f.med", "mmd1.intro"]
    for name in (*music, "square", "notes.txt"):
        (tmp_path / name).touch()
    assert library.own_files(tmp_path) == [str(tmp_path / name) for name in music]


async def test_the_jukebox_can_be_closed_at_any_moment_of_its_start():
    for steps in range(12):
        box = Jukebox()
        playing = asyncio.create_task(box.play(library.DEFAULT_TUNE))
        for _ in range(steps):
            await asyncio.sleep(0)
        await box.close()
        playing.cancel()
        with suppress(asyncio.CancelledError):
            await playing
        await box.close()


async def test_a_machine_with_no_audio_device_says_so(jukebox, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    await jukebox.play(library.DEFAULT_TUNE)
    assert jukebox.trouble == NO_DEVICE


@pytest.fixture
def start(tmp_path, tape):
    def game(env=None, **settings):
        prepare_home(motion="off", **settings)
        return Pty(LASTCARD, "play", position_file(tmp_path, "R1 R2 R3", "R7 R8", discard="R5"), env=env)

    return game


def player_of(game):
    return game.until(lambda: psutil.Process(game.process.pid).children())[0]


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_m_and_the_boss_silence_the_game_and_sigkill_ends_the_sound(start, tape):
    with start() as game:
        for off, on in ("mm", "x "):
            game.until(tape.loud)
            game.send(off)
            game.until(tape.silent)
            game.send(on)
        game.until(tape.loud)
        player = player_of(game)
        game.process.send_signal(signal.SIGKILL)
        game.until(lambda: gone(player))


def test_with_the_music_off_only_effects_sound(start, tape):
    with start(music=False) as game:
        game.until(lambda: tape.size > 8 * SECOND)
        assert tape.peak() == 0
        game.send("d")
        game.until(tape.peak)


def test_the_game_outlives_its_sound(start):
    with start() as game:
        player = player_of(game)
        player.kill()
        game.until(lambda: gone(player))
        game.send("ddddddd")
        game.see("You draw 7 cards")
        game.send("qy")
        assert (game.wait(), b"Traceback" in game.raw) == (0, False)


def test_over_ssh_nothing_plays_until_the_player_asks(start, tape):
    with start(env={"SSH_CONNECTION": "1"}) as game:
        game.see("Your turn")
        game.send("j")
        game.see("Keep Green Baize?")
        game.send("2")
        game.see("Keep Mabel's Waltz?")
        assert "You are on SSH" in game.text
        assert not psutil.Process(game.process.pid).children()
        game.click("SSH sound  ")
        game.until(tape.loud)
