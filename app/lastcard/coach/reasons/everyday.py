"""These reasons tell two moves apart while nothing is urgent. They run from the weightiest to the slightest."""

from collections.abc import Iterator

from lastcard.coach.reasons.comparison import Comparison
from lastcard.coach.reasons.prospect import Prospect, unseen_cards
from lastcard.coach.reasons.urgent import DEAR, next_seat_lacks_the_suit, sends_cards
from lastcard.engine.cards import Deck, Effect
from lastcard.engine.events import Played, Rotated, Swapped
from lastcard.engine.narration import plural


def reasons(pair: Comparison) -> Iterator[str]:
    if not pair.keeps_the_hand:
        yield from a_trade_or_none(pair)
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
    yield from saving_an_action(pair)
    yield from _what_others_want(pair)
    if 0 < saving < DEAR:
        yield from _points(pair)
    yield from _shape_of_the_hand(pair)
    yield from _who_moves_next(pair)
    yield from _counting_cards(pair)


def a_trade_or_none(pair: Comparison) -> Iterator[str]:
    better, worse, deck = pair.better, pair.worse, pair.view.deck
    if pair.trades(worse) and not pair.trades(better):
        if any(deck[card].wild for card in worse.kept) and not pair.is_wild(better):
            yield f"Playing {pair.card(worse)} would give away your {pair.view.game.words.wild}"
        yield f"It saves {pair.card(worse)}, to trade hands when that gains you more"
    if pair.trades(better) and not pair.trades(worse):
        yield f"It hands on your cards, and the {plural(deck.points(better.kept), 'point')} that they would cost"
    if pair.trades(better) and pair.trades(worse) and pair.effect(better) is not pair.effect(worse):
        if pair.effect(better) is Effect.SWAP_HANDS:
            yield f"It lets you choose whose hand you get, and {pair.card(worse)} does not"
        else:
            yield f"It saves {pair.card(worse)}, which lets its holder choose whose hand to take"


def saving_a_wild(pair: Comparison) -> Iterator[str]:
    if pair.is_wild(pair.worse) and not pair.is_wild(pair.better):
        wild = pair.view.game.words.wild
        if len(pair.better.kept) == 1 and pair.better.card:
            yield f"It leaves your {wild} as your last card, to go out with"
        else:
            yield f"It saves your {wild} for when nothing else fits"


def _playing_again(pair: Comparison) -> Iterator[str]:
    deck = pair.view.deck
    plain = [card for card in pair.better.follow_ups if not deck[card].wild]
    if plain and not pair.worse.follow_ups:
        yield f"You play again, and can follow it with {deck[plain[0]].name}"


def _hindering(pair: Comparison) -> Iterator[str]:
    better, worse = pair.better, pair.worse
    if better.stopped is not None and better.stopped in pair.opponents:
        if better.taken > max(worse.taken, worse.owed):
            yield f"It makes {pair.names[better.stopped]} take {plural(better.taken, 'card')} and miss a turn"
        elif worse.stopped is None and not worse.owed:
            yield f"It makes {pair.names[better.stopped]} miss a turn"
    if better.card and better.next_seat in pair.opponents and better.owed > max(worse.taken, worse.owed):
        yield sends_cards(pair)


def _following_on(pair: Comparison) -> Iterator[str]:
    better, worse = pair.better, pair.worse
    many, few = len(pair.followers(better)), len(pair.followers(worse))
    if better.suit != worse.suit and many > few:
        other = f"only {few}" if few else "none"
        yield f"You have {many} in {pair.suit(better)} to follow it with, and {other} in {pair.suit(worse)}"


def _points(pair: Comparison) -> Iterator[str]:
    if pair.worse.card:
        points = plural(pair.points_shed(pair.better), "point")
        yield f"It gets rid of {points}, and {pair.card(pair.worse)} is worth only {pair.points_shed(pair.worse)}"


def saving_an_action(pair: Comparison) -> Iterator[str]:
    kept, spent = pair.effect(pair.worse), pair.effect(pair.better)
    if kept is Effect.NONE or kept is spent or spent is Effect.DRAW_FOUR:
        return
    if kept is Effect.REVERSE and pair.worse.stopped is None:
        yield f"It saves {pair.card(pair.worse)}, to turn play round when you need to"
    else:
        yield f"It saves {pair.card(pair.worse)}, to stop somebody later"


def _suit_chosen_by(pair: Comparison, seat: int) -> str:
    """Return the suit that the seat named with its last card, if it still has the same hand."""
    for event in reversed(pair.view.history):
        if isinstance(event, Swapped | Rotated):
            break
        if isinstance(event, Played) and event.seat == seat:
            return event.named_suit
    return ""


def _what_others_want(pair: Comparison) -> Iterator[str]:
    better, worse, partner = pair.better, pair.worse, pair.partner
    if better.suit == worse.suit:
        return
    if partner is not None:
        if _suit_chosen_by(pair, partner) == better.suit:
            yield f"Your partner {pair.names[partner]} named {pair.suit(better)}, so probably has more"
        if pair.seems_to_lack(partner, worse.suit) and not pair.seems_to_lack(partner, better.suit):
            yield f"It avoids {pair.suit(worse)}, which your partner {pair.names[partner]} drew on"
    for seat in sorted(pair.opponents, key=lambda seat: pair.view.counts[seat]):
        if _suit_chosen_by(pair, seat) == worse.suit and not pair.seems_to_lack(seat, worse.suit):
            yield f"It avoids {pair.suit(worse)}, which {pair.names[seat]} named and probably holds"


def _suits_in(deck: Deck, cards: tuple[str, ...]) -> int:
    return len({deck[card].suit for card in cards if not deck[card].wild})


def _rank_mates(deck: Deck, prospect: Prospect) -> list[str]:
    """Return the kept cards that share the played card's rank, in other suits."""
    if not prospect.card or deck[prospect.card].wild:
        return []
    return [card for card in prospect.kept if card != prospect.card and deck[card].rank == deck[prospect.card].rank]


def _shape_of_the_hand(pair: Comparison) -> Iterator[str]:
    better, worse, deck = pair.better, pair.worse, pair.view.deck
    many, few = _suits_in(deck, better.kept), _suits_in(deck, worse.kept)
    if many > few > 0:
        yield f"It leaves you {plural(many, deck.suit_word)} to match with, instead of {few}"
    mates = [card for card in _rank_mates(deck, worse) if card in better.kept]
    if len(mates) > len(_rank_mates(deck, better)):
        yield f"It keeps {pair.card(worse)} and {deck[mates[0]].name}, a pair that can change the {deck.suit_word}"
    if better.card in better.kept and worse.card and worse.card not in worse.kept:
        yield f"You have another {pair.card(better)}, but only one {pair.card(worse)}"
    dear, cheap = deck.points(pair.followers(better)), deck.points(pair.followers(worse))
    if better.suit != worse.suit and dear > cheap:
        points = plural(dear, "point")
        yield f"You have {points} to get rid of in {pair.suit(better)}, and {cheap} in {pair.suit(worse)}"


def _who_moves_next(pair: Comparison) -> Iterator[str]:
    better, worse, counts = pair.better, pair.worse, pair.view.counts
    if better.next_seat == pair.partner != worse.next_seat:
        yield f"It gives the turn to your partner {pair.who_has(better.next_seat)}"
    are_opponents = better.next_seat in pair.opponents and worse.next_seat in pair.opponents
    if are_opponents and counts[better.next_seat] > counts[worse.next_seat] and not worse.owed:
        yield f"It keeps the turn away from {pair.who_has(worse.next_seat)}"
    if better.suit != worse.suit:
        for seat in sorted(pair.opponents, key=lambda seat: counts[seat]):
            if pair.seems_to_lack(seat, better.suit) and not pair.seems_to_lack(seat, worse.suit):
                yield f"{pair.names[seat]} drew on {pair.suit(better)}, so may have none"


def _counting_cards(pair: Comparison) -> Iterator[str]:
    deck = pair.view.deck
    unseen = [deck[card] for card in unseen_cards(pair.view) if not deck[card].wild]

    def answers(prospect: Prospect) -> int:
        return sum(facts.suit == prospect.suit or facts.rank == deck[prospect.top].rank for facts in unseen)

    def openings(prospect: Prospect) -> int:
        kept = [deck[card] for card in prospect.kept if not deck[card].wild]
        return sum(any(facts.suit == own.suit or facts.rank == own.rank for own in kept) for facts in unseen)

    few, many = answers(pair.better), answers(pair.worse)
    if few < many and pair.better.next_seat in pair.opponents and not pair.better.owed:
        yield f"It is harder to follow: {few} of the cards still out would match, against {many}"
    if pair.keeps_the_hand and openings(pair.better) > openings(pair.worse):
        yield "The cards that you keep match more of those that are still out"
    if pair.keeps_the_hand and pair.better.suit != pair.worse.suit and pair.followers(pair.better):
        lasting, fleeting = (sum(facts.suit == after.suit for facts in unseen) for after in (pair.better, pair.worse))
        if lasting > fleeting:
            suit, other = pair.suit(pair.better), pair.suit(pair.worse)
            yield f"More cards are still out in {suit} than in {other}, so it should last"
