import pytest

from tools.pty import LASTCARD, Pty
from tools.setups import position_file, prepare_quiet_home


@pytest.fixture
def path(tmp_path):
    prepare_quiet_home()
    return position_file(tmp_path, "2H 3H", "4H 9C", game="eights", discard="5H")


@pytest.mark.parametrize("how", ["button", "ctrl+z"])
def test_hide_gives_the_shell_back_and_fg_returns(path, how):
    with Pty("bash", "--norc", "--noprofile", "-i", env={"PS1": "shell> "}) as shell:
        shell.see("shell>")
        shell.send(f"{LASTCARD} play {path}\n")
        shell.see("Your turn")
        shell.click("Hide") if how == "button" else shell.send("\x1a")
        shell.until(lambda: b"Stopped" in shell.raw)
        assert b"Type fg to return" in shell.raw
        assert not shell.mode(1000) and not shell.mode(1049)
        shell.clear()
        shell.send("fg\n")
        shell.click("2♥")
        shell.see("You play 2♥")
        shell.send("qy")
        shell.until(lambda: not shell.mode(1049))


def test_with_no_job_control_hide_is_the_boss_screen(path):
    with Pty(LASTCARD, "play", path) as game:
        game.click("Hide")
        game.see("C:\\>")
        game.send(" ")
        assert game.see("Your turn")
