"""The rungs of the circuit are read from `ladder.toml`, which is beside this file."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lastcard.bots.players import Player
from lastcard.engine.game import Game
from lastcard.engine.house_rules import HouseRule, Rules
from lastcard.engine.narration import listed
from lastcard.games import GAMES

HOST_SEAT = 1


class Rung(NamedTuple):
    number: int
    host: Player
    guests: tuple[Player, ...]
    """They play at the host's level, and without a style."""
    game: Game
    rules: Rules
    target: int
    place: str
    scene: str
    """This is the name of the place's picture."""
    goal: str
    """A win that also does this earns the third star."""
    introduction: str
    tell: str
    """This hints at the host's style."""
    greeting: str
    """The host says this to a player whom they have never met."""
    parting: str
    """The host says this on being beaten."""
    toast: str
    """The host says this to the champion."""

    @property
    def opponents(self) -> tuple[Player, ...]:
        """Return the computers in the order of their seats, from HOST_SEAT on."""
        return self.host, *self.guests

    @property
    def house_rules(self) -> list[HouseRule]:
        return self.game.rules_in_force(self.rules)

    @property
    def terms(self) -> str:
        """Return the game, its length and the opposition in a few words."""
        company = f", with {listed([guest.name for guest in self.guests])}" if self.guests else ""
        return f"{self.game.title} to {self.target}, {self.host.kind} level{company}"


@cache
def ladder() -> tuple[Rung, ...]:
    tables = tomllib.loads(Path(__file__).with_name("ladder.toml").read_text("utf-8"))["rung"]
    rungs = []
    for number, table in enumerate(tables, 1):
        game, level = GAMES[table.pop("game")], table.pop("level")
        host = Player(table.pop("host"), level, style=table.pop("style"))
        guests = tuple(Player(name, level) for name in table.pop("guests", ()))
        rungs.append(Rung(number, host, guests, game, game.parse_rules(table.pop("rules")), **table))
    return tuple(rungs)


def rung_hosted_by(name: str) -> Rung | None:
    return next((rung for rung in ladder() if rung.host.name == name), None)
