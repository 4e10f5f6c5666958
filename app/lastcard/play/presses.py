"""An input belongs to the prompt that was showing when it was made, however late it is handled."""

from collections.abc import Hashable
from dataclasses import dataclass

DOUBLE_SECONDS = 0.4
"""Two presses of one key, or in one place, are a double if they are closer than this."""
NEW_PROMPT_SECONDS = 0.5
"""A key that is held down works again once a prompt is this old."""


@dataclass(frozen=True)
class Press:
    """A key or a mouse button going down, at the time when that reached us."""

    time: float
    key: str
    x: int = 0
    y: int = 0

    def repeats(self, before: "Press") -> bool:
        is_same = (self.key, self.y) == (before.key, before.y) and abs(self.x - before.x) <= 1
        return is_same and self.time - before.time < DOUBLE_SECONDS


class PressFilter:
    """The rule that drops a press which was meant for an earlier prompt."""

    def __init__(self) -> None:
        self._prompt: Hashable = None
        self._since = float("-inf")
        self._has_had_a_press = False
        self._last = Press(float("-inf"), "")

    def show(self, prompt: Hashable, since: float) -> None:
        """A prompt that a press brought up dates from that press, so that the player can type ahead to it."""
        if prompt != self._prompt:
            self._prompt, self._since, self._has_had_a_press = prompt, since, False

    def is_stale(self, press: Press) -> bool:
        return press.time < self._since

    def admit(self, press: Press, names_its_meaning: bool = False) -> bool:
        """Tell whether to act on a press. D for draw names its meaning, but Enter means whatever is being asked."""
        is_new_prompt = not self._has_had_a_press and press.time < self._since + NEW_PROMPT_SECONDS
        is_left_over = self.is_stale(press) or (is_new_prompt and press.repeats(self._last))
        self._last = press
        if is_left_over and not names_its_meaning:
            return False
        self._has_had_a_press = True
        return True
