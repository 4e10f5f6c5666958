"""A seat can try out its own moves under the real rules, for as long as nothing that it cannot see has a say."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from lastcard.engine.moves import DECLARE, DRAW, Jump, Move, NameSuit, Play
from lastcard.engine.position import Position
from lastcard.engine.round import Round
from lastcard.engine.view import View

FACE_DOWN = "?"


@dataclass(frozen=True)
class Lookahead:
    """A table made from one view, on which every card that the seat cannot see lies face down."""

    _view: View
    _round: Round
    unseen: Counter[str]
    """Another seat might hold any of these cards."""

    @classmethod
    def of(cls, view: View) -> Self:
        assert view.turn is not None
        hands = tuple(view.hand if seat == view.seat else (FACE_DOWN,) * view.counts[seat] for seat in view.seats)
        discard = (FACE_DOWN,) * (view.discard_count - len(view.discards)) + view.discards
        unseen = view.unseen_cards()
        draw = tuple(unseen.elements())  # Cards that a position does not name are shuffled, which is slow.
        position = Position(hands, view.dealer, view.scores, draw, discard, view.suit, view.turn, view.direction)
        table = view.game.round(position, 0, view.rules)
        table.pile = [FACE_DOWN] * view.draw_count
        table.owed, table.drawn, table.declared, table.in_run = view.owed, view.drawn, view.declared, view.in_run
        return cls(view, table, unseen)

    @property
    def view(self) -> View:
        """Return what the seat would now see, in a hand that is not over."""
        table, first = self._round, self._view
        return replace(
            first,
            hand=tuple(self.hand),
            fresh=0,
            top=table.top,
            suit=table.suit,
            discards=tuple(card for card in table.discard if card != FACE_DOWN),
            discard_count=len(table.discard),
            draw_count=len(table.pile),
            counts=tuple(self.counts),
            turn=table.turn,
            direction=table.direction,
            drawn=table.drawn,
            declared=table.declared,
            in_run=table.in_run,
            owed=table.owed,
            legal=table.legal_for(first.seat),
            history=first.history + tuple(table.events),
        )

    @property
    def hand(self) -> Sequence[str]:
        return self._round.hands[self._view.seat]

    @property
    def counts(self) -> list[int]:
        return [len(hand) for hand in self._round.hands]

    @property
    def top(self) -> str:
        return self._round.top

    @property
    def suit(self) -> str:
        return self._round.suit

    @property
    def has_new_turn(self) -> bool:
        """Tell whether the seat is to move, with its choice not narrowed to a run."""
        return self._round.turn == self._view.seat and not self._round.in_run

    @property
    def key(self) -> Hashable:
        """Two tables that came from one view and have the same key have the same future."""
        table = self._round
        held, unseen = tuple(sorted(self.hand)), frozenset(self.unseen)
        return held, unseen, table.top, table.suit, table.turn, table.owed, table.declared, table.in_run

    def moves(self) -> list[Move]:
        """Return the seat's legal moves that need no new card. A declaration comes before the play that needs it."""
        legal = self._round.legal_for(self._view.seat)
        if DECLARE in legal:
            return [DECLARE]
        return [move for move in legal if isinstance(move, Play | Jump | NameSuit)]

    def after(self, move: Move) -> Self | None:
        """Return the table after a move, unless it brings the seat unseen cards or lets another seat jump in."""
        if move not in self.moves():
            return None
        if isinstance(move, Jump) and len(self.hand) == 2 and self._view.game.forgetting_costs:
            return None  # Nobody can declare out of turn.
        table = self._round.copy()
        table.apply(move)
        unseen = self.unseen
        if table.reshuffles > self._round.reshuffles:
            unseen = unseen + Counter(card for card in self._round.discard if card != FACE_DOWN)
        then = replace(self, _round=table, unseen=unseen)
        if FACE_DOWN in then.hand or (isinstance(move, Play) and then._is_open_to_a_jump()):
            return None
        return then

    def leading(self, cards: Sequence[str]) -> Self:
        """Return a table at which the seat holds only these cards, and begins a turn in which the first one fits."""
        table = self._round.copy()
        table.hands[self._view.seat] = list(cards)
        table.discard.append(cards[0])
        table.suit = table.deck[cards[0]].suit or next(iter(table.deck.suits))
        table.turn, table.owed, table.drawn, table.declared, table.in_run = self._view.seat, 0, 0, False, False
        return replace(self, _round=table)

    def _is_open_to_a_jump(self) -> bool:
        if self.top not in self.unseen:
            return False
        table, others = self._round.copy(), self._view.other_seats
        for seat in others:
            table.hands[seat] = [self.top]
        return any(not table.refusal(Jump(seat, self.top)) for seat in others)


def view_after_drawing(view: View, card: str) -> View:
    """Return what the seat would see if it drew, and this card came. A discard comes only after a shuffle."""
    if not view.draw_count or card not in view.unseen_cards():
        view = replace(view, discards=(view.top,), discard_count=1, draw_count=view.draw_count + view.discard_count - 1)
    table = Lookahead.of(view)._round
    table.pile = [card] * view.draw_count
    table.apply(DRAW)
    return replace(
        view,
        hand=(*view.hand, card),
        fresh=view.fresh + 1,
        draw_count=len(table.pile),
        counts=tuple(map(len, table.hands)),
        drawn=table.drawn,
        declared=table.declared,
        legal=table.legal_for(view.seat),
        history=(*view.history, *table.events),
    )
