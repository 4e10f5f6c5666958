"""A player gives their name, invites others and talks here, whether or not the table's match has begun."""

from collections.abc import Sequence

from lastcard.engine.errors import LastcardError
from lastcard.plain.console import QUIT_WORDS, ask_for_text, edit, say
from lastcard.play.keyboard import keys_for
from lastcard.profile import fields
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import REMARKS, ChatLine, TableListing
from lastcard.storage.values import printable

NUMBERED_REMARKS = {str(number): text for number, text in enumerate(REMARKS, 1)}
CHAT_COMMANDS = "say MESSAGE, or /MESSAGE: talk to the table. chat: hear the latest messages again."


def ask_unless_leaving(question: str) -> str:
    answer = ask_for_text(question)
    word = keys_for(answer).lower()
    if word in QUIT_WORDS:
        raise EOFError
    if word == "back":
        raise LastcardError("You have taken no seat.")
    return answer


def own_name(profile: Profile) -> str:
    """Return the player's name, after asking for one if they have none."""
    if not profile.settings.name:
        profile.change(edit(fields.NAME, "", ask_unless_leaving))
        profile.saver.flush()
    return profile.settings.name


def invitation(lobby: LobbyClient, table: TableListing) -> list[str]:
    """Each address has a line to itself, so that it is easy to copy."""
    addresses = lobby.addresses.invitations(table.code)
    return [f"To invite somebody, send them {'this' if len(addresses) == 1 else 'one of these'}:", *addresses]


def message_in(line: str) -> str | None:
    """Return what the line asks to have said, in its own letters, or None if it is some other command."""
    if keys_for(line).startswith("/"):
        return line[1:].strip()
    words = line.split(maxsplit=1)
    if words and keys_for(words[0]).lower() == "say":
        return "".join(words[1:])
    return None


def tell_how_to_talk(table: TableListing) -> None:
    if table.options.public:
        say("At a public table, only these can be said. Type say and a number.")
    else:
        say("Type say and a message, or say and one of these numbers.")
    say(*(f"{number}: {text}" for number, text in NUMBERED_REMARKS.items()))


def tell_chat(table: TableListing, lines: Sequence[ChatLine]) -> None:
    own = None if table.seat is None else table.names[table.seat]
    for line in lines:
        speaker = "You say" if line.name == own else f"{line.name} says"
        say(printable(f'{speaker}: "{line.text}"'))


def tell_latest_chat(table: TableListing) -> None:
    tell_chat(table, table.chat)
    if not table.chat:
        say("Nobody has typed anything.")
