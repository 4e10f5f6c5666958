"""A seat can make these moves. `str(move)` is the notation that saves and bots use."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Play:
    card: str
    named_suit: str = ""
    """Only a wild names a suit."""

    def __str__(self) -> str:
        if self.named_suit:
            return f"play {self.card} {self.named_suit}"
        return f"play {self.card}"


@dataclass(frozen=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class Declare:
    """Announce that the next card played will leave only one."""

    def __str__(self) -> str:
        return "one"


@dataclass(frozen=True)
class NameSuit:
    """Choose the suit for a wild that the dealer turned up."""

    named_suit: str

    def __str__(self) -> str:
        return f"colour {self.named_suit}"


@dataclass(frozen=True)
class Accept:
    """Take the cards that are owed."""

    def __str__(self) -> str:
        return "accept"


@dataclass(frozen=True)
class Challenge:
    """Claim that the top card was a bluff."""

    def __str__(self) -> str:
        return "challenge"


@dataclass(frozen=True)
class Swap:
    other_seat: int

    def __str__(self) -> str:
        return f"swap {self.other_seat}"


@dataclass(frozen=True)
class Jump:
    """Play a card out of turn."""

    seat: int
    card: str

    def __str__(self) -> str:
        return f"jump {self.seat} {self.card}"


Move = Play | Draw | Pass | Declare | NameSuit | Accept | Challenge | Swap | Jump

DRAW = Draw()
PASS = Pass()
DECLARE = Declare()
ACCEPT = Accept()
CHALLENGE = Challenge()
