"""The server and a player's process share these descriptions of a table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lastcard.bots.levels import LEVELS
from lastcard.engine.events import Event, move_behind
from lastcard.engine.game import Game
from lastcard.engine.house_rules import seats_under
from lastcard.engine.narration import listed
from lastcard.games import GAMES
from lastcard.storage.documents import take
from lastcard.storage.positions import as_game
from lastcard.storage.values import MAX_PAUSE, MAX_POINTS, as_flag, as_rules, one_of, whole

CODE_LENGTH = 6
MOST_NAMES_LISTED = 3
MESSAGE_LENGTH = 80
MESSAGES_KEPT = 20
USUAL_CLOCK = 45
LONGEST_CLOCK = 600
GIVEN_UP_ELSEWHERE = "You have given up your seat in another window."
TABLE_CLOSED = "That table has closed."
REMOVED = "You were absent, so your seat was handed to a computer."
REMARKS = (
    "Hello, all!", "Good luck!", "Well played.", "Ouch!", "Sorry!",
    "Your move?", "Back soon.", "Thanks!", "Good game!",
)  # fmt: skip


@dataclass(frozen=True)
class TableOptions:
    """The choices of the player who opens a table."""

    game: str
    rules: str
    seats: int
    level: str
    points: int
    pause: int
    public: bool
    clock: int = USUAL_CLOCK
    """A person has this many seconds for a turn. With 0 there is no clock."""
    late_seats: bool = False
    """Somebody who arrives after the match has begun may take a computer's seat."""

    def describe_company(self) -> str:
        clock = f"{self.clock} seconds a turn" if self.clock else "No turn clock"
        late = "with late seats" if self.late_seats else "no late seats"
        return f"{clock}, {late}"


def as_clock(value: object) -> int:
    if str(value).strip().lower() in ("off", "no", "none"):
        return 0
    return whole(0, LONGEST_CLOCK)(value)


def read_table_options(values: Mapping[str, object]) -> TableOptions:
    game = take(values, "game", as_game)
    rules = take(values, "rules", lambda value: as_rules(game, value))
    seats = take(values, "seats", whole(2, game.max_seats))
    return TableOptions(
        game=game.key,
        rules=game.rules_name(rules),
        seats=seats_under(rules, seats),
        level=take(values, "level", one_of(LEVELS)),
        points=take(values, "points", whole(1, MAX_POINTS)),
        pause=take(values, "pause", whole(0, MAX_PAUSE)),
        public=take(values, "public", as_flag),
        clock=take(values, "clock", as_clock, USUAL_CLOCK),
        late_seats=take(values, "late_seats", as_flag, False),
    )


@dataclass(frozen=True)
class LobbyError:
    """The answer to a request that the lobby could not carry out, in words for the player."""

    text: str


@dataclass(frozen=True)
class ChatLine:
    """One typed message at a table."""

    number: int
    """A table's messages are numbered from 1, so that a reader can tell which are new."""
    name: str
    text: str


@dataclass(frozen=True)
class TableListing:
    """A table, as the lobby shows it to one player."""

    code: str
    options: TableOptions
    names: tuple[str, ...]
    """The people's names are in seat order. A seat that a computer plays has an empty name, or none."""
    hand: int
    """The hand's number is 0 until the match has begun."""
    over: bool
    seat: int | None
    """This is the seat of the player who asked, if they have one."""
    expected: tuple[str, ...] = ()
    """A rematch is keeping seats for these people."""
    paused: bool = False
    """The match has begun, and none of its people is there."""
    can_join: bool = False
    """The player who asked has no seat, and there is one for them."""
    kept: bool = False
    """A rematch is keeping a seat for the player who asked."""
    removed: bool = False
    """The player who asked lost their seat by being absent."""
    next_deal: bool = False
    """The player who asked came late, and watches until the next deal, or a rematch, gives them a seat."""
    joined_late: bool = False
    """The player who asked took over a seat that a computer had played, so the match will not count for them."""
    at_stake: bool = False
    """For the player who asked, giving up would be a last place."""
    chat: tuple[ChatLine, ...] = ()
    """These are the latest typed messages. The list of tables leaves them out."""

    @property
    def game(self) -> Game:
        return GAMES[self.options.game]

    @property
    def is_own(self) -> bool:
        return self.seat is not None or self.kept or self.next_deal

    @property
    def people(self) -> list[str]:
        return [name for name in self.names if name]

    @property
    def company(self) -> str:
        """Say who else is there, for use in a sentence. A table with nobody else is known by its code."""
        names = [name for seat, name in enumerate(self.names) if name and seat != self.seat]
        if not names:
            return f"at table {self.code}"
        if len(names) > MOST_NAMES_LISTED:
            return f"with {len(names)} others"
        return f"with {listed(names)}"

    @property
    def state(self) -> str:
        if self.over:
            return "finished"
        if self.paused:
            return "paused"
        if self.hand:
            return f"hand {self.hand}"
        return "waiting"

    @property
    def why_it_closed(self) -> str:
        """Explain the end of a table that the player was waiting at. One with a seat kept it open by being there."""
        return TABLE_CLOSED if self.seat is None else GIVEN_UP_ELSEWHERE

    def describe(self) -> str:
        options = self.options
        return f"{self.game.title} to {options.points}, {options.rules} rules, {options.level} computers"


def has_played(seat: int, hands_scored: int, events: Iterable[Event]) -> bool:
    """Tell whether the seat has had real play, after which giving it up is a last place."""
    return hands_scored > 0 or any(event.seat == seat and move_behind(event) for event in events)


def cost_of_giving_up(begun: bool, at_stake: bool) -> str:
    """Return what follows the question of whether to give up a seat."""
    if at_stake:
        return "It counts as a last place, and a computer plays on."
    return "A computer plays it from here on." if begun else ""
