"""Every cause for refusing a move or a request at a table is listed here, and put into words."""

from dataclasses import dataclass

from lastcard.engine.cards import CardFacts
from lastcard.engine.moves import Move


@dataclass(frozen=True)
class Cause:
    """A fact that stands in the way of a move. It holds all that its words need, so it can travel alone.

    One without fields of its own goes without `@dataclass`, which would add half a millisecond to every launch.
    """


class MatchIsOver(Cause):
    """The match has its winners."""


class HandIsOver(Cause):
    """Somebody has gone out, or nobody could move."""


class HandIsUnfinished(Cause):
    """The next hand was asked for too soon."""


@dataclass(frozen=True)
class OutOfPlace(Cause):
    """The game has no such move, or has none now."""

    move: Move


@dataclass(frozen=True)
class NotHeld(Cause):
    """The seat does not hold the card."""

    card: CardFacts


@dataclass(frozen=True)
class Mismatch(Cause):
    """The card has neither the suit nor the rank of the top card."""

    card: CardFacts
    top: CardFacts


@dataclass(frozen=True)
class NotTheNamedSuit(Cause):
    """The card lacks the suit that a wild named."""

    card: CardFacts
    suit_name: str


@dataclass(frozen=True)
class NeedsASuit(Cause):
    """A wild was played without a suit."""

    card: CardFacts
    suit_word: str


@dataclass(frozen=True)
class NamesNoSuit(Cause):
    """A suit was named with a card that names none."""

    card: CardFacts
    suit_word: str


@dataclass(frozen=True)
class RunGoesOn(Cause):
    """In a run, only another card of its rank may follow."""

    rank: str


class NothingToDraw(Cause):
    """The pile is empty, and so are the discards under the top card."""


class MustDraw(Cause):
    """A pass needs a draw before it."""


class MustPlay(Cause):
    """The seat may not hold back a card that fits."""


class NoDrawsLeft(Cause):
    """The seat has drawn as often as a turn allows."""


class DrawsRemain(Cause):
    """A pass needs all the turn's draws before it."""


class MustDrawToFit(Cause):
    """A turn cannot end without a play."""


class NoPassingYet(Cause):
    """A pass is only for a seat that cannot draw."""


class OneDrawOnly(Cause):
    """The seat has had its single draw."""


class OnlyTheDrawnCard(Cause):
    """A draw rules out the cards that were held before it."""


@dataclass(frozen=True)
class HandIsFull(Cause):
    """The seat holds as many cards as it may."""

    limit: int


@dataclass(frozen=True)
class MustNameSuit(Cause):
    """A turned-up wild awaits its suit."""

    top: CardFacts
    suit_word: str


@dataclass(frozen=True)
class HoldsTheSuit(Cause):
    """The card is only for a seat that lacks the suit in force."""

    card: CardFacts
    suit_name: str


class NoChallenge(Cause):
    """The top card is not open to a challenge."""


@dataclass(frozen=True)
class NotTwoCards(Cause):
    """A declaration is only for a hand of two."""

    declaration: str


@dataclass(frozen=True)
class AlreadyDeclared(Cause):
    """The seat has declared in this turn."""

    declaration: str


@dataclass(frozen=True)
class CardsAreOwed(Cause):
    """The seat must deal with the cards that it owes, in one of these ways."""

    count: int
    may_stack: bool
    may_stack_four: bool
    may_challenge: bool


class MustSwap(Cause):
    """The seat has yet to choose whose hand to take."""


class NotATwin(Cause):
    """A jump needs the same card as the top one."""


class CannotJump(Cause):
    """The seat is to move, or lacks the card."""


class TooLateToJump(Cause):
    """The next seat has begun its turn."""


class UndeclaredTrade(Cause):
    """The jump would hand its own penalty to another seat."""


class Undeclared(Cause):
    """The play lacks its declaration, at a table that heads off penalties."""


class NotYourTurn(Cause):
    """Another seat is to move."""


class TableMovedOn(Cause):
    """The move answers a table that has since changed."""


class TooLateToUndo(Cause):
    """A finished match is not taken back."""


class NothingToUndo(Cause):
    """The seat has not moved yet."""


class OnlyWatching(Cause):
    """A watcher tried to move."""


class WatchersKeepQuiet(Cause):
    """A watcher tried to make a remark."""


@dataclass(frozen=True)
class BadRequest(Cause):
    """A shared table could not read a request. The problem is the reader's own phrase."""

    problem: str


def refusal_in_words(cause: Cause, spoken: bool = False) -> str:
    """Return a whole sentence. If it is to be spoken, its cards are in whole words."""
    return f"{refusal_without_stop(cause, spoken)}."


def refusal_without_stop(cause: Cause, spoken: bool = False) -> str:
    """The commands give a refusal in this form, at the end of a longer message."""

    def name(card: CardFacts) -> str:
        return card.spoken if spoken else card.name

    match cause:
        case MatchIsOver():
            return "The match is over"
        case HandIsOver():
            return "The hand is over"
        case HandIsUnfinished():
            return "The hand before is not finished"
        case OutOfPlace(move):
            return f"There is no place for '{move}' here"
        case NotHeld(card):
            return f"You do not hold {name(card)}"
        case Mismatch(card, top):
            return f"You cannot play {name(card)}: it does not match {name(top)}"
        case NotTheNamedSuit(card, suit_name):
            return f"You cannot play {name(card)}: {suit_name} was named"
        case NeedsASuit(card, suit_word):
            return f"{name(card)} needs a {suit_word}"
        case NamesNoSuit(card, suit_word):
            return f"{name(card)} names no {suit_word}"
        case RunGoesOn(rank):
            return f"Play another {rank}, or pass"
        case NothingToDraw():
            return "There is no card left to draw"
        case MustDraw():
            return "Draw a card before you pass"
        case MustPlay():
            return "You have a card that fits, so you must play"
        case NoDrawsLeft():
            return "You have had all your draws for this turn"
        case DrawsRemain():
            return "You may pass after your last draw"
        case MustDrawToFit():
            return "Draw until a card fits: a turn ends with a play"
        case NoPassingYet():
            return "There is no passing while you can draw"
        case OneDrawOnly():
            return "You may draw only one card a turn"
        case OnlyTheDrawnCard():
            return "After drawing, you may play only the card that you drew"
        case HandIsFull(limit):
            return f"No hand holds more than {limit} cards"
        case MustNameSuit(top, suit_word):
            return f"Name a {suit_word} for the turned-up {name(top)} first"
        case HoldsTheSuit(card, suit_name):
            return f"You hold a {suit_name} card, so {name(card)} must wait"
        case NoChallenge():
            return "This card cannot be challenged"
        case NotTwoCards(declaration):
            return f"Declare {declaration} when you hold exactly two cards"
        case AlreadyDeclared(declaration):
            return f"You have already declared {declaration}"
        case CardsAreOwed():
            return _ways_out_of_debt(cause)
        case MustSwap():
            return "Choose another seat to swap hands with"
        case NotATwin():
            return "Only the top card's exact twin can jump in, and never a wild"
        case CannotJump():
            return "Jumping in is for a seat that holds the card and is not to move"
        case TooLateToJump():
            return "It is too late to jump in"
        case UndeclaredTrade():
            return "With two cards, you cannot jump in with a card that trades your hand"
        case Undeclared():
            return "Declare before you play that card"
        case NotYourTurn():
            return "It is not your turn"
        case TableMovedOn():
            return "Too late: the table has moved on"
        case TooLateToUndo():
            return "The match is over. To try it another way, play on from its replay"
        case NothingToUndo():
            return "You have no move to take back"
        case OnlyWatching():
            return "You are only watching"
        case WatchersKeepQuiet():
            return "Watchers keep quiet"
        case BadRequest(problem):
            return problem
    raise AssertionError(cause)


def _ways_out_of_debt(debt: CardsAreOwed) -> str:
    ways_out = [f"Accept the {debt.count} cards"]
    if debt.may_stack:
        ways_out.append("answer with the same kind of card")
    if debt.may_stack_four:
        ways_out.append("with a Wild Draw Four")
    if debt.may_challenge:
        ways_out.append("challenge")
    return ", or ".join(ways_out)
