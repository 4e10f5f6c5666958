"""A shared table is its options, the people who have seats, and the match once it has begun."""

import secrets
import time
from dataclasses import dataclass, field, replace

from lastcard.bots.players import STAND_IN, line_up
from lastcard.engine.match import Match, Setup
from lastcard.engine.shuffle import MAX_SEED
from lastcard.engine.view import ONLOOKER
from lastcard.games import GAMES
from lastcard.server.protocol import TableListing, TableOptions
from lastcard.storage.record import Record
from lastcard.storage.values import NAME_LENGTH


@dataclass(frozen=True)
class Member:
    """A member is a person with a seat at a table."""

    identity: str
    """The identity is empty once they have given up the seat."""
    name: str

    @property
    def gave_up(self) -> bool:
        return not self.identity


@dataclass(eq=False)  # A table changes, so as a key of a dict it has to be compared by identity.
class Table:
    code: str
    options: TableOptions
    members: list[Member] = field(default_factory=list)
    """The members are in seat order."""
    record: Record | None = None
    """There is no record until the match has begun."""
    expected: list[Member] = field(default_factory=list)
    """A rematch keeps seats for these people until they answer."""
    rematch_code: str = ""
    last_attended: float = field(default_factory=time.time)
    """One of the table's people was last there at this time."""

    @property
    def begun(self) -> bool:
        return self.record is not None

    @property
    def over(self) -> bool:
        return self.record is not None and bool(self.record.match.winners)

    def seat_of(self, identity: str) -> int | None:
        for seat, member in enumerate(self.members):
            if member.identity == identity:
                return seat
        return None

    def has_member(self, identity: str) -> bool:
        return self.seat_of(identity) is not None

    def viewpoint_of(self, identity: str) -> int:
        """Return the seat whose view this player may have. Somebody with no seat is an onlooker."""
        seat = self.seat_of(identity)
        if seat is None:
            return ONLOOKER
        return seat

    def listing(self, identity: str, paused: bool = False) -> TableListing:
        hand = 0
        if self.record is not None:
            hand = len(self.record.match.moves)
        return TableListing(
            code=self.code,
            options=self.options,
            names=tuple("" if member.gave_up else member.name for member in self.members),
            hand=hand,
            over=self.over,
            seat=self.seat_of(identity),
            expected=tuple(member.name for member in self.expected),
            paused=paused,
        )

    def add_member(self, member: Member) -> None:
        """Give the person the next seat. If their name is taken, it gets a number: "Ann 2"."""
        taken = {other.name.casefold() for other in self.members}
        name = member.name
        number = 2
        while name.casefold() in taken:
            suffix = f" {number}"
            name = member.name[: NAME_LENGTH - len(suffix)] + suffix
            number += 1
        self.members.append(replace(member, name=name))

    def remove_member(self, seat: int) -> None:
        """Free the seat if the match has not begun, and otherwise give it to a computer."""
        if self.record is None:
            del self.members[seat]
            return
        self.members[seat] = replace(self.members[seat], identity="")
        players = list(self.record.players)
        players[seat] = replace(players[seat], kind=STAND_IN)
        self.record = replace(self.record, players=tuple(players))

    def begin_match(self) -> None:
        """Deal, with computers in the empty seats."""
        options = self.options
        game = GAMES[options.game]
        seed = secrets.randbelow(MAX_SEED)
        setup = Setup(game, options.seats, options.points, seed, rules=game.parse_rules(options.rules))
        names = [member.name for member in self.members]
        # The choice of characters is public, so it must not come from the seed, which gives away every card.
        players = line_up(names, options.seats, options.level, secrets.randbelow(100))
        self.record = Record(Match(setup), players)
        self.expected = []
