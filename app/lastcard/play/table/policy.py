"""What sets one kind of table apart from another, and what a table may ask of its front end."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial

from lastcard.engine import moves
from lastcard.engine.refusals import Cause
from lastcard.engine.view import Moment
from lastcard.play.actions import HELP, OPTIONS, QUIT, SCORES, Action
from lastcard.play.choice import Choice
from lastcard.play.seat import Message, Notice, Seat
from lastcard.play.table import actions
from lastcard.play.table.state import Button, PromptState, TableState, lines
from lastcard.play.table.turn import Turn
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record


@dataclass(frozen=True)
class Confirm:
    """A question that the player must say yes to before an action is carried out."""

    question: str
    warning: str
    action: Action
    """After a yes, this is done again with the argument `agreed`."""
    if_unasked: str = ""
    """A pipe cannot be asked, so it is told this instead."""


@dataclass(frozen=True)
class GoTo:
    """A request to leave for another match, puzzle or table."""

    place: object


@dataclass(frozen=True)
class ReviewOf:
    """A request for the coach's review of a match."""

    record: Record


@dataclass(frozen=True)
class ReplayOf:
    """A request for the replay of a match, from its beginning or from some later moment."""

    record: Record
    start: Moment | None = None


@dataclass(frozen=True)
class Later:
    """A request that has to wait for the card room. The front end gives it to `TableSession.wait_for`."""

    ask: Callable[[], Awaitable["Request | None"]]


@dataclass(frozen=True)
class SitAgain(Later):
    """A request to open the table afresh, because the player has gained or lost a seat. No message may follow it."""


Request = Action | Confirm | GoTo | ReviewOf | Notice | Later
"""The front end carries these out. An action that comes back is one of its own, such as showing the help."""
Outcome = Turn | Choice | moves.Move | Request | None
Commands = dict[Action, Callable[..., Outcome] | None]
"""A command takes the turn, and the action's argument if it has one. An action with no command is the front end's."""

EVERYWHERE: Commands = dict.fromkeys((HELP, SCORES, QUIT))
MOVES: Commands = {
    actions.NAME_SUIT: lambda turn, letter: turn.choice.name_suit(letter.upper()),
    actions.DIGIT: Turn.typing,
    actions.POINT: lambda turn, place: replace(turn, pointed=place, note=None),
    actions.STOP_POINTING: lambda turn, place: replace(turn, pointed=None),
    actions.PICK: Turn.picking,
    actions.PICK_LIT: Turn.picking_lit,
    actions.PREVIOUS_CARD: partial(Turn.stepped, step=-1),
    actions.NEXT_CARD: partial(Turn.stepped, step=1),
    actions.PREVIOUS_FIT: partial(Turn.stepped, step=-1, to_one_that_fits=True),
    actions.NEXT_FIT: partial(Turn.stepped, step=1, to_one_that_fits=True),
    actions.CONFIRM: lambda turn: turn.choice.confirm(),
    actions.TAKE_BACK: Turn.taken_back,
    actions.DRAW: lambda turn: moves.DRAW,
    actions.DRAW_TO_FIT: Turn.drawing_to_fit,
    actions.PASS: lambda turn: moves.PASS,
    actions.DECLARE: lambda turn: moves.DECLARE,
    actions.SORT: Turn.sorted,
    actions.ACCEPT: lambda turn: moves.ACCEPT,
    actions.CHALLENGE: lambda turn: moves.CHALLENGE,
    actions.JUMP_IN: lambda turn: turn.update.jump,
    actions.SWAP: lambda turn, seat: moves.Swap(seat),
}


def ways_on_from(saved: SavedMatch) -> Commands:
    """Return what follows a saved match's end, or its takeover by another window. Sitting down takes it back."""
    return {
        actions.REVIEW: lambda turn: ReviewOf(saved.record),
        actions.NO_MORE: lambda turn: actions.HOME,
        actions.FRONT_PAGE: lambda turn: GoTo(None),
        actions.PLAY_HERE: lambda turn: GoTo(saved),
    }


class TablePolicy:
    """The seat, the buttons and the commands of one kind of table. Each kind overrides what it does differently."""

    is_shared = False
    """The table is in a card room, which keeps ratings of its own."""

    def __init__(self, profile: Profile, seat: Seat, *buttons: Button) -> None:
        self.profile = profile
        self.seat = seat
        self.buttons = buttons
        """These are along the top."""
        self.commands: Commands = {**MOVES, actions.PROCEED: self._proceed, OPTIONS: None, **EVERYWHERE}

    def allows(self, action: Action, turn: Turn) -> bool:
        """Tell whether an action means anything just now, where the turn alone cannot say."""
        return True

    def receive(self, message: Message) -> None:
        """See a message from the seat before the table does."""

    def sit_again(self) -> SitAgain | None:
        """Return a request, if the messages are no longer for the seat that this table was opened for."""
        return None

    def after_closing(self) -> Later | None:
        """Return where to go now that the seat's messages have ended."""
        return None

    def marked_move(self, turn: Turn) -> moves.Move | None:
        return turn.hint.move if turn.hint else None

    def adjust(self, state: TableState) -> TableState:
        """Return the state of an ordinary table as this kind shows it."""
        return state

    def answer_to(self, cause: Cause, turn: Turn) -> Cause | str:
        """Return what the player is to be told about a refusal."""
        return cause

    def with_note(self, prompt: PromptState, turn: Turn) -> PromptState:
        """A note stands in for advice, which the next move brings back. It never hides the question under a result."""
        if not turn.note:
            return prompt
        text = lines(turn.note.in_words(), prompt.text if turn.view.hand_over else ())
        return replace(prompt, text=text, look=f"{prompt.look} -alert" if turn.note.is_alert else prompt.look)

    def seconds_until_change(self) -> float | None:
        """Return how soon time alone will change what `adjust` returns."""
        return None

    def question_after(self) -> str:
        """Return what to ask at the end of the match, where yes leads to another."""
        return "Play a quick match?"

    async def finished_record(self) -> Record | None:
        """Return the match once it is over, if it is one to rate and review."""
        return None

    def quit_warning(self) -> str:
        """Return what becomes of the unfinished match if the player quits."""
        return ""

    def hold(self, held: bool) -> None:
        """Follow the table as something covers it, or gives it back."""
        self.seat.hold(held)

    def mark_present(self) -> None:
        """Take note that the player has pressed a key or a button."""

    def _proceed(self, turn: Turn) -> None:
        self.seat.proceed(turn.update.revision)
