"""What a message box says and offers. A button carries its key, so mouse and keyboard always agree."""

from dataclasses import dataclass, replace

GREY = "bold on_button/button"


@dataclass(frozen=True)
class Button:
    label: str
    action: str
    key: str = ""
    enabled: bool = True
    """A disabled button still acts, so that the player can be told why it is not allowed."""
    pen: str = "bold on_accent/accent"


@dataclass(frozen=True)
class Prompt:
    title: str
    text: str = ""
    buttons: tuple[Button, ...] = ()
    focus: int | None = None
    """The button that Enter presses. The arrows move it."""
    alert: bool = False
    calm: bool = False
    """Nothing is wanted from the player just now."""

    def action_for(self, key: str) -> str:
        if key == "enter" and self.focus is not None:
            return self.buttons[self.focus].action
        return next((button.action for button in self.buttons if button.key == key), "")

    def moved(self, step: int) -> "Prompt":
        return self if self.focus is None else replace(self, focus=(self.focus + step) % len(self.buttons))


def yes_or_no(title: str, text: str, yes: str, no: str, *more: Button, default: bool = True) -> Prompt:
    return Prompt(title, text, (Button("YES", yes, "y"), Button("NO", no, "n"), *more), focus=int(not default))
