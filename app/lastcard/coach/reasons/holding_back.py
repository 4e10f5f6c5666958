"""These reasons are for drawing while a card fits. Each must tell against every card that fits, and not just one."""

from collections.abc import Callable, Iterator

from lastcard.coach.reasons import everyday, facts, urgent
from lastcard.coach.reasons.comparison import Comparison
from lastcard.coach.reasons.facts import Reason, Search
from lastcard.coach.reasons.prospect import takes_the_next_turn
from lastcard.engine.cards import Effect
from lastcard.engine.moves import DRAW, Play
from lastcard.engine.view import View

NO_HURRY = 5
"""An opponent with this many cards is some turns from going out."""
CHEAP = 5


def drawing_on_purpose(pair: Comparison) -> Iterator[Reason]:
    view = pair.view
    if not pair.worse.kept:
        return
    every_play = [Comparison(view, DRAW, move) for move in view.legal if isinstance(move, Play)]
    yield from _what_a_draw_looks_for(pair, every_play)
    kinds = [{type(reason) for reason in _against_the_card(each)} for each in every_play]
    yield from (reason for reason in _against_the_card(pair) if all(type(reason) in each for each in kinds))
    if all(each.worse.next_seat == view.next_seat for each in every_play) and _is_on_the_last_card(pair):
        yield facts.DrawsToLearn(view.next_seat)


def _is_on_the_last_card(pair: Comparison) -> bool:
    """Tell whether the next seat is an opponent with one card, which the pile could still tell something about."""
    view = pair.view
    return view.next_seat in pair.opponents and view.counts[view.next_seat] == 1 and view.draw_count > 0


def _search_for(view: View, is_wanted: Callable[[str], bool]) -> Search | None:
    """Return the wanted cards that could be drawn and then played at once, if there are any."""
    deck = view.deck

    def fits(card: str) -> bool:
        if view.effect_of(card) is Effect.DRAW_FOUR and "challenge" not in view.rules:
            return all(deck[held].suit != view.suit for held in view.hand)
        return deck[card].wild or deck[card].suit == view.suit or deck[card].rank == deck[view.top].rank

    pile = list(view.unseen_cards().elements()) if view.draw_count else view.discards[:-1]
    wanted = [card for card in pile if fits(card) and is_wanted(card)]
    return Search(tuple(deck.sort(set(wanted))), len(wanted) / len(pile)) if wanted else None


def _what_a_draw_looks_for(pair: Comparison, every_play: list[Comparison]) -> Iterator[Reason]:
    view, deck, seat = pair.view, pair.view.deck, pair.view.next_seat
    if seat not in pair.opponents or not pair.is_nearly_out(seat):
        return
    if any(each.worse.next_seat != seat or each.worse.owed or each.trades(each.worse) for each in every_play):
        return
    if search := _search_for(view, lambda card: takes_the_next_turn(view, view.effect_of(card))):
        yield facts.DrawsToStop(seat, view.counts[seat], search)
    if view.counts[seat] > 1:
        return
    reachable = {each.worse.suit for each in every_play}
    lacked = tuple(suit for suit in deck.suits if pair.seems_to_lack(seat, suit))
    if reachable.intersection(lacked):
        return
    if lacked:
        if search := _search_for(view, lambda card: deck[card].wild or deck[card].suit in lacked):
            yield facts.DrawsToBlock(seat, lacked, search)
    elif reachable == {view.suit}:
        could_go_out = any(deck[card].suit == view.suit for card in view.unseen_cards())
        if could_go_out and (search := _search_for(view, lambda card: deck[card].wild or deck[card].suit != view.suit)):
            yield facts.DrawsToChangeSuit(seat, view.suit, search)


def _against_the_card(pair: Comparison) -> Iterator[Reason]:
    view, worse, card = pair.view, pair.worse, pair.worse.card
    yield from urgent.penalties(pair)
    yield from urgent.trading_hands(pair)
    if pair.trades(worse):
        yield from everyday.a_trade_or_none(pair)
        return
    yield from everyday.saving_a_wild(pair)
    follower = worse.next_seat
    is_unchecked = follower in pair.opponents and not worse.owed
    if is_unchecked and pair.seems_to_lack(follower, view.suit) and not pair.seems_to_lack(follower, worse.suit):
        yield facts.WouldLeaveLackedSuit(card, view.suit, follower)
    if view.playable == {card}:  # Playing any other card would save this one too.
        yield from everyday.saving_an_action(pair)
    if not pair.followers(worse) and not pair.is_wild(worse):
        yield facts.WouldEmptySuit(card, worse.suit)
    if view.counts[pair.closest] >= NO_HURRY:
        yield facts.TimeToDraw(view.counts[pair.closest])
    if pair.points_shed(worse) <= CHEAP and not pair.is_nearly_out(pair.closest):
        yield facts.CheapCard(card)
