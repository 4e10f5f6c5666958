"""A profile opens one player's settings, registration and saved matches together."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import cached_property
from pathlib import Path

from lastcard.engine.game import Game
from lastcard.profile.fields import quick_verify
from lastcard.profile.notices import Notices
from lastcard.profile.paths import Paths
from lastcard.profile.puzzle_progress import PuzzleProgress
from lastcard.profile.registration import load_registration
from lastcard.profile.saves import Saves
from lastcard.profile.settings import GameSettings, load_settings
from lastcard.storage import toml_file
from lastcard.storage.files import is_missing
from lastcard.storage.saver import Saver


class _TomlChanges:
    """The keys of one file that have been changed and not yet written."""

    def __init__(self, path: Path, saver: Saver) -> None:
        self._path = path
        self._saver = saver
        self._unwritten: dict[str, object] = {}

    def queue(self, changes: Mapping[str, object]) -> None:
        self._unwritten = batch = {**self._unwritten, **changes}

        def write() -> None:
            toml_file.update(self._path, batch)
            if self._unwritten is batch:
                self._unwritten = {}

        self._saver.queue(self._path, write)


class Profile:
    """One player's files. A change is in force at once, and is on disk after the next `saver.flush`."""

    def __init__(
        self, paths: Paths, guest: bool = False, megabytes: int | None = None, in_browser: bool = False
    ) -> None:
        self.paths = paths
        self.guest = guest
        """A guest's files are deleted when they leave."""
        self.megabytes = megabytes
        """A card room keeps no more than this for the player. On their own machine there is no limit."""
        self.in_browser = in_browser
        """There the mouse is always on, because a phone has no other way to play, or to turn it on again."""
        self.by_touch = False
        """The player is on a phone or a tablet, so nothing should tell them of keys."""
        self.notices = Notices()
        self.saver = Saver(self.notices.tell)
        self.saves = Saves(paths.matches, self.saver, self.notices)
        self.settings, problems = load_settings(paths.settings)
        self.notices.tell(*problems)
        self.registration, problems = load_registration(paths.registration, date.today())
        self.notices.tell(*problems)
        self._settings_changes = _TomlChanges(paths.settings, self.saver)
        self._registration_changes = _TomlChanges(paths.registration, self.saver)

    @cached_property
    def puzzles(self) -> PuzzleProgress:
        return PuzzleProgress(self.paths.puzzles, self.saver, self.notices)

    @property
    def edition(self) -> str:
        return self.registration.edition(date.today())

    @property
    def is_newcomer(self) -> bool:
        """Tell whether the player has yet to begin a match or to choose a setting."""
        return is_missing(self.paths.settings) and self.saves.is_empty

    def quit_warning(self, left: str = "match") -> str:
        """Return what to tell a player who quits in the middle of a match, or of a lesson."""
        if self.guest:
            return f"A guest's {left} is not kept."
        if self.saves.any_unsaved:
            return f"Your {left} could not be saved."
        return f"Your {left} is saved."

    def locks(self, game: Game, mode: str = "") -> Mapping[str, object]:
        """Return the settings that the game's unregistered edition fixes.

        In a match with a mode that is only the name, and only for somebody who has been offered registration.
        """
        if self.registration.registered or (mode and self.registration.registered is None):
            return {}
        if mode:
            return {key: value for key, value in game.shareware_locks.items() if key == "name"}
        return {key: value for key, value in game.shareware_locks.items() if key != "mouse" or not self.in_browser}

    def has_mouse(self, game: Game | None = None, mode: str = "") -> bool:
        """Tell whether clicks work. A dead mouse would only puzzle somebody who has had no offer to register."""
        if game and not mode and self.registration.registered is not None and "mouse" in self.locks(game):
            return bool(self.locks(game)["mouse"])
        return self.in_browser or self.settings.mouse

    def in_force(self, game: Game, mode: str = "") -> GameSettings:
        """Return the settings for a match of this game that was begun in this way."""
        stored = self.settings.changed(self.locks(game, mode))
        settings = replace(stored.for_game(game), mouse=self.has_mouse(game, mode), by_touch=self.by_touch)
        if not mode:
            return settings
        verify = settings.verify and stored.per_game[quick_verify(game).key]
        return replace(settings, verify=verify, pause=min(settings.pause, stored.quick_pause))

    def read_again(self) -> None:
        """Follow the files after something else has added to them. Call `saver.flush` first, to lose no change."""
        self.settings, _ = load_settings(self.paths.settings)
        self.registration, _ = load_registration(self.paths.registration, date.today())
        vars(self).pop("puzzles", None)

    def change(self, changes: Mapping[str, object]) -> None:
        if not changes:
            return
        before, self.settings = self.settings, self.settings.changed(changes)
        self._settings_changes.queue(changes)
        if self.settings.name != before.name and (self.registration.registered or self.registration.name):
            self.registration = replace(self.registration, name=self.settings.name)
            self._registration_changes.queue({"name": self.settings.name})

    def register(self, registered: bool, name: str = "") -> None:
        name = name or self.registration.name or self.settings.name
        self.registration = replace(self.registration, registered=registered, name=name)
        first_use = self.registration.first_use
        self._registration_changes.queue({"registered": registered, "name": name, "first_use": first_use})

    def note_first_use(self) -> None:
        if is_missing(self.paths.registration):
            self._registration_changes.queue({"first_use": self.registration.first_use})
