"""Presses and releases of mouse buttons, read as clicks and as the boss gesture."""

from dataclasses import dataclass, field

LEFT, MIDDLE, RIGHT = 1, 2, 3


@dataclass
class Pointer:
    held: set[int] = field(default_factory=set)
    spent: bool = False
    """The buttons now down have made a gesture, so releasing them is no click."""

    def press(self, button: int, gestures: bool) -> bool:
        """Whether this press is the boss gesture: the middle button, or left and right together."""
        if button in self.held or not self.held:  # The same button twice means that a release was lost.
            self.held, self.spent = set(), False
        self.held.add(button)
        gesture = gestures and not self.spent and (button == MIDDLE or self.held >= {LEFT, RIGHT})
        self.spent |= gesture
        return gesture

    def release(self, button: int) -> bool:
        """Whether this release completes a click."""
        if button not in self.held:
            return False
        self.held.remove(button)
        return not self.held and not self.spent
