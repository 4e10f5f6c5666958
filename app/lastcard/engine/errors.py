"""The messages of these errors are written for the player."""

from lastcard.engine.refusals import Cause, refusal_without_stop

LONGEST_QUOTE = 40


class LastcardError(Exception):
    """A player can put this problem right. It is shown as a message, never as a traceback."""


class Unreadable(LastcardError):
    """The text does not spell a card, a move, a position or a match."""


class Illegal(LastcardError):
    """The move is well spelt, but the rules refuse it."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return refusal_without_stop(self.cause)


def quoted(value: object) -> str:
    """Return a player's input, short and free of control characters, for use inside a message."""
    text = repr(value)
    if len(text) <= LONGEST_QUOTE:
        return text
    return text[: LONGEST_QUOTE - 3] + "..."
