"""What a terminal is sent as a screen opens, and as the window shrinks."""

import re

from tools.pty import LASTCARD, Display, Pty
from tools.setups import position_file, prepare_quiet_home

FRAME_END = re.compile(rb"\x1b\[0m\x1b\[\d+;\d+H")


def pictures(game):
    """Return every picture that the terminal has shown, each only once in a row."""
    display, found, start = Display((game.screen.columns, game.screen.lines)), [], 0
    for end in FRAME_END.finditer(game.raw):
        display.feed(bytes(game.raw[start : end.end()]))
        start = end.end()
        if display.text.strip() and [display.text] != found[-1:]:
            found.append(display.text)
    return found


def visit(game, steps):
    """Return the picture that each key leads to, once the terminal has gone quiet."""
    settled = []
    for key, text in steps:
        game.send(key)
        game.see_in_whole_frame(text)
        game.until(lambda: not game.read(0.15))
        settled.append(game.text)
    return settled


def test_the_table_and_what_opens_over_it_are_first_seen_whole(tmp_path):
    prepare_quiet_home()
    back = ("\x1b", "Click a card")
    over = [("?", "Help for"), ("t", "Scores"), (",", "LEAVE TABLE"), ("q", "Quit Lastcard?"), ("x", "bytes free")]
    with Pty(LASTCARD, "play", position_file(tmp_path, "R1 B2 G3", "G1 G2", discard="R5")) as game:
        settled = visit(game, [("", "Your turn"), *(step for screen in over for step in (screen, back))])
        assert pictures(game) == settled


def is_reading_saves(picture):
    return "STATS" in picture and "Next: Rex" not in picture


def test_the_front_page_and_what_it_leads_to_are_first_seen_whole():
    prepare_quiet_home()
    steps = [
        ("", "Next: Rex"),
        ("j", "Keep "),
        ("\x1b", "Next: Rex"),
        ("o", "Parameters okay?"),
        ("h", "House rules of"),
    ]
    with Pty(LASTCARD) as game:
        settled = visit(game, steps)
        assert [picture for picture in pictures(game) if not is_reading_saves(picture)] == settled


def test_a_window_of_one_cell_is_survived_and_the_note_fits_a_small_one(tmp_path):
    prepare_quiet_home()
    with Pty(LASTCARD, "play", position_file(tmp_path, "R1 B2 G3", "G1 G2", discard="R5")) as game:
        game.see("Your turn")
        game.resize(1, 1)
        game.see_in_whole_frame("A")
        game.resize(30, 6)
        game.see("A little more room, please")
        game.resize(80, 24)
        game.see("Your turn")


def test_cards_that_move_leave_nothing_behind(tmp_path):
    prepare_quiet_home()
    with Pty(LASTCARD, "play", position_file(tmp_path, "RS RS RD R1 B2 B3", "G1 G2 G3", discard="R5")) as game:
        *_, after_two_plays = visit(game, [("", "Your turn"), ("4", "5 cards"), ("4", "4 cards")])
        game.clear()
        assert visit(game, [("\x0c", "4 cards")]) == [after_two_plays]
