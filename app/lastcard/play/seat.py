"""What a screen holds: a stream of messages, and a few requests."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Protocol

from lastcard.bots.characters.banter import Remark
from lastcard.bots.players import Player
from lastcard.engine.events import Event
from lastcard.engine.moves import Jump, Move
from lastcard.engine.position import Cut
from lastcard.engine.view import View


@dataclass(frozen=True)
class Update:
    revision: int
    view: View
    players: tuple[Player, ...]
    events: tuple[Event, ...] = ()
    """What has happened since the update before."""
    cut: Cut = ()
    """While cutting for dealer: each seat's card. Play has not begun."""
    cut_again: bool = False
    faces: tuple[str, ...] = ()
    remark: Remark | None = None
    practice: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def my_turn(self) -> bool:
        return not self.cut and self.view.turn == self.view.seat

    @property
    def jump(self) -> Jump | None:
        """The move that can be made out of turn, if there is one."""
        return next((move for move in self.view.legal if isinstance(move, Jump) and not self.cut), None)


@dataclass(frozen=True)
class Refusal:
    reason: str


@dataclass(frozen=True)
class Notice:
    text: str


@dataclass(frozen=True)
class Hint:
    revision: int
    move: Move
    reason: str


@dataclass(frozen=True)
class Company:
    """How the people at a shared table stand."""

    away: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()
    """Those who have asked to go on."""
    watchers: int = 0
    deadline: float | None = None
    """The time.time() at which the table goes on without whoever it is waiting for."""


Message = Update | Refusal | Notice | Hint | Company | Remark


class Seat(Protocol):
    def messages(self) -> AsyncIterator[Message]: ...

    def submit(self, move: Move, revision: int) -> None:
        """Answered by an Update, or by a Refusal if the move is illegal or the table has moved on."""

    def proceed(self, revision: int) -> None:
        """Cut short the present pause, or deal the next hand."""

    def hint(self, revision: int) -> None:
        """Answered by a Hint, or by a Refusal."""

    def undo(self) -> None:
        """Answered by an Update, or by a Refusal."""

    def hold(self, held: bool) -> None: ...

    def set_pause(self, seconds: float) -> None: ...

    def leave(self) -> None: ...
