"""A match is its setup and its moves. Everything else is worked out from those."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from lastcard.engine.eights import EightsRound
from lastcard.engine.errors import Illegal
from lastcard.engine.games import Game
from lastcard.engine.moves import Move
from lastcard.engine.one import OneRound
from lastcard.engine.position import Position, deal
from lastcard.engine.round import Cut, Round
from lastcard.engine.shuffle import derive
from lastcard.engine.view import ONLOOKER, HandResult, View

ROUNDS: dict[str, type[Round]] = {rules.game.key: rules for rules in (OneRound, EightsRound)}


@dataclass(frozen=True)
class Setup:
    game: Game
    seats: int
    target: int
    seed: int
    position: Position | None = None
    """Stands in for the first deal."""


class Match:
    round: Round
    opening: Position
    """How the present hand began."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.game = setup.game
        self.moves: list[list[Move]] = []
        """One list for each hand that has been dealt."""
        self.sheet: tuple[HandResult, ...] = ()
        self.winners: tuple[int, ...] = ()
        self.cut: Cut = ()
        if setup.position:
            self.scores = setup.position.scores
            self._begin(setup.position, setup.seed)
        else:
            self.scores = (0,) * setup.seats
            dealer, self.cut = ROUNDS[self.game.key].first_dealer(setup.seats, setup.seed)
            self._deal(dealer)

    @property
    def turn(self) -> int | None:
        return None if self.round.over else self.round.turn

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.round = self.round.copy()
        twin.moves = [*self.moves[:-1], self.moves[-1][:]]
        return twin

    def apply(self, move: Move) -> None:
        self.round.apply(move)
        self.moves[-1].append(move)
        if self.round.over:
            self._score()

    def call_off_hand(self) -> None:
        """Score a hand that would never end. This is no move, so such a match cannot be saved."""
        self.round.block()
        self._score()

    def retrace(self) -> Iterator[tuple["Match", Move | None]]:
        """Play it all again on one new match, shown before each move and, with no move, after each hand's last."""
        match = Match(self.setup)
        for number, moves in enumerate(self.moves):
            if number:
                match.next_hand()
            for move in moves:
                yield match, move
                match.apply(move)
            yield match, None

    def next_hand(self) -> None:
        if self.winners or not self.round.over:
            raise Illegal("The match is over" if self.winners else "The hand before is not finished")
        self._deal((self.round.dealer + 1) % self.setup.seats)

    def view(self, seat: int) -> View:
        now = self.round
        return View(
            game=self.game,
            seat=seat,
            hand=() if seat == ONLOOKER else tuple(now.hands[seat]),
            fresh=0 if seat == ONLOOKER else now.fresh[seat],
            top=now.discard[-1],
            suit=now.suit,
            discards=tuple(now.discard[now.unseen_discards :]),
            discard_count=len(now.discard),
            draw_count=len(now.pile),
            counts=tuple(map(len, now.hands)),
            turn=self.turn,
            direction=now.direction,
            dealer=now.dealer,
            drawn=now.drawn,
            declared=now.declared,
            legal=now.legal() if seat == now.turn else (),
            history=tuple(now.events),
            hand_number=len(self.moves),
            scores=self.scores,
            target=self.setup.target,
            sheet=self.sheet,
            winners=self.winners,
        )

    def _deal(self, dealer: int) -> None:
        seed = derive(self.setup.seed, f"hand {len(self.moves) + 1}")
        self._begin(deal(self.game, seed, dealer, self.scores, self.game.hand_size), seed)

    def _begin(self, position: Position, seed: int) -> None:
        self.opening = position
        self.round = ROUNDS[self.game.key](position, seed)
        self.moves.append([])

    def _score(self) -> None:
        left = tuple(tuple(self.game.sort(hand)) for hand in self.round.hands)
        points = tuple(map(self.game.points, left))
        self.scores = tuple(map(sum, zip(self.scores, points, strict=True)))
        self.sheet += (HandResult(self.round.out, left, points, self.scores),)
        if max(self.scores) >= self.game.ending_score(self.setup.target):
            self.winners = tuple(seat for seat, score in enumerate(self.scores) if score == min(self.scores))
