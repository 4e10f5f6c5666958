"""Plays from what the screen shows, and nothing else."""

import re
from itertools import cycle

from tests.support.pty import click_code

WOBBLE = cycle([0, -1])
"""Two quick clicks on the very same cell would be a double click."""


def _lit_number(game):
    """Return the number of a card that fits, and where it is."""
    for y, line in enumerate(game.lines[8:19], 8):
        for number in re.finditer(r"(?<=[\[#*])\d+", line):
            if game.screen.buffer[y][number.start()].bold:
                return number[0], number.start(), y
    return None


def next_input(game, mouse):
    """What to send now, or "" if nothing is wanted of the player."""
    text = game.text

    def use(label, key):
        if not mouse:
            return key
        if label not in text:  # A button may come a frame after its question.
            return ""
        x, y = game.find(label)
        return click_code(x + 1 + next(WOBBLE), y)

    def offered(label):
        if label not in text:
            return False
        x, y = game.find(label)
        return game.screen.buffer[y][x].bold

    if not game.whole:
        return ""
    if "is over" in text and "Press any key" in text:
        return use("NEXT HAND", "\r")
    if "Name a " in text:
        return use("RED", "r") if "Name a colour" in text else use("CLUBS", "c")
    if "Pick it again" in text:
        return use("YES", "y")
    if "Your turn" not in text:
        return ""
    if not (card := _lit_number(game)):
        return use("PASS", "p") if offered("PASS") else use("DRAW", "d")
    if "ONE first!" in text:
        return use(" ONE ", "o")
    number, x, y = card
    if mouse:
        return click_code(x + next(WOBBLE), y)
    return number.zfill(2) if re.search(r"[\[#*]10", text) else number


def play_to_the_end(game, mouse):
    while True:
        keys = game.until(lambda: next_input(game, mouse) or "another match?" in game.text)
        if keys is True:
            return
        before = game.text
        game.send(keys)
        game.until(lambda before=before: game.text != before)
