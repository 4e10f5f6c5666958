"""An event is something that the whole table sees happen. No event names a hidden card."""

from dataclasses import dataclass

from lastcard.engine.moves import ACCEPT, CHALLENGE, DECLARE, DRAW, PASS, Jump, Move, NameSuit, Play, Swap


@dataclass(frozen=True)
class Event:
    seat: int
    """This seat did it, or had it done to them."""


@dataclass(frozen=True)
class Dealt(Event):
    turned_up: str


@dataclass(frozen=True)
class Played(Event):
    card: str
    named_suit: str
    cards_left: int


@dataclass(frozen=True)
class Drew(Event):
    """The seat drew one card of its own accord."""

    suit_in_force: str


class Passed(Event):
    """The seat ended its turn without playing."""


class EndedRun(Passed):
    """The seat had played, and chose to keep its other cards of that rank."""


class Declared(Event):
    """The seat announced its last card."""


@dataclass(frozen=True)
class NamedSuit(Event):
    """The seat chose the suit for a turned-up wild."""

    suit: str


class Accepted(Event):
    """The seat gave no answer to the cards that it owed."""


class Challenged(Event):
    """The seat claimed that the top card was a bluff."""


@dataclass(frozen=True)
class JumpedIn(Event):
    """The seat took the turn, and the play of its card follows."""

    card: str


@dataclass(frozen=True)
class Swapped(Event):
    other_seat: int


class Rotated(Event):
    """The seat's card moved every hand along."""


@dataclass(frozen=True)
class TookCards(Event):
    """The seat was made to draw. Each subclass is one reason why."""

    count: int


class Forced(TookCards):
    """Another seat's card made it draw, and lose its turn."""


class ForgotToDeclare(TookCards):
    """It went down to one card without saying so."""


class CaughtBluffing(TookCards):
    """It lost a challenge of its own card."""


class Skipped(Event):
    """The seat lost its turn."""


class Reversed(Event):
    """The seat's card changed the direction of play."""


class Reshuffled(Event):
    """The discards became the draw pile, during the seat's turn."""


class WentOut(Event):
    """The seat played its last card, which ends the hand."""


class Blocked(Event):
    """Nobody could move, so the hand ended in the seat's turn."""


def move_behind(event: Event) -> Move | None:
    """Return the move that an event reports, or None if the event only followed from one."""
    match event:
        case Played():
            return Play(event.card, event.named_suit)
        case Drew():
            return DRAW
        case Passed():
            return PASS
        case Declared():
            return DECLARE
        case NamedSuit():
            return NameSuit(event.suit)
        case Accepted():
            return ACCEPT
        case Challenged():
            return CHALLENGE
        case JumpedIn():
            return Jump(event.seat, event.card)
        case Swapped():
            return Swap(event.other_seat)
    return None
