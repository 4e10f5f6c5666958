"""Plays from what the screen shows, and nothing else."""

import re
from collections import Counter

from tools.pty import Display, Pty, click_code

MOST_REPEATS = 5
LOG_ROWS = 5
BACKSPACE = "\x7f"
NUMBERS = re.compile(r"[\d\[\] •★*]+")
"""A line of the numbers under cards has nothing else in it."""
FRAME = re.compile("[╭│╰]")
OWN_COUNT = re.compile(r"· (\d+) cards?")

Answer = str | tuple[int, int]
"""These are keys to type, or a cell to click."""
Question = tuple[Answer, tuple[str, ...]]
"""A question is known by its answer and by the plays that came before it."""


def _numbers(game: Display) -> list[tuple[str, int, int]]:
    """Return the numbers under the player's cards, each with where it is."""
    lines = list(enumerate(game.lines))
    is_large = game.screen.lines > 24  # The hand is then at the bottom, with the message box beside it.
    near_hand = [(y, FRAME.split(line)[0]) for y, line in lines[-4:]] if is_large else lines[8:19]
    rows = [(y, line) for y, line in near_hand if NUMBERS.fullmatch(line)]
    return [(number[0], number.start(), y) for y, line in rows for number in re.finditer(r"\d+", line)]


def _lit_number(game: Display) -> tuple[str, int, int] | None:
    """Return the number of a card that fits, and where it is."""
    return next(((number, x, y) for number, x, y in _numbers(game) if game.screen.buffer[y][x].bold), None)


def _hand_matches_prompt(game: Display) -> bool:
    """Tell whether the hand is the one that is being asked about.

    A new card comes a frame or more after its prompt, and a flying card can hide the numbers.
    """
    shown = {number for number, _, _ in _numbers(game)}
    count = OWN_COUNT.search(game.lines[-1])
    if not count or not shown >= {str(number) for number in range(1, int(count[1]) + 1)}:
        return False
    return not game.shows("Nothing fits" if _lit_number(game) else "Click a card")


def _answer(game: Display, mouse: bool) -> Answer:
    """Return what to type or click, or "" if nothing is wanted of the player."""
    text = game.text

    def use(label: str, key: str) -> Answer:
        if not mouse:
            return key
        if label not in text:  # A button may come a frame after its question.
            return ""
        x, y = game.find(label)
        return x + 1, y

    def offered(label: str) -> bool:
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
    if any(each == "10" for each, _, _ in _numbers(game)):
        number = number.zfill(2)
    return BACKSPACE + number if "Type the next digit" in text else number


def _as_input(answer: Answer) -> str:
    return answer if isinstance(answer, str) else click_code(*answer)


def next_input(game: Display, mouse: bool) -> str:
    """What to send now, or "" if nothing is wanted of the player."""
    return _as_input(_answer(game, mouse))


def _log(game: Display) -> tuple[str, ...]:
    """Return the plays and the player's count of cards, which are left of the message box. Every move changes them."""
    return tuple(FRAME.split(line)[0].rstrip() for line in game.lines[-LOG_ROWS:])


class Autoplayer:
    """It answers each question once, so that no input is left over for the next, and fails if it goes in circles."""

    def __init__(self, game: Pty, mouse: bool) -> None:
        self.game = game
        self._mouse = mouse
        self._last_question: Question | None = None
        self._times_asked: Counter[Question] = Counter()

    def answer(self) -> bool:
        """Send an input if a new one is wanted, and return whether that was so."""
        self.game.read(0)
        if "Your turn" in self.game.text and not _hand_matches_prompt(self.game):
            return False
        if not (answer := _answer(self.game, self._mouse)):
            return False
        question = (answer, _log(self.game))
        if question == self._last_question:
            return False
        self._last_question = question
        self._times_asked[question] += 1
        assert self._times_asked[question] <= MOST_REPEATS, f"{answer!r} makes no move at:\n{self.game.text}"
        self.game.note_last_press_arrived()
        self.game.send(_as_input(answer))
        return True


def play_to_the_end(*players: Autoplayer) -> None:
    """Return once every player is offered another match."""

    def is_over() -> bool:
        return all(re.search("another match[?]|people again[?]", player.game.text) for player in players)

    while not is_over():
        players[0].game.until(lambda: any(player.answer() for player in players) or is_over())
