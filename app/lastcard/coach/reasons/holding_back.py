"""These reasons are for drawing or passing while a card fits. Each must tell against every card that fits.

The coach holds back only for one of them. By roll-outs, the network's other draws are no better than its best card.
"""

from collections.abc import Callable, Iterator

from lastcard.coach.reasons import everyday, facts, urgent
from lastcard.coach.reasons.comparison import Comparison
from lastcard.coach.reasons.facts import Reason, Search
from lastcard.coach.reasons.prospect import takes_the_next_turn
from lastcard.engine.cards import Effect
from lastcard.engine.moves import DRAW, PASS, Play
from lastcard.engine.view import View


def reasons(pair: Comparison) -> Iterator[Reason]:
    view = pair.view
    if not pair.worse.kept:
        return
    every_play = [Comparison(view, pair.better_move, move) for move in view.legal if isinstance(move, Play)]
    faces_a_last_card = view.next_seat in pair.opponents and view.counts[view.next_seat] == 1
    gives_it_the_turn = all(each.worse.next_seat == view.next_seat for each in every_play)
    draws_against_it = pair.better_move == DRAW and faces_a_last_card and gives_it_the_turn
    if draws_against_it:
        yield from _what_a_draw_looks_for(pair, every_play)
    kinds = [{type(reason) for reason in _against_the_card(each)} for each in every_play]
    yield from (reason for reason in _against_the_card(pair) if all(type(reason) in each for each in kinds))
    has_no_twins = len(view.deck.every_copy) == len(view.deck.cards)
    if draws_against_it and has_no_twins and view.draw_count:
        yield facts.DrawsToLearn(view.next_seat)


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
    if any(each.worse.owed or each.trades(each.worse) for each in every_play):
        return
    if search := _search_for(view, lambda card: takes_the_next_turn(view, view.effect_of(card))):
        yield facts.DrawsToStop(seat, search)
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
    yield from urgent.penalties(pair)
    yield from urgent.trading_hands(pair)
    yield from everyday.keeping_a_wild_from_a_trade(pair) if pair.trades(pair.worse) else everyday.saving_a_wild(pair)
    if pair.better_move == PASS:
        yield from urgent.next_seat_lacks_the_suit(pair)
