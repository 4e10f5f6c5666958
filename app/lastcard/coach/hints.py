"""The expert's move, with a reason that is true of the position."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from lastcard.bots.expert import Verdict, decide
from lastcard.bots.habits import plays_of
from lastcard.bots.inference import Breathe
from lastcard.bots.memory import suits_drawn_on
from lastcard.engine.moves import CHALLENGE, DECLARE, DRAW, PASS, Move
from lastcard.engine.narration import plural
from lastcard.engine.view import View


def _reasons(view: View, verdict: Verdict, names: Sequence[str]) -> Iterator[str]:
    """The most telling first. Each is checked against the view before it is given."""
    move, cards, plays = verdict.move, view.game.cards, plays_of(view)
    if move == DECLARE:
        yield "Playing one of two cards undeclared costs two more"
    if move.verb == "swap":
        yield f"Nobody else has fewer cards than {names[move.seat]}"
    if move.verb == "accept":
        yield "You have no answer" + ", and a wrong challenge costs two more" * (CHALLENGE in view.legal)
    if move == CHALLENGE:
        yield "A hand that large may well have held the colour"
    if move.verb == "jump":
        yield "It is the top card's twin, and sheds a card out of turn"
    if move in (DRAW, PASS) and any(legal.card for legal in view.legal):
        yield "All that fits is a bluff, which could be challenged"
    if move in (DRAW, PASS):
        yield "Nothing fits" + ", and more cards mean more points" * (move == PASS and DRAW in view.legal)
    if move.card and len(view.hand) == 1:
        yield "It is your last card, and ends the hand"
    if [legal for legal in view.legal if legal.card] == [move]:
        yield "It is the only card that fits"
    if move.card:
        facts, following = cards[move.card], names[view.next_seat]
        count = view.counts[view.next_seat]
        if "seven-zero" in view.rules and facts.rank in ("0", "7"):
            others = [seat for seat in range(len(view.counts)) if seat != view.seat]
            giver = (view.seat - view.direction) % len(view.counts)
            giver = min(others, key=view.counts.__getitem__) if facts.rank == "7" else giver
            if view.counts[giver] < len(view.hand) - 1:
                yield f"It trades your hand for {names[giver]}'s {plural(view.counts[giver], 'card')}"
        if verdict.beat_hard and move.suit and move.suit not in suits_drawn_on(view, view.next_seat):
            yield f"Naming {view.game.suits[move.suit]} did best in {verdict.samples} sampled deals"
        if (
            count <= 2
            and view.game.key == "one"
            and facts.rank in ("S", "D", "W4")
            and not {"stacking", "teams"} & view.rules
        ):
            yield f"It stops {following}, who has {plural(count, 'card')}"
        near, seat = min((count, seat) for seat, count in enumerate(view.counts) if seat != view.seat)
        worth = [cards[play.card].points for play in plays]
        if near <= 3 and facts.points == max(worth) > min(worth):
            yield f"It sheds {facts.points} points, and {names[seat]} has only {plural(near, 'card')}"
    suit = move.suit or cards[move.card].suit
    if suit in suits_drawn_on(view, view.next_seat):
        yield f"{names[view.next_seat]} drew on {view.game.suits[suit]}, and may have none"
    kept = Counter(
        cards[card].suit for card in (Counter(view.hand) - Counter([move.card])).elements() if not cards[card].wild
    )
    trades = move.card and "seven-zero" in view.rules and cards[move.card].rank in ("0", "7")
    if kept[suit] and kept[suit] == max(kept.values()) and not trades:
        yield f"It leaves you {kept[suit]} in {view.game.suits[suit]}, and you hold no {view.game.suit_word} longer"
    if move.card and not cards[move.card].wild and any(cards[play.card].wild for play in plays):
        yield f"It saves your {'eight' if view.game.key == 'eights' else 'wild'} for later"
    if move.card and cards[move.card].points == max(worth) > min(worth):
        yield f"It sheds {cards[move.card].points} points, as many as any card that fits"
    if verdict.samples:
        yield f"No other play did clearly better in {verdict.samples} sampled deals"
    yield "No other play looks better"


def advise(view: View, seed: int, names: Sequence[str], breathe: Breathe = lambda: None) -> tuple[Move, str]:
    """Depends on the view and the seed alone."""
    verdict = decide(view, Random(f"hint {seed}"), breathe=breathe)
    return verdict.move, next(_reasons(view, verdict, names))
