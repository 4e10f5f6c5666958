import os
import re
import subprocess

import pytest

from lastcard.games import GAMES, LESSON_FILES
from tests.support.commands import piped
from tests.support.histories import keep
from tests.support.platforms import unix_only
from tools.pty import LASTCARD, Pty
from tools.setups import position, position_file, prepare_home, saved, saved_moves


def launched(text, *args):
    """This is `piped`, with a process of its own and real pipes."""
    done = subprocess.run([LASTCARD, "--plain", *map(str, args)], input=text, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode().replace(os.linesep, "\n")


def test_a_pipe_plays_and_a_later_launch_resumes(tmp_path):
    path = position_file(tmp_path, "W B2 R1", "G7 G8 G9", discard="R5", draw="Y1 Y2")
    out = launched(b"b2\nfly\n9\n\xffw\ngreen\nd\nset pause 12\nquit\n", "play", path)
    for line in (
        "You cannot play blue 2",
        "'fly' is not a move",
        "numbered 1 to 3",
        "You play Wild, name green.",
        "0 to 9",
    ):
        assert line in out
    assert "\x1b" not in out and "It is yellow 1." in out
    assert (saved_moves()[0], saved_moves()[2:]) == ("play W G", ["draw"])
    assert "Your hand: 1: blue 2; 2: red 1; 3: yellow 1." in launched(b"y\n")


def test_a_hint_says_how_far_behind_the_other_moves_are(tmp_path):
    out = launched(b"hint\n", "play", position_file(tmp_path, "R1", "G7 G8 G9", discard="R5"))
    assert "Hint: play red 1. It is your last card, and ends the hand." in out
    assert re.search(r"Other moves: draw, \d+ points? worse\.", out)


def test_one_is_urged_only_while_a_card_fits_and_it_is_not_declared(tmp_path):
    path = position_file(tmp_path, "R1 B2", "G7 G8 G9", discard="R5")
    before, _, after = piped(b"one\n", "play", path).partition("Your move:")
    assert "ONE first! Type one, or take 2 cards." in before
    assert "You can play" in after and "ONE first!" not in after
    assert "ONE first!" not in piped(b"", "play", position_file(tmp_path, "B1 B2", "G7 G8 G9", discard="R5"))


@unix_only
def test_the_c_locale_gets_ascii(tmp_path, monkeypatch):
    monkeypatch.setenv("LANG", "C")
    prepare_home(name="Zoë")
    out = launched(b"2h\nscores\n", "play", position_file(tmp_path, "2H 3H", "4H", game="eights", discard="5C"))
    assert "You cannot play 2 of hearts: it does not match 5 of clubs." in out and "Zoe" in out


def test_in_crazy_eights_numbers_hold_still_until_sorted(tmp_path):
    out = piped(b"d\nsort\n", "play", position_file(tmp_path, "2H", "4H", game="eights", discard="5C", draw="9D"))
    assert out.index("1: 2 of hearts; 2: 9 of diamonds") < out.index("1: 9 of diamonds; 2: 2 of hearts")


def test_house_rules_and_undo(tmp_path):
    keys = {"discard": "R5", "rules": ["party"], "draw": "Y1 Y2 Y3 Y4"}
    out = piped(b"r7\njump\nswap mabel\n", "play", position_file(tmp_path, "R7 R7 B1 B2 B3", "G1", "G2", **keys))
    assert "You swap hands with Mabel" in out and "House rules: stacking" in out
    piped(b"jump\n", "play", position_file(tmp_path, "R5 B1 B2", "G1", "G2", **keys, turn=1))
    assert saved_moves()[0] == "jump 0 R5"
    piped(b"accept\nundo\n", "play", position_file(tmp_path, "B1", "RD G1 G2 G7", **keys, turn=1))
    assert (saved_moves(), saved().practice) == (["play RD"], True)


def test_rules_from_the_command_line_are_saved(paths):
    assert "House rules: seven-cards, action-cards." in piped(b"", "eights", "--rules", "action-cards,seven-cards")
    assert "House rules: seven-cards" in piped(b"", "eights")
    assert "House rules" not in piped(b"", "eights", "--rules", "classic")


def answer(told):
    """What to type, from the words since the last answer."""
    if "Which " in told:
        return "red" if "colour" in told else "clubs"
    if "Your move:" not in told:
        return ""
    others = told.rpartition("Other moves:")[2]
    if card := re.search(r"You can play (\d+)", told):
        return "one" if "one" in others else card[1]
    return "pass" if "pass" in others else "colour B" if "colour" in others else "draw"


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_on_a_dumb_terminal(game):
    prepare_home(points=60, eights_points=40, verify=True)
    with Pty(LASTCARD, game, "--seed", 5, env={"TERM": "dumb"}) as terminal:
        seen = 0
        while True:
            terminal.until(lambda seen=seen: len(terminal.raw) > seen and terminal.raw.endswith(b": "))
            told, seen = terminal.raw[seen:].decode(), len(terminal.raw)
            if "another match" in told:
                break
            terminal.send(answer(told) + "\n")
        terminal.send("review\n")
        terminal.until(lambda: len(terminal.raw) > seen + len("review") and terminal.raw.endswith(b": "))
        terminal.send("back\nmenu\n")
        terminal.until(lambda: b"Which game" in terminal.raw)
        terminal.send("q\n")
        assert terminal.wait() == 0
        assert b"\x1b" not in terminal.raw
    assert saved().match.winners


def test_an_older_match_can_be_listed_replayed_resumed_and_deleted(tmp_path):
    for hand in ("R1 G1 G2", "R2 B1 B2"):
        piped(b"draw\n", "play", position_file(tmp_path, hand, "Y1 Y2", discard="R5"))
    said = piped(b"no\nmatches\nresume 3\nreplay 2\ndelete 1\nyes\nresume 1\n")
    assert "2: ONE against normal" in said and "numbered 1 to 2" in said and "You draw 1 card" in said
    assert saved().match.opening.hands[0] == ("R1", "G1", "G2") and "green 1" in said


def test_a_review_is_told_in_words_and_a_mistake_can_be_tried_again(paths):
    keep(paths, position("R1", "GS W4", discard="R5", moves=["draw"]))
    said = piped(b"no\nmatches\nreview 1\n2\n1\npass\ndraw\nshow\nr1\nback\nback\n")
    for words in (
        "You found the best move in 0 of 1",
        "you chose to draw. Better: play red 1",
        "numbered 1 to 1",
        "Draw a card before you pass.",
        "Not that one. That gives away",
        "Best: play red 1.",
        "The best move!",
    ):
        assert words in said


def test_rules_are_saved_even_when_there_is_no_terminal_to_play_on():
    done = subprocess.run([LASTCARD, "eights", "--rules", "seven-cards"], input=b"", capture_output=True, timeout=60)
    assert b"needs a terminal" in done.stderr
    assert "House rules: seven-cards." in piped(b"", "eights")


def test_the_daily_tells_of_a_damaged_save_that_it_sets_aside(paths):
    (paths.matches / "unfinished").mkdir(parents=True)
    (paths.matches / "unfinished" / "broken.json").write_text("{oops")
    done = subprocess.run([LASTCARD, "--plain", "daily"], input=b"", capture_output=True, timeout=60)
    assert (done.stdout + done.stderr).count(b"A saved match is damaged") == 1


@pytest.mark.parametrize("key", LESSON_FILES)
def test_a_lesson_says_what_to_type_and_is_resumed_to_its_end(key):
    typed = {
        "one": ["R7", "B5", "draw", "pass", "draw", "W green", "GS", "GR", "GD", "one", "G9", "Y9"],
        "eights": ["4H", "KC", "draw", "draw", "8S diamonds", "AD", "JD", "6D", "6S"],
    }[key]
    first = piped("\n".join(["1", *typed[:2], "quit"]).encode(), "learn", key)
    assert "must be the same.\nType " in first
    second = piped("\n".join(typed[2:]).encode(), "learn", key)
    assert re.findall(r"^Type (.+?)(?: to play .+)?\.$", second, re.MULTILINE) == typed[2:]
    assert "the lowest score wins" in second and saved().match.winners == (0,)


def test_fit_draws_until_a_card_fits(tmp_path):
    out = piped(b"fit\nf\n", "play", position_file(tmp_path, "B1 B2", "G7 G8", discard="R5", draw="Y1 G2 R9 Y4"))
    assert saved_moves() == ["draw"] * 3
    assert "It is green 2." in out and "fits already" in out and out.count("Your hand") == 2


def test_a_run_is_offered_and_a_challenged_hand_is_read_out(tmp_path):
    keys = {"discard": "R5", "turn": 1, "rules": "multiples challenge", "moves": ["play W4 G"]}
    out = piped(b"challenge\ng7\npass\n", "play", position_file(tmp_path, "G7 B7 Y1 Y2", "W4 R1 B3", **keys))
    assert out.count("Mabel showed you: blue 3, red 1.") == 1
    assert "Play another 7, or pass to keep it." in out and "You stop there." in out


@pytest.mark.parametrize(
    ("typed", "args"), [(b"quick eights\n", ()), (b"", ("eights", "--quick", "--rules", "lively"))]
)
def test_a_quick_match_is_dealt_at_once_and_stores_no_setting(paths, typed, args):
    assert "Crazy Eights, to 60." in piped(typed, *args)
    assert saved().mode == "quick" and not paths.settings.exists()


def test_commands_work_on_other_layouts_and_a_name_keeps_its_letters(tmp_path):
    prepare_home()
    path = position_file(tmp_path, "B2 B3 R1", "R7 G8 G9", discard="R5", draw="R3 Y2")
    lines = ["set name Чайка", "ыуе pause １", "привет", "\x1b[<0;12;21M\x1b[I３", "В", ";θιτ", "help"]
    out = launched("\n".join(lines).encode(), "play", path)
    assert "name is now Чайка" in out and "pause is now" in out and "'привет' is not a move" in out
    assert (saved_moves()[0], saved_moves()[2:]) == ("play R1", ["draw"])
    assert "quit (q)" not in out


def test_back_or_a_word_that_is_no_colour_takes_a_wild_back_and_help_keeps_to_the_game(tmp_path):
    out = piped(b"w\nback\nw\nzz\nhelp\nr1\n", "play", position_file(tmp_path, "W R1 B2", "G7 G8", discard="R5"))
    assert saved_moves()[0] == "play R1" and "'zz' is not a colour" in out and "'back'" not in out
    assert "one (o): Declare" in out and "sort:" not in out and "challenge" not in out


def test_help_is_answered_at_every_prompt(paths):
    keep(paths, position("R1", "G1", discard="R5"))
    out = piped(b"help\nno\nhelp\nmatches\nhelp\nback\ncircuit\n?\nback\npuzzles\nhelp\nback\n")
    assert out.count("Type quit to leave the game.") == 5 and "none of them" not in out


def test_an_unchanged_hand_is_read_out_again_only_when_asked_for(tmp_path):
    path = position_file(tmp_path, "B1 B2 G4", "R7 R8 R9", discard="R5", draw="Y1 Y2")
    before, _, after = piped(b"d\np\nhand\n", "play", path).partition("Your move: hand")
    assert (before.count("Your turn."), before.count("Your hand:"), after.count("Your hand:")) == (2, 2, 1)
