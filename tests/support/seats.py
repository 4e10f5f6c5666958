"""These helpers meet a lobby and its stored table as a player's process does."""

import pytest

from lastcard.engine.errors import LastcardError
from lastcard.play.seat import Update
from lastcard.profile.paths import Paths
from lastcard.profile.profile import Profile
from lastcard.server.data_folder import home_of
from tools.hosting import CODE


class SeatReader:
    """This sits at the stored table, and skips to the messages that a test is interested in."""

    def __init__(self, lobby):
        self.seat = lobby.sit(CODE)
        self._messages = self.seat.messages()

    async def next(self, kind=Update, where=lambda message: True):
        async for message in self._messages:
            if isinstance(message, kind) and where(message):
                return message
        raise AssertionError("The table closed")


async def refusal(call, *args):
    """Return the reason why a call is refused."""
    with pytest.raises(LastcardError) as caught:
        await call(*args)
    return str(caught.value)


def profile_of(folder, identity):
    home = folder / home_of(identity)
    return Profile(Paths(home, home))
