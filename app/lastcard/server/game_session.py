"""A session joins one player's channel to a game in a new process, and ends it if they pass a limit."""

import asyncio
import logging
import signal
from collections.abc import Mapping
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic
from typing import Protocol

from lastcard.room.client import LobbyClient
from lastcard.server import processes
from lastcard.server.data_folder import LOBBY_SOCKET, home_of
from lastcard.server.identity import is_guest
from lastcard.server.keys import AuthorizedKeys
from lastcard.server.limits import TokenBucket
from lastcard.server.player_context import PlayerContext
from lastcard.server.pseudo_terminal import PseudoTerminal
from lastcard.server.state import ServerState

log = logging.getLogger("lastcard")

NO_SPACE = "Sorry, the card room has no space for another game. Please try again in a while."
TOO_MUCH_INPUT = "Sorry, that was more input than the card room takes. Please connect again."
IDLE = "You have been idle for a long time, so the card room has closed your game. Come again!"
UNLISTED = "Sorry, your key no longer gets into this card room. Your matches are saved."

STATUS_STOPPED = 1
STATUS_NOT_STARTED = 2
LOGGED_IDENTITY_LENGTH = 14
RESIZE_COST_BYTES = 10
"""A change of window size counts as this much input."""


class Channel(Protocol):
    """The way to one player, through either door."""

    def send_output(self, data: bytes) -> None:
        """Pass on what the game wrote. An OSError means that the player has gone."""

    def refuse_input(self) -> None:
        """Read no more from a player who has sent too much."""

    async def disconnect(self, status: int, reason: str) -> None:
        """Say goodbye. There is a reason only if it was the server that ended the session."""


class GameSession:
    """One connection's game, from its start to the goodbye. The channel calls the public methods."""

    def __init__(
        self,
        state: ServerState,
        channel: Channel,
        identity: str,
        address: str,
        place: str = "",
        in_browser: bool = False,
    ) -> None:
        self._state = state
        self._limits = state.limits
        self._channel = channel
        self._identity = identity
        self._address = address
        self._place = place
        self._in_browser = in_browser
        self._size = (0, 0)
        self._input_bucket = TokenBucket(state.limits.input_rate, state.limits.input_burst)
        self._last_input_at = monotonic()
        self._client_is_gone = False
        self._ending = asyncio.Event()
        self._end_reason = ""
        """This stays empty unless it is the server that ends the session."""
        self._terminal = PseudoTerminal(channel.send_output, self._ending)

    def start(self, environment: Mapping[str, str], columns: int, rows: int) -> asyncio.Task[None]:
        """Start the game. The task ends once the player has been disconnected."""
        self._set_size(columns, rows)
        task = asyncio.create_task(self._run(environment))
        self._state.sessions[task] = self.end
        task.add_done_callback(self._state.sessions.pop)
        task.add_done_callback(lambda _: self._state.admission.leave_place(self.end))
        if self._state.authorized_keys is not None:
            watch = asyncio.create_task(self._end_once_unlisted(self._state.authorized_keys))
            task.add_done_callback(lambda _: watch.cancel())
        return task

    def end(self, reason: str = "") -> None:
        """Stop the game. The player is told the first reason that was given."""
        if not self._end_reason:
            self._end_reason = reason
        self._ending.set()

    def lose_client(self) -> None:
        self._client_is_gone = True
        self._ending.set()

    def receive(self, data: bytes) -> None:
        self._enforce_input_limit(len(data))
        if not self._end_reason:
            self._terminal.write(data)

    def resize(self, columns: int, rows: int) -> None:
        self._enforce_input_limit(RESIZE_COST_BYTES)
        self._set_size(columns, rows)

    def pause_output(self) -> None:
        """The client is not keeping up. Its game blocks on a full terminal, and nobody else's does."""
        self._terminal.pause_output()

    def resume_output(self) -> None:
        self._terminal.resume_output()

    def _enforce_input_limit(self, byte_count: int) -> None:
        self._last_input_at = monotonic()
        within_rate = self._input_bucket.spend(byte_count)
        game_is_behind = len(self._terminal.pending_input) > self._limits.input_burst
        if not within_rate or game_is_behind:
            self._channel.refuse_input()
            self.end(TOO_MUCH_INPUT)

    def _set_size(self, columns: int, rows: int) -> None:
        limits = self._limits
        if columns > limits.columns or rows > limits.rows:
            self.end(f"Sorry, the largest window is {limits.columns}x{limits.rows}. Please make yours smaller.")
        else:
            self._size = (columns, rows)
            self._terminal.resize(columns, rows)

    def _is_new_to_an_open_room(self) -> bool:
        """A guest keeps nothing, and a listed key is the host's own choice, so neither is counted."""
        if is_guest(self._identity) or self._state.authorized_keys is not None:
            return False
        return not self._state.folder.home(self._identity).is_dir()

    def _ask_for_place(self) -> str | None:
        """Return the refusal, if there is one."""
        admission = self._state.admission
        has_seat = any(table.is_own and table.hand > 0 for table in self._state.lobby.listings(self._identity))
        refusal = admission.take_place(self._identity, self.end, has_seat)
        if refusal is None and self._is_new_to_an_open_room():
            return admission.admit_new_player(self._identity, self._address)
        return refusal

    async def _end_once_unlisted(self, keys: AuthorizedKeys) -> None:
        """The key has to be missing twice running, because an editor may empty the file for a moment as it saves."""
        misses = 0
        while (misses := 0 if keys.allows(self._identity, self._address) else misses + 1) < 2:
            await asyncio.sleep(self._limits.key_check_seconds)
        self.end(UNLISTED)

    async def _run(self, environment: Mapping[str, str]) -> None:
        logged_identity = self._identity[:LOGGED_IDENTITY_LENGTH]
        status = STATUS_NOT_STARTED
        if not self._end_reason:
            self._end_reason = self._ask_for_place() or ""
        if not self._end_reason:
            log.info("%s arrives from %s", logged_identity, self._address)
            try:
                status = await self._run_game(environment)
            except OSError as error:
                log.error("Cannot start a game: %s", error)
                self._end_reason = NO_SPACE
        self._state.admission.leave_place(self.end)  # Saying goodbye can take seconds, and needs no place.
        if is_guest(self._identity):
            await self._state.lobby.give_up_all_seats(self._identity)
            await asyncio.to_thread(self._state.folder.delete_home, self._identity)
        log.info("%s leaves with status %d. %s", logged_identity, status, self._end_reason)
        await self._channel.disconnect(status, self._end_reason)

    async def _run_game(self, environment: Mapping[str, str]) -> int:
        """Return the exit status that the client is to get."""
        with self._state.lobby_api.issue_token(self._identity) as token, closing(self._terminal):
            context = PlayerContext(
                data_folder=self._state.folder.root,
                home=home_of(self._identity),
                megabytes=self._limits.player_megabytes,
                environment=environment,
                lobby=LobbyClient(
                    str(LOBBY_SOCKET), token, is_guest(self._identity), self._state.addresses, self._in_browser
                ),
                place=self._place,
            )
            # A Connection is how multiprocessing passes a file descriptor to another process.
            with Connection(self._terminal.open()) as game_end:
                self._terminal.resize(*self._size)
                process = await asyncio.to_thread(processes.start, self._state.game_main, context, game_end)
            self._terminal.resume_output()
            self._terminal.flush_input()
            await self._wait_until_ending()
            status = await self._stop_game(process)
            self._terminal.drain_output()
        return status

    async def _wait_until_ending(self) -> None:
        # Input moves the deadline on, so it is worked out afresh each time the wait runs out.
        while not self._ending.is_set():
            idle_deadline = self._last_input_at + self._limits.idle_seconds
            seconds_left = idle_deadline - monotonic()
            if seconds_left <= 0:
                self.end(IDLE)
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(self._ending.wait(), seconds_left)

    async def _stop_game(self, process: BaseProcess) -> int:
        # SIGTERM lets the game put the player's terminal back, which matters only if they are still there.
        first_signal = signal.SIGKILL if self._client_is_gone else signal.SIGTERM
        exit_code = await processes.stop(process, first_signal)
        if self._end_reason or exit_code is None or exit_code < 0:
            return STATUS_STOPPED
        return exit_code
