"""This is the channel of a player who came by SSH."""

import asyncio
from contextlib import suppress

import asyncssh

from lastcard.server.game_session import GameSession
from lastcard.server.player_context import player_environment
from lastcard.server.state import ServerState

NO_TERMINAL = "Lastcard needs a terminal. Connect with ssh -t."
NO_COMMANDS = "This is a card room, and runs no commands. Connect with ssh -t, and give no command."
DISCONNECT_SECONDS = 3


class SshSession(asyncssh.SSHServerSession[bytes]):
    """The `Channel` of an SSH player. The game's session calls the last three methods, and asyncssh the rest."""

    def __init__(
        self, state: ServerState, connection: asyncssh.SSHServerConnection, identity: str, address: str
    ) -> None:
        self.started = False
        self._connection = connection
        table_code = state.lobby.code_in(connection.get_extra_info("username"))
        self._game = GameSession(state, self, identity, address, f"t/{table_code}" if table_code else "")

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Nothing is run. Saying yes is the only way to be able to explain."""
        self._game.end(NO_COMMANDS)
        return True

    def session_started(self) -> None:
        if self.started:
            return
        self.started = True
        terminal_type = self._channel.get_terminal_type()
        if terminal_type is None:
            self._game.end(NO_TERMINAL)
        columns, rows, _, _ = self._channel.get_terminal_size()
        self._game.start(player_environment(terminal_type, self._channel.get_environment()), columns, rows)

    def connection_lost(self, exc: Exception | None) -> None:
        self._game.lose_client()

    def eof_received(self) -> bool:
        self._game.end()
        return True  # The channel stays open, to carry the game's last output and its exit status.

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._game.receive(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._game.resize(width, height)

    def pause_writing(self) -> None:
        self._game.pause_output()

    def resume_writing(self) -> None:
        self._game.resume_output()

    def send_output(self, data: bytes) -> None:
        self._channel.write(data)

    def refuse_input(self) -> None:
        self._channel.pause_reading()

    async def disconnect(self, status: int, reason: str) -> None:
        with suppress(OSError):  # This covers a client that has gone, and the TimeoutError of one that lingers.
            if reason:
                self._channel.write_stderr(f"{reason}\r\n".encode())
            self._channel.exit(status)
            async with asyncio.timeout(DISCONNECT_SECONDS):
                await self._connection.wait_closed()
        self._connection.abort()
