"""Who scores what, and who has won."""

from collections.abc import Sequence

from lastcard.engine.games import Game
from lastcard.engine.house import Rules


def hand_points(rules: Rules, worth: Sequence[int], out: int | None) -> Sequence[int]:
    """What each seat adds to its score, given what the cards left in each hand are worth."""
    if not rules:
        return worth
    seats = range(len(worth))
    winning_side = [seat for seat in seats if out is not None and same_side(rules, seat, out)]
    counted = [0 if seat in winning_side else worth[seat] for seat in seats]
    if "winner-scores" in rules:
        return [sum(counted) * (seat in winning_side) for seat in seats]
    return [sum(counted[other] for other in seats if same_side(rules, seat, other)) for seat in seats]


def same_side(rules: Rules, seat: int, other: int) -> bool:
    return seat == other or ("teams" in rules and (seat - other) % 2 == 0)


def highest_wins(rules: Rules) -> bool:
    return "winner-scores" in rules


def standings(rules: Rules, scores: Sequence[int]) -> list[int]:
    """Scores turned, if need be, so that lower is better."""
    return [-score for score in scores] if highest_wins(rules) else list(scores)


def points_to_go(game: Game, rules: Rules, target: int, scores: Sequence[int]) -> int:
    """The match ends after a hand that leaves none."""
    return target + (0 if highest_wins(rules) else game.overshoot) - max(scores)


def leaders(rules: Rules, scores: Sequence[int]) -> tuple[int, ...]:
    standing = standings(rules, scores)
    return tuple(seat for seat, score in enumerate(standing) if score == min(standing))
