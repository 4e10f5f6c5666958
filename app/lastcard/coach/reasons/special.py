"""These reasons are for choices other than between two cards: draws, passes, jumps, swaps and cards that are owed."""

from collections.abc import Iterator

from lastcard.coach.reasons import facts
from lastcard.coach.reasons.comparison import Comparison
from lastcard.coach.reasons.facts import Reason
from lastcard.engine.events import Dealt, Drew, NamedSuit, Played
from lastcard.engine.moves import ACCEPT, CHALLENGE, DRAW, PASS, Jump, Play, Swap
from lastcard.engine.view import View

LARGE_HAND = 4
"""A hand of this many cards more often than not has any given suit."""


def is_about_a_swap_or_a_debt(pair: Comparison) -> bool:
    return any(isinstance(move, Swap) or move in (ACCEPT, CHALLENGE) for move in (pair.better_move, pair.worse_move))


def swaps_and_debts(pair: Comparison) -> Iterator[Reason]:
    view, better, worse = pair.view, pair.better_move, pair.worse_move
    if isinstance(better, Swap) and isinstance(worse, Swap):
        yield from _swapping(pair, better.other_seat, worse.other_seat)
    elif isinstance(better, Play):
        if pair.better.kept:
            yield facts.PassesDebtOn(view.owed, view.next_seat, instead_of_challenging=worse != ACCEPT)
    elif better == CHALLENGE:
        yield from _challenging(pair)
    elif worse == CHALLENGE:
        yield from _not_challenging(pair)
    elif isinstance(worse, Play) and pair.saves_the_only_copy:
        yield facts.SavesAnswer(worse.card)


def _swapping(pair: Comparison, chosen: int, other: int) -> Iterator[Reason]:
    view = pair.view
    own = len(view.hand)

    def wait(seat: int) -> int:
        return (seat - view.seat) * view.direction % len(view.counts)

    if other == pair.partner and view.counts[other] < own:
        yield facts.SparesPartner(other, view.counts[other])
    if chosen == pair.partner and own < view.counts[chosen]:
        yield facts.HandGoesToRightSide(own, to_partner=True)
    if view.counts[chosen] < view.counts[other]:
        yield facts.SmallerHand(chosen, view.counts[chosen], other, view.counts[other])
    if other == pair.partner and own >= view.counts[other]:
        yield facts.HandGoesToRightSide(own, to_partner=False)
    if pair.partner in (chosen, other):
        return
    if own <= view.counts[chosen] and wait(chosen) > wait(other):
        yield facts.WaitsLonger(chosen, other)
    if own > view.counts[chosen] and wait(chosen) < wait(other):
        yield facts.SlowsSooner(chosen, other)


def _suit_before_the_top_card(view: View) -> str:
    """Return an empty string if the history does not go back so far."""
    suits = [""]
    for event in view.history:
        match event:
            case Dealt():
                suits.append(view.deck[event.turned_up].suit)
            case NamedSuit():
                suits[-1] = event.suit
            case Drew():
                suits[-1] = event.suit_in_force
            case Played():
                suits.append(event.named_suit or view.deck[event.card].suit)
    return suits[-2] if len(suits) > 1 else ""


def _challenging(pair: Comparison) -> Iterator[Reason]:
    view, player = pair.view, pair.view.previous_seat
    suit = _suit_before_the_top_card(view)
    if suit and view.counts[player] >= LARGE_HAND:
        yield facts.MayBeBluffing(player, view.counts[player], suit)
    yield facts.BlufferWouldPay(player, view.owed)


def _not_challenging(pair: Comparison) -> Iterator[Reason]:
    view, player = pair.view, pair.view.previous_seat
    suit = _suit_before_the_top_card(view)
    if any(event == Drew(player, suit) for event in view.history):
        yield facts.DrewSoIsHonest(player, suit)
    if view.counts[player] < LARGE_HAND:
        yield facts.TooFewToBluff(player, view.counts[player])
    yield facts.WrongChallengeCosts()


def playing_or_not(pair: Comparison) -> Iterator[Reason]:
    """Yield the plain case for putting a card down, or for taking no more."""
    view, better, worse = pair.view, pair.better_move, pair.worse_move
    if isinstance(better, Jump) and not pair.jumps_undeclared(better):
        yield facts.JumpsIn()
    elif isinstance(better, Play) and worse == DRAW:
        yield facts.PlaysInsteadOfDrawing(is_only_card=view.playable == {better.card})
    elif isinstance(better, Play) and worse == PASS:
        yield facts.PlaysInsteadOfPassing(view.in_run)
    elif better == PASS and worse == DRAW:
        if pair.is_nearly_out(pair.closest):
            yield facts.NoTimeToDraw(pair.closest, view.counts[pair.closest])
        yield facts.DrawMayNotFit()
    elif better == DRAW and worse == PASS and not view.playable:
        yield facts.DrawMayHelp()
    elif better is None and view.turn == pair.partner:
        yield facts.WouldCutInOnPartner()
    elif better is None and view.turn == view.previous_seat:
        yield facts.OwnTurnIsNext()
