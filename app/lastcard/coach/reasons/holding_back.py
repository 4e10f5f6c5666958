"""These reasons are for drawing while a card fits. A draw does not end the turn, so most are about that card."""

from collections.abc import Iterator

from lastcard.coach.reasons import everyday, facts, urgent
from lastcard.coach.reasons.comparison import Comparison
from lastcard.coach.reasons.facts import Reason

NO_HURRY = 5
"""An opponent with this many cards is some turns from going out."""
CHEAP = 5


def drawing_on_purpose(pair: Comparison) -> Iterator[Reason]:
    view, worse, card = pair.view, pair.worse, pair.worse.card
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
        yield facts.WouldLeaveLackedSuit(card, view.suit, follower)
    if is_unchecked and pair.is_nearly_out(follower):
        yield facts.WouldNotStop(card, follower, view.counts[follower])
    yield from everyday.saving_an_action(pair)
    if not pair.followers(worse) and not pair.is_wild(worse):
        yield facts.WouldEmptySuit(card, worse.suit)
    if view.counts[pair.closest] >= NO_HURRY:
        yield facts.TimeToDraw(view.counts[pair.closest])
    if pair.points_shed(worse) <= CHEAP:
        yield facts.CheapCard(card)
