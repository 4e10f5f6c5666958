"""What the screens share: the player's profile, their lobby if they have one, and news for them."""

import os
from collections.abc import Sequence

from lastcard.play.daily import lines_to_share
from lastcard.profile.profile import Profile
from lastcard.server.client import LobbyClient


class Session:
    def __init__(self, profile: Profile, lobby: LobbyClient | None = None) -> None:
        self.profile, self.lobby = profile, lobby
        self.hosted = lobby is not None
        """This is somebody else's machine: nothing may name a path, suspend, or make a sound on it."""
        self.remote = self.hosted or any(name in os.environ for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"))
        self.problems: list[str] = []
        self.daily = ""
        """This is the date of the daily match that was last on the table."""

    @property
    def moving(self) -> bool:
        motion = self.profile.settings.motion
        return motion == "on" or (motion == "auto" and not self.remote)

    @property
    def to_share(self) -> Sequence[str]:
        return lines_to_share(self.profile, self.daily)
