"""A match is its setup and its moves. Everything else is worked out from those."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from lastcard.engine.eights import EightsRound
from lastcard.engine.errors import Illegal, Unreadable
from lastcard.engine.games import Game
from lastcard.engine.house import CLASSIC, Rules, seats_under
from lastcard.engine.moves import Move
from lastcard.engine.one import OneRound
from lastcard.engine.position import Position, deal
from lastcard.engine.round import Cut, Round
from lastcard.engine.scoring import hand_points, leaders, points_to_go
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
    rules: Rules = CLASSIC

    def __post_init__(self) -> None:
        if (needed := seats_under(self.rules, self.seats)) != self.seats:
            raise Unreadable(f"teams needs {needed} seats, not {self.seats}")
        scores = self.position.scores if self.position else ()
        if "teams" in self.rules and scores[:2] != scores[2:]:
            raise Unreadable("scores: under teams, partners share a score")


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

    def as_it_was(self, hand: int, count: int) -> "Match":
        """A new match, `count` moves into the hand with that index."""
        return next(then for then, _ in self.retrace() if (len(then.moves) - 1, len(then.moves[-1])) == (hand, count))

    def take_back(self, seat: int) -> bool:
        """Go back to just before the seat's last move, if it has made one."""
        made = [
            (len(m.moves) - 1, len(m.moves[-1])) for m, move in self.retrace() if move and m.round.mover(move) == seat
        ]
        if made:
            vars(self).update(vars(self.as_it_was(*made[-1])))
        return bool(made)

    def next_hand(self) -> None:
        if self.winners or not self.round.over:
            raise Illegal("The match is over" if self.winners else "The hand before is not finished")
        self._deal((self.round.dealer + 1) % self.setup.seats)

    def view(self, seat: int) -> View:
        now = self.round
        may_move = seat == now.turn or "jump-in" in self.setup.rules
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
            owed=now.owed,
            legal=tuple(move for move in now.legal() if now.mover(move) == seat) if may_move else (),
            rules=self.setup.rules,
            history=tuple(now.events),
            hand_number=len(self.moves),
            scores=self.scores,
            target=self.setup.target,
            sheet=self.sheet,
            winners=self.winners,
        )

    def _deal(self, dealer: int) -> None:
        seed = derive(self.setup.seed, f"hand {len(self.moves) + 1}")
        size = ROUNDS[self.game.key].hand_size(self.setup.rules)
        self._begin(deal(self.game, seed, dealer, self.scores, size), seed)

    def _begin(self, position: Position, seed: int) -> None:
        self.opening = position
        self.round = ROUNDS[self.game.key](position, seed, self.setup.rules)
        self.moves.append([])

    def _score(self) -> None:
        rules = self.setup.rules
        left = tuple(tuple(self.game.sort(hand)) for hand in self.round.hands)
        points = tuple(hand_points(rules, [self.game.points(hand) for hand in left], self.round.out))
        self.scores = tuple(map(sum, zip(self.scores, points, strict=True)))
        self.sheet += (HandResult(self.round.out, left, points, self.scores),)
        if points_to_go(self.game, rules, self.setup.target, self.scores) <= 0:
            self.winners = leaders(rules, self.scores)
