"""This decides whether an SSH connection gets in, and as whom. asyncssh refuses all that is not granted here."""

import asyncio
import logging

import asyncssh
from asyncssh import DISC_BY_APPLICATION, SSHKey, SSHServerConnection

from lastcard.server.admission import PRIVATE, plain_address
from lastcard.server.game_session import TOO_MUCH_INPUT
from lastcard.server.identity import key_identity, new_guest_identity
from lastcard.server.limits import TRAFFIC_BURST_BYTES, TRAFFIC_BYTES_PER_SECOND, TokenBucket
from lastcard.server.ssh.session import SshSession
from lastcard.server.state import ServerState

log = logging.getLogger("lastcard")

REFUSAL_SECONDS = 10
MAX_KEYS_OFFERED = 100
TOO_MANY_KEYS = "Sorry, that is too many keys to try. Choose one with: ssh -o IdentitiesOnly=yes -i FILE"


class SshAuth(asyncssh.SSHServer):
    """The login of one SSH connection. asyncssh calls its public methods."""

    def __init__(self, state: ServerState) -> None:
        self._state = state
        self._keys_offered = 0
        self._claimed_identity = ""
        """The latest attempt to log in was made as this player."""
        self._identity = ""
        self._refusal: str | None = None
        self._session: SshSession | None = None

    def connection_made(self, conn: SSHServerConnection) -> None:
        state = self._state
        self._connection = conn
        self._address = plain_address(conn.get_extra_info("peername", ["0.0.0.0"])[0])
        self._arrival = state.admission.arrive(self._address)
        self._refusal = self._arrival.refusal
        login_seconds = REFUSAL_SECONDS if self._refusal else state.limits.login_seconds
        self._login_timer = asyncio.get_running_loop().call_later(login_seconds, self._login_timed_out)
        if self._arrival.close_at_once:
            conn.abort()
        self._limit_traffic()

    def connection_lost(self, exc: Exception | None) -> None:
        self._login_timer.cancel()
        self._state.admission.leave(self._arrival)

    def begin_auth(self, username: str) -> bool:
        """Require a login of everybody. This is also the first moment at which a client can be told a reason."""
        if self._refusal:
            self._disconnect(self._refusal)
        return True

    def public_key_auth_supported(self) -> bool:
        return self._refusal is None

    def validate_public_key(self, username: str, key: SSHKey) -> bool:
        """asyncssh calls this when a client only asks about a key, and again just before it checks a signature."""
        self._keys_offered += 1
        if self._keys_offered > MAX_KEYS_OFFERED:
            self._disconnect(TOO_MANY_KEYS)
            return False
        self._claimed_identity = key_identity(key.public_data)
        listed = self._state.authorized_keys
        return listed is None or listed.allows(self._claimed_identity, self._address)

    def kbdint_auth_supported(self) -> bool:
        return self._refusal is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Clients try keyboard-interactive login when no key has worked. It lets a guest in, and asks nothing."""
        if self._state.authorized_keys is not None:
            self._disconnect(PRIVATE)
            return False
        self._claimed_identity = new_guest_identity()
        return True

    def auth_completed(self) -> None:
        """Each attempt cancels the one before it, so the attempt that has succeeded is the latest."""
        self._identity = self._claimed_identity

    def session_requested(self) -> SshSession | bool:
        """Allow one session only, so that the limit on connections is also a limit on games."""
        if self._session is not None:
            return False
        self._session = SshSession(self._state, self._connection, self._identity, self._address)
        return self._session

    def _limit_traffic(self) -> None:
        """asyncssh has no hook for raw bytes, so this wraps the method that receives them."""
        traffic = TokenBucket(TRAFFIC_BYTES_PER_SECOND, TRAFFIC_BURST_BYTES)
        receive = self._connection.data_received

        def receive_within_limit(data: bytes) -> None:
            if traffic.spend(len(data)):
                receive(data)
            else:
                self._disconnect(TOO_MUCH_INPUT)

        setattr(self._connection, "data_received", receive_within_limit)  # noqa: B010

    def _login_timed_out(self) -> None:
        if self._session is None or not self._session.started:
            self._disconnect("Sorry, logging in took too long. Please connect again.")

    def _disconnect(self, reason: str) -> None:
        log.info("%s is turned away: %s", self._address, reason)
        self._connection.disconnect(DISC_BY_APPLICATION, reason)
