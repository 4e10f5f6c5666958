"""A shared table waits for nobody, so its news is told as it comes, and each line is dealt with as it is typed."""

import asyncio
from contextlib import suppress
from time import monotonic

from lastcard.engine.errors import LastcardError
from lastcard.engine.moves import DECLARE, DRAW, Move
from lastcard.plain import company, describe, table_talk
from lastcard.plain.console import NEWS_SECONDS, read_yes_or_no, say, yes_or_no
from lastcard.plain.line_editor import LineEditor
from lastcard.plain.moves import begin_move, question_about, read_answer
from lastcard.plain.record import tell_rating
from lastcard.plain.room_news import RoomNews
from lastcard.plain.seated import MOVE_COMMANDS, NEXT_HAND, YOUR_MOVE, Seated
from lastcard.play.choice import Choice
from lastcard.play.keyboard import keys_for
from lastcard.play.seat import Message, Refusal, TablePresence, Update
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import REMARKS, TableListing

OTHER_COMMANDS = (
    "say: list the remarks. say NUMBER: make one. invite: hear the table's invitation.",
    "set NAME VALUE: change a setting, as in set beep off.",
    "lobby: leave the table, and keep your seat. give up: leave your seat to a computer for good.",
    "quit (q): leave the card room.",
    "Commands work at any time, and moves on your turn. Between turns, Enter hurries the computers.",
)
WATCHERS_COMMANDS = (
    "table, scores, rules: hear these again. invite: hear the table's invitation.",
    "lobby: stop watching. quit (q): leave the card room.",
)
JUMP_WORDS = ("j", "jump", "y", "yes")
GIVE_UP = yes_or_no("Give up your seat? A computer plays it from here on.", default=False)
AGAIN = "Play these people again? Yes, no or review (Enter is yes):"
QUIET_SECONDS = 0.08
"""Messages come in bursts. The question waits this long for the next, so as to be asked once after them all."""
ARRIVING_SECONDS = 1.5
"""For this long, somebody who is not there may just be on their way from the waiting room."""
RESULT_SECONDS = 0.6
"""An Enter this soon after the end of the match was meant to hurry a computer, and asks for no rematch."""


def _commands(table: TableListing) -> list[str]:
    if table.seat is None:
        joining = ["join: take a computer's seat."] if table.options.late_seats else []
        return [*joining, *WATCHERS_COMMANDS]
    chatting = [] if table.options.public else [table_talk.CHAT_COMMANDS]
    return [*MOVE_COMMANDS, *chatting, *OTHER_COMMANDS]


class SharedMatch(Seated):
    def __init__(
        self, profile: Profile, lobby: LobbyClient, table: TableListing, editor: LineEditor, news: RoomNews
    ) -> None:
        self._remote = lobby.sit(table.code)
        super().__init__(profile, self._remote)
        self._lobby = lobby
        self._table = table
        self._editor = editor
        self._news = news
        self._company = self._company_told = TablePresence()
        self._countdown = company.Countdown(table.options.clock)
        self._awaits_answer = True
        """Until the table answers, no line is read, so that the next is read against what the last one left."""
        self._went_on_from: int | None = None
        """The player has asked to go on from the update with this revision, and need not be asked again."""
        self._asked_to_give_up = False
        self._has_left = False
        self._sat_down_at = monotonic()
        self._finished_at = 0.0
        self._next_table: TableListing | None = None

    @property
    def _is_watching(self) -> bool:
        return self._table.seat is None

    @property
    def quit_warning(self) -> list[str]:
        if self._is_watching or (self.update and self.update.view.winners):
            return []
        return ["A computer takes your seat." if self._lobby.guest else "Your seat is kept for you."]

    async def play(self) -> TableListing | None:
        """Return when the player leaves the table, with the next if they go to one. Quitting raises EOFError."""
        messages = self._remote.messages()
        try:
            while not self._has_left:
                arriving = asyncio.ensure_future(anext(messages, None))
                try:
                    await self._take_lines_until(arriving)
                finally:
                    arriving.cancel()
                if self._has_left or (message := arriving.result()) is None:
                    break
                self._receive(message)
        finally:
            self._remote.leave()
        return self._next_table

    async def _take_lines_until(self, arriving: asyncio.Future[Message | None]) -> None:
        """Lines go first. One that was typed before a message was told must not be taken for an answer to it."""
        is_quiet = False
        while not self._has_left:
            if self._awaits_answer or not self.update:
                await arriving
                return
            if (is_quiet or self._editor.has_keys) and self._take_line(self.update):
                continue
            if arriving.done():
                return
            if not await self._editor.key_or(arriving, NEWS_SECONDS if is_quiet else QUIET_SECONDS):
                is_quiet = True
                self._tell_of_company(self.update)
                self._news.tell()

    def _take_line(self, update: Update) -> bool:
        """Deal with the next line, and return whether there was one."""
        keys_before = self._editor.keys_pressed
        line = self._editor.line(self._question(update))
        if self._editor.keys_pressed > keys_before and update.view.seat in self._company.away:
            self._remote.mark_present()
        if line is None:
            return False
        try:
            self._obey(update, line)
        except LastcardError as error:
            say(f"{str(error).removesuffix('.')}.")
        return True

    def _question(self, update: Update) -> str:
        view = update.view
        if self._is_watching:
            return ""
        if view.winners:
            return AGAIN
        if self._asked_to_give_up:
            return GIVE_UP
        if self._choice.picked is not None:
            return question_about(self._choice)
        if update.my_turn:
            return YOUR_MOVE
        if update.revision == self._went_on_from:
            return ""
        if update.jump:
            return describe.offer_of_jump(view, update.jump)
        return NEXT_HAND if view.hand_over else ""

    # What the table says is dealt with from here.

    def introduction(self, update: Update) -> list[str]:
        lines, options = super().introduction(update), self._table.options
        if self._is_watching:
            joining = "join to take a computer's seat, " if self._table.can_join else ""
            return [*lines, f"You are watching. Type {joining}lobby to go back, or help."]
        if options.clock:
            lines.append(f"If you keep the others waiting for {options.clock} seconds, the computer moves for you.")
        else:
            lines.append("This table has no turn clock.")
        if self._table.joined_late:
            lines.append("You joined late, so this match counts in neither your statistics nor your rating.")
        return lines

    def describe_table(self, update: Update) -> list[str]:
        return [*super().describe_table(update), *company.standing(update, self._company)]

    def _receive(self, message: Message) -> None:
        before = self.update
        if isinstance(message, TablePresence):
            self._company = message
            return
        if isinstance(message, Refusal) and not before:
            raise LastcardError(message.reason)
        self.tell(message)
        if isinstance(message, Update | Refusal):
            self._awaits_answer = False
        if isinstance(message, Update):
            self._follow(before, message)

    def _tell_of_company(self, update: Update) -> None:
        if monotonic() > self._sat_down_at + ARRIVING_SECONDS:
            say(*company.changes(update, self._company_told, self._company))
            self._company_told = self._company
        say(*self._countdown.warning(update, self._company))

    def _follow(self, before: Update | None, update: Update) -> None:
        view = update.view
        if view.winners:
            self._finish()
        elif self._drawing_to_fit:
            self._submit(update, DRAW)
        elif update.cut:
            self._remote.proceed(update.revision)
        elif view.turn is not None and update.players[view.turn].human and not update.my_turn:
            is_new_turn = not before or bool(before.cut) or before.view.turn != view.turn
            if is_new_turn:
                say(f"{update.names[view.turn]}'s turn.")

    def _finish(self) -> None:
        if self._is_watching:
            self._has_left = True
            return
        self._finished_at = monotonic()
        with suppress(LastcardError):  # The result stands without the rating.
            tell_rating(self._profile, self._lobby.record(self._table.code))

    # What the player types is dealt with from here.

    def _obey(self, update: Update, line: str) -> None:
        word = " ".join(keys_for(line).lower().split())
        if self._table_command(line, word) or self._command(update, line):
            return
        if self._is_watching:
            say("You are only watching. Type lobby to go back, or help.")
        elif update.view.winners:
            self._answer_rematch(word)
        elif self._asked_to_give_up:
            self._answer_give_up(word)
        elif word == "give up":
            self._asked_to_give_up = True
        elif self._choice.picked is not None:
            self._answer_about_card(update, word)
        elif word in ("h", "hint", "u", "undo"):
            say("A shared table has no hints and no undo.")
        elif update.my_turn:
            self._move(update, line, word)
        else:
            self._out_of_turn(update, word)

    def _table_command(self, line: str, word: str) -> bool:
        """Carry out a command that only a shared table has, and return whether the line was one."""
        if (message := table_talk.message_in(line)) is not None:
            self._say(message)
            return True
        match word.split():
            case ["help" | "?"]:
                say(*_commands(self._table))
            case ["lobby" | "back"]:
                self._has_left = True
            case ["hand" | "sort"] if self._is_watching:
                say("You are only watching.")
            case ["join"] if self._is_watching:
                self._go_to(self._lobby.join(self._table.code, table_talk.own_name(self._profile)))
            case ["invite"]:
                say(*table_talk.invitation(self._lobby, self._table))
            case ["chat"]:
                table_talk.tell_latest_chat(self._lobby.look(self._table.code))
            case ["set", "pause", *_]:
                say("A shared table's pause is set when it opens.")
            case _:
                return False
        return True

    def _go_to(self, table: TableListing) -> None:
        self._next_table = table
        self._has_left = True

    def _say(self, message: str) -> None:
        if self._is_watching:
            say("Watchers keep quiet.")
        elif remark := table_talk.NUMBERED_REMARKS.get(keys_for(message)):
            self._remote.say(REMARKS.index(remark))
        elif message and not self._table.options.public:
            self._lobby.say(self._table.code, message)
        else:
            table_talk.tell_how_to_talk(self._table)

    def _move(self, update: Update, line: str, word: str) -> None:
        if word in ("f", "fit"):
            self._awaits_answer = self._draw_to_fit(update)
        elif word and (outcome := begin_move(self._choice, line, update.names, self._verifies(update))):
            self._carry_on(update, outcome)

    def _answer_about_card(self, update: Update, word: str) -> None:
        if word in ("o", "one") and DECLARE in update.view.legal:
            self._submit(update, DECLARE)
        else:
            self._carry_on(update, read_answer(self._choice, word) or self._choice.take_back())

    def _carry_on(self, update: Update, outcome: Choice | Move) -> None:
        if isinstance(outcome, Choice):
            self._choice = outcome
        else:
            self._choice = self._choice.take_back()
            self._submit(update, outcome)

    def _out_of_turn(self, update: Update, word: str) -> None:
        view = update.view
        if not word or (update.jump and word in ("n", "no")):
            self._went_on_from = update.revision
            self._remote.proceed(update.revision)
        elif update.jump and (
            word in JUMP_WORDS or begin_move(self._choice, word, update.names, verify=False) == update.jump
        ):
            self._submit(update, update.jump)
        elif view.turn is None:
            say("The hand is over.")
        elif update.cut:
            say("Play has not begun.")
        else:
            say(f"It is {update.names[view.turn]}'s turn, not yours. Type help for what you can do meanwhile.")

    def _submit(self, update: Update, move: Move) -> None:
        self._awaits_answer = True
        self._remote.submit(move, update.revision)

    def _answer_give_up(self, word: str) -> None:
        agreed = read_yes_or_no(word, default=False)
        self._asked_to_give_up = agreed is None
        if agreed:
            self._lobby.give_up(self._table.code)
            say("You have given up your seat.")
            self._has_left = True

    def _answer_rematch(self, word: str) -> None:
        if not word and monotonic() < self._finished_at + RESULT_SECONDS:
            return
        if "yes".startswith(word):
            self._go_to(self._lobby.rematch(self._table.code))
        elif "no".startswith(word):
            self._has_left = True
        elif "review".startswith(word):
            from lastcard.plain.review import go_through_review  # A launch need not wait for the coach.

            go_through_review(self._profile, self._lobby.record(self._table.code))
        else:
            say("Please answer yes, no or review.")
