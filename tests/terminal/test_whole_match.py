"""The installed game on a real pseudo-terminal."""

import pytest

from lastcard.engine.moves import Play
from lastcard.profile.match_files import UNFINISHED, saved_files
from tests.support.autoplay import play_to_the_end
from tests.support.pty import LASTCARD, Pty
from tests.support.setups import position_file, prepare_home, saved


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
def test_a_whole_match_from_first_launch(paths, mouse):
    prepare_home(points=80, verify=mouse, opponents=2)
    paths.registration.unlink()
    with Pty(LASTCARD, "one", "--seed", 3, env={"SSH_TTY": "1"}) as game:
        for question in ("Register ONE?", "Parameters okay?"):
            game.see(question)
            game.click("YES") if mouse else game.send("\r")
        play_to_the_end(game, mouse)
        match = saved().match
        assert match.winners
        assert game.raw.count(b"\a") == sum(isinstance(move, Play) for hand in match.moves for move in hand)
        game.click("NO") if mouse else game.send("n")
        game.see("CRAZY EIGHTS")
        game.click("Quit") if mouse else game.send("q")
        game.see("Quit Lastcard?")
        game.click("YES") if mouse else game.send("y")
        assert game.wait() == 0
        assert game.restored()
    assert not list(saved_files(paths.matches, UNFINISHED))


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
def test_crazy_eights_from_launch_to_exit_without_registering(mouse):
    prepare_home(registered=False, eights_points=40)
    with Pty(LASTCARD, env={"SSH_TTY": "1"}) as game:
        game.see("CRAZY EIGHTS")
        game.click("CRAZY EIGHTS") if mouse else game.send("c")
        game.see("Parameters okay?")
        game.click("YES") if mouse else game.send("\r")
        play_to_the_end(game, mouse)
        assert saved().match.winners
        game.click("Exit") if mouse else game.send("q")
        game.see("Quit Lastcard?")
        left, top = game.find("Quit Lastcard?")  # The lowest YES is the table's own, behind the dialog.
        game.until(lambda: game.whole and "YES" in game.lines[top + 4])
        game.click_at(left + 2, top + 4) if mouse else game.send("y")
        assert game.wait() == 0


def test_no_beep_means_no_bell_and_the_boss_takes_the_title(tmp_path):
    prepare_home(beep=False)
    with Pty(LASTCARD, "play", position_file(tmp_path, "R1 R2 R3", "R7 R8 R9", discard="R5")) as game:
        game.see("Your turn")
        game.send("1")
        game.see("Mabel plays")
        game.send("x")
        game.see("C:\\>")
        assert game.screen.title == "MS-DOS Prompt"
        assert b"\a" not in game.raw
