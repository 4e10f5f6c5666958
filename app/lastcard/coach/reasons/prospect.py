"""How the table would stand after a move. The engine works it out, on a deal that agrees with the seat's view."""

from collections import Counter
from dataclasses import dataclass

from lastcard.engine.events import Forced, Skipped
from lastcard.engine.moves import Jump, Move, NameSuit, Play
from lastcard.engine.position import Position
from lastcard.engine.round import Round
from lastcard.engine.view import View

LONGEST_FINISH = 5
"""A way of going out at once is looked for only with so few cards."""


@dataclass(frozen=True)
class Prospect:
    kept: tuple[str, ...]
    """These cards are left of the seat's present hand, before any trade."""
    top: str
    suit: str
    next_seat: int
    """This seat really moves next. After a draw, it is the one that would follow a pass."""
    card: str = ""
    """This card was put down, if any was."""
    stopped: int | None = None
    """This seat loses its turn."""
    taken: int = 0
    """The stopped seat takes this many cards."""
    owed: int = 0
    """The next seat must take this many cards, unless it has an answer."""
    follow_ups: tuple[str, ...] = ()
    """The seat moves again at once, and may then play any of these."""
    way_out: tuple[Move, ...] = ()
    """These moves play all the seat's cards before anybody else has a turn."""


def unseen_cards(view: View) -> list[str]:
    return list((Counter(view.deck.every_copy) - Counter(view.hand) - Counter(view.discards)).elements())


def _imagined_round(view: View) -> Round:
    """Give the seat the turn. The others get any unseen cards, since nothing that is read off depends on which."""
    unseen = unseen_cards(view)
    hands = tuple(
        view.hand if seat == view.seat else tuple(unseen.pop() for _ in range(count))
        for seat, count in enumerate(view.counts)
    )
    position = Position(
        hands=hands,
        draw=(),
        discard=view.discards,
        rest="draw",
        dealer=view.dealer,
        turn=view.seat,
        direction=view.direction,
        suit=view.suit,
        scores=view.scores,
    )
    imagined = view.game.round(position, 0, view.rules)
    imagined.owed = view.owed
    return imagined


def _after(before: Round, play: Play) -> Round:
    after = before.copy()
    after.declared = True
    after.apply(play)
    return after


def _plays_again(after: Round, seat: int) -> list[Play]:
    if after.over or after.turn != seat:
        return []
    return [move for move in after.legal_for(seat) if isinstance(move, Play)]


def _way_out(play: Play, after: Round, seat: int) -> tuple[Move, ...]:
    if after.over:
        return (play,)
    if len(after.hands[seat]) > LONGEST_FINISH:
        return ()
    lines = (_way_out(again, _after(after, again), seat) for again in _plays_again(after, seat))
    return next(((play, *line) for line in lines if line), ())


def _prospect_of_play(view: View, play: Play) -> Prospect:
    after = _after(_imagined_round(view), play)
    kept = list(view.hand)
    kept.remove(play.card)
    stop = next((event for event in after.events if isinstance(event, Skipped | Forced)), None)
    return Prospect(
        kept=tuple(kept),
        top=play.card,
        suit=after.suit,
        next_seat=after.turn,
        card=play.card,
        stopped=stop.seat if stop else None,
        taken=stop.count if isinstance(stop, Forced) else 0,
        owed=after.owed,
        follow_ups=tuple(again.card for again in _plays_again(after, view.seat)),
        way_out=_way_out(play, after, view.seat),
    )


def prospect_of(view: View, move: Move | None) -> Prospect:
    assert view.turn is not None
    match move:
        case Play():
            return _prospect_of_play(view, move)
        case Jump():
            return _prospect_of_play(view, Play(move.card))
        case NameSuit():
            return Prospect(view.hand, view.top, move.named_suit, view.seat)
        case None:
            return Prospect(view.hand, view.top, view.suit, view.turn, owed=view.owed)
    return Prospect(view.hand, view.top, view.suit, view.next_seat)
