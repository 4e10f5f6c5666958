"""A screen holds a seat, which is a stream of messages, and a few requests."""

import asyncio
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass

from lastcard.bots.characters.banter import Remark
from lastcard.bots.characters.moods import CALM
from lastcard.bots.players import Player
from lastcard.coach.advice import Advice
from lastcard.engine.events import Event, move_behind
from lastcard.engine.handovers import Handover
from lastcard.engine.moves import DRAW, Jump, Move
from lastcard.engine.narration import Narrator
from lastcard.engine.position import Cut
from lastcard.engine.refusals import Cause
from lastcard.engine.scoring import same_side
from lastcard.engine.view import ONLOOKER, View


@dataclass(frozen=True)
class Update:
    """The match as one seat may now see it."""

    revision: int
    view: View
    players: tuple[Player, ...]
    events: tuple[Event, ...] = ()
    """These have happened since the update before."""
    cut: Cut = ()
    """While there is a cut for dealer to show, play has not begun."""
    cut_again: bool = False
    faces: tuple[str, ...] = ()
    moods: tuple[str, ...] = ()
    """Each seat has one. If there are none, everybody is calm."""
    remark: Remark | None = None
    practice: bool = False
    daily: str = ""
    """This is the date of a daily match."""
    mode: str = ""
    rated: bool = False
    """As things stand, the result will move the player's rating."""
    hot_seat: bool = False
    handovers: tuple[Handover, ...] = ()
    """These say who made which of this hand's moves."""

    @property
    def names(self) -> tuple[str, ...]:
        """A seat that was given up keeps its player's name during play, but the result is the stand-in's."""
        finishers = {each.seat: each.name for each in self.handovers} if self.view.winners else {}
        return tuple(finishers.get(seat) or player.name for seat, player in enumerate(self.players))

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.view.game, self.names, self.view.seat)

    def seat_name(self, seat: int) -> str:
        """Return a player's name, after a plus sign if they are the viewer's partner."""
        is_partner = self.view.seat not in (seat, ONLOOKER) and same_side(self.view.rules, seat, self.view.seat)
        return "+" * is_partner + self.names[seat]

    def mood_of(self, seat: int) -> str:
        return self.moods[seat] if self.moods else CALM

    @property
    def my_turn(self) -> bool:
        return not self.cut and self.view.turn == self.view.seat

    @property
    def behind_curtain(self) -> str:
        """Return the name of the person at this keyboard who must press a key to see their cards, if there is one."""
        turn = self.view.turn
        is_waiting = self.hot_seat and self.view.seat == ONLOOKER and not self.cut
        return self.names[turn] if is_waiting and turn is not None and self.players[turn].human else ""

    @property
    def can_draw_to_fit(self) -> bool:
        """Tell whether nothing fits, and the player may draw for something that does."""
        return self.my_turn and DRAW in self.view.legal and not self.view.playable

    @property
    def jump(self) -> Jump | None:
        """Return the move that can be made out of turn, if there is one."""
        if self.cut:
            return None
        return next((move for move in self.view.legal if isinstance(move, Jump)), None)

    @property
    def undo_warning(self) -> str:
        """Return what a player must agree to before an undo, or an empty string if it would cost nothing."""
        view = self.view
        has_moved = view.hand_number > 1 or any(move_behind(event) for event in view.history if event.seat == view.seat)
        if self.practice or view.winners or not has_moved:
            return ""
        if self.daily:
            return "Today's try would become practice."
        return "This match would become practice, and not count."

    @property
    def hint_warning(self) -> str:
        """Return what a player must agree to before a hint, or an empty string if it would cost nothing."""
        if not self.rated or not self.my_turn:
            return ""
        if self.daily:
            return "Today's try would not be rated, and the lines to share would say that you had hints."
        return "This match would not be rated. It would still count in your statistics."


@dataclass(frozen=True)
class Refusal:
    """The answer to a request that was not granted."""

    cause: Cause


@dataclass(frozen=True)
class Notice:
    """A sentence for the player that answers no move."""

    text: str
    is_warning: bool = True


@dataclass(frozen=True)
class Hint:
    """The coach's advice for one update."""

    revision: int
    advice: Advice


@dataclass(frozen=True)
class TablePresence:
    """The state of the people at a shared table: who is away, who is ready, and how many watch."""

    away: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()
    """These seats have asked to go on."""
    watchers: int = 0
    deadline: float | None = None
    """At this time.time() the table goes on without whoever it is waiting for."""
    warned: tuple[int, ...] = ()
    """These people have been missed for so long that they are absent, or soon will be."""
    absent: tuple[int, ...] = ()
    opener: int | None = None
    """Whoever opened the table sits here, unless they have given up their seat."""

    def removable_by(self, seat: int) -> tuple[int, ...]:
        """Return the seats that this one may hand to a computer."""
        may_remove = seat != ONLOOKER and (self.opener in (seat, None) or self.opener in self.absent)
        return self.absent if may_remove and seat not in self.absent else ()

    @property
    def seconds_left(self) -> float:
        return max(0, self.deadline - time.time()) if self.deadline else 0

    def waited_for(self, update: Update) -> list[str]:
        people = [seat for seat, player in enumerate(update.players) if player.human]
        return [update.names[seat] for seat in people if seat not in self.ready + self.away]


@dataclass(frozen=True)
class TakenOver:
    """The last message of a match that another window has carried on."""


Message = Update | TakenOver | Refusal | Notice | Hint | TablePresence | Remark


class Seat:
    """A place at a table. Each kind overrides the requests that mean something there, and the rest are ignored."""

    deals_alone = False
    """Asking for the next hand is enough to get it. At a shared table the others must be ready too."""

    def __init__(self) -> None:
        self._inbox: asyncio.Queue[Message | Exception | None] = asyncio.Queue()

    def send(self, message: Message | Exception) -> None:
        self._inbox.put_nowait(message)

    async def messages(self) -> AsyncIterator[Message]:
        while (message := await self._inbox.get()) is not None:
            if isinstance(message, Exception):
                raise message
            yield message

    def submit(self, move: Move, revision: int) -> None:
        """Make a move. The answer is an Update, or a Refusal if the move is illegal or the table has moved on."""

    def proceed(self, revision: int) -> None:
        """Cut short the present pause, or deal the next hand."""

    def hint(self, revision: int) -> None:
        """Ask for advice. The answer is a Hint or a Refusal."""

    def undo(self) -> None:
        """Take back the last move. The answer is an Update or a Refusal."""

    def hold(self, held: bool) -> None:
        """Stop the computers and the clock, or let them go on."""

    def set_pause(self, seconds: float) -> None:
        """Change how long a computer waits before it moves."""

    def rename(self, name: str) -> bool:
        """Give the player whose match this is another name, and return whether an Update will answer."""
        return False

    def leave(self) -> None:
        """Stand up. The messages end."""
        self._inbox.put_nowait(None)
