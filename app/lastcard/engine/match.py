"""A match is its setup and its moves. Everything else is worked out from those."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from lastcard.engine import refusals
from lastcard.engine.errors import Illegal, Unreadable
from lastcard.engine.game import Game
from lastcard.engine.house_rules import CLASSIC, TEAM_SEATS, Rules, in_teams
from lastcard.engine.moves import Move
from lastcard.engine.position import Cut, Position, deal
from lastcard.engine.round import Round
from lastcard.engine.scoring import hand_points, leaders, points_to_go
from lastcard.engine.shuffle import derive
from lastcard.engine.view import ONLOOKER, HandResult, Moment, View


@dataclass(frozen=True)
class Setup:
    game: Game
    seats: int
    target: int
    seed: int
    position: Position | None = None
    """If there is one, it stands in for the first deal."""
    rules: Rules = CLASSIC

    def __post_init__(self) -> None:
        if not in_teams(self.rules):
            return
        if self.seats != TEAM_SEATS:
            raise Unreadable(f"teams needs {TEAM_SEATS} seats, not {self.seats}")
        if self.position and self.position.scores[:2] != self.position.scores[2:]:
            raise Unreadable("scores: under teams, partners share a score")


class Match:
    round: Round
    opening: Position
    """The present hand began like this."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.game = setup.game
        self.moves: list[list[Move]] = []
        """There is one list for each hand that has been dealt."""
        self.results: tuple[HandResult, ...] = ()
        self.winners: tuple[int, ...] = ()
        self.cuts: tuple[Cut, ...] = ()
        if setup.position:
            self.scores = setup.position.scores
            self._begin(setup.position, setup.seed)
        else:
            self.scores = (0,) * setup.seats
            dealer, self.cuts = self.game.round.cut_for_dealer(setup.seats, setup.seed)
            self._deal(dealer)

    @property
    def turn(self) -> int | None:
        """Return the seat to move, or None between hands."""
        if self.round.over:
            return None
        return self.round.turn

    @property
    def moment(self) -> Moment:
        return Moment(len(self.moves) - 1, len(self.moves[-1]))

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.round = self.round.copy()
        twin.moves = [*self.moves[:-1], self.moves[-1].copy()]
        return twin

    def apply(self, move: Move) -> None:
        self.round.apply(move)
        self.moves[-1].append(move)
        if self.round.over:
            self._score()

    def next_hand(self) -> None:
        if self.winners:
            raise Illegal(refusals.MatchIsOver())
        if not self.round.over:
            raise Illegal(refusals.HandIsUnfinished())
        self._deal((self.round.dealer + 1) % self.setup.seats)

    def call_off_hand(self) -> None:
        """Score a hand that would never end. This is no move, so such a match cannot be saved."""
        self.round.block()
        self._score()

    def retrace(self) -> Iterator[tuple["Match", Move | None]]:
        """Play it all again on one new match, yielded before each move and, with no move, after each hand's last."""
        match = Match(self.setup)
        for number, moves in enumerate(self.moves):
            if number > 0:
                match.next_hand()
            for move in moves:
                yield match, move
                match.apply(move)
            yield match, None

    def as_it_was(self, moment: Moment) -> "Match":
        """Return a new match that has got as far as `moment`."""
        return next(match for match, _ in self.retrace() if match.moment == moment)

    def before_last_move_of(self, *seats: int) -> "Match | None":
        """Return a new match that stops just short of the last move by any of these seats, if they have made one."""
        moments = [match.moment for match, move in self.retrace() if move and match.round.mover(move) in seats]
        if not moments:
            return None
        return self.as_it_was(moments[-1])

    def view(self, seat: int) -> View:
        now = self.round
        seated = seat != ONLOOKER
        view = View(
            game=self.game,
            rules=self.setup.rules,
            seat=seat,
            hand=tuple(now.hands[seat]) if seated else (),
            fresh=now.fresh[seat] if seated else 0,
            top=now.top,
            suit=now.suit,
            discards=tuple(now.discard[now.unseen_discards :]),
            discard_count=len(now.discard),
            draw_count=len(now.pile),
            counts=tuple(len(hand) for hand in now.hands),
            turn=self.turn,
            direction=now.direction,
            dealer=now.dealer,
            drawn=now.drawn,
            declared=now.declared,
            in_run=now.in_run,
            owed=now.owed,
            legal=now.legal_for(seat) if seated else (),
            history=tuple(now.events),
            hand_number=len(self.moves),
            scores=self.scores,
            target=self.setup.target,
            results=self.results,
            winners=self.winners,
            shown_hand=now.shown_to.get(seat),
        )
        if seat != now.turn and any(map(view.would_hand_on_penalty, view.legal)):
            return replace(view, legal=())
        return view

    def _deal(self, dealer: int) -> None:
        seed = derive(self.setup.seed, f"hand {len(self.moves) + 1}")
        hand_size = self.game.round.hand_size(self.setup.rules)
        self._begin(deal(self.game.deck, seed, dealer, self.scores, hand_size), seed)

    def _begin(self, position: Position, seed: int) -> None:
        self.opening = position
        self.round = self.game.round(position, seed, self.setup.rules)
        self.moves.append([])

    def _score(self) -> None:
        deck, rules = self.game.deck, self.setup.rules
        leftovers = tuple(tuple(deck.sort(hand)) for hand in self.round.hands)
        points = tuple(hand_points(rules, [deck.points(hand) for hand in leftovers], self.round.went_out))
        self.scores = tuple(score + added for score, added in zip(self.scores, points, strict=True))
        self.results += (HandResult(self.round.went_out, leftovers, points, self.scores),)
        if points_to_go(self.game, rules, self.setup.target, self.scores) <= 0:
            self.winners = leaders(rules, self.scores)
