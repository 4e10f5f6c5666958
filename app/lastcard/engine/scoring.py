"""These functions say who scores what, and who has won."""

from collections.abc import Sequence

from lastcard.engine.game import Game
from lastcard.engine.house_rules import Rules, highest_wins, in_teams


def side_of(rules: Rules, seat: int) -> int:
    """Return a number that the seat shares with its partner alone."""
    return seat % 2 if in_teams(rules) else seat


def same_side(rules: Rules, seat: int, other: int) -> bool:
    return side_of(rules, seat) == side_of(rules, other)


def hand_points(rules: Rules, leftovers: Sequence[int], went_out: int | None) -> Sequence[int]:
    """Return what each seat adds to its score, given what the cards left in each hand are worth."""
    if not in_teams(rules) and not highest_wins(rules):
        return leftovers
    seats = range(len(leftovers))
    winners = [seat for seat in seats if went_out is not None and same_side(rules, seat, went_out)]
    losers = [seat for seat in seats if seat not in winners]
    if highest_wins(rules):
        prize = sum(leftovers[loser] for loser in losers)
        return [prize if seat in winners else 0 for seat in seats]
    return [sum(leftovers[loser] for loser in losers if same_side(rules, seat, loser)) for seat in seats]


def standings(rules: Rules, scores: Sequence[int]) -> list[int]:
    """Return the scores, turned over if need be so that lower is better."""
    if highest_wins(rules):
        return [-score for score in scores]
    return list(scores)


def places(rules: Rules, scores: Sequence[int]) -> list[int]:
    """Return each seat's place, which is one more than the number of sides ahead of it."""
    standing = standings(rules, scores)
    by_side = {side_of(rules, seat): score for seat, score in enumerate(standing)}
    return [1 + sum(other < score for other in by_side.values()) for score in standing]


def points_to_go(game: Game, rules: Rules, target: int, scores: Sequence[int]) -> int:
    """Return how far the highest score is from ending the match."""
    if highest_wins(rules):
        return target - max(scores)
    return target + game.overshoot - max(scores)


def leaders(rules: Rules, scores: Sequence[int]) -> tuple[int, ...]:
    standing = standings(rules, scores)
    return tuple(seat for seat, score in enumerate(standing) if score == min(standing))
