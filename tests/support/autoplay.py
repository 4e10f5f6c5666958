"""Plays from what the screen shows, and nothing else."""

import re

from tests.support.pty import click_code


def _lit_number(game):
    """The key number of a playable card, and where it is."""
    for y, line in enumerate(game.lines[8:18], 8):
        if re.fullmatch(r"[\d ▲*]+", line):
            for number in re.finditer(r"\d+", line):
                if game.screen.buffer[y][number.start()].bold:
                    return number[0], number.start(), y
    return None


def next_input(game, mouse):
    """What to send now, or "" if nothing is wanted of the player."""
    text = game.text

    def use(label, key):
        return click_code(*game.find(label)) if mouse else key

    def offered(label):
        if label not in text:
            return False
        x, y = game.find(label)
        return game.screen.buffer[y][x].bold

    if not game.whole:
        return ""
    if "is over" in text:
        return use("NEXT HAND", "\r")
    if "Name a " in text:
        return use("RED", "r") if "Name a colour" in text else use("CLUBS", "c")
    if "Pick it again" in text:
        return use("YES", "y")
    if "Your turn" not in text:
        return ""
    if not (card := _lit_number(game)):
        return use("PASS", "p") if offered("PASS") else use("DRAW", "d")
    if "declare first" in text:
        return use(" ONE ", "o")
    return click_code(card[1], card[2] - 1) if mouse else card[0]


def play_to_the_end(game, mouse):
    while True:
        keys = game.until(lambda: next_input(game, mouse) or "another match?" in game.text)
        if keys is True:
            return
        before = game.text
        game.send(keys)
        game.until(lambda before=before: game.text != before)
