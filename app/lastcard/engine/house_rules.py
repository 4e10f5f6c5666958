"""A house rule varies a game. The two that are defined here change the scoring of any game that offers them."""

from collections.abc import Set
from typing import NamedTuple

Rules = frozenset[str]
"""These are the names of the house rules in force."""

CLASSIC: Rules = frozenset()
TEAM_SEATS = 4
MULTIPLES = "multiples"
"""Under a rule of this name, a seat may put down several plain cards of one rank in a turn. That is called a run."""


class HouseRule(NamedTuple):
    name: str
    summary: str
    overrides: tuple[str, ...] = ()
    """These headings of the game's help are no longer the whole truth under this rule."""
    contradicts: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    brief: str = ""
    """The table says this, where the name alone would not explain the rule."""

    @property
    def title(self) -> str:
        """This is the name in words, for a player to read. The name itself is for typing."""
        return self.name.replace("-", " ").capitalize()


WINNER_SCORES = HouseRule("winner-scores", "Go out to score the rest; highest score wins", overrides=("The aim",))
TEAMS = HouseRule("teams", "Four seats; you and your partner (+) share a score", overrides=("The aim",))


def in_teams(rules: Set[str]) -> bool:
    return TEAMS.name in rules


def highest_wins(rules: Set[str]) -> bool:
    return WINNER_SCORES.name in rules


def seats_under(rules: Set[str], wanted: int) -> int:
    """Return how many seats a table has, given how many were asked for."""
    if in_teams(rules):
        return TEAM_SEATS
    return wanted
