"""The lobby, in lines of text."""

import asyncio
import select
import sys
from contextlib import suppress

from lastcard import fields
from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.games import GAMES
from lastcard.games.one import ONE
from lastcard.plain.console import ask, confirm, edit, say, tell_problems
from lastcard.plain.match import PlainMatch
from lastcard.server.client import LobbyClient
from lastcard.server.protocol import TableListing, read_table_options
from lastcard.session import Session

POLL_SECONDS = 0.4
QUIT = ("q", "quit", "exit")
SEATED = (
    "If you keep the others waiting for 45 seconds, the computer moves for you. "
    "On your turn, say lists some remarks, and lobby leaves the table but keeps your seat."
)
COMMANDS = "Type open, join CODE, watch CODE, give up CODE, or back. Enter lists the tables:"


def _name(session: Session) -> str:
    if not session.settings.name:
        session.change(edit(fields.NAME, ""))
        tell_problems(session)
    return session.settings.name


def _open(session: Session, lobby: LobbyClient) -> TableListing:
    game = GAMES[str(edit(fields.GAME, ONE.key).get("game", ONE.key))]
    values = fields.usual_terms(session.settings, game)
    for field in fields.terms(game)[1:]:
        values |= edit(field, values[field.key])
    return lobby.open(read_table_options(values), _name(session))


def _wait(lobby: LobbyClient, table: TableListing) -> TableListing:
    """Returns when the match has begun, or the player stops waiting."""
    told = None
    while not table.hand:
        if table != told:
            say(f"Table {table.code} has {listed(table.people)}, in {table.options.seats} seats.")
            say(
                "Type start to give the empty seats to computers, or back."
                if table.seat is not None
                else "Type back to go."
            )
            told = table
        line = ask("").lower() if select.select([sys.stdin], [], [], POLL_SECONDS)[0] else ""
        if line in QUIT:
            raise EOFError
        if line == "back":
            break
        if line not in ("", "start"):
            told = None
        table = lobby.start(table.code) if line == "start" else lobby.look(table.code)
    return table


def _play(session: Session, lobby: LobbyClient, table: TableListing) -> None:
    while (table := _wait(lobby, table)).hand:
        say("You are watching. Ctrl+C goes back to the lobby." if table.seat is None else SEATED)
        with suppress(KeyboardInterrupt):
            asyncio.run(PlainMatch(session, lobby.sit(table.code)).play())
        if table.seat is None or not lobby.look(table.code).over or not confirm("Play these people again?"):
            return
        table = lobby.rematch(table.code)


def _line(table: TableListing) -> str:
    yours = " You have a seat." * (table.seat is not None)
    return (
        f"{table.code}: {table.describe()}. {listed(table.people)}, {table.options.seats} seats, {table.state}.{yours}"
    )


def browse(session: Session, lobby: LobbyClient, line: str = "") -> None:
    while True:
        try:
            match line.lower().split():
                case ["back"]:
                    return
                case [word] if word in QUIT:
                    raise EOFError
                case ["open"]:
                    _play(session, lobby, _open(session, lobby))
                case ["join", code]:
                    _play(session, lobby, lobby.join(lobby.look(code).code, _name(session)))
                case ["watch", code]:
                    _play(session, lobby, lobby.look(code))
                case ["give", "up", code]:
                    lobby.give_up(code)
                case _:
                    say(*(list(map(_line, lobby.tables())) or ["No public table is open."]))
        except LastcardError as error:
            say(str(error))
        line = ask(COMMANDS)
