"""How each setting appears in a form."""

from collections.abc import Callable
from dataclasses import dataclass

from lastcard.storage.settings import READERS


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    hint: str
    options: tuple[str, ...] = ()
    step: int = 1
    reader: Callable[[object], object] | None = None
    """For a value that is not a setting."""

    def read(self, value: object) -> object:
        return (self.reader or READERS[self.key])(value)


NAME = Field("name", "Name", "Up to 10 characters")
PAUSE = Field("pause", "Pause", "Seconds for a computer's turn, 0 to 9")
BEEP = Field("beep", "Beep", "Ring the bell when a card is played")
MOUSE = Field("mouse", "Mouse", "Turn it off to select text")
POINTS = {"one": Field("points", "Points", "Reaching this score ends the match", step=50)}
OPPONENTS = {"one": Field("opponents", "Opponents", "1 to 9 computer players")}
VERIFY = {"one": Field("verify", "Verify", "Ask YES or NO before each card")}
