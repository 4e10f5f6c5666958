"""Admission decides whether there is room for somebody, whichever door they come to."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from time import monotonic

from lastcard.server.limits import Limits

# Telling somebody why they are refused has a cost. Past these limits, a connection is simply closed.
MAX_REFUSED = 100
MAX_REFUSED_PER_ADDRESS = 5
DAY_SECONDS = 24 * 60 * 60

FULL = "Sorry, the card room is full. Please try again in a while."
REPLACED = "You have connected again, and the card room is full, so your newer connection takes this one's place."
PRIVATE = "Sorry, this card room is private. Ask its host to add your public key."


def parse_address(address: str) -> IPv4Address | IPv6Address:
    """A socket that listens on both kinds of address reports an IPv4 one in IPv6's form, which this undoes."""
    without_zone = address.partition("%")[0]
    parsed = ip_address(without_zone)
    if parsed.version == 6 and parsed.ipv4_mapped is not None:
        return parsed.ipv4_mapped
    return parsed


def plain_address(address: str) -> str:
    return str(parse_address(address))


def address_group(address: str) -> str:
    """Return what counts as one address in the limits. In IPv6 that is a /64, since one household has all of it."""
    parsed = parse_address(address)
    if parsed.version == 4:
        return str(parsed)
    return str(ip_network((parsed, 64), strict=False))


@dataclass(frozen=True)
class Arrival:
    """One connection that has come to a door, and the answer that it got."""

    address_group: str
    refusal: str | None
    """This is what to tell somebody who may not come in."""
    close_at_once: bool = False
    """So many are being refused that this one is not even told why."""


class Admission:
    """The count of connections and games. A door calls `leave` once for each `arrive`, even a refused one."""

    def __init__(self, limits: Limits, spare: int = 0) -> None:
        """The spare connections are for logging in to a full room, since only then is it known who has a seat."""
        self._limits = limits
        self._spare = spare
        self._places: dict[Callable[[str], None], str] = {}
        """The function that ends each game maps to its player's identity, oldest first."""
        self._admitted: Counter[str] = Counter()
        self._refused: Counter[str] = Counter()
        self._new_players: dict[str, tuple[str, float]] = {}
        """The identity of each who was new in the last day maps to their address group and the time."""

    def arrive(self, address: str) -> Arrival:
        group = address_group(address)
        refusal = self._reason_to_refuse(group)
        if refusal is None:
            self._admitted[group] += 1
            return Arrival(group, None)
        self._refused[group] += 1
        too_many = self._refused[group] > MAX_REFUSED_PER_ADDRESS or self._refused.total() > MAX_REFUSED
        return Arrival(group, refusal, close_at_once=too_many)

    def leave(self, arrival: Arrival) -> None:
        counts = self._admitted if arrival.refusal is None else self._refused
        # Subtracting a Counter drops a count that reaches zero, so old addresses do not pile up.
        counts -= Counter([arrival.address_group])

    def take_place(self, identity: str, end_game: Callable[[str], None], has_seat: bool) -> str | None:
        """Count a game that is about to start, or return what to tell its player.

        A dropped link keeps its place for minutes, so in a full room a player takes over their own oldest one.
        """
        if len(self._places) >= self._limits.connections:
            end_oldest = next((end for end, player in self._places.items() if player == identity), None)
            if end_oldest is not None:
                self.leave_place(end_oldest)
                end_oldest(REPLACED)
            elif not has_seat:
                return FULL
        self._places[end_game] = identity
        return None

    def leave_place(self, end_game: Callable[[str], None]) -> None:
        self._places.pop(end_game, None)

    def admit_new_player(self, identity: str, address: str) -> str | None:
        """Count somebody who has no folder yet, or return what to tell them if their address has brought too many."""
        group, now = address_group(address), monotonic()
        self._new_players = {
            player: (source, came_at)
            for player, (source, came_at) in self._new_players.items()
            if now - came_at < DAY_SECONDS
        }
        if identity in self._new_players:
            return None
        if sum(source == group for source, _ in self._new_players.values()) >= self._limits.new_players:
            return (
                f"Sorry, this card room takes {self._limits.new_players} new players a day from one address, "
                "and yours has brought that many. Please come back tomorrow."
            )
        self._new_players[identity] = (group, now)
        return None

    def _reason_to_refuse(self, group: str) -> str | None:
        if self._admitted.total() >= self._limits.connections + self._spare:
            return FULL
        if self._admitted[group] >= self._limits.per_address:
            return f"Sorry, your address has {self._limits.per_address} connections already. Please close one."
        return None
