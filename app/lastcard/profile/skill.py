"""Results become ratings here, for any number of people, seats and teams.

The scale is that of chess: a lead of 100 points means finishing ahead in 64% of matches.
"""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain
from math import log, sqrt
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from lastcard import bots
from lastcard.bots.levels import LEVELS
from lastcard.bots.players import HUMAN
from lastcard.storage.summary import Finisher

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

LEVEL_RATINGS = Path(bots.__file__).with_name("ratings.toml")
PAR = 1500
"""This is the rating of the `normal` level, and of a newcomer."""
TENFOLD = 400
"""A lead of this many points makes the odds of finishing ahead ten to one."""
DRIFT = 4
"""Each match adds this much uncertainty, so that a rating never stops following a player who improves."""


class Skill(NamedTuple):
    """An estimate of how well somebody plays."""

    rating: float = PAR
    uncertainty: float = 80
    """This is a standard deviation. The larger it is, the further one result moves the rating."""


@cache
def level_ratings(game: str) -> Mapping[str, int]:
    """Return each level's fixed rating. A level that has not been measured in this game is at par."""
    measured = tomllib.loads(LEVEL_RATINGS.read_text("utf-8")).get(game, {})
    return {level: measured.get(level, PAR) for level in LEVELS}


@cache
def _model() -> "BradleyTerryFull":
    """Return a model that compares every pair of sides, so that a rating means the same at a table of any size."""
    from openskill.models import BradleyTerryFull  # A launch need not wait for it.

    return BradleyTerryFull(beta=TENFOLD / log(10) / sqrt(2), tau=DRIFT)


def _sides(result: Sequence[Finisher]) -> list[list[Finisher]]:
    sides = defaultdict(list)
    for finisher in result:
        sides[finisher.side].append(finisher)
    return list(sides.values())


def _rate(sides: list[list[Skill]], places: list[float]) -> list[Skill]:
    """Return everybody's skill after a match, side by side."""
    model = _model()
    teams = [[model.rating(skill.rating, skill.uncertainty) for skill in side] for side in sides]
    return [Skill(rated.mu, rated.sigma) for team in model.rate(teams, ranks=places) for rated in team]


def skills_after(game: str, result: Sequence[Finisher], skills: Mapping[str, Skill]) -> dict[str, Skill]:
    """Return the new skill of each person in one match.

    People are told apart by name, and one with an empty name is taken for a newcomer every time.
    """

    def skill_of(finisher: Finisher) -> Skill:
        if finisher.kind != HUMAN:
            return Skill(level_ratings(game)[finisher.kind], uncertainty=0)
        return skills.get(finisher.name, Skill())

    sides = _sides(result)
    after = _rate([[skill_of(finisher) for finisher in side] for side in sides], [side[0].place for side in sides])
    rated = zip(chain(*sides), after, strict=True)
    return {finisher.name: skill for finisher, skill in rated if finisher.kind == HUMAN and finisher.name}


def skills_over_time(game: str, results: Iterable[Sequence[Finisher]]) -> dict[str, list[Skill]]:
    """Return each person's skill after each of their matches, given the results with the oldest first."""
    latest: dict[str, Skill] = {}
    skills: dict[str, list[Skill]] = {}
    for result in results:
        for name, skill in skills_after(game, result, latest).items():
            latest[name] = skill
            skills.setdefault(name, []).append(skill)
    return skills
