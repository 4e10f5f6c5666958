"""What the coach has to say of a move in an exercise, as facts. `play/table/verdicts.py` puts them into words."""

from dataclasses import dataclass
from enum import Enum, auto

from lastcard.coach.reasons import Reason
from lastcard.engine.moves import Move, Play


class Finding(Enum):
    """The kind of a verdict."""

    BEST = auto()
    AS_GOOD = auto()
    ON_COURSE = auto()
    """The move was right, and the puzzle goes on."""
    SHOWN = auto()
    FORGOT = auto()
    CLOSE = auto()
    WRONG = auto()
    WRONG_SUIT = auto()


@dataclass(frozen=True)
class Verdict:
    """The answer to a move, or to a request to be shown the best one."""

    finding: Finding
    best: Move | None = None
    """This is the coach's own move, if the verdict names it."""
    marked: Move | None = None
    """The table points at this move."""
    reasons: tuple[Reason, ...] = ()
    drawing_for: str = ""
    """The best move draws on purpose, for a card that leaves this suit."""
    has_drawn_enough: bool = False
    """The card that was just drawn does so."""
    runner_up: Play | None = None
    points: int = 0
    """The move gave away this much, or else the runner-up would have. A missed way out has no figure."""
    line: tuple[Move, ...] = ()
    """These are the player's own moves, without declarations."""
    goes_out: bool = False
    """The line ends with the player's last card."""

    @property
    def is_right(self) -> bool:
        """Tell whether nothing is left to find."""
        return self.finding in (Finding.BEST, Finding.AS_GOOD)

    @property
    def is_mistake(self) -> bool:
        return self.finding in (Finding.WRONG, Finding.WRONG_SUIT)
