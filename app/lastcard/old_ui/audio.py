"""Keeps the jukebox in step with the settings and with what is on screen."""

from lastcard.old_ui.session import Session
from lastcard.sound import library
from lastcard.sound.jukebox import Jukebox
from lastcard.storage.values import printable

OVER_SSH = "You are on SSH, so sound would come from the remote machine. Turn on 'Over SSH' if you want that."


class Audio:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.jukebox = Jukebox()
        self.previewing = False
        """A tune is being tried, so it is heard even with the music off."""
        self._started = False

    @property
    def barred(self) -> bool:
        return self._session.hosted or (self._session.remote and not self._session.profile.settings.sound_over_ssh)

    @property
    def trouble(self) -> str:
        return self.jukebox.trouble or OVER_SSH * self.barred

    def follow(self, silent: bool) -> bool:
        """Returns True, once, when it is time to call `resume_tune`."""
        settings, heard = self._session.profile.settings, not silent and not self.barred
        music, effects = heard and (settings.music or self.previewing), heard and settings.effects
        self.jukebox.set(settings.volume / 100, music, effects)
        starting = (music or effects) and not self._started and not self.trouble
        self._started |= starting
        return starting

    async def play(self, tune: str) -> str:
        """What is wrong with the tune, as a sentence."""
        problem = "" if self.barred else await self.jukebox.play(tune)
        return printable(f"{library.title(tune)} {problem}.") if problem else ""

    async def resume_tune(self) -> str:
        problem = await self.play(self._session.profile.settings.tune)
        if problem:
            await self.play(library.DEFAULT_TUNE)
        return problem
