"""How the table would stand after a move. The engine works it out, on a deal that agrees with the seat's view."""

from dataclasses import dataclass, replace

from lastcard.bots.way_out import Line, way_out_after
from lastcard.engine.cards import Effect
from lastcard.engine.events import Forced, Skipped
from lastcard.engine.moves import DECLARE, Jump, Move, NameSuit, Play
from lastcard.engine.position import Position
from lastcard.engine.round import Round
from lastcard.engine.view import View


@dataclass(frozen=True)
class Prospect:
    """The table as it would stand after one move."""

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
    way_out: Line = ()
    """These moves play all the seat's cards before anybody else has a turn."""


def takes_the_next_turn(view: View, effect: Effect) -> bool:
    """Tell whether a card with this effect keeps the turn from the next seat, at this table."""
    if effect is Effect.REVERSE:
        return len(view.counts) > 2 or view.game.round.reverse_skips_with_two
    return effect in (Effect.SKIP, Effect.DRAW_TWO, Effect.DRAW_FOUR)


def _imagined_round(view: View) -> Round:
    """Give the seat the turn. The others get any unseen cards, since nothing that is read off depends on which."""
    unseen = list(view.unseen_cards().elements())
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


def _way_out(view: View, move: Move) -> Line:
    """A play is taken to come with any declaration that it needs."""
    if isinstance(move, Play) and DECLARE in view.legal:
        view = replace(view, declared=True, legal=(move,))
    return way_out_after(view, move)


def run_after(view: View, after: Prospect) -> tuple[str, ...]:
    """Return the kept cards in an order in which one later turn could play them all, if there is such an order."""
    if len(after.kept) < 2 or not after.card:
        return ()
    counts = tuple(len(after.kept) if seat == view.seat else view.counts[seat] for seat in view.seats)
    later = replace(view, hand=after.kept, counts=counts, turn=view.seat, owed=0, drawn=0, in_run=False, declared=True)
    for card in sorted(view.deck.sort(set(after.kept)), key=lambda card: view.deck[card].suit != after.suit):
        if view.deck[card].wild:
            continue
        if line := way_out_after(replace(later, suit=view.deck[card].suit, legal=(Play(card),)), Play(card)):
            return tuple(move.card for move in line if isinstance(move, Play))
    return ()


def _prospect_of_play(view: View, play: Play, way_out: Line) -> Prospect:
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
        way_out=way_out,
    )


def prospect_of(view: View, move: Move | None) -> Prospect:
    assert view.turn is not None
    match move:
        case Play():
            return _prospect_of_play(view, move, _way_out(view, move))
        case Jump():
            return _prospect_of_play(view, Play(move.card), _way_out(view, move))
        case NameSuit():
            return Prospect(view.hand, view.top, move.named_suit, view.seat, way_out=_way_out(view, move))
        case None:
            return Prospect(view.hand, view.top, view.suit, view.turn, owed=view.owed)
    return Prospect(view.hand, view.top, view.suit, view.next_seat)
