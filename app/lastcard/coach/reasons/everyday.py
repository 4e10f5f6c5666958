"""These reasons tell two moves apart while nothing is urgent. They run from the weightiest to the slightest."""

from collections.abc import Iterator

from lastcard.coach.reasons import facts
from lastcard.coach.reasons.comparison import Comparison
from lastcard.coach.reasons.facts import Reason
from lastcard.coach.reasons.prospect import Prospect, takes_the_next_turn
from lastcard.coach.reasons.urgent import DEAR, next_seat_lacks_the_suit, sends_cards
from lastcard.engine.cards import Deck, Effect
from lastcard.engine.events import Played, Rotated, Swapped


def reasons(pair: Comparison) -> Iterator[Reason]:
    if not pair.keeps_the_hand:
        yield from keeping_a_wild_from_a_trade(pair)
        yield from _a_trade_or_none(pair)
        yield from _counting_cards(pair)
        return
    saving = pair.points_shed(pair.better) - pair.points_shed(pair.worse)
    yield from saving_a_wild(pair)
    yield from _playing_again(pair)
    yield from _hindering(pair)
    yield from next_seat_lacks_the_suit(pair)
    yield from _following_on(pair)
    if saving >= DEAR:
        yield from _points(pair)
    yield from _saving_an_action(pair)
    yield from _what_others_want(pair)
    if 0 < saving < DEAR:
        yield from _points(pair)
    yield from _shape_of_the_hand(pair)
    yield from _who_moves_next(pair)
    yield from _counting_cards(pair)


def keeping_a_wild_from_a_trade(pair: Comparison) -> Iterator[Reason]:
    gives_one_away = pair.trades(pair.worse) and any(pair.view.deck[card].wild for card in pair.worse.kept)
    if gives_one_away and not pair.trades(pair.better) and not pair.is_wild(pair.better):
        yield facts.WouldGiveAwayWild(pair.worse.card)


def _a_trade_or_none(pair: Comparison) -> Iterator[Reason]:
    better, worse, deck = pair.better, pair.worse, pair.view.deck
    if pair.trades(worse) and not pair.trades(better) and pair.saves_the_only_copy:
        yield facts.SavesTrade(worse.card)
    if pair.trades(better) and not pair.trades(worse):
        yield facts.HandsOnPoints(deck.points(better.kept))
    if pair.trades(better) and pair.trades(worse) and pair.effect(better) is not pair.effect(worse):
        if pair.effect(better) is Effect.SWAP_HANDS:
            yield facts.ChoosesHand(worse.card)
        elif pair.saves_the_only_copy:
            yield facts.SavesChoiceOfHand(worse.card)


def saving_a_wild(pair: Comparison) -> Iterator[Reason]:
    if pair.is_wild(pair.worse) and not pair.is_wild(pair.better):
        kept = sum(pair.view.deck[card].wild for card in pair.better.kept)
        yield facts.SavesWild(kept, as_last_card=len(pair.better.kept) == 1 and bool(pair.better.card))


def _playing_again(pair: Comparison) -> Iterator[Reason]:
    deck = pair.view.deck
    plain = [card for card in pair.better.follow_ups if not deck[card].wild]
    if plain and not pair.worse.follow_ups:
        yield facts.PlaysAgain(plain[0])


def _hindering(pair: Comparison) -> Iterator[Reason]:
    better, worse = pair.better, pair.worse
    if better.stopped is not None and better.stopped in pair.opponents:
        if better.taken > max(worse.taken, worse.owed):
            yield facts.Hinders(better.stopped, better.taken)
        elif worse.stopped is None and not worse.owed:
            yield facts.Hinders(better.stopped, 0)
    if better.card and better.next_seat in pair.opponents and better.owed > max(worse.taken, worse.owed):
        yield sends_cards(pair)


def _following_on(pair: Comparison) -> Iterator[Reason]:
    better, worse = pair.better, pair.worse
    many, few = len(pair.followers(better)), len(pair.followers(worse))
    if better.suit != worse.suit and many > few:
        yield facts.LongerSuit(many, better.suit, few, worse.suit)


def _points(pair: Comparison) -> Iterator[Reason]:
    if pair.worse.card:
        yield facts.ShedsMore(pair.points_shed(pair.better), pair.worse.card)


def _saving_an_action(pair: Comparison) -> Iterator[Reason]:
    kept, spent = pair.effect(pair.worse), pair.effect(pair.better)
    if kept is Effect.NONE or kept is spent or spent is Effect.DRAW_FOUR or not pair.saves_the_only_copy:
        return
    only_turns_play = kept is Effect.REVERSE and pair.worse.stopped is None
    if takes_the_next_turn(pair.view, kept):
        yield facts.SavesAction(pair.worse.card, only_turns_play)


def _suit_chosen_by(pair: Comparison, seat: int) -> str:
    """Return the suit that the seat named with its last card, if it still has the same hand."""
    for event in reversed(pair.view.history):
        if isinstance(event, Swapped | Rotated):
            break
        if isinstance(event, Played) and event.seat == seat:
            return event.named_suit
    return ""


def _what_others_want(pair: Comparison) -> Iterator[Reason]:
    better, worse, partner = pair.better, pair.worse, pair.partner
    if better.suit == worse.suit:
        return
    if partner is not None:
        if _suit_chosen_by(pair, partner) == better.suit:
            yield facts.PartnerNamed(partner, better.suit)
        if pair.seems_to_lack(partner, worse.suit) and not pair.seems_to_lack(partner, better.suit):
            yield facts.PartnerLacks(partner, worse.suit)
    for seat in sorted(pair.opponents, key=lambda seat: pair.view.counts[seat]):
        if _suit_chosen_by(pair, seat) == worse.suit and not pair.seems_to_lack(seat, worse.suit):
            yield facts.AvoidsNamedSuit(seat, worse.suit)


def _suits_in(deck: Deck, cards: tuple[str, ...]) -> int:
    return len({deck[card].suit for card in cards if not deck[card].wild})


def _rank_mates(deck: Deck, prospect: Prospect) -> list[str]:
    """Return the kept cards that share the played card's rank, in other suits."""
    if not prospect.card or deck[prospect.card].wild:
        return []
    return [card for card in prospect.kept if card != prospect.card and deck[card].rank == deck[prospect.card].rank]


def _shape_of_the_hand(pair: Comparison) -> Iterator[Reason]:
    better, worse, deck = pair.better, pair.worse, pair.view.deck
    many, few = _suits_in(deck, better.kept), _suits_in(deck, worse.kept)
    if many > few > 0:
        yield facts.MoreSuits(many, few)
    mates = [card for card in _rank_mates(deck, worse) if card in better.kept]
    if pair.saves_the_only_copy and len(mates) > len(_rank_mates(deck, better)):
        yield facts.KeepsPair(worse.card, mates[0])
    if better.card in better.kept and worse.card and worse.card not in worse.kept:
        yield facts.PlaysSpare(better.card, worse.card)
    dear, cheap = deck.points(pair.followers(better)), deck.points(pair.followers(worse))
    if better.suit != worse.suit and dear > cheap:
        yield facts.DearerSuit(dear, better.suit, cheap, worse.suit)


def _who_moves_next(pair: Comparison) -> Iterator[Reason]:
    better, worse, counts = pair.better, pair.worse, pair.view.counts
    if better.next_seat == pair.partner != worse.next_seat:
        yield facts.TurnToPartner(better.next_seat, counts[better.next_seat])
    are_opponents = better.next_seat in pair.opponents and worse.next_seat in pair.opponents
    if are_opponents and counts[better.next_seat] > counts[worse.next_seat] and not worse.owed:
        yield facts.KeepsTurnFrom(worse.next_seat, counts[worse.next_seat])
    if better.suit != worse.suit:
        for seat in sorted(pair.opponents, key=lambda seat: counts[seat]):
            if pair.seems_to_lack(seat, better.suit) and not pair.seems_to_lack(seat, worse.suit):
                yield facts.OpponentLacks(seat, better.suit)


def _counting_cards(pair: Comparison) -> Iterator[Reason]:
    deck = pair.view.deck
    unseen = [deck[card] for card in pair.view.unseen_cards().elements() if not deck[card].wild]

    def answers(prospect: Prospect) -> int:
        return sum(other.suit == prospect.suit or other.rank == deck[prospect.top].rank for other in unseen)

    def openings(prospect: Prospect) -> int:
        kept = [deck[card] for card in prospect.kept if not deck[card].wild]
        return sum(any(other.suit == own.suit or other.rank == own.rank for own in kept) for other in unseen)

    few, many = answers(pair.better), answers(pair.worse)
    if few < many and pair.better.next_seat in pair.opponents and not pair.better.owed:
        yield facts.HarderToFollow(few, many)
    if pair.keeps_the_hand and openings(pair.better) > openings(pair.worse):
        yield facts.KeepsMoreMatches()
    if pair.keeps_the_hand and pair.better.suit != pair.worse.suit and pair.followers(pair.better):
        lasting, fleeting = (sum(other.suit == after.suit for other in unseen) for after in (pair.better, pair.worse))
        if lasting > fleeting:
            yield facts.SuitShouldLast(pair.better.suit, pair.worse.suit)
