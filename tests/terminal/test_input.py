"""What a terminal sends is never a move, and the keys work on any keyboard."""

import sys
import time

import pytest

from tests.support.sequences import REPORTS
from tools.pty import LASTCARD, Pty
from tools.setups import position_file, prepare_quiet_home, saved_moves

SLOW_LINK_SECONDS = 0.3
# No stall of a busy machine outlasts these. The parser's own tests hold it to its real limits, by a clock of theirs.
PATIENT_LASTCARD = "import lastcard.ui.terminal.input_parser as p; p.PATIENCE_SECONDS = 600; import lastcard.__main__"
PATIENT_TEXTUAL = {"ESCDELAY": "600000", "TEXTUAL_DISABLE_KITTY_KEY": "1"}


@pytest.fixture
def path(tmp_path):
    prepare_quiet_home()
    return position_file(tmp_path, "2C 3C 4C 5C KD", "2H 3H 4H 5H", game="eights", discard="9C")


def test_reports_and_split_keys_make_no_move(path):
    with Pty(sys.executable, "-c", PATIENT_LASTCARD, "play", path, env=PATIENT_TEXTUAL) as game:
        game.see("Your turn")
        game.send(b"".join(REPORTS))
        for part in (b"\x1b]11;rgb:1e", b"1e/2d2d/3f3f\x1b", b"\\\x1b", b"[C"):
            game.send(part)
            time.sleep(SLOW_LINK_SECONDS)
        game.send("0")
        game.see("There is no card")
        assert saved_moves() == []
        game.send("\r")  # The arrow that was split has moved the cursor.
        game.see("Mabel plays 3♥")
    assert saved_moves()[0] == "play 3C"


def test_an_endless_paste_makes_no_move_and_the_keys_work_again(path):
    with Pty(LASTCARD, "play", path) as game:
        game.see("Your turn")
        game.send("\x1b[200~hello 1d")

        def answers_a_key():
            game.send("0")
            game.read(SLOW_LINK_SECONDS)
            return game.shows("There is no card")

        game.until(answers_a_key)
        assert saved_moves() == []


def test_hot_keys_work_on_other_layouts_and_text_fields_keep_their_letters(path):
    prepare_quiet_home(pause=1)
    with Pty(LASTCARD, "play", path) as game:
        game.see("Your turn")
        for keys, shown in [
            ("-", "Pause: none, down from 1."), ("＋", "Pause: 1 second, up from 0."),
            ("²０", "There is no card 0."), ("１", "Mabel plays 2♥"),
            ("ч", "C:\\>"), ("в", "DRAW"), ("в", "You draw"),  # Russian X and D.
            ("Й", "Quit Lastcard?"), ("Χ", "C:\\>"), ("δ", "Quit Lastcard?"), ("ν", "DRAW"),  # Greek X, D and N.
            (";", "Quit Lastcard?"), ("ｎ", "DRAW"), ("？", "Help for"), ("\x1b", "DRAW"),
            ("б", "Theme"), ("д", "RESUME"), ("с", "Parameters okay?"),  # Russian comma, L and C.
        ]:  # fmt: skip
            game.send(keys)
            game.see_in_whole_frame(shown)
            game.until(lambda shown=shown: game.shows("Quit Lastcard?") == (shown == "Quit Lastcard?"))
        game.click("Name")
        game.see("▌ Name")
        game.send("\x1b[F\x15Чайкаχ;")
        game.see("Чайкаχ;")
    assert saved_moves()[0] == "play 2C" and saved_moves()[2:] == ["draw"]
