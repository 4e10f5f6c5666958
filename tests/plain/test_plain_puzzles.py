import subprocess

from lastcard.engine.moves import DECLARE
from tests.support.commands import piped, run
from tests.support.puzzles import puzzles_in, turns_of
from tools.pty import LASTCARD


def typing(lines, *args):
    return piped("\n".join(lines).encode(), *args)


def answer_to(puzzle):
    return [str(each) for view, move in turns_of(puzzle) for each in [DECLARE] * (DECLARE in view.legal) + [move]]


def test_puzzles_are_solved_and_missed_and_a_later_launch_remembers():
    first, second, *_ = puzzles = puzzles_in("draws")
    out = typing(["help", "hand", *answer_to(first), "yes", "draw", *answer_to(second), "quit"], "puzzle", "Draws")
    for words in ("lately drew on", "The best ", "Idea: read their draws.", "Not that one.", "come back"):
        assert words in out
    assert (
        "show (h): Give the answer" in out
        and "is not a move" not in out
        and out.count("Your hand:") == 1 + len([*turns_of(first), *turns_of(second)])
    )
    out = typing(["puzzles", "nonsense", "mine"])
    for words in (f"draws, 1 of {len(puzzles)}", "Second chances, 1 waiting", "is not a set", "None is waiting"):
        assert words in out


def test_a_puzzle_plays_out_in_whole_words():
    out = typing(["show", *answer_to(puzzles_in("eights chain")[0]), "no", "back"], "puzzle", "eights", "chain")
    for words in ("Best: play", "You play ", "Right! And now?", "Your turn.", "You go out.", "then out.", "come back"):
        assert words in out
    assert not set("♣♦♠♥") & set(out)


def test_a_set_that_does_not_exist_is_refused(capsys):
    assert "'tricky' is not a set of puzzles: use today" in run(capsys, "puzzle", "tricky")[2]
    status, _, error = run(capsys, "puzzle", "easy", "hard")
    assert status == 1 and "No puzzle is in all of the sets easy and hard" in error


def test_a_shown_answer_is_on_disk_before_it_is_told(paths):
    command = [LASTCARD, "--plain", "puzzle", "all"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"show\n")
        game.stdin.flush()
        assert any(b"Best:" in line for line in game.stdout)
        game.kill()
    assert b"missed" in paths.puzzles.read_bytes()
