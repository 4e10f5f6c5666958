"""A replay goes to any moment of a recorded match, and shows it on the real table."""

import asyncio
from bisect import bisect_left, bisect_right
from dataclasses import replace
from itertools import accumulate

from lastcard.engine.handovers import in_hand
from lastcard.engine.match import Match
from lastcard.engine.view import Moment
from lastcard.play.actions import BACK, HELP, SCORES, Action
from lastcard.play.seat import Notice, Seat, Update
from lastcard.play.starting import play_on_from_replay
from lastcard.play.table import actions
from lastcard.play.table.policy import EVERYWHERE, Confirm, GoTo, Outcome, TablePolicy
from lastcard.play.table.state import Button, HandState, PromptState, ReplayState, TableState
from lastcard.play.table.turn import Turn
from lastcard.profile import looking
from lastcard.profile.counting import Look
from lastcard.profile.profile import Profile
from lastcard.storage.export import position_text, save_position
from lastcard.storage.record import Record

AUTOPLAY_SECONDS = 0.7
CHECKPOINT_EVERY = 16


class ReplaySeat(Seat):
    """A seat that moves through a record. It plays on from the nearest checkpoint, so every step costs the same."""

    def __init__(self, record: Record, start: Moment) -> None:
        super().__init__()
        self.record = record
        *deals, count = accumulate((len(moves) + 1 for moves in record.match.moves), initial=0)
        self.deals = tuple(deals)
        """Moments are numbered through the whole match, and each hand begins at one of these."""
        self.last = count - 1
        self._checkpoints = [Match(record.match.setup)]
        self.go_to(self.deals[start.hand] + start.moves_made)

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, self.last))
        checkpoint, steps = divmod(self.index, CHECKPOINT_EVERY)
        while len(self._checkpoints) <= checkpoint:
            self._checkpoints.append(self._played_on(self._checkpoints[-1], CHECKPOINT_EVERY))
        self.so_far = self._played_on(self._checkpoints[checkpoint], steps)
        record = self.record
        view, handovers = self.so_far.view(record.seat), in_hand(record.handovers, self.so_far.moment.hand)
        self.send(Update(self.index, view, record.players, daily=record.daily, mode=record.mode, handovers=handovers))

    def _played_on(self, earlier: Match, steps: int) -> Match:
        match = earlier.copy()
        for _ in range(steps):
            moves, made = self.record.match.moves[match.moment.hand], match.moment.moves_made
            if made < len(moves):
                match.apply(moves[made])
            else:
                match.next_hand()
        return match


class ReplayPolicy(TablePolicy):
    """The table of a replay. It takes no moves."""

    seat: ReplaySeat

    def __init__(self, profile: Profile, record: Record, start: Moment | None = None, can_export: bool = False) -> None:
        replay = ReplaySeat(record, start or Moment(0, 0))
        super().__init__(profile, replay, *map(Button, (BACK, HELP, SCORES)))
        self._hands_are_open = False
        self._autoplay: asyncio.TimerHandle | None = None
        self.commands = {
            **EVERYWHERE,
            BACK: None,
            actions.GO_TO_MOVE: self._go_to,
            actions.PREVIOUS_MOVE: lambda turn: self._go_to(turn, replay.index - 1),
            actions.NEXT_MOVE: lambda turn: self._go_to(turn, replay.index + 1),
            actions.PREVIOUS_HAND: lambda turn: self._go_to_deal(turn, bisect_left(replay.deals, replay.index) - 1),
            actions.NEXT_HAND: lambda turn: self._go_to_deal(turn, bisect_right(replay.deals, replay.index)),
            actions.FIRST_MOVE: lambda turn: self._go_to(turn, 0),
            actions.LAST_MOVE: lambda turn: self._go_to(turn, replay.last),
            actions.AUTOPLAY: self._go_or_stop,
            actions.OPEN_HANDS: self._open_or_close_hands,
            actions.PLAY_ON: self._play_on,
        }
        if can_export:
            self.commands[actions.EXPORT] = self._export

    def adjust(self, state: TableState) -> TableState:
        replay, view = self.seat, state.turn.view
        moment, hands = replay.so_far.moment, replay.so_far.round.hands
        buttons = (
            Button(actions.OPEN_HANDS, label="MY HAND" if self._hands_are_open else None),
            Button(actions.PLAY_ON, "-unavailable" if view.winners else ""),
            *[Button(actions.EXPORT)] * (actions.EXPORT in self.commands),
        )
        length = len(replay.record.match.moves[moment.hand])
        title = f"Replay: hand {moment.hand + 1}, move {moment.moves_made} of {length}"
        by_keys = "← → by move, ↑ ↓ by hand.\nG plays it through."
        text = (state.turn.worded(by_keys, "◀ ▶ by move, ◀◀ ▶▶ by hand.\nGO plays it through."),)
        shown = tuple(tuple(view.deck.sort(hand)) for hand in hands if self._hands_are_open and not view.hand_over)
        return replace(
            state,
            hand=HandState(state.hand.cards),
            prompt=PromptState(title, text, buttons, look="-calm", footnote=state.prompt.footnote),
            replay=ReplayState(replay.index, replay.last, replay.deals, self._autoplay is not None, shown),
            question=None,
        )

    def hold(self, held: bool) -> None:
        if held and self._autoplay:
            self._autoplay.cancel()
            self._autoplay = None

    def _go_to(self, turn: Turn, index: int) -> None:
        self.hold(True)
        self.seat.go_to(index)

    def _go_to_deal(self, turn: Turn, hand: int) -> None:
        self._go_to(turn, self.seat.deals[max(0, hand)] if hand < len(self.seat.deals) else self.seat.last)

    def _go_or_stop(self, turn: Turn) -> None:
        if self._autoplay:
            self._go_to(turn, self.seat.index)
        else:
            self._play_from(0 if self.seat.index == self.seat.last else self.seat.index)

    def _play_from(self, index: int) -> None:
        self.seat.go_to(index)
        self._autoplay = None
        if index < self.seat.last:
            self._autoplay = asyncio.get_running_loop().call_later(AUTOPLAY_SECONDS, self._play_from, index + 1)

    def _open_or_close_hands(self, turn: Turn) -> Outcome:
        if not self.seat.record.match.winners:
            return Notice("Hands stay hidden until the match is finished.")
        self._hands_are_open = not self._hands_are_open
        return turn

    def _ask_or_allow(self, question: str, action: Action, agreed: bool) -> Confirm | None:
        """Return the question if the player has yet to agree to seeing hidden cards. Otherwise mark the match."""
        saves, record = self.profile.saves, self.seat.record
        if not agreed and (warning := looking.warning_before(saves, record, Look.HIDDEN_CARDS)):
            return Confirm(question, warning, action)
        looking.allow(saves, record, Look.HIDDEN_CARDS)
        return None

    def _play_on(self, turn: Turn, agreed: bool = False) -> Outcome:
        if self.seat.so_far.winners:
            return Notice("The match is over here. Step back first.")
        if question := self._ask_or_allow("Play on from here?", actions.PLAY_ON, agreed):
            return question
        return GoTo(play_on_from_replay(self.profile, self.seat.record, self.seat.so_far))

    def _export(self, turn: Turn, agreed: bool = False) -> Outcome:
        if question := self._ask_or_allow("Export this position?", actions.EXPORT, agreed):
            return question
        try:
            path = save_position(self.profile.paths.positions, position_text(self.seat.so_far))
        except OSError as error:
            return Notice(f"Cannot save: {error.strerror}.")
        return Notice(f"Saved as {path.name} in {path.parent}", is_warning=False)
