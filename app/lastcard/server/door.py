"""One SSH connection: whether it gets in, and as whom. asyncssh refuses all that is not granted here."""

import asyncio
import logging
import secrets
from collections import Counter
from ipaddress import ip_address, ip_network

import asyncssh
from asyncssh import DISC_BY_APPLICATION, SSHKey, SSHServerConnection

from lastcard.engine.errors import LastcardError
from lastcard.server.hall import Hall
from lastcard.server.keys import identity_of
from lastcard.server.limits import Allowance
from lastcard.server.relay import TOO_FAST, Relay
from lastcard.server.room import GUEST

log = logging.getLogger("lastcard")

REFUSALS_EACH, REFUSALS, REFUSAL_SECONDS = 5, 100, 10
"""Telling somebody why costs a handshake. Past these, a connection is simply closed."""
RAW_RATE, RAW_BURST = 32 * 1024, 256 * 1024
"""For all the bytes of a connection, which catches floods that never reach the game."""


def neighbourhood(address: str) -> str:
    """One household has a whole /64 of IPv6."""
    found = ip_address(address.partition("%")[0])
    return str(found if found.version == 4 else ip_network((found, 64), strict=False))


class Door(asyncssh.SSHServer):
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._identity = self._refusal = ""
        self._relay: Relay | None = None

    def connection_made(self, conn: SSHServerConnection) -> None:
        hall, limits = self._hall, self._hall.limits
        self._connection, self._address = conn, conn.get_extra_info("peername", ["0.0.0.0"])[0]
        self._from = neighbourhood(self._address)
        if hall.admitted.total() >= limits.connections:
            self._refusal = "Sorry, the card room is full. Please try again in a while."
        elif hall.admitted[self._from] >= limits.per_address:
            self._refusal = f"Sorry, your address has {limits.per_address} connections already. Please close one."
        self._count: Counter[str] = hall.refused if self._refusal else hall.admitted
        self._count[self._from] += 1
        patience = REFUSAL_SECONDS if self._refusal else limits.login_seconds
        self._timer = asyncio.get_running_loop().call_later(patience, self._time_up)
        if self._refusal and (hall.refused[self._from] > REFUSALS_EACH or hall.refused.total() > REFUSALS):
            conn.abort()
        self._meter()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._count -= Counter([self._from])

    def _meter(self) -> None:
        allowance, receive = Allowance(RAW_RATE, RAW_BURST), self._connection.data_received

        def metered(data: bytes) -> None:
            if allowance.spend(len(data)):
                receive(data)
            else:
                self._turn_away(TOO_FAST)

        setattr(self._connection, "data_received", metered)  # noqa: B010

    def _time_up(self) -> None:
        if not (self._relay and self._relay.playing):
            self._turn_away("Sorry, logging in took too long. Please connect again.")

    def _turn_away(self, reason: str) -> None:
        log.info("%s is turned away: %s", self._address, reason)
        self._connection.disconnect(DISC_BY_APPLICATION, reason)

    def begin_auth(self, username: str) -> bool:
        if self._refusal:
            self._turn_away(self._refusal)
        return True

    def public_key_auth_supported(self) -> bool:
        return not self._refusal

    def validate_public_key(self, username: str, key: SSHKey) -> bool:
        """asyncssh calls this before it checks any signature, and also when a client only asks about a key.

        So the first key that passes is the only one that may: whichever is proved, it is that one.
        """
        try:
            guest_list = self._hall.guest_list
            if guest_list and guest_list.keys().validate(key, self._address, self._address) is None:
                return False
        except LastcardError as error:
            log.error("No key gets in. %s", error)
            return False
        self._identity = self._identity or identity_of(key)
        return self._identity == identity_of(key)

    def kbdint_auth_supported(self) -> bool:
        return not self._refusal

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Clients try this when no key has worked. It asks nothing."""
        if self._hall.guest_list:
            self._turn_away("Sorry, this card room is private. Ask its host to add your public key.")
            return False
        self._identity = GUEST + secrets.token_hex(8)
        return True

    def session_requested(self) -> Relay | bool:
        if self._relay:
            return False
        self._relay = Relay(self._hall, self._connection, self._identity, self._address)
        return self._relay
