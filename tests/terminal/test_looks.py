"""Colour depths, themes and ASCII."""

import re
from itertools import cycle

import pytest

from lastcard.profile.fields import THEMES
from tests.support.autoplay import play_to_the_end
from tests.support.pty import LASTCARD, Pty
from tests.support.setups import position_file, prepare_home

DEPTHS = {"true": {}, "256": {"COLORTERM": ""}, "16": {"COLORTERM": "", "TERM": "xterm"}}


@pytest.fixture
def path(tmp_path):
    prepare_home(name="Zoë 王", music=False, effects=False)
    return position_file(tmp_path, "B1 G2 RS Y4 W", "GR G1", discard="R5", target=1)


@pytest.mark.parametrize(("theme", "depth"), list(zip(THEMES, cycle(DEPTHS))))
def test_every_theme_is_legible_and_keeps_the_colours_apart(path, theme, depth):
    """Each theme is launched at one depth. `test_themes.py` checks its colours at all of them."""
    with Pty(LASTCARD, "--theme", theme, "play", path, env=DEPTHS[depth]) as game:
        game.until(lambda: game.whole and game.shows("Y4") and game.shows("QUIT"))
        papers = [game.screen.buffer[y][x].bg for x, y in map(game.find, ("B1", "G2", "R⊘", "Y4"))]
        assert len({*papers, game.screen.buffer[15][0].bg}) == 5
        cells = [cell for row in game.screen.buffer.values() for cell in row.values() if cell.data not in " ▀▄▏▐"]
        assert [cell for cell in cells if cell.fg == cell.bg] == []
        assert (b"8;2;" in game.raw, b"8;5;" in game.raw) == (depth == "true", depth == "256")


def test_no_color_sends_none_and_is_playable(path):
    with Pty(LASTCARD, "play", path, env={"NO_COLOR": "1"}) as game:
        play_to_the_end(game, mouse=False)
        codes = {code for found in re.findall(rb"\x1b\[([\d;]+)m", game.raw) for code in found.split(b";")}
        assert all(int(code) < 30 or int(code) in (39, 49) for code in codes)


@pytest.mark.parametrize(
    ("flags", "env"),
    [(["--ascii"], {}), ([], {"LC_ALL": "C"}), ([], {"LC_ALL": "en_US.ISO-8859-1"})],
)
def test_the_flag_or_the_locale_chooses_ascii(path, flags, env):
    with Pty(LASTCARD, "play", path, *flags, env=env) as game:
        game.see("Your turn, Zoe ??")
        assert game.raw.isascii()


def test_ascii_on_every_screen(path):
    with Pty(LASTCARD, "--ascii", "play", path) as game:
        game.see("Your turn, Zoe ??")
        for keys, shown in [
            ("?", "Help for"), ("\x1b", "DRAW"), ("t", "Total"), ("\x1b", "DRAW"), (",", "Theme"),
            ("j", "Green Baize"), ("x", "C:\\>"), (" ", "Green Baize"), ("c", "Theme"), ("l", "RESUME"),
            ("c", "Parameters okay?"), ("\r", "DRAW"), ("q", "Quit Lastcard?"),
        ]:  # fmt: skip
            game.send(keys)
            game.see(shown)
        assert game.raw.isascii()
