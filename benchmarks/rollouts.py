"""Two moves are compared here by playing the hand out on the engine, over many guesses at the hidden cards."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from lastcard.bots.levels import bot_named
from lastcard.bots.memory import suits_drawn_on
from lastcard.engine.events import Dealt, NamedSuit, Played
from lastcard.engine.match import Match
from lastcard.engine.moves import CHALLENGE, DECLARE, Move, Play
from lastcard.engine.scoring import same_side, standings
from lastcard.engine.view import View
from lastcard.play.computer import make_jumps

BATCH = 50
SURE = 3.0
"""A comparison stops once its gap is this many standard errors from nothing."""
MOST_MOVES = 400
OPPONENTS = "hard"


@dataclass(frozen=True)
class Gap:
    points: float
    """The first move brings this much more lead than the second, by the end of the hand."""
    error: float
    deals: int

    @property
    def is_sure(self) -> bool:
        return abs(self.points) >= SURE * self.error


def _suit_before_top(view: View) -> str:
    suits = [""]
    for event in view.history:
        match event:
            case Dealt():
                suits.append(view.deck[event.turned_up].suit)
            case NamedSuit():
                suits.append(event.suit)
            case Played():
                suits.append(event.named_suit or view.deck[event.card].suit)
    return suits[-2]


def guess(match: Match, seat: int, rng: Random) -> Match:
    """Return a match that looks the same from the seat, with the hidden cards dealt afresh.

    A seat that drew on a suit is given none of it, except as its newest card.
    """
    view, guessed = match.view(seat), match.copy()
    now, deck = guessed.round, view.deck
    unseen = list((Counter(deck.every_copy) - Counter(view.hand) - Counter(view.discards)).elements())
    for other in view.other_seats:
        lacking = suits_drawn_on(view, other)
        rng.shuffle(unseen)
        unseen.sort(key=lambda card: deck[card].suit in lacking)
        older = view.counts[other] - 1
        now.hands[other], unseen = unseen[:older], unseen[older:]
        now.hands[other].append(unseen.pop(rng.randrange(len(unseen))))
    rng.shuffle(unseen)
    now.pile = unseen[: view.draw_count]
    now.discard = [*unseen[view.draw_count :], *view.discards]
    now.seed = rng.getrandbits(32)
    if CHALLENGE in view.legal:
        suit = _suit_before_top(view)
        now.bluffed = any(deck[card].suit == suit for card in now.hands[view.previous_seat])
    return guessed


def lead_after(match: Match, seat: int, moves: list[Move], level: str, seed: int) -> float:
    """Make the moves, play the hand out with the level in the seat, and return the lead that the seat gains."""
    match, rng = match.copy(), Random(seed)
    rules, seats = match.setup.rules, range(match.setup.seats)
    levels = {other: level if other == seat else OPPONENTS for other in seats}
    for move in moves:
        match.apply(move)
    for made in range(MOST_MOVES):
        if moves or made:  # With no moves, the seat has let its jump go by.
            make_jumps(match, levels)
        if match.turn is None:
            break
        match.apply(bot_named(levels[match.turn])(match.view(match.turn), rng))
    if match.turn is not None:
        match.call_off_hand()
    against = standings(rules, match.results[-1].points)
    return fmean(against[other] for other in seats if not same_side(rules, seat, other)) - against[seat]


def as_moves(view: View, choice: Move | None, forgets: bool = False) -> list[Move]:
    """Return the moves that carry out a choice, with the declaration that it needs."""
    if choice is None:
        return []
    if isinstance(choice, Play) and DECLARE in view.legal and not forgets:
        return [DECLARE, choice]
    return [choice]


def compare(
    match: Match, seat: int, first: list[Move], second: list[Move], rng: Random, most_deals: int, level: str = "hard"
) -> Gap:
    """Play both out on the same guesses, in batches, until the gap is sure or the deals run out."""
    gaps: list[float] = []
    while True:
        for _ in range(BATCH):
            guessed, seed = guess(match, seat, rng), rng.getrandbits(32)
            gaps.append(lead_after(guessed, seat, first, level, seed) - lead_after(guessed, seat, second, level, seed))
        gap = Gap(fmean(gaps), stdev(gaps) / sqrt(len(gaps)), len(gaps))
        if gap.is_sure or gap.deals >= most_deals:
            return gap
