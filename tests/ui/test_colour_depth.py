import sys

import pytest
from rich.console import Console

from lastcard.ui.terminal.colour_depth import correct_environment

DEPTHS = {
    "truecolor": [
        "TERM=alacritty", "TERM=foot", "TERM=foot-extra", "TERM=xterm-ghostty", "TERM=xterm-direct",
        "TERM=xterm-direct256", "TERM=xterm-kitty", "TERM=wezterm", "TERM=xterm COLORTERM=24bit",
        "TERM=tmux-256color COLORTERM=truecolor", "TERM=screen COLORTERM=truecolor TMUX=/tmp/tmux",
    ],
    "256": [
        "TERM=xterm-256color", "TERM=screen-256color-bce", "TERM=screen.xterm-256color", "TERM=tmux",
        "TERM=rxvt-unicode-256color COLORTERM=rxvt", "TERM=screen COLORTERM=truecolor", "TERM=screen.alacritty",
        "TERM=xterm-256color COLORTERM=truecolor STY=1.pts", "TERM=screen COLORTERM=truecolor STY=1.pts TMUX=/tmp/tmux",
    ],
    "standard": ["TERM=xterm", "TERM=linux", "TERM=vt100", "TERM=screen STY=1.pts", ""],
}  # fmt: skip


@pytest.mark.skipif(sys.platform == "win32", reason="Rich asks the console there")
def test_each_terminal_gets_the_colours_that_it_can_show():
    for depth, terminals in DEPTHS.items():
        for terminal in terminals:
            environment = dict(pair.split("=") for pair in terminal.split())
            correct_environment(environment)
            assert Console(force_terminal=True, _environ=environment).color_system == depth, terminal
