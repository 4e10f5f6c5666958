"""Keeps the jukebox in step with the settings and with what is on screen."""

from lastcard.profile.profile import Profile
from lastcard.sound import library
from lastcard.sound.jukebox import Jukebox
from lastcard.storage.values import printable

OVER_SSH = "You are on SSH, so sound would come from the remote machine. 'SSH sound' in the options allows that."


class Audio:
    """The app's sound: a jukebox, and the rules for when it may be heard."""

    def __init__(self, profile: Profile, hosted: bool, remote: bool) -> None:
        self._profile = profile
        self._hosted = hosted
        self.remote = remote
        self.jukebox = Jukebox()
        self.previewing = False
        """A tune is being tried, so it is heard even with the music off."""
        self._started = False

    @property
    def barred(self) -> bool:
        """Tell whether the speakers are somebody else's."""
        return self._hosted or (self.remote and not self._profile.settings.sound_over_ssh)

    @property
    def trouble(self) -> str:
        """Return why there is no sound, or an empty string."""
        if self.jukebox.trouble:
            return self.jukebox.trouble
        return OVER_SSH if self.barred else ""

    @property
    def can_be_heard(self) -> bool:
        return not self.trouble

    @property
    def depends_on_ssh_setting(self) -> bool:
        return self.remote and not self._hosted and not self.jukebox.trouble

    def follow_settings(self, silent: bool) -> bool:
        """Set the levels. Return True, once, when it is time to call `resume_tune`."""
        settings = self._profile.settings
        heard = not silent and not self.barred
        music = heard and (settings.music or self.previewing)
        effects = heard and settings.effects
        self.jukebox.set(settings.volume / 100, music, effects)
        if self._started or self.trouble or not (music or effects):
            return False
        self._started = True
        return True

    async def play(self, tune: str) -> str:
        """Change the tune, and return a sentence on what is wrong with it, if anything."""
        if not self.barred and (problem := await self.jukebox.play(tune)):
            return printable(f"{library.title(tune)} {problem}.")
        return ""

    async def resume_tune(self) -> None:
        """Play the tune of the settings, or the usual one if that cannot be played."""
        if problem := await self.play(self._profile.settings.tune):
            self._profile.notices.tell(problem)
            await self.play(library.DEFAULT_TUNE)
