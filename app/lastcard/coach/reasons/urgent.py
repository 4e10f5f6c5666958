"""These reasons outweigh all others: going out, trading hands, a seat that is nearly out, and the end of the match."""

from collections.abc import Iterator

from lastcard.bots.habits import is_bluff
from lastcard.coach.reasons import facts
from lastcard.coach.reasons.comparison import NEARLY_OUT, Comparison
from lastcard.coach.reasons.facts import Reason
from lastcard.coach.reasons.prospect import Prospect, run_after
from lastcard.engine.cards import Effect
from lastcard.engine.house_rules import highest_wins
from lastcard.engine.moves import Play
from lastcard.engine.scoring import leaders, points_to_go

DEAR = 10
"""A difference of this many points matters when an opponent is nearly out."""


def reasons(pair: Comparison) -> Iterator[Reason]:
    yield from penalties(pair)
    yield from _keeping_a_run(pair)
    yield from trading_hands(pair)
    if not pair.trades(pair.better) and not pair.trades(pair.worse):
        yield from _seats_nearly_out(pair)
    if pair.keeps_the_hand:
        yield from _getting_caught(pair)


def going_out(pair: Comparison) -> Iterator[Reason]:
    view, better, worse = pair.view, pair.better, pair.worse
    if better.way_out:
        yield facts.WayOut(better.way_out) if better.kept else facts.LastCard()
    elif not worse.kept and better.kept:
        # A last card is no way out only when it would lose the match.
        yield facts.WouldLoseTheMatch(leaders(view.rules, view.scores)[0])


def _keeping_a_run(pair: Comparison) -> Iterator[Reason]:
    if pair.better.way_out or not pair.keeps_the_hand or not pair.worse.card:
        return
    if (run := run_after(pair.view, pair.better)) and not run_after(pair.view, pair.worse):
        yield facts.KeepsARun(run)


def penalties(pair: Comparison) -> Iterator[Reason]:
    view = pair.view
    if pair.jumps_undeclared(pair.worse_move):
        yield facts.JumpsUndeclared(view.game.forgetting_costs)
    bluffs = isinstance(pair.worse_move, Play) and is_bluff(view, pair.worse_move)
    if bluffs and pair.better.card != pair.worse.card:
        yield facts.WouldLoseChallenge(pair.worse.card, view.suit)


def _giver(pair: Comparison, prospect: Prospect) -> int:
    """Return the seat whose hand a trade would bring. A swap is taken to be with the opponent who has fewest cards."""
    return pair.closest if pair.effect(prospect) is Effect.SWAP_HANDS else pair.view.previous_seat


def _size_after(pair: Comparison, prospect: Prospect) -> int:
    return pair.view.counts[_giver(pair, prospect)] if pair.trades(prospect) else len(prospect.kept)


def trading_hands(pair: Comparison) -> Iterator[Reason]:
    view, better, worse = pair.view, pair.better, pair.worse
    is_smaller = _size_after(pair, better) < _size_after(pair, worse)
    if pair.trades(better) and is_smaller and _size_after(pair, better) < len(better.kept):
        giver = _giver(pair, better)
        yield facts.TradesDown(len(better.kept), giver, view.counts[giver])
    if pair.trades(worse) and is_smaller and _size_after(pair, worse) > len(worse.kept):
        giver = _giver(pair, worse)
        yield facts.WouldTradeUp(worse.card, len(worse.kept), giver, view.counts[giver])
    only_worse_rotates = pair.effect(worse) is Effect.ROTATE_HANDS and pair.effect(better) is not Effect.ROTATE_HANDS
    if only_worse_rotates and worse.kept and pair.partner is not None and pair.is_nearly_out(pair.partner):
        yield facts.WouldTradePartnersHand(worse.card, view.counts[pair.partner])
    if pair.trades(better) and not pair.trades(worse) and pair.is_nearly_out(pair.closest):
        yield facts.TakesHandFrom(pair.closest, view.counts[pair.closest])


def _seats_nearly_out(pair: Comparison) -> Iterator[Reason]:
    better, worse, counts = pair.better, pair.worse, pair.view.counts
    if better.stopped in pair.opponents and better.stopped is not None and pair.is_nearly_out(better.stopped):
        if worse.stopped != better.stopped:
            yield facts.Stops(better.stopped, counts[better.stopped])
        elif better.taken > worse.taken:
            yield facts.GivesCards(better.taken, better.stopped, counts[better.stopped])
    threatens = better.next_seat in pair.opponents and better.owed > max(worse.owed, worse.taken)
    if threatens and pair.is_nearly_out(better.next_seat):
        yield sends_cards(pair)
    if better.next_seat != worse.next_seat:
        is_a_danger = worse.next_seat in pair.opponents and pair.is_nearly_out(worse.next_seat) and not worse.owed
        is_safer = better.next_seat not in pair.opponents or counts[better.next_seat] > counts[worse.next_seat]
        if is_a_danger and is_safer:
            yield facts.KeepsTurnFrom(worse.next_seat, counts[worse.next_seat])
        if better.next_seat == pair.partner and pair.is_nearly_out(better.next_seat):
            yield facts.TurnToPartner(better.next_seat, counts[better.next_seat])
    if better.next_seat in pair.opponents and pair.is_nearly_out(better.next_seat):
        yield from next_seat_lacks_the_suit(pair)


def sends_cards(pair: Comparison) -> Reason:
    bluffs = isinstance(pair.better_move, Play) and is_bluff(pair.view, pair.better_move)
    seat = pair.better.next_seat
    return facts.SendsCards(pair.better.owed, seat, pair.view.counts[seat], bluffs)


def next_seat_lacks_the_suit(pair: Comparison) -> Iterator[Reason]:
    def is_stuck(prospect: Prospect) -> bool:
        is_an_opponents_turn = prospect.next_seat in pair.opponents and not prospect.owed and bool(prospect.kept)
        return is_an_opponents_turn and pair.seems_to_lack(prospect.next_seat, prospect.suit)

    if is_stuck(pair.better) and not is_stuck(pair.worse) and not pair.trades(pair.better):
        yield facts.NextSeatLacks(pair.better.next_seat, pair.better.suit)


def _getting_caught(pair: Comparison) -> Iterator[Reason]:
    view, better, worse = pair.view, pair.better, pair.worse
    saving = pair.points_shed(better) - pair.points_shed(worse)
    fewest = view.counts[pair.closest]
    if saving > 0 and fewest <= NEARLY_OUT + 1:
        scorer = pair.closest if highest_wins(view.rules) else view.seat
        room = points_to_go(view.game, view.rules, view.target, [view.scores[scorer]])
        if view.deck.points(better.kept) < room <= view.deck.points(worse.kept):
            yield facts.CouldEndTheMatch(better.card)
    if saving >= DEAR and fewest <= NEARLY_OUT and len(better.kept) >= fewest:
        yield facts.ShedsInTime(pair.points_shed(better), pair.closest, fewest)
