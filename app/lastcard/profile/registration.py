"""Registration is free, local, and kept for old times' sake."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from lastcard.engine.errors import Unreadable
from lastcard.storage import toml_file
from lastcard.storage.values import as_flag, as_text, printable

TRIAL_DAYS = 30


@dataclass(frozen=True)
class Registration:
    """The player's answer to the offer of registration, and the day on which their trial began."""

    first_use: date
    registered: bool | None = None
    """This is None until the player has answered the offer."""
    name: str = ""

    def edition(self, today: date) -> str:
        if self.registered and self.name:
            return f"Registered to {self.name}"
        if self.registered:
            return "Registered"
        day = max(1, (today - self.first_use).days + 1)
        return f"Unregistered, day {day} of {TRIAL_DAYS}"


def registration_offer(unlocks_mouse: bool) -> str:
    unlocked = "the mouse and your own name" if unlocks_mouse else "your own name"
    return (
        f"It is free, and there is nothing to fill in. It unlocks {unlocked}, "
        "and lets you turn off the question before each card."
    )


def as_owner(value: object) -> str:
    name = printable(as_text(value)).strip()
    if len(name) > 60:
        raise Unreadable("must be at most 60 characters")
    return name


def _as_date(value: object) -> date:
    try:
        return date.fromisoformat(str(value).strip()[:10])
    except ValueError:
        raise Unreadable("must be a date such as 1994-05-31") from None


def load_registration(path: Path, today: date) -> tuple[Registration, list[str]]:
    found, problems = toml_file.read(path, {"registered": as_flag, "name": as_owner, "first_use": _as_date})
    values: dict[str, Any] = {"first_use": today, **found}
    return Registration(**values), problems
