"""Colour depths, themes and ASCII."""

import re
import shutil
from itertools import cycle

import pytest

from lastcard.profile.fields import THEMES
from tools.autoplay import Autoplayer, play_to_the_end
from tools.pty import LASTCARD, Pty
from tools.setups import position_file, prepare_quiet_home

TERMINALS = [
    ("true", {"NO_COLOR": ""}),
    ("256", {"COLORTERM": "", "TERM": "screen-256color-bce"}),
    ("16", {"COLORTERM": "", "TERM": "xterm"}),
    ("true", {"COLORTERM": "", "TERM": "xterm-ghostty"}),
    ("256", {"STY": "1.pts-0.host"}),
    ("16", {"COLORTERM": "", "TERM": "linux"}),
]


@pytest.fixture
def path(tmp_path):
    prepare_quiet_home(name="Zoë 王")
    return position_file(tmp_path, "B1 G2 RS Y4 W", "GR G1", discard="R5", target=1)


@pytest.mark.parametrize(("theme", "terminal"), list(zip(THEMES, cycle(TERMINALS))))
def test_every_theme_is_legible_and_keeps_the_colours_apart(path, theme, terminal):
    """Each theme is launched at one depth. `test_themes.py` checks its colours at all of them."""
    depth, env = terminal
    with Pty(LASTCARD, "--theme", theme, "play", path, env=env) as game:
        game.until(lambda: game.whole and game.shows("Y4") and game.shows("QUIT"))
        papers = [game.screen.buffer[y + 1][x - 1].bg for x, y in map(game.find, ("B1", "G2", "R⊘", "Y4"))]
        assert len({*papers, game.screen.buffer[15][0].bg}) == 5
        cells = [cell for row in game.screen.buffer.values() for cell in row.values() if cell.data not in " ▀▄▏▐"]
        assert [cell for cell in cells if cell.fg == cell.bg] == []
        assert (b"8;2;" in game.raw, b"8;5;" in game.raw) == (depth == "true", depth == "256")


@pytest.mark.skipif(not shutil.which("screen"), reason="needs GNU screen")
def test_inside_gnu_screen_the_colours_are_right_and_the_table_goes_when_the_game_does(path, tmp_path):
    settings = tmp_path / "screenrc"
    settings.write_text("autodetach off\n")
    then_wait = '"$@"; echo "The game is over."; read line'
    command = ["screen", "-U", "-c", settings, "sh", "-c", then_wait, "sh", LASTCARD, "play", path]
    with Pty(*command, env={"SCREENDIR": str(tmp_path / "s")}) as game:
        try:
            game.see("QUIT")
            papers = {game.screen.buffer[y + 1][x - 1].bg for x, y in map(game.find, ("B1", "G2", "R5", "Y4"))}
            assert len(papers) == 4 and game.screen.buffer[15][0].bg == "005f5f"  # The felt, in 256 colours.
            game.send("qy")
            game.see("The game is over.")
            assert game.text.strip() == "The game is over."
        finally:
            game.hang_up()
            game.process.wait()


def test_no_color_sends_none_and_is_playable(tmp_path):
    prepare_quiet_home(motion="on")
    path = position_file(tmp_path, "G7 W", "R7 Y1 Y3", discard="B5", target=1)
    with Pty(LASTCARD, "play", path, env={"NO_COLOR": "1"}) as game:
        play_to_the_end(Autoplayer(game, mouse=False))
        codes = {code for found in re.findall(rb"\x1b\[([\d;]+)m", game.raw) for code in found.split(b";")}
        assert all(int(code) < 30 or int(code) in (39, 49) for code in codes)


@pytest.mark.parametrize("locale", ["C", "en_US.ISO-8859-1"])
def test_the_locale_chooses_ascii(path, locale):
    with Pty(LASTCARD, "play", path, env={"LC_ALL": locale}) as game:
        game.see("Your turn, Zoe ??")
        assert game.raw.isascii()


def test_the_flag_gives_ascii_on_every_screen(path):
    with Pty(LASTCARD, "--ascii", "play", path) as game:
        game.see("Your turn, Zoe ??")
        for keys, shown in [
            ("?", "Help for"), ("\x1b", "DRAW"), ("t", "Total"), ("\x1b", "DRAW"), (",", "Theme"),
            ("j", "Green Baize"), ("x", "C:\\>"), (" ", "Green Baize"), ("c", "Theme"), ("l", "RESUME"),
            ("c", "Parameters okay?"), ("\r", "DRAW"), ("q", "Quit Lastcard?"),
        ]:  # fmt: skip
            game.send(keys)
            game.see_in_whole_frame(shown)
            if keys == "\x1b":  # The table shows round the scores, and a key that came too soon would join the Escape.
                game.until(lambda: not game.shows("Total"))
        assert game.raw.isascii()


def test_a_hand_that_shrinks_leaves_nothing_behind(tmp_path):
    prepare_quiet_home(pause=9)
    path = position_file(tmp_path, "R1 R2 R3 R4 R6 R7 R8", "G1 G2", "G3 G4", "G6 G7", discard="R5")
    with Pty(LASTCARD, "play", path) as game:
        game.see_in_whole_frame("Your turn")
        game.send("1")
        game.see("You play")
        game.until(lambda: game.lines[18].split() == [f"[{number}]" for number in range(1, 7)])
