"""Who sits where at a shared table, and what becomes of a seat that changes hands. Nothing here waits."""

import asyncio
import secrets
import time
from dataclasses import dataclass, field, replace

from lastcard.bots.characters.banter import Remark
from lastcard.bots.players import CAST, STAND_IN, Player, line_up, unused_name
from lastcard.engine.errors import LastcardError
from lastcard.engine.handovers import Handover, signed, stand_in_for
from lastcard.engine.match import Match, Setup
from lastcard.engine.scoring import standings
from lastcard.engine.shuffle import MAX_SEED
from lastcard.engine.view import ONLOOKER, Moment
from lastcard.games import GAMES
from lastcard.profile.counting import Origin, marked
from lastcard.room.protocol import REMOVED, TableListing, TableOptions, has_played
from lastcard.server.chat import Chat
from lastcard.storage.record import Record


@dataclass(frozen=True)
class Member:
    """A person who has a seat at a table, or waits for one."""

    identity: str
    """The identity is empty if a computer has the seat, as it does once they have given it up."""
    name: str
    joined: Moment | None = None
    """They took over at this moment, from a computer that had already moved."""
    replaced: Player | None = None
    """This computer had the seat before them, and gets it back if they leave."""

    @property
    def gave_up(self) -> bool:
        return not self.identity


@dataclass(frozen=True)
class Resignation:
    """A seat that was given up after real play, which is a last place."""

    identity: str
    name: str
    seat: int
    moment: Moment


@dataclass(eq=False)  # A table changes, so as a key of a dict it has to be compared by identity.
class Table:
    """A shared table: its options, its people, and the match once it has begun."""

    code: str
    options: TableOptions
    members: list[Member] = field(default_factory=list)
    """The members are in seat order."""
    record: Record | None = None
    """There is no record until the match has begun."""
    expected: list[Member] = field(default_factory=list)
    """A rematch keeps seats for these people until they answer."""
    departed: list[str] = field(default_factory=list)
    """These identities gave up a seat during the match. They have seen its cards, so they may not take another."""
    latecomers: list[Member] = field(default_factory=list)
    """These people watch until the next deal, and then each takes a computer's seat. A rematch expects them too."""
    removed: list[str] = field(default_factory=list)
    """These of the departed lost their seat by being absent."""
    resignations: list[Resignation] = field(default_factory=list)
    """The earliest comes first."""
    chat: Chat = field(default_factory=Chat)
    untold: set[int] = field(default_factory=set)
    """The people in these seats are in the card room, and have yet to be told that the match has begun."""
    rematch_code: str = ""
    declined: set[str] = field(default_factory=set)
    """These identities have said no to a rematch."""
    answering: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Answers about a rematch take turns, or two people who said yes at once would open a table each."""
    last_attended: float = field(default_factory=time.time)
    """One of the table's people was last there at this time."""
    adjourned_at: float = 0
    """Everybody left the match at this time, and they have not all been back together since."""

    @property
    def begun(self) -> bool:
        return self.record is not None

    @property
    def over(self) -> bool:
        return self.record is not None and bool(self.record.match.winners)

    @property
    def match_name(self) -> str:
        """Return what the match is called among its players' saves, and in the room's results."""
        assert self.record is not None
        return f"{self.record.started:%Y%m%d-%H%M%S}-{self.code}"

    @property
    def is_deserted(self) -> bool:
        return all(member.gave_up for member in self.members)

    def is_at_stake(self, seat: int) -> bool:
        """Tell whether giving up this seat would be a last place. A match never counts for one who joined late."""
        if self.record is None or self.over or self.members[seat].joined is not None:
            return False
        return has_played(seat, len(self.record.match.results), self.record.match.round.events)

    def seat_of(self, identity: str) -> int | None:
        return next((seat for seat, member in enumerate(self.members) if member.identity == identity), None)

    def has_member(self, identity: str) -> bool:
        return self.seat_of(identity) is not None

    def expects(self, identity: str) -> bool:
        return any(member.identity == identity for member in self.expected)

    def has_latecomer(self, identity: str) -> bool:
        return any(member.identity == identity for member in self.latecomers)

    @property
    def opener(self) -> int | None:
        """Return the seat of whoever opened the table, if they still have it."""
        first = self.members[0]
        return None if first.gave_up or first.joined else 0

    def why_no_seat(self, identity: str) -> str:
        """Return why somebody who has no seat cannot take one, or an empty string if they can."""
        if self.record is None:
            is_spoken_for = len(self.members) + len(self.expected) >= self.options.seats
            if is_spoken_for and not self.expects(identity):
                return "Its free seats are being kept for a rematch."
            return ""
        if self.over:
            return "That match is over."
        if identity in self.removed:
            return REMOVED
        if not self.options.late_seats:
            return "That match has begun, but you can watch it."
        if identity in self.departed:
            return "You gave up your seat in that match, but you can watch it."
        if sum(not player.human for player in self.record.players) <= len(self.latecomers):
            return "Every seat is taken, but you can watch."
        return ""

    def viewpoint_of(self, identity: str) -> int:
        """Return the seat whose view this player may have. Somebody with no seat is an onlooker."""
        seat = self.seat_of(identity)
        return ONLOOKER if seat is None else seat

    def listing(self, identity: str, paused: bool = False) -> TableListing:
        seat = self.seat_of(identity)
        return TableListing(
            code=self.code,
            options=self.options,
            names=tuple("" if member.gave_up else member.name for member in self.members),
            hand=len(self.record.match.moves) if self.record else 0,
            over=self.over,
            seat=seat,
            expected=tuple(member.name for member in self.expected),
            paused=paused,
            can_join=seat is None and not self.has_latecomer(identity) and not self.why_no_seat(identity),
            removed=identity in self.removed,
            next_deal=self.has_latecomer(identity),
            kept=self.expects(identity),
            at_stake=seat is not None and self.is_at_stake(seat),
            joined_late=seat is not None and self.members[seat].joined is not None,
        )

    def record_for(self, seat: int) -> Record:
        """Return the match as it goes into the history of this seat's player.

        One who joined late inherited a score, so for them it is practice. For the others, their seat counts as the
        computer's if that played most of the match.
        """
        assert self.record is not None
        players = list(self.record.players)
        for other, member in enumerate(self.members):
            if other != seat and member.joined and _is_in_second_half(self.record.match, member.joined):
                players[other] = replace(players[other], kind=self.options.level)
        record = replace(self.record, players=tuple(players), seat=seat, joined=self.members[seat].joined)
        return marked(record, Origin.JOINED_LATE if record.joined else Origin.DEALT)

    def record_of_resignation(self, resignation: Resignation) -> Record:
        """Return the match as it goes into the leaver's history. It stops where they left."""
        assert self.record is not None
        players = list(self.record.players)
        for left in self.resignations:
            players[left.seat] = Player(left.name)
        match = self.record.match.as_it_was(resignation.moment)
        end = (resignation.moment.hand, len(match.round.events))
        handovers = tuple(each for each in self.record.handovers if (each.hand, each.event) < end)
        record = replace(self.record, match=match, players=tuple(players), handovers=handovers)
        return replace(record, seat=resignation.seat, gave_up=True)

    def add_member(self, member: Member) -> None:
        """Give the person the next seat at a table that has not begun."""
        self.stop_expecting(member.identity)
        name = unused_name(member.name, [other.name for other in self.members])
        self.members.append(replace(member, name=name))

    def stop_expecting(self, identity: str) -> None:
        self.expected = [member for member in self.expected if member.identity != identity]

    def stop_waiting(self, identity: str) -> None:
        self.latecomers = [member for member in self.latecomers if member.identity != identity]

    def replace_computer(self, member: Member) -> int:
        """Give a latecomer the seat of the computer that has the best score, for the hand about to be dealt."""
        assert self.record is not None
        match, players = self.record.match, self.record.players
        computers = [seat for seat, player in enumerate(players) if not player.human]
        standing = standings(match.setup.rules, match.scores)
        seat = min(computers, key=lambda computer: standing[computer])
        name = unused_name(member.name, self._names_beside(seat))
        deal = Moment(len(match.moves), 0)
        self.stop_waiting(member.identity)
        self.members += [Member("", player.name) for player in players[len(self.members) : seat + 1]]
        self.members[seat] = Member(member.identity, name, deal, players[seat])
        self._put_in_seat(Player(name), Handover(seat, deal.hand, 0))
        return seat

    def credit(self, seat: int, name: str = "") -> None:
        """Credit the seat's moves to this name from here on, or with none to its own player again."""
        assert self.record is not None
        self.record = replace(self.record, handovers=(*self.record.handovers, self._handover_now(seat, name)))

    def _handover_now(self, seat: int, name: str) -> Handover:
        assert self.record is not None
        match = self.record.match
        return Handover(seat, match.moment.hand, len(match.round.events), name)

    def _put_in_seat(self, player: Player, handover: Handover) -> None:
        assert self.record is not None
        seat, players = handover.seat, list(self.record.players)
        handovers = (*signed(self.record.handovers, seat, players[seat].name), handover)
        players[seat] = player
        self.record = replace(self.record, players=tuple(players), handovers=handovers)

    def _names_beside(self, seat: int) -> list[str]:
        assert self.record is not None
        return [player.name for other, player in enumerate(self.record.players) if other != seat]

    def _give_to_computer(self, seat: int, member: Member) -> None:
        """A latecomer's seat goes back to the computer that had it. Anybody else's keeps their name."""
        assert self.record is not None
        if member.joined is None:
            self._put_in_seat(Player(member.name, STAND_IN), self._handover_now(seat, stand_in_for(member.name)))
            return
        others = self._names_beside(seat)
        # A table from before format 3 does not say which computer it was.
        computer = member.replaced or Player(next(name for name in CAST if name not in others), self.options.level)
        earlier = [each.name for each in self.record.handovers if each.seat == seat and each.hand < member.joined.hand]
        was_stand_in = earlier[-1:] == [stand_in_for(computer.name)]
        computer = replace(computer, name=unused_name(computer.name, others))
        self._put_in_seat(computer, self._handover_now(seat, earlier[-1] if was_stand_in else ""))

    def say(self, identity: str, typed: str) -> Remark:
        seat = self.seat_of(identity)
        if self.options.public:
            raise LastcardError("Messages can be typed only at a table that is not public.")
        if seat is None:
            raise LastcardError("Watchers keep quiet.")
        return Remark(seat, self.chat.add(identity, self.members[seat].name, typed).text)

    def remove_member(self, seat: int) -> None:
        """Free the seat if the match has not begun, and otherwise give it to a computer."""
        if self.record is None:
            del self.members[seat]
            return
        if self.is_at_stake(seat):
            leaver = self.members[seat]
            self.resignations.append(Resignation(leaver.identity, leaver.name, seat, self.record.match.moment))
        self.departed.append(self.members[seat].identity)
        self._give_to_computer(seat, self.members[seat])
        self.members[seat] = Member("", self.members[seat].name)

    def change_identity(self, old: str, new: str) -> bool:
        """Return whether the table knew the old one."""
        was_known = self.has_member(old) or self.expects(old) or self.has_latecomer(old) or old in self.departed
        if self.has_member(old) or self.expects(old):
            self.stop_expecting(new)  # One person needs one seat.
        self.resignations = [
            replace(left, identity=new) if left.identity == old else left for left in self.resignations
        ]
        departed = self.departed
        self.departed = [new if identity == old else identity for identity in departed]
        self.removed = [new if identity == old else identity for identity in self.removed]
        if self.has_member(old) or self.has_latecomer(old) or old in departed:
            self.stop_waiting(new)
        if new in departed:
            self.stop_waiting(old)
        for people in (self.members, self.expected, self.latecomers):
            people[:] = [replace(member, identity=new) if member.identity == old else member for member in people]
        return was_known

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


def _is_in_second_half(match: Match, moment: Moment) -> bool:
    moves_before = sum(len(hand) for hand in match.moves[: moment.hand]) + moment.moves_made
    return 2 * moves_before > sum(len(hand) for hand in match.moves)
