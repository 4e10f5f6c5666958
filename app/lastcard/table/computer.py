"""Working out a computer's whole turn."""

from random import Random

from lastcard.bots import normal
from lastcard.engine.match import Match
from lastcard.engine.moves import Move


def plan_turn(match: Match) -> list[Move]:
    """The moves up to and including a play or a pass. They are made on `match`, so pass a copy."""
    seat, moves = match.round.turn, list[Move]()
    while match.turn == seat and not (moves and moves[-1].verb in ("play", "pass")):
        # Seeded by the place in the match, so that a resumed match goes on as it would have.
        rng = Random(f"{match.setup.seed}/{len(match.moves)}/{len(match.moves[-1])}")
        moves.append(normal.choose(match.view(seat), rng))
        match.apply(moves[-1])
    return moves
