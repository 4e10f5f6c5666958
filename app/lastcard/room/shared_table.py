"""A match that a server runs. It adds the other people, their remarks and the clock."""

import time
from contextlib import suppress
from dataclasses import replace
from math import ceil

from lastcard.bots.characters.banter import Remark
from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.engine.view import ONLOOKER
from lastcard.play.actions import HELP, OPTIONS, QUIT, SCORES, Action
from lastcard.play.seat import Message, TablePresence, Update
from lastcard.play.starting import Invited
from lastcard.play.table import actions
from lastcard.play.table.policy import (
    EVERYWHERE,
    Confirm,
    GoTo,
    Later,
    Outcome,
    Request,
    ReviewOf,
    SitAgain,
    TablePolicy,
)
from lastcard.play.table.prompts import quit_button, result_prompt
from lastcard.play.table.state import Button, PromptState, TableState
from lastcard.play.table.turn import Turn
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient, RemoteSeat
from lastcard.room.protocol import (
    GIVEN_UP_ELSEWHERE,
    REMOVED,
    TABLE_CLOSED,
    TableListing,
    cost_of_giving_up,
    has_played,
)
from lastcard.storage.record import Record

COUNTDOWN_SECONDS = 20
REMARK_SECONDS = 10
JOINED_LATE = "You joined late, so this match will not count for or against you."
NEXT_DEAL = "You get a seat at the next deal."
FIXED_PAUSE = "A shared table's pause is set when it opens."
NO_HELP = "A shared table has no hints and no undo."


def _any_key(turn: Turn) -> str:
    return turn.worded("Press any key", "Tap anywhere")


class SharedTablePolicy(TablePolicy):
    """The table of a card room, for somebody who has a seat at it or who watches."""

    seat: RemoteSeat
    is_shared = True

    def __init__(self, profile: Profile, lobby: LobbyClient, table: TableListing) -> None:
        talk = [actions.SAY] * (table.seat is not None) + [actions.CHAT] * (not table.options.public)
        if table.options.public or profile.by_touch:  # Beside Chat it would crowd out the status, and it has a key.
            talk.append(actions.INVITE)
        super().__init__(profile, lobby.sit(table.code), *map(Button, (HELP, SCORES, OPTIONS, *talk, actions.LOBBY)))
        self.lobby = lobby
        self.table = table
        self._presence = TablePresence()
        self._remarks: list[tuple[Remark, float]] = []
        """These were said in the last few seconds, and each is shown until the time beside it."""
        self._has_changed_seat = False
        self._is_giving_up = False
        self._absentee = 0
        """The player was last asked about removing this seat."""
        if table.seat is None:
            self.commands = {**EVERYWHERE, OPTIONS: None, actions.JOIN_IN: lambda turn: GoTo(Invited(table.code))}
        else:
            self.commands |= {actions.GIVE_UP: self._give_up, actions.REMOVE: self._remove}
            self.commands[actions.REVIEW] = lambda turn: Later(self._review)
        if table.is_own:
            self.commands[actions.ANOTHER_MATCH] = lambda turn: Later(self._rematch)
        self.commands |= {
            **dict.fromkeys((*talk, actions.INVITE, actions.LOBBY)),
            **dict.fromkeys((actions.LONGER_PAUSE, actions.SHORTER_PAUSE), lambda turn: turn.saying(FIXED_PAUSE)),
            replace(actions.LEAVE, words=()): None,  # In plain mode the way out is through the lobby.
            actions.NO_SUCH_HELP: lambda turn: turn.saying(NO_HELP, is_alert=True),
            actions.NO_MORE: lambda turn: Later(self._decline_rematch),
        }

    def allows(self, action: Action, turn: Turn) -> bool:
        if action is actions.JOIN_IN:
            has_computer = not all(player.human for player in turn.update.players)
            is_open = self.table.options.late_seats and has_computer and not turn.view.winners
            return is_open and not self.table.next_deal and not self.table.removed
        if action is actions.REMOVE:
            return self.removable(turn) is not None
        return action is not actions.GIVE_UP or not turn.view.winners

    def receive(self, message: Message) -> None:
        if isinstance(message, TablePresence):
            self._presence = message
        elif isinstance(message, Remark):
            self._remarks.append((message, time.time() + REMARK_SECONDS))
        elif isinstance(message, Update):
            self._has_changed_seat = message.view.seat != (ONLOOKER if self.table.seat is None else self.table.seat)

    def sit_again(self) -> SitAgain | None:
        return SitAgain(self._look_again) if self._has_changed_seat and not self._is_giving_up else None

    def after_closing(self) -> Later | None:
        return None if self._is_giving_up else Later(self._leave_closed_table)

    def removable(self, turn: Turn) -> int | None:
        """Return an absent seat that the player may hand to a computer. The one whose turn it is comes first."""
        seats = self._presence.removable_by(turn.view.seat)
        return min(seats, key=lambda seat: seat != turn.view.turn, default=None)

    def adjust(self, state: TableState) -> TableState:
        presence, table = self._presence, self.table
        self._remarks = [(remark, until) for remark, until in self._remarks if until > time.time()]
        prompt = self._prompt(state.prompt, state.turn)
        if 0 < presence.seconds_left <= COUNTDOWN_SECONDS:
            prompt = replace(prompt, title=f"{prompt.title} · {ceil(presence.seconds_left)} s")
        status = (
            "joined late" if table.joined_late else "",
            f"{presence.watchers} watching" if presence.watchers else "",
            "" if table.options.public else table.code,
        )
        return replace(
            state,
            seats=tuple(replace(seat, is_away=number in presence.away) for number, seat in enumerate(state.seats)),
            prompt=prompt,
            status=(*state.status, *filter(None, status)),
            remarks=tuple(remark for remark, _ in self._remarks) or state.remarks,  # Chatter is the computers' alone.
            presence=presence,
        )

    def _prompt(self, usual: PromptState, turn: Turn) -> PromptState:
        view = turn.view
        if view.winners and self.table.is_own:
            answers = (actions.ANOTHER_MATCH, actions.NO_MORE, actions.REVIEW)
            return result_prompt(turn, self.question_after(), tuple(Button(a) for a in answers if a in self.commands))
        if self.table.seat is None:
            join = [Button(actions.JOIN_IN)] * self.allows(actions.JOIN_IN, turn)
            buttons = (*join, Button(actions.LOBBY, label="LOBBY"), quit_button(view))
            why = REMOVED if self.table.removed else NEXT_DEAL * self.table.next_deal
            text = () if view.winners else (f"You are watching. {why}".strip(),)
            return PromptState(usual.title, text, buttons, look="-calm", footnote=usual.footnote)
        if view.seat in self._presence.warned:
            text = (f"Are you there? {_any_key(turn)}, or you may lose your seat.",)
            return replace(usual, text=text, look=f"{usual.look} -alert")
        if (seat := self.removable(turn)) is not None and not (turn.update.my_turn or turn.update.jump):
            kept = [button for button in usual.buttons if button.action in (actions.PROCEED, QUIT)]
            text = (f"{turn.update.names[seat]} is absent. A computer can take the seat.",)
            return replace(usual, text=text, buttons=(*kept[:-1], Button(actions.REMOVE), *kept[-1:]))
        about = self._about_the_others(turn)
        return replace(usual, text=(about,)) if about else usual

    def _about_the_others(self, turn: Turn) -> str:
        """Return what to say in place of the usual text, or an empty string."""
        update, view, presence = turn.update, turn.view, self._presence
        if update.my_turn or update.jump or (view.shown_hand and not view.hand_over and view.seat not in presence.away):
            return ""
        if view.seat in presence.away:
            return f"You are marked away. {_any_key(turn)}."
        if view.turn in presence.away and not update.cut:
            if not self.table.options.clock:
                return "They are away. With no clock, the table waits for them."
            return "They are away. When their time is up, the computer moves."
        if view.turn is not None and update.players[view.turn].human and not update.cut and turn.pointed is None:
            if self.table.options.public:
                return turn.worded("Press V to say something.", "Tap Say to say something.")
            return turn.worded("Press / to chat, or V for a remark.", "Tap Chat, or Say for a remark.")
        if view.seat in presence.ready and (names := presence.waited_for(update)):
            return f"Waiting for {listed(names)}."
        return ""

    def seconds_until_change(self) -> float | None:
        """That is when the clock's next second begins, or when the oldest remark goes."""
        delays = [until - time.time() for _, until in self._remarks]
        if (left := self._presence.seconds_left) > 0:
            delays.append(max(left - COUNTDOWN_SECONDS, left % 1))
        return max(0, min(delays)) + 0.01 if delays else None

    def question_after(self) -> str:
        return "Join these people for a rematch?" if self.table.seat is None else "Play these people again?"

    async def finished_record(self) -> Record | None:
        return None if self.table.seat is None else await self.lobby.record(self.table.code)

    def quit_warning(self) -> str:
        if self.table.seat is None:
            return ""
        return "A computer takes your seat." if self.lobby.guest else "Your seat is kept for you."

    def mark_present(self) -> None:
        if self.table.seat in self._presence.away + self._presence.warned:
            self.seat.mark_present()

    async def _leave_closed_table(self) -> Request:
        """A table at which somebody sits is closed only when its last seat is given up."""
        reason = TABLE_CLOSED
        with suppress(LastcardError):
            if self.table.seat is not None and all(each.code != self.table.code for each in await self.lobby.tables()):
                reason = GIVEN_UP_ELSEWHERE
        self.profile.notices.tell(reason)
        return actions.LOBBY

    async def _look_again(self) -> Request:
        table = await self.lobby.look(self.table.code)
        if table.seat is None:
            self.profile.notices.tell(REMOVED if table.removed else GIVEN_UP_ELSEWHERE)
        return GoTo(table)

    def _remove(self, turn: Turn, agreed: bool = False) -> Outcome:
        if agreed:
            return Later(lambda: self.lobby.remove(self.table.code, self._absentee))
        seat = self.removable(turn)
        assert seat is not None
        self._absentee, name = seat, turn.update.names[seat]
        return Confirm(
            f"Hand {name}'s seat to a computer?", f"It counts as giving up, so {name} cannot come back.", actions.REMOVE
        )

    async def _review(self) -> Request:
        return ReviewOf(await self.lobby.record(self.table.code))

    async def _decline_rematch(self) -> Request:
        with suppress(LastcardError):  # Nothing keeps a player from leaving.
            await self.lobby.give_up(self.table.code)
        return actions.LOBBY

    async def _rematch(self) -> Request:
        return GoTo(await self.lobby.rematch(self.table.code))

    def _give_up(self, turn: Turn, agreed: bool = False) -> Outcome:
        if not agreed:
            view = turn.view
            at_stake = has_played(view.seat, len(view.results), view.history) and not self.table.joined_late
            return Confirm("Give up your seat?", cost_of_giving_up(begun=True, at_stake=at_stake), actions.GIVE_UP)
        return Later(self._leave_seat)

    async def _leave_seat(self) -> Request:
        self._is_giving_up = True
        try:
            await self.lobby.give_up(self.table.code)
        except LastcardError:
            self._is_giving_up = False
            raise
        self.profile.notices.tell("You have given up your seat.")
        return actions.LOBBY
