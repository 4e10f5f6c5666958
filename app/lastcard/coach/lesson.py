"""A lesson is a prepared deal, and what its teacher says about each topic. A game's is in `games/lessons`.

The topics of a card are `suit`, `rank`, `costly`, `wild`, and the name of each effect, such as `draw_two`. Once a
card's topic has been met it gives way to `again`, and the final card is `last`. The other moves have `draw`,
`draw_again`, `draw_later`, `pass`, `name_suit` and `declare`. The teacher's own turn is `waiting`, a slip is
`mismatch`, `undeclared` or else `refused`, and the result is `end`. A lesson needs only those that can come up.

Advice may name the pile's {top} card and {suit}, the {card} to play with its {points} and the suit to be {named},
the card just {drawn}, the {reason} for a refusal, and the scores, {yours} and {theirs}.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from lastcard.engine.game import Game
from lastcard.engine.house_rules import CLASSIC
from lastcard.engine.position import Position
from lastcard.games import LESSON_FILES
from lastcard.storage.positions import read_position


class Topic(NamedTuple):
    advice: str
    heading: str = ""
    after: str = ""
    """The teacher says this once the move has been made, whether or not it was the suggested one."""


class Lesson(NamedTuple):
    teacher: str
    position: Position
    topics: Mapping[str, Topic]


@cache
def lesson_for(game: Game) -> Lesson:
    table = tomllib.loads(LESSON_FILES[game.key].read_text("utf-8"))
    topics = {name: Topic(**words) for name, words in table["topics"].items()}
    return Lesson(table["teacher"], read_position(game, CLASSIC, table["position"]), topics)
