"""What both ends know about a shared table."""

from collections.abc import Mapping
from dataclasses import dataclass

from lastcard.bots.levels import LEVELS
from lastcard.engine.games import GAMES, Game
from lastcard.engine.house import rules_name, seats_under
from lastcard.engine.narration import listed
from lastcard.profile.settings import READERS
from lastcard.storage.documents import take
from lastcard.storage.positions import as_game
from lastcard.storage.values import as_flag, as_rules, one_of, whole

CODE_LENGTH = 6
REMARKS = (
    "Hello, all!", "Good luck!", "Well played.", "Ouch!", "Sorry!",
    "Your move?", "Back soon.", "Thanks!", "Good game!",
)  # fmt: skip


@dataclass(frozen=True)
class TableOptions:
    """What the player who opens a table chooses."""

    game: str
    rules: str
    seats: int
    level: str
    points: int
    pause: int
    public: bool


def read_table_options(table: Mapping[str, object]) -> TableOptions:
    game = take(table, "game", as_game)
    rules = take(table, "rules", lambda value: as_rules(game, value))
    return TableOptions(
        game.key,
        rules_name(game, rules),
        seats_under(rules, take(table, "seats", whole(2, game.max_seats))),
        take(table, "level", one_of(LEVELS)),
        int(str(take(table, "points", READERS["points"]))),
        int(str(take(table, "pause", READERS["pause"]))),
        take(table, "public", as_flag),
    )


@dataclass(frozen=True)
class TableListing:
    """A table, as the lobby shows it to one player."""

    code: str
    terms: TableOptions
    names: tuple[str, ...]
    """Of the people, by seat. One who has given up their seat leaves an empty name."""
    hand: int
    """0 until the match has begun."""
    over: bool
    seat: int | None
    expected: tuple[str, ...] = ()
    """For whom a rematch is keeping seats."""
    paused: bool = False
    """It has begun, and none of its people is there."""

    @property
    def game(self) -> Game:
        return GAMES[self.terms.game]

    @property
    def people(self) -> list[str]:
        return list(filter(None, self.names))

    @property
    def others(self) -> str:
        names = [name for seat, name in enumerate(self.names) if name and seat != self.seat]
        return f"{len(names)} others" if len(names) > 3 else listed(names or ["nobody else"])

    @property
    def state(self) -> str:
        return "finished" if self.over else "paused" if self.paused else f"hand {self.hand}" if self.hand else "waiting"

    def describe(self) -> str:
        terms = self.terms
        return f"{self.game.title} to {terms.points}, {terms.rules} rules, {terms.level} computers"
