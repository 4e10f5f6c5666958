"""The installed game on a real pseudo-terminal."""

import sys

import pytest

from lastcard.engine.moves import Play
from lastcard.profile.match_files import UNFINISHED, saved_files
from tools.autoplay import Autoplayer, play_to_the_end
from tools.pty import LASTCARD, Pty
from tools.setups import position_file, prepare_home, prepare_quiet_home, saved

SHORT_ONE_SEED = 8
"""The match takes two short hands, in which the player draws, passes, declares and plays a wild card."""
LAUNCH_WITH_SHORT_EIGHTS = """
from dataclasses import replace
from lastcard.cli import main
from lastcard.play.starting import NewMatch

NewMatch.seeded = lambda self: replace(self, seed=23)
raise SystemExit(main())
"""
"""The front page has no way to choose a seed. With this one, the player draws and names a suit in one short hand."""


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
def test_a_whole_match_from_first_launch(paths, mouse):
    prepare_home(points=40, verify=mouse, opponents=2)
    paths.registration.unlink()
    with Pty(LASTCARD, "one", "--seed", SHORT_ONE_SEED, env={"SSH_TTY": "1"}) as game:
        for question in ("Register ONE?", "Parameters okay?"):
            game.see(question)
            game.click("YES") if mouse else game.send("\r")
        play_to_the_end(Autoplayer(game, mouse))
        match = saved().match
        assert match.winners and len(match.moves) == 2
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
    prepare_home(registered=False, eights_points=20)
    with Pty(sys.executable, "-c", LAUNCH_WITH_SHORT_EIGHTS, env={"SSH_TTY": "1"}) as game:
        game.see("CRAZY EIGHTS")
        game.click("CRAZY EIGHTS") if mouse else game.send("c")
        game.see("Parameters okay?")
        game.click("YES") if mouse else game.send("\r")
        play_to_the_end(Autoplayer(game, mouse))
        assert saved().match.winners
        game.click("Exit") if mouse else game.send("q")
        game.see("Quit Lastcard?")
        left, top = game.find("Quit Lastcard?")  # The lowest YES is the table's own, behind the dialog.
        game.until(lambda: game.whole and "YES" in game.lines[top + 4])
        game.click_at(left + 2, top + 4) if mouse else game.send("y")
        assert game.wait() == 0


def test_no_beep_means_no_bell_and_the_boss_takes_the_title(tmp_path):
    prepare_quiet_home(beep=False)
    with Pty(LASTCARD, "play", position_file(tmp_path, "R1 R2 R3", "R7 R8 R9", discard="R5")) as game:
        game.see("Your turn")
        game.send("1")
        game.see("Mabel plays")
        game.send("x")
        game.see("C:\\>")
        assert game.screen.title == "MS-DOS Prompt"
        assert b"\a" not in game.raw
