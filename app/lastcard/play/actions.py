"""An action is declared once. Its key binding, its button, its line of help and its plain command come from that."""

from collections.abc import Callable
from dataclasses import dataclass

KEY_CAPS = {"escape": "esc", "comma": ","}


@dataclass(frozen=True, eq=False)
class Action:
    """A thing that a player can ask for."""

    name: str
    """A name that begins with `app.` means the same on every screen."""
    label: str = ""
    keys: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    """Any of these may be typed in plain mode."""
    help: str = ""
    when: Callable[..., object] = lambda *_: True
    """Given what the screen is about, such as the player's turn, this tells whether the action means anything."""

    @property
    def key_cap(self) -> str:
        """Return the key that the action's button shows."""
        return KEY_CAPS.get(self.keys[0], self.keys[0]) if self.keys else ""


BACK = Action("app.back", "Back", ("escape",), ("back",), "Go back.")
HELP = Action("app.help", "Help", ("f1", "?"), ("help", "?"), "This help.")
SCORES = Action("app.scores", "Scores", ("f2", "t"), ("scores", "t"), "The scores.")
OPTIONS = Action("app.options", "Options", ("f3", "comma"), help="Options: name, pause, beep, verify and more.")
MUSIC_SWITCH = Action("app.toggle_music", keys=("m",), help="Music off and on.")
JUKEBOX = Action("app.jukebox", "Music", ("j",), help="The jukebox, to choose a tune.")
QUIT = Action("app.quit", "Quit", ("q",), ("quit", "q", "exit"), "Quit. The match is saved after every move.")
