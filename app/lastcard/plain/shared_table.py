"""What a shared table adds in plain mode: the other people, the clock, talk, and lines that news may break into."""

import asyncio
from collections.abc import Callable, Sequence
from math import ceil
from time import monotonic

from lastcard.engine.narration import listed, plural
from lastcard.engine.view import ONLOOKER
from lastcard.plain import table_talk
from lastcard.plain.console import say, telling_errors, wait_for_room
from lastcard.plain.line_editor import LineEditor
from lastcard.plain.room_news import RoomNews
from lastcard.play.keyboard import keys_for
from lastcard.play.seat import Message, TablePresence, Update
from lastcard.play.table import actions
from lastcard.play.table.session import TableSession
from lastcard.play.table.state import TableState
from lastcard.room.protocol import REMARKS
from lastcard.room.shared_table import FIXED_PAUSE, JOINED_LATE, NEXT_DEAL, SharedTablePolicy

OWN_WARNINGS = (60, 20, 10)
"""A player is told as their time falls to each of these, unless it is the whole of their time."""
OTHERS_WARNINGS = (10,)
RESULT_WARNINGS = (20,)
MARKED_AWAY = "You are marked away, so your turns are short. Press any key."
NOBODY_TO_REMOVE = "There is nobody whom you can remove. You will be told if there is."
CLOCK_SECONDS = 0.25
"""A quiet table looks this often at how much time is left."""
QUIET_SECONDS = 0.08
"""Messages come in bursts. The question waits this long for the next, so as to be asked once after them all."""
ARRIVING_SECONDS = 1.5
"""For this long, somebody who is not there may just be on their way from the waiting room."""


def _watching(presence: TablePresence) -> str:
    if not presence.watchers:
        return "Nobody is watching now."
    return "1 person is watching." if presence.watchers == 1 else f"{presence.watchers} people are watching."


def _time_left(update: Update, presence: TablePresence) -> str:
    view, amount = update.view, plural(ceil(presence.seconds_left), "second")
    if view.turn is None:
        return f"The next hand is dealt in {amount}."
    return f"You have {amount} left." if view.turn == view.seat else f"{update.names[view.turn]} has {amount} left."


class SharedTableLines:
    """The lines that a shared table adds: news of its people and its clock, and the commands for talking."""

    def __init__(self, policy: SharedTablePolicy, editor: LineEditor, news: RoomNews) -> None:
        self._policy = policy
        self._table = policy.table
        self._editor = editor
        self._news = news
        self._told = TablePresence()
        self._warning_given: tuple[float | None, int] | None = None
        self._sat_down_at = monotonic()

    def introduction(self) -> list[str]:
        table, clock = self._table, self._table.options.clock
        if table.seat is None:
            joining = "join to take a computer's seat, " if table.can_join else ""
            promise = [NEXT_DEAL] * (table.next_deal and not table.over)
            return [f"You are watching. Type {joining}lobby to go back, or help.", *promise]
        limit = f"If you keep the others waiting for {clock} seconds, the computer moves for you."
        return [limit if clock else "This table has no turn clock.", *[JOINED_LATE] * table.joined_late]

    def help(self) -> list[str]:
        return (
            []
            if self._table.seat is None
            else [
                "say: List the remarks. say NUMBER: Make one.",
                *[table_talk.CHAT_COMMANDS] * (not self._table.options.public),
                "Commands work at any time, and moves on your turn. Between turns, Enter hurries the computers.",
            ]
        )

    async def read_line(
        self, session: TableSession, question: Callable[[], str], arriving: asyncio.Future[Message | None]
    ) -> str | None:
        """Lines go first. One that was typed before a message was told must not be taken for an answer to it."""
        is_quiet = False
        while True:
            if is_quiet or self._editor.has_keys:
                keys_before = self._editor.keys_pressed
                line = self._editor.line(question())
                if self._editor.keys_pressed > keys_before:
                    self._policy.mark_present()
                if line is not None:
                    return line
            if arriving.done():
                return None
            if not await self._editor.key_or(arriving, CLOCK_SECONDS if is_quiet else QUIET_SECONDS):
                is_quiet = True
                update, presence = session.state.update, session.state.presence or self._told
                say(*self._changes(update, presence), *self._warning(update, presence))
                self._news.tell_at_table()

    async def obey(self, line: str, words: str) -> bool:
        """Carry out a command that only a shared table has, and return whether the line was one."""
        lobby, table = self._policy.lobby, self._table
        seat = ONLOOKER if table.seat is None else table.seat
        with telling_errors():
            if (message := table_talk.message_in(line)) is not None:
                await self._say(message)
            elif words in actions.INVITE.words:
                say(*table_talk.invitation(lobby, table))
            elif words == "chat":
                table_talk.tell_latest_chat(await wait_for_room(lobby.look(table.code)))
            elif words in actions.REMOVE.words and not self._told.removable_by(seat):
                say(NOBODY_TO_REMOVE)
            elif words.startswith("set pause"):
                say(FIXED_PAUSE)
            else:
                return False
        return True

    async def _say(self, message: str) -> None:
        if self._table.seat is None:
            say("Watchers keep quiet.")
        elif remark := table_talk.NUMBERED_REMARKS.get(keys_for(message)):
            self._policy.seat.say(REMARKS.index(remark))
        elif message and not self._table.options.public:
            await wait_for_room(self._policy.lobby.say(self._table.code, message))
        else:
            table_talk.tell_how_to_talk(self._table)

    def standing(self, state: TableState) -> list[str]:
        """Say whom the table waits for and for how long, who is away, and how many watch."""
        update, view, presence, parts = state.update, state.turn.view, state.presence or self._told, []
        if view.turn is not None and not update.cut:
            parts.append("It is your turn." if update.my_turn else f"It is {update.names[view.turn]}'s turn.")
        if presence.seconds_left:
            parts.append(_time_left(update, presence))
        parts += [f"{update.names[seat]} is away." for seat in presence.away if seat != view.seat]
        if presence.watchers:
            parts.append(_watching(presence))
        return [" ".join(parts)] if parts else []

    def _changes(self, update: Update, now: TablePresence) -> list[str]:
        if monotonic() < self._sat_down_at + ARRIVING_SECONDS:
            return []
        before, self._told = self._told, now
        view, lines = update.view, []
        for seat, player in enumerate(update.players):
            if seat == view.seat and view.winners:
                continue
            if seat in now.away and seat not in before.away:
                lines.append(MARKED_AWAY if seat == view.seat else f"{player.name} is away.")
            elif seat in before.away and seat not in now.away and player.human:
                lines.append("You are back." if seat == view.seat else f"{player.name} is here.")
        if view.seat in now.warned and view.seat not in before.warned:
            lines.append("Press any key to keep your seat.")
        for seat in now.removable_by(view.seat):
            if seat not in before.removable_by(view.seat):
                lines.append(f"{update.names[seat]} is absent. Type remove to hand the seat to a computer.")
        if now.watchers != before.watchers and self._table.seat is not None:
            lines.append(_watching(now))
        is_newly_ready = view.hand_over and view.seat in now.ready and now.ready != before.ready
        if is_newly_ready and (names := now.waited_for(update)):
            lines.append(f"Waiting for {listed(names)}.")
        return lines

    def _warning(self, update: Update, presence: TablePresence) -> list[str]:
        """Give each warning once for a deadline."""
        marks: Sequence[int] = RESULT_WARNINGS if update.view.hand_over else OTHERS_WARNINGS
        if update.my_turn:
            marks = [mark for mark in OWN_WARNINGS if mark < self._table.options.clock] or [self._table.options.clock]
        passed = [mark for mark in marks if 0 < presence.seconds_left <= mark]
        if not passed or (presence.deadline, min(passed)) == self._warning_given:
            return []
        self._warning_given = (presence.deadline, min(passed))
        return [_time_left(update, presence)]
