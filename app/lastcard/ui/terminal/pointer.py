"""Which mouse buttons are held. Textual has no event for two buttons together, which is a boss gesture."""

from dataclasses import dataclass, field

LEFT, MIDDLE, RIGHT = 1, 2, 3


@dataclass
class Pointer:
    """The mouse buttons that are down."""

    held: set[int] = field(default_factory=set)
    spent: bool = False
    """The buttons that are down have done their work, so releasing them is no click."""

    def press(self, button: int) -> None:
        if button in self.held or not self.held:  # The same button twice means that a release was lost.
            self.held = set()
            self.spent = False
        self.held.add(button)

    @property
    def is_boss_gesture(self) -> bool:
        return not self.spent and (MIDDLE in self.held or self.held >= {LEFT, RIGHT})

    def release(self, button: int) -> bool:
        """Return whether this release completes a click."""
        if button not in self.held:
            return False
        self.held.remove(button)
        return not self.held and not self.spent
