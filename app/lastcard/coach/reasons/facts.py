"""Every kind of reason is listed here. "The move" is the better one, and "the other move" is the worse.

A seat is a number, a suit is a letter, and `held` is how many cards the seat beside it has.
"""

from dataclasses import dataclass
from typing import ClassVar

from lastcard.coach.reasons.habit import Habit
from lastcard.engine.moves import Move


@dataclass(frozen=True)
class Search:
    """The cards that a draw is looking for, and the chance that the next draw is one of them."""

    cards: tuple[str, ...]
    chance: float


@dataclass(frozen=True)
class Reason:
    """A fact that is true of one move, and false of the move that it is compared with."""

    habit: ClassVar[Habit]


@dataclass(frozen=True)
class LastCard(Reason):
    """The move plays the last card."""

    habit = Habit.GOING_OUT


@dataclass(frozen=True)
class WayOut(Reason):
    """The move begins a line that goes out before anybody else moves."""

    habit = Habit.GOING_OUT
    line: tuple[Move, ...]


@dataclass(frozen=True)
class EitherGoesOut(Reason):
    """Both moves go out before anybody else moves, so neither is better."""

    habit = Habit.GOING_OUT


@dataclass(frozen=True)
class KeepsARun(Reason):
    """The move leaves a hand that could all be played in one turn, in this order, once its first card fits."""

    habit = Habit.GOING_OUT
    cards: tuple[str, ...]


@dataclass(frozen=True)
class WouldLoseTheMatch(Reason):
    """The other move goes out, which could end the match with somebody else ahead."""

    habit = Habit.GOING_OUT
    leader: int


@dataclass(frozen=True)
class PlaysAgain(Reason):
    """The seat moves again at once, and has this card to play."""

    habit = Habit.FOLLOWING_ON
    card: str


@dataclass(frozen=True)
class MustDeclare(Reason):
    """Playing without the declaration costs cards. The cost is 0 where the table would declare for the player."""

    habit = Habit.DECLARING
    cost: int


@dataclass(frozen=True)
class JumpsUndeclared(Reason):
    """The other move jumps in with one of two cards, where no declaration is possible."""

    habit = Habit.DECLARING
    cost: int


@dataclass(frozen=True)
class Stops(Reason):
    """The move takes the turn of a seat that is nearly out."""

    habit = Habit.STOPPING
    seat: int
    held: int


@dataclass(frozen=True)
class GivesCards(Reason):
    """The move gives more cards to a seat that is nearly out."""

    habit = Habit.STOPPING
    count: int
    seat: int
    held: int


@dataclass(frozen=True)
class KeepsTurnFrom(Reason):
    """The other move gives the turn to a seat with fewer cards."""

    habit = Habit.STOPPING
    seat: int
    held: int


@dataclass(frozen=True)
class SendsCards(Reason):
    """The next seat must take cards, unless it has an answer."""

    habit = Habit.ATTACKING
    count: int
    seat: int
    held: int
    is_bluff: bool


@dataclass(frozen=True)
class Hinders(Reason):
    """An opponent loses a turn, and may take cards too."""

    habit = Habit.ATTACKING
    seat: int
    taken: int


@dataclass(frozen=True)
class PassesDebtOn(Reason):
    """The move hands the cards that are owed to the next seat."""

    habit = Habit.ATTACKING
    count: int
    seat: int
    instead_of_challenging: bool


@dataclass(frozen=True)
class SavesWild(Reason):
    """The other move spends a wild card."""

    habit = Habit.SAVING_WILDS
    kept: int
    as_last_card: bool


@dataclass(frozen=True)
class WouldGiveAwayWild(Reason):
    """The other move trades away a hand with a wild card in it."""

    habit = Habit.SAVING_WILDS
    card: str


@dataclass(frozen=True)
class SavesAction(Reason):
    """The other move spends a card that could stop somebody later."""

    habit = Habit.SAVING_ACTIONS
    card: str
    only_turns_play: bool


@dataclass(frozen=True)
class SavesAnswer(Reason):
    """The other move spends a card that could pass on a larger debt."""

    habit = Habit.SAVING_ACTIONS
    card: str


@dataclass(frozen=True)
class CouldEndTheMatch(Reason):
    """Being caught with what the other move keeps would end the match, and with what this one keeps would not."""

    habit = Habit.SHEDDING_POINTS
    card: str


@dataclass(frozen=True)
class ShedsInTime(Reason):
    """The move sheds the dearer card while an opponent is nearly out."""

    habit = Habit.SHEDDING_POINTS
    points: int
    seat: int
    held: int


@dataclass(frozen=True)
class ShedsMore(Reason):
    """The move sheds the dearer card."""

    habit = Habit.SHEDDING_POINTS
    points: int
    other_card: str


@dataclass(frozen=True)
class DearerSuit(Reason):
    """The seat has more points to shed in the suit that the move leaves."""

    habit = Habit.SHEDDING_POINTS
    points: int
    suit: str
    other_points: int
    other_suit: str


@dataclass(frozen=True)
class LongerSuit(Reason):
    """The seat has more cards of the suit that the move leaves."""

    habit = Habit.FOLLOWING_ON
    count: int
    suit: str
    other_count: int
    other_suit: str


@dataclass(frozen=True)
class MoreSuits(Reason):
    """The move leaves more suits in the hand."""

    habit = Habit.KEEPING_OPTIONS
    count: int
    other_count: int


@dataclass(frozen=True)
class KeepsPair(Reason):
    """The other move breaks up two cards of one rank."""

    habit = Habit.KEEPING_OPTIONS
    card: str
    mate: str


@dataclass(frozen=True)
class PlaysSpare(Reason):
    """The seat holds two of the card, and one of the other."""

    habit = Habit.KEEPING_OPTIONS
    card: str
    other_card: str


@dataclass(frozen=True)
class NextSeatLacks(Reason):
    """The seat that moves next drew on the suit that the move leaves."""

    habit = Habit.READING_OTHERS
    seat: int
    suit: str


@dataclass(frozen=True)
class OpponentLacks(Reason):
    """An opponent drew on the suit that the move leaves."""

    habit = Habit.READING_OTHERS
    seat: int
    suit: str


@dataclass(frozen=True)
class AvoidsNamedSuit(Reason):
    """The other move leaves a suit that an opponent named."""

    habit = Habit.READING_OTHERS
    seat: int
    suit: str


@dataclass(frozen=True)
class HarderToFollow(Reason):
    """Fewer unseen cards match what the move leaves on top."""

    habit = Habit.COUNTING_CARDS
    count: int
    other_count: int


@dataclass(frozen=True)
class KeepsMoreMatches(Reason):
    """The kept cards match more of the unseen ones."""

    habit = Habit.COUNTING_CARDS


@dataclass(frozen=True)
class SuitShouldLast(Reason):
    """More cards are unseen in the suit that the move leaves."""

    habit = Habit.COUNTING_CARDS
    suit: str
    other_suit: str


@dataclass(frozen=True)
class PlaysInsteadOfDrawing(Reason):
    """The move plays a card, and the other takes one."""

    habit = Habit.PLAYING_WHAT_FITS
    is_only_card: bool


@dataclass(frozen=True)
class PlaysInsteadOfPassing(Reason):
    """The move plays a card, and the other plays none."""

    habit = Habit.PLAYING_WHAT_FITS
    in_run: bool


@dataclass(frozen=True)
class JumpsIn(Reason):
    """The move plays a card out of turn."""

    habit = Habit.PLAYING_WHAT_FITS


@dataclass(frozen=True)
class OwnTurnIsNext(Reason):
    """A jump would gain no turn."""

    habit = Habit.JUDGEMENT


@dataclass(frozen=True)
class NoTimeToDraw(Reason):
    """The other move takes a card while an opponent is nearly out."""

    habit = Habit.PLAYING_WHAT_FITS
    seat: int
    held: int


@dataclass(frozen=True)
class DrawMayNotFit(Reason):
    """The other move takes one more card, where the seat may pass."""

    habit = Habit.PLAYING_WHAT_FITS


@dataclass(frozen=True)
class DrawMayHelp(Reason):
    """Nothing fits. One more draw may find a card that does, and passing cannot."""

    habit = Habit.DRAWING_ON_PURPOSE


@dataclass(frozen=True)
class DrawsToStop(Reason):
    """No card in the hand stops the next seat, which has one card, but one that is drawn could."""

    habit = Habit.DRAWING_ON_PURPOSE
    seat: int
    search: Search | None


@dataclass(frozen=True)
class DrawsToBlock(Reason):
    """The next seat has one card, and only a drawn card could change to a suit that it drew on."""

    habit = Habit.DRAWING_ON_PURPOSE
    seat: int
    suits: tuple[str, ...]
    search: Search | None


@dataclass(frozen=True)
class DrawsToChangeSuit(Reason):
    """The next seat has one card, and only a drawn card could change the suit in force."""

    habit = Habit.DRAWING_ON_PURPOSE
    seat: int
    suit: str
    search: Search | None


@dataclass(frozen=True)
class DrawsToLearn(Reason):
    """The next seat has one card, and each card that is drawn is one that it cannot be."""

    habit = Habit.DRAWING_ON_PURPOSE
    seat: int


@dataclass(frozen=True)
class TradesDown(Reason):
    """The move trades the hand for a smaller one."""

    habit = Habit.TRADING_HANDS
    count: int
    seat: int
    held: int


@dataclass(frozen=True)
class WouldTradeUp(Reason):
    """The other move trades the hand for a larger one."""

    habit = Habit.TRADING_HANDS
    card: str
    count: int
    seat: int
    held: int


@dataclass(frozen=True)
class TakesHandFrom(Reason):
    """The move takes the hand of a seat that is nearly out."""

    habit = Habit.TRADING_HANDS
    seat: int
    held: int


@dataclass(frozen=True)
class HandsOnPoints(Reason):
    """The move gives the seat's cards to somebody else."""

    habit = Habit.TRADING_HANDS
    points: int


@dataclass(frozen=True)
class SavesTrade(Reason):
    """The other move spends a card that trades hands."""

    habit = Habit.TRADING_HANDS
    card: str


@dataclass(frozen=True)
class ChoosesHand(Reason):
    """The move trades with any seat, and the other only with a neighbour."""

    habit = Habit.TRADING_HANDS
    other_card: str


@dataclass(frozen=True)
class SavesChoiceOfHand(Reason):
    """The other move spends a card that trades with any seat."""

    habit = Habit.TRADING_HANDS
    card: str


@dataclass(frozen=True)
class SmallerHand(Reason):
    """The swap is for the smaller of two hands."""

    habit = Habit.TRADING_HANDS
    seat: int
    held: int
    other_seat: int
    other_held: int


@dataclass(frozen=True)
class WaitsLonger(Reason):
    """The swap gives a small hand to the seat that moves later."""

    habit = Habit.TRADING_HANDS
    seat: int
    other_seat: int


@dataclass(frozen=True)
class SlowsSooner(Reason):
    """The swap gives a large hand to the seat that moves sooner."""

    habit = Habit.TRADING_HANDS
    seat: int
    other_seat: int


@dataclass(frozen=True)
class WouldLoseChallenge(Reason):
    """The other move is a bluff."""

    habit = Habit.CHALLENGING
    card: str
    suit: str


@dataclass(frozen=True)
class MayBeBluffing(Reason):
    """The seat holds so many cards that one is probably of the suit."""

    habit = Habit.CHALLENGING
    seat: int
    held: int
    suit: str


@dataclass(frozen=True)
class BlufferWouldPay(Reason):
    """A challenge that succeeds sends the cards back."""

    habit = Habit.CHALLENGING
    seat: int
    count: int


@dataclass(frozen=True)
class DrewSoIsHonest(Reason):
    """The seat drew on the suit that it claims to lack."""

    habit = Habit.CHALLENGING
    seat: int
    suit: str


@dataclass(frozen=True)
class TooFewToBluff(Reason):
    """The seat holds so few cards that it probably lacks the suit."""

    habit = Habit.CHALLENGING
    seat: int
    held: int


@dataclass(frozen=True)
class WrongChallengeCosts(Reason):
    """A challenge that fails costs two more cards."""

    habit = Habit.CHALLENGING


@dataclass(frozen=True)
class TurnToPartner(Reason):
    """The move gives the turn to the partner."""

    habit = Habit.HELPING_A_PARTNER
    seat: int
    held: int


@dataclass(frozen=True)
class PartnerNamed(Reason):
    """The move leaves a suit that the partner named."""

    habit = Habit.HELPING_A_PARTNER
    seat: int
    suit: str


@dataclass(frozen=True)
class PartnerLacks(Reason):
    """The other move leaves a suit that the partner drew on."""

    habit = Habit.HELPING_A_PARTNER
    seat: int
    suit: str


@dataclass(frozen=True)
class WouldTradePartnersHand(Reason):
    """The other move passes on the hand of a partner who is nearly out."""

    habit = Habit.HELPING_A_PARTNER
    card: str
    held: int


@dataclass(frozen=True)
class SparesPartner(Reason):
    """The other swap would give the partner a larger hand."""

    habit = Habit.HELPING_A_PARTNER
    seat: int
    held: int


@dataclass(frozen=True)
class HandGoesToRightSide(Reason):
    """The swap gives a small hand to the partner, or a large one to an opponent."""

    habit = Habit.HELPING_A_PARTNER
    count: int
    to_partner: bool


@dataclass(frozen=True)
class WouldCutInOnPartner(Reason):
    """A jump would take the partner's turn."""

    habit = Habit.HELPING_A_PARTNER


@dataclass(frozen=True)
class NoChoice(Reason):
    """The rules allow no other move."""

    habit = Habit.JUDGEMENT
    move: Move
    owed: int


@dataclass(frozen=True)
class JustAsGood(Reason):
    """The other move is worth as much, to within half a point."""

    habit = Habit.JUDGEMENT
    other: Move
    is_same_card: bool
    is_alike: bool = False
    """It plays a card of the same suit, points and effect."""
    is_a_little_worse: bool = False
    """A reason against it has just been given."""


@dataclass(frozen=True)
class NoSimpleReason(Reason):
    """No single fact tells the moves apart."""

    habit = Habit.JUDGEMENT
