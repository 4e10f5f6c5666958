"""A finished table leads to one more with the same options, which keeps a seat for each of its people."""

from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.play.seat import Notice
from lastcard.server.lobby import Lobby
from lastcard.server.table import Member, Table


async def accept_rematch(lobby: Lobby, finished: Table, identity: str) -> Table:
    """Return the table that follows a finished one. The first to ask opens it, and the others join it."""
    everybody = finished.members + finished.latecomers
    others = {each.identity: Member(each.identity, each.name) for each in everybody if not each.gave_up}
    asker = others.pop(identity, None)
    if asker is None or not finished.over:
        raise LastcardError("A rematch is for those who finished this one.")
    async with finished.answering:
        rematch = lobby.tables.get(finished.rematch_code)
        if rematch is None:
            return await _open(lobby, finished, asker, list(others.values()))
        if not rematch.begun:  # One who is too late watches.
            await lobby.join(rematch, asker)
        return rematch


async def decline_rematch(lobby: Lobby, finished: Table, identity: str) -> None:
    async with finished.answering:
        await lobby.give_up(finished, identity)
        if (rematch := lobby.tables.get(finished.rematch_code)) and rematch.expects(identity):
            await lobby.give_up(rematch, identity)


async def _open(lobby: Lobby, finished: Table, opener: Member, others: list[Member]) -> Table:
    # This is read only once the opener's folder has been measured, and a guest may leave the room before that.
    expected = (other for other in others if other.identity not in finished.declined)
    rematch = await lobby.open(finished.options, opener, expected)
    rematch.chat, finished.rematch_code = finished.chat, rematch.code
    for member in rematch.expected:
        lobby.presence.tell(member.identity, Notice(f"{opener.name} wants a rematch."))
    if others and not rematch.expected and not rematch.begun:
        names = listed([other.name for other in others])
        lobby.presence.tell(opener.identity, Notice(f"{names} said no to a rematch."))
        await lobby.start(rematch, opener.identity)
    return rematch
