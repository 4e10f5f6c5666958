"""A session joins one player's SSH channel to a game in a new process, and ends it if they pass a limit."""

import asyncio
import logging
import signal
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic

import asyncssh

from lastcard.server import processes
from lastcard.server.client import LobbyClient
from lastcard.server.data_folder import LOBBY_SOCKET, home_of
from lastcard.server.identity import is_guest
from lastcard.server.limits import TokenBucket
from lastcard.server.player_context import PlayerContext, player_environment
from lastcard.server.pseudo_terminal import PseudoTerminal
from lastcard.server.state import ServerState

log = logging.getLogger("lastcard")

NO_TERMINAL = "Lastcard needs a terminal. Connect with ssh -t."
NO_COMMANDS = "This is a card room, and runs no commands. Connect with ssh -t, and give no command."
NO_SPACE = "Sorry, the card room has no space for another game. Please try again in a while."
TOO_MUCH_INPUT = "Sorry, that was more input than the card room takes. Please connect again."
IDLE = "You have been idle for a long time, so the card room has closed your game. Come again!"

STATUS_STOPPED = 1
STATUS_NOT_STARTED = 2
DISCONNECT_SECONDS = 3
LOGGED_IDENTITY_LENGTH = 14
RESIZE_COST_BYTES = 10
"""A change of window size counts as this much input."""


class SshSession(asyncssh.SSHServerSession[bytes]):
    """asyncssh calls the public methods, apart from `end`, as things happen on the channel."""

    def __init__(
        self, state: ServerState, connection: asyncssh.SSHServerConnection, identity: str, address: str
    ) -> None:
        self.started = False
        self._state = state
        self._limits = state.limits
        self._connection = connection
        self._identity = identity
        self._address = address
        self._input_bucket = TokenBucket(state.limits.input_rate, state.limits.input_burst)
        self._last_input_at = monotonic()
        self._client_is_gone = False
        self._ending = asyncio.Event()
        self._end_reason = ""
        """This stays empty unless it is the server that ends the session."""

    def end(self, reason: str) -> None:
        """Stop the game. The player is told the first reason that was given."""
        if not self._end_reason:
            self._end_reason = reason
        self._ending.set()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._terminal = PseudoTerminal(chan.write, self._ending)

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Nothing is run. Saying yes is the only way to be able to explain."""
        self._end_reason = NO_COMMANDS
        return True

    def session_started(self) -> None:
        if self.started:
            return
        self.started = True
        if self._channel.get_terminal_type() is None:
            self.end(NO_TERMINAL)
        columns, rows, _, _ = self._channel.get_terminal_size()
        self._enforce_size_limit(columns, rows)
        task = asyncio.create_task(self._run())
        self._state.sessions[task] = self.end
        task.add_done_callback(self._state.sessions.pop)

    def connection_lost(self, exc: Exception | None) -> None:
        self._client_is_gone = True
        self._ending.set()

    def eof_received(self) -> bool:
        self._ending.set()
        return True  # The channel stays open, to carry the game's last output and its exit status.

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._enforce_input_limit(len(data))
        if not self._end_reason:
            self._terminal.write(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._enforce_input_limit(RESIZE_COST_BYTES)
        self._enforce_size_limit(width, height)
        self._resize_terminal()

    def pause_writing(self) -> None:
        """The client is not keeping up. Its game blocks on a full terminal, and nobody else's does."""
        self._terminal.pause_output()

    def resume_writing(self) -> None:
        self._terminal.resume_output()

    def _enforce_input_limit(self, byte_count: int) -> None:
        self._last_input_at = monotonic()
        within_rate = self._input_bucket.spend(byte_count)
        game_is_behind = len(self._terminal.pending_input) > self._limits.input_burst
        if not within_rate or game_is_behind:
            self._channel.pause_reading()
            self.end(TOO_MUCH_INPUT)

    def _enforce_size_limit(self, columns: int, rows: int) -> None:
        limits = self._limits
        if columns > limits.columns or rows > limits.rows:
            self.end(f"Sorry, the largest window is {limits.columns}x{limits.rows}. Please make yours smaller.")

    def _resize_terminal(self) -> None:
        if self._end_reason:
            return  # The size may be one that was just refused.
        columns, rows, _, _ = self._channel.get_terminal_size()
        self._terminal.resize(columns, rows)

    async def _run(self) -> None:
        logged_identity = self._identity[:LOGGED_IDENTITY_LENGTH]
        status = STATUS_NOT_STARTED
        if not self._end_reason:
            log.info("%s arrives from %s", logged_identity, self._address)
            try:
                status = await self._run_game()
            except OSError as error:
                log.error("Cannot start a game: %s", error)
                self._end_reason = NO_SPACE
        if is_guest(self._identity):
            await self._state.lobby.give_up_all_seats(self._identity)
            await asyncio.to_thread(self._state.folder.delete_home, self._identity)
        log.info("%s leaves with status %d. %s", logged_identity, status, self._end_reason)
        await self._disconnect(status)

    async def _run_game(self) -> int:
        """Return the exit status that the client is to get."""
        with self._state.lobby_api.issue_token(self._identity) as token, closing(self._terminal):
            context = self._player_context(token)
            # A Connection is how multiprocessing passes a file descriptor to another process.
            with Connection(self._terminal.open()) as game_end:
                self._resize_terminal()
                process = await asyncio.to_thread(processes.start, self._state.game_main, context, game_end)
            self._terminal.resume_output()
            self._terminal.flush_input()
            await self._wait_until_ending()
            status = await self._stop_game(process)
            self._terminal.drain_output()
        return status

    def _player_context(self, token: str) -> PlayerContext:
        return PlayerContext(
            data_folder=self._state.folder.root,
            home=home_of(self._identity),
            environment=player_environment(self._channel.get_terminal_type(), self._channel.get_environment()),
            lobby=LobbyClient(str(LOBBY_SOCKET), token, guest=is_guest(self._identity)),
        )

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

    async def _disconnect(self, status: int) -> None:
        with suppress(OSError):  # This covers a client that has gone, and the TimeoutError of one that lingers.
            if self._end_reason:
                self._channel.write_stderr(f"{self._end_reason}\r\n".encode())
            self._channel.exit(status)
            async with asyncio.timeout(DISCONNECT_SECONDS):
                await self._connection.wait_closed()
        self._connection.abort()
