import subprocess

from lastcard.engine.moves import DECLARE
from tests.support.pty import LASTCARD
from tests.support.puzzles import puzzles_in, view_of
from tests.support.setups import run


def piped(lines, *args):
    done = subprocess.run([LASTCARD, "--plain", *args], input="\n".join(lines), capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def answer_to(puzzle):
    return ["one"] * (DECLARE in view_of(puzzle).legal) + [str(puzzle.best)]


def test_puzzles_are_solved_and_missed_and_a_later_launch_remembers():
    first, second, *_ = puzzles = puzzles_in("draws")
    out = piped(["help", "hand", *answer_to(first), "yes", "draw", *answer_to(second), "quit"], "puzzle", "Draws")
    for words in ("lately drew on", "The best move!", "Idea: read their draws.", "Not that one.", "come back"):
        assert words in out
    assert "show (h): Give the answer" in out and "is not a move" not in out and out.count("Your hand:") == 3
    out = piped(["puzzles", "nonsense", "mine"])
    for words in (f"draws, 1 of {len(puzzles)}", "Second chances, 1 waiting", "is not a set", "None is waiting"):
        assert words in out


def test_a_set_that_does_not_exist_is_refused(capsys):
    assert "'tricky' is not a set of puzzles: use today" in run(capsys, "puzzle", "tricky")[2]
    status, _, error = run(capsys, "puzzle", "easy", "hard")
    assert status == 1 and "No puzzle is in all of the sets easy and hard" in error
