"""Going to a shared table, and showing who sits at it."""

from collections.abc import Awaitable, Callable

from lastcard.bots.players import Player
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import TableListing
from lastcard.ui.asking import ask_room
from lastcard.ui.messages import Go
from lastcard.ui.page import Page
from lastcard.ui.widgets.showcase import Chair, Display


async def go_to_table(page: Page, ask_lobby: Callable[[], Awaitable[TableListing]]) -> None:
    """Go to the table that the lobby answers with, or show its refusal."""
    await ask_room(page, ask_lobby, lambda table: page.post_message(Go(table)), page.warn)


async def join_table(page: Page, lobby: LobbyClient, code: str) -> None:
    """Take a seat, after asking for a name if the player has none."""
    if name := page.profile.settings.name:
        await go_to_table(page, lambda: lobby.join(code, name))
    else:
        await page.app.run_action(f"join_table({code!r})")


def display_of(table: TableListing, title: str) -> Display:
    """Show the table's people, those it expects, and the empty chairs if the match has not begun."""
    chairs = [
        Chair(Player(name), "-own" if seat == table.seat else "") for seat, name in enumerate(table.names) if name
    ]
    if not table.hand:
        chairs += [Chair(Player(name), "-kept") for name in table.expected]
        chairs += [Chair()] * (table.options.seats - len(chairs))
    return Display(title, table.game.deck, tuple(chairs))
