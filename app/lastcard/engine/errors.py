"""Errors whose message is written for the player."""


class LastcardError(Exception):
    """Something a player can put right. Shown as a message, never as a traceback."""


class Unreadable(LastcardError):
    """Text that does not spell a card, a move, a position or a match."""


class Illegal(LastcardError):
    """A well-spelt move that the rules refuse."""


def quoted(value: object) -> str:
    """A player's input, short and free of control characters, for use inside a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."
