"""These reasons are for drawing while a card fits. A draw does not end the turn, so most are about that card."""

from collections.abc import Iterator

from lastcard.coach.reasons import everyday, urgent
from lastcard.coach.reasons.comparison import Comparison
from lastcard.engine.narration import plural

NO_HURRY = 5
"""An opponent with this many cards is some turns from going out."""
CHEAP = 5


def drawing_on_purpose(pair: Comparison) -> Iterator[str]:
    view, worse, card = pair.view, pair.worse, pair.card(pair.worse)
    yield from urgent.going_out(pair)
    yield from urgent.penalties(pair)
    yield from urgent.trading_hands(pair)
    if not worse.kept:
        return
    if pair.trades(worse):
        yield from everyday.a_trade_or_none(pair)
        return
    yield from everyday.saving_a_wild(pair)
    follower = worse.next_seat
    is_unchecked = follower in pair.opponents and not worse.owed
    if is_unchecked and pair.seems_to_lack(follower, view.suit) and not pair.seems_to_lack(follower, worse.suit):
        yield f"Playing {card} would change from {pair.suit(pair.better)}, which {pair.names[follower]} drew on"
    if is_unchecked and pair.is_nearly_out(follower):
        yield f"Playing {card} would not stop {pair.who_has(follower)}"
    yield from everyday.saving_an_action(pair)
    if not pair.followers(worse) and not pair.is_wild(worse):
        yield f"Playing {card} would leave you with nothing in {pair.suit(worse)}"
    if view.counts[pair.closest] >= NO_HURRY:
        yield f"No opponent has under {pair.cards_of(pair.closest)}, so there is time to draw for a better one"
    if pair.points_shed(worse) <= CHEAP:
        yield f"You may draw a better card, and {card} is worth only {plural(pair.points_shed(worse), 'point')}"
