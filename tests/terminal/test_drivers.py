"""What our driver sends and asks for, and the game on a driver that is not ours."""

import os
import select
import subprocess

import pytest

from tools.pty import LASTCARD, PATIENCE_SECONDS, Display, Pty, click_code
from tools.setups import position_file, prepare_quiet_home, saved_moves

CLICKS, HOVER = 1000, 1003
"""These are the terminal's modes for reporting the mouse."""
SILENCE_SECONDS = 1.1
"""A blinking caret or a ticking clock would never leave the line quiet for this long."""


@pytest.fixture
def path(tmp_path):
    return position_file(tmp_path, "R1 R2 B3", "R7 R8 R9", discard="R5")


def test_nothing_is_sent_while_the_player_thinks_even_with_motion_on(path):
    prepare_quiet_home(motion="on")
    with Pty(LASTCARD, "play", path) as table, Pty(LASTCARD, "one") as form:
        table.see("Your turn")
        form.click("Name")
        form.see("▌ Name")
        form.send("Amy")
        form.see("Amy")
        table.until(lambda: table.read(SILENCE_SECONDS) + form.read(0) == 0)


@pytest.mark.parametrize(
    ("home", "clicks", "hover"),
    [({"motion": "off"}, True, False), ({"mouse": False}, False, False), ({"registered": False}, False, False)],
)
def test_mouse_reporting_follows_the_settings_and_the_edition(path, home, clicks, hover):
    prepare_quiet_home(**{"motion": "auto", **home})
    with Pty(LASTCARD, "play", path) as game:
        game.see("Your turn")
        assert (game.mode(CLICKS), game.mode(HOVER)) == (clicks, hover)


def test_hover_works_over_ssh_until_motion_is_turned_off(path):
    prepare_quiet_home(motion="auto")
    with Pty(LASTCARD, "play", path, env={"SSH_TTY": "1"}) as game:
        game.see("Your turn")
        assert game.mode(HOVER)
        x, y = game.until(lambda: game.whole and game.find("B3"))
        game.send(f"\x1b[<35;{x + 1};{y + 1}M")
        game.until(lambda: game.whole and game.find("B3")[1] < y)
        game.send(",")
        game.click("Motion")
        game.see("▌ Motion")
        game.send("\x1b[D")
        game.until(lambda: not game.mode(HOVER) and game.mode(CLICKS))


class Browser(Display):
    """This talks to Textual's web driver through pipes, in packets of a kind, a length and the data."""

    def __init__(self, process):
        super().__init__()
        self._process = process
        assert self._take(13) == b"__GANGLION__\n"

    def _take(self, count):
        data = b""
        while len(data) < count:
            assert select.select([self._process.stdout], [], [], PATIENCE_SECONDS)[0], self.text
            more = os.read(self._process.stdout.fileno(), count - len(data))
            assert more, "The game has ended."
            data += more
        return data

    def see(self, text):
        while not self.shows(text):
            header = self._take(5)
            data = self._take(int.from_bytes(header[1:]))
            if header.startswith(b"D"):
                self.feed(data.replace(b"\n", b"\r\n"))

    def send(self, keys):
        self._process.stdin.write(b"D" + len(keys).to_bytes(4) + keys.encode())


def test_the_game_runs_on_the_web_driver_with_no_terminal(path):
    prepare_quiet_home()
    env = {**os.environ, "TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([LASTCARD, "play", path], env=env, **pipes) as process:
        try:
            browser = Browser(process)
            browser.see("Your turn")
            browser.see("R2")
            browser.send(click_code(*browser.find("R2")))
            browser.see("Mabel plays")
            browser.send("\x1a")
            browser.see("C:\\>")
            browser.send(" ")
            browser.see("Your turn")
            browser.send("q")
            browser.see("Quit Lastcard?")
            browser.send("y")
            process.communicate(timeout=PATIENCE_SECONDS)
        finally:
            process.kill()
    assert (process.returncode, saved_moves()[0]) == (0, "play R2")
