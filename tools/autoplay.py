"""Plays from what the screen shows, and nothing else."""

import re
import time
from collections import Counter

from tools.pty import click_code

SETTLE_SECONDS = 0.04
"""One change can take several frames, and a button may move between them. So an answer waits for this much silence."""
MOST_REPEATS = 5
LOG_ROWS = 5
BACKSPACE = "\x7f"
NUMBERS = re.compile(r"[\d\[\] •★*]+")
"""A line of the numbers under cards has nothing else in it."""


def _lit_number(game):
    """Return the number of a card that fits, and where it is."""
    for y, line in enumerate(game.lines[8:19], 8):
        for number in re.finditer(r"\d+", line if NUMBERS.fullmatch(line) else ""):
            if game.screen.buffer[y][number.start()].bold:
                return number[0], number.start(), y
    return None


def _answer(game, mouse):
    """Return the keys to type or the cell to click, or "" if nothing is wanted of the player."""
    text = game.text

    def use(label, key):
        if not mouse:
            return key
        if label not in text:  # A button may come a frame after its question.
            return ""
        x, y = game.find(label)
        return x + 1, y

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
        return x, y
    if any(NUMBERS.fullmatch(line) and "10" in line for line in game.lines):
        number = number.zfill(2)
    return BACKSPACE + number if "Type the next digit" in text else number


def _as_input(answer):
    return answer if isinstance(answer, str) else click_code(*answer)


def next_input(game, mouse):
    """What to send now, or "" if nothing is wanted of the player."""
    return _as_input(_answer(game, mouse))


def _log(game):
    """Return the plays and the player's count of cards, which are left of the message box. Every move changes them."""
    return tuple(re.split("[╭│╰]", line)[0].rstrip() for line in game.lines[-LOG_ROWS:])


class Autoplayer:
    """It answers each question once, so that no input is left over for the next, and fails if it goes in circles."""

    def __init__(self, game, mouse):
        self.game = game
        self._mouse = mouse
        self._last_question = None
        self._times_asked = Counter()
        self._bytes_seen = 0
        self._quiet_since = time.monotonic()

    def answer(self):
        """Send an input if a new one is wanted, and return whether that was so."""
        if not self._has_settled() or not (answer := _answer(self.game, self._mouse)):
            return False
        question = (answer, _log(self.game))
        if question == self._last_question:
            return False
        self._last_question = question
        self._times_asked[question] += 1
        assert self._times_asked[question] <= MOST_REPEATS, f"{answer!r} makes no move at:\n{self.game.text}"
        self.game.send(_as_input(answer))
        return True

    def _has_settled(self):
        self.game.read(0)
        if len(self.game.raw) != self._bytes_seen:
            self._bytes_seen, self._quiet_since = len(self.game.raw), time.monotonic()
        return time.monotonic() >= self._quiet_since + SETTLE_SECONDS


def play_to_the_end(*players):
    """Return once every player is offered another match."""

    def is_over():
        return all(re.search("another match[?]|people again[?]", player.game.text) for player in players)

    while not is_over():
        players[0].game.until(lambda: any(player.answer() for player in players) or is_over())
