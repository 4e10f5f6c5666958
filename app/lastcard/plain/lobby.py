"""A player opens, joins and watches shared tables here."""

import asyncio
import select
import sys
from contextlib import suppress

from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.games import DEFAULT_GAME, GAMES
from lastcard.plain.console import QUIT_WORDS, ask, confirm, edit, say
from lastcard.plain.match import PlainMatch
from lastcard.plain.record import tell_rating
from lastcard.profile import fields
from lastcard.profile.profile import Profile
from lastcard.server import option_fields
from lastcard.server.client import LobbyClient
from lastcard.server.protocol import TableListing, read_table_options

POLL_SECONDS = 0.4
SEATED = (
    "If you keep the others waiting for 45 seconds, the computer moves for you. "
    "On your turn, say lists some remarks, and lobby leaves the table but keeps your seat."
)
COMMANDS = "Type open, join CODE, watch CODE, give up CODE, or back. Enter lists the tables:"


def _name(profile: Profile) -> str:
    if not profile.settings.name:
        profile.change(edit(fields.NAME, ""))
        profile.saver.flush()
    return profile.settings.name


def _open(profile: Profile, lobby: LobbyClient) -> TableListing:
    chosen = edit(option_fields.game_field(), DEFAULT_GAME.key)
    game = GAMES[str(chosen.get("game", DEFAULT_GAME.key))]
    values = option_fields.usual_options(profile.settings, game)
    for field in option_fields.fields_for(game):
        values |= edit(field, values[field.key])
    return lobby.open(read_table_options(values), _name(profile))


def _wait(lobby: LobbyClient, table: TableListing) -> TableListing:
    """Return when the match has begun, or the player stops waiting."""
    told = None
    while not table.hand:
        if table != told:
            say(f"Table {table.code} has {listed(table.people)}, in {table.options.seats} seats.")
            if table.seat is None:
                say("Type back to go.")
            else:
                say("Type start to give the empty seats to computers, or back.")
            told = table
        typed, _, _ = select.select([sys.stdin], [], [], POLL_SECONDS)
        line = ask("").lower() if typed else ""
        if line in QUIT_WORDS:
            raise EOFError
        if line == "back":
            break
        if line not in ("", "start"):
            told = None
        table = lobby.start(table.code) if line == "start" else lobby.look(table.code)
    return table


def _play(profile: Profile, lobby: LobbyClient, table: TableListing) -> None:
    while (table := _wait(lobby, table)).hand:
        say("You are watching. Ctrl+C goes back to the lobby." if table.seat is None else SEATED)
        with suppress(KeyboardInterrupt):
            asyncio.run(PlainMatch(profile, lobby.sit(table.code)).play())
        if table.seat is None or not lobby.look(table.code).over:
            return
        tell_rating(profile, lobby.record(table.code))
        if not confirm("Play these people again?"):
            return
        table = lobby.rematch(table.code)


def _line(table: TableListing) -> str:
    yours = "" if table.seat is None else " You have a seat."
    return (
        f"{table.code}: {table.describe()}. {listed(table.people)}, {table.options.seats} seats, {table.state}.{yours}"
    )


def _say_tables(tables: list[TableListing]) -> None:
    say(*(_line(table) for table in tables))
    if not tables:
        say("No public table is open.")


def browse(profile: Profile, lobby: LobbyClient, line: str = "") -> None:
    while True:
        try:
            match line.lower().split():
                case ["back"]:
                    return
                case [word] if word in QUIT_WORDS:
                    raise EOFError
                case ["open"]:
                    _play(profile, lobby, _open(profile, lobby))
                case ["join", code]:
                    _play(profile, lobby, lobby.join(lobby.look(code).code, _name(profile)))
                case ["watch", code]:
                    _play(profile, lobby, lobby.look(code))
                case ["give", "up", code]:
                    lobby.give_up(code)
                case _:
                    _say_tables(lobby.tables())
        except LastcardError as error:
            say(str(error))
        line = ask(COMMANDS)
