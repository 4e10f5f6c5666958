"""Every kind of table is played here by typed lines: one loop prints a session's state, and passes it commands."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic

from lastcard.bots.characters.banter import Remark
from lastcard.engine.errors import LastcardError, Unreadable
from lastcard.engine.events import Played
from lastcard.engine.narration import rules_help
from lastcard.plain import describe
from lastcard.plain.console import ask_for_text, clear, interactive, read_yes_or_no, ring, say, wait_for_room, yes_or_no
from lastcard.plain.moves import begin_move, card_meant_by, question_about, read_answer
from lastcard.plain.shared_table import SharedTableLines
from lastcard.play.actions import BACK, HELP, QUIT, SCORES, Action
from lastcard.play.keyboard import keys_for
from lastcard.play.presses import DOUBLE_SECONDS
from lastcard.play.seat import Message, Notice, TakenOver
from lastcard.play.table import actions
from lastcard.play.table.policy import MOVES, Confirm, GoTo, Later, Request, ReviewOf, TablePolicy
from lastcard.play.table.session import RESULT_SECONDS, TableSession
from lastcard.play.table.state import TableState
from lastcard.profile import fields
from lastcard.profile.settings import for_every_match
from lastcard.storage.documents import take
from lastcard.storage.record import Record
from lastcard.storage.values import plain_key, printable

HAND = Action("hand", words=("hand",), help="Hear your cards.")
TABLE = Action("table", words=("table",), help="Hear how the table stands.")
RULES = Action("rules", words=("rules",), help="Hear the rules.")
SET = Action("set", words=("set",), help="Change a setting, as in set beep off.")
HOW_TO_PLAY = "Play a card by its number or its code: 3, R7, 10H. Add a colour or suit for a wild: W blue, 8C hearts."
HOUSE_MOVES = (actions.ACCEPT, actions.CHALLENGE, actions.JUMP_IN)
AFTER_A_MATCH = {"yes": actions.ANOTHER_MATCH, "no": actions.NO_MORE, "menu": actions.NO_MORE, "review": actions.REVIEW}
SETTINGS_OF_NEW_MATCHES = ("points", "opponents", "level", "rules")

Reviewer = Callable[[Record], Awaitable[None]]


async def play_table(
    policy: TablePolicy, review: Reviewer | None = None, shared: SharedTableLines | None = None
) -> object:
    """Return when the player leaves the table, with the place that they go to, if any. Quitting raises EOFError."""
    try:
        opening = TableSession.open(policy, result_seconds=RESULT_SECONDS if shared else 0)
        session = await (wait_for_room(opening) if shared else opening)
        return await PlainTable(session, shared).play(review)
    finally:
        policy.seat.leave()


class PlainTable:
    """A table in lines of text. On its own it waits for each line. At a shared table, news is told as it comes."""

    def __init__(self, session: TableSession, shared: SharedTableLines | None) -> None:
        self._session = session
        self._shared = shared
        self._profile = session.policy.profile
        self._is_exercise = session.can(actions.SHOW_ANSWER)
        self._told: TableState | None = None
        self._hand_told = ""
        """This is the line in which the player last heard all their cards."""
        self._confirming: Confirm | None = None
        self._curtain_opens_at = 0.0
        """An Enter before this time was doubled or typed ahead, so it must not show the next person's hand."""
        self._answered: object = None
        """The player has dealt with this update, and is not asked about it again."""

    async def play(self, review: Reviewer | None) -> object:
        session = self._session
        if not interactive():
            session.policy.seat.set_pause(0)
        session.on_change = self._tell
        self._tell(session.state)
        arriving = asyncio.ensure_future(anext(session.messages, None))
        try:
            while not await self._is_over():
                if (line := await self._read(arriving)) is not None:
                    request = await self._obey(line)
                elif message := arriving.result():
                    arriving = asyncio.ensure_future(anext(session.messages, None))
                    request = self._receive(message)
                elif not (request := session.policy.after_closing()):
                    break
                if isinstance(request, Later):
                    request = await wait_for_room(session.wait_for(request))
                match request:
                    case actions.LEAVE:
                        if not self._profile.guest:
                            say(session.quit_warning)
                        return None
                    case Action():
                        return None
                    case GoTo():
                        return request.place
                    case ReviewOf() if review:
                        await review(request.record)
                    case Notice():
                        say(printable(request.text))
                    case Confirm():
                        self._confirm(request)
            return None
        except (EOFError, KeyboardInterrupt) as leaving:
            self._profile.saver.flush()
            if session.quit_warning and (isinstance(leaving, EOFError) or not self._shared):
                say(session.quit_warning)
            raise
        finally:
            arriving.cancel()
            session.close()

    async def _is_over(self) -> bool:
        """A solved exercise needs no question, and nor does the end of a match for a pipe or a watcher."""
        session = self._session
        if session.rating:
            await (wait_for_room(session.rating) if self._shared else session.rating)
        has_choice = interactive() and actions.ANOTHER_MATCH in session.policy.commands
        verdict = session.state.verdict
        return bool((verdict and verdict.is_right) or (session.turn.view.winners and not has_choice))

    async def _read(self, arriving: asyncio.Future[Message | None]) -> str | None:
        """Return the next line, or None if the table has something to say first."""
        if self._shared and not self._session.awaits_answer:
            return await self._shared.read_line(self._session, self._question, arriving)
        if not self._session.awaits_answer and (question := self._question()):
            return ask_for_text(question)
        await (wait_for_room(arriving) if self._shared else arriving)
        return None

    def _question(self) -> str:
        session, turn = self._session, self._session.turn
        if self._confirming:
            return yes_or_no(f"{self._confirming.warning} {self._confirming.question}", default=False)
        if turn.choice.picked is not None:
            return question_about(turn.choice)
        if session.can(actions.ANOTHER_MATCH):
            return f"{session.policy.question_after()} {self._answers_after_match().capitalize()} (Enter is yes):"
        if self._answered is turn.update or turn.view.winners:
            return ""
        if self._is_exercise:
            return f"{'Your move' if turn.update.my_turn else 'Type jump or wait'}, or show, or back:"
        if name := turn.update.behind_curtain:
            return f"{name}, press Enter when nobody else is looking:"
        if turn.update.my_turn:
            return "Your move:"
        if turn.update.jump:
            return describe.offer_of_jump(turn.view, turn.update.jump)
        return "Press Enter for the next hand:" if turn.view.hand_over and session.can(actions.PROCEED) else ""

    def _answers_after_match(self) -> str:
        if not self._shared:
            return "yes, no, review or menu"
        return "yes, no or review" if self._session.can(actions.REVIEW) else "yes or no"

    # What the table says.

    def _receive(self, message: Message) -> Request | None:
        if not self._shared:
            self._answered = None
        if isinstance(message, Remark):
            say(describe.remark(self._session.turn.update, message))
        if isinstance(message, TakenOver):
            say("This match has been carried on in another window, so play has stopped here. Nothing is lost.")
            return BACK
        return self._session.receive(message)

    def _tell(self, state: TableState) -> None:
        if self._is_exercise:
            self._profile.saver.flush()  # A result is on disk before an answer is told, as a move is.
        before, self._told = self._told, state
        update = state.update
        if not before:
            say(*describe.introduction(state, self._is_exercise))
            say(*self._shared.introduction() if self._shared else ())
        elif before.own_seat and not state.own_seat:
            clear()  # A person at a shared keyboard has had their turn.
            self._hand_told = ""
        if update.behind_curtain and update.events and before and interactive():
            self._curtain_opens_at = monotonic() + DOUBLE_SECONDS
        if not before or before.update is not update:
            has_play = any(isinstance(event, Played) for event in update.events)
            if has_play and self._profile.settings.beep and interactive():
                ring()
            if not self._is_exercise:
                self._tell_news(describe.news(before.update if before else None, state))
            elif not before:
                say(*describe.situation(state.turn))
            else:
                say(*describe.narrator(update).sentences(update.events))
            if update.cut:
                self._session.policy.seat.proceed(update.revision)
        say(*describe.advice(before, state))
        if before and before.update is not update and update.events and state.verdict and not state.verdict.is_right:
            say(*describe.situation(state.turn))  # The puzzle goes on.

    def _tell_news(self, lines: list[str]) -> None:
        """Leave out the whole hand if it is as the player last heard it. The cards that fit are still told."""
        whole_hand = describe.hand(self._session.turn.choice)[0]
        say(*(line for line in lines if not line == whole_hand == self._hand_told))
        if whole_hand in lines:
            self._hand_told = whole_hand

    # What the player types.

    async def _obey(self, line: str) -> Request | None:
        words = " ".join(keys_for(line).lower().split())
        try:
            if (self._shared and await self._shared.obey(line, words)) or self._obey_anywhere(line, words):
                return None
            if self._confirming:
                return self._answer_confirmation(self._confirming, words)
            if self._session.turn.choice.picked is not None and words not in actions.DECLARE.words:
                return self._answer_about_card(words)
            if action := next((each for each in self._session.policy.commands if words in each.words), None):
                if self._session.can(action) and (action not in MOVES or self._session.turn.view.legal):
                    return self._do(action)
                line = words = action.words[0]
            return self._answer(line, words)
        except Unreadable as error:
            say(f"{error}.")  # A reader gives a phrase, since a command puts it after a file's name.
        except LastcardError as error:
            say(str(error))
        return None

    def _obey_anywhere(self, line: str, words: str) -> bool:
        """Carry out a line that changes nothing on the table, and return whether it was one."""
        session, turn = self._session, self._session.turn
        if words in QUIT.words:
            raise EOFError
        if words in HELP.words:
            say(*self._help(), *self._shared.help() if self._shared else ())
        elif words in HAND.words or words in actions.SORT.words:
            if words in actions.SORT.words:
                session.do(actions.SORT)
            self._hand_told = ""
            self._tell_news(describe.hand(session.turn.choice))
        elif words in TABLE.words:
            say(describe.table(turn.update), *describe.shown_hand(turn.update))
            say(*self._shared.standing(session.state) if self._shared else ())
        elif words in SCORES.words and words.upper() not in turn.view.deck.suits:
            say(describe.scores(turn.update))
        elif words in RULES.words:
            say(*(f"{entry.heading}: {entry.text}" for entry in rules_help(turn.view.game, turn.view.rules)))
        elif words.partition(" ")[0] in SET.words:
            self._change_setting(line)
        else:
            return False
        return True

    def _help(self) -> list[str]:
        """List only what this game, these rules and this table have."""
        commands, view = self._session.policy.commands, self._session.turn.view
        has = {actions.DECLARE: view.game.words.declaration, actions.SORT: view.game.has_sort_button}
        offered = [action for action in commands if has.get(action, action not in HOUSE_MOVES)]
        if actions.DRAW not in commands:
            return describe.commands((*offered, TABLE, RULES, SET))
        words = ", ".join(action.words[0] for action in HOUSE_MOVES)
        house = [f"{words}, swap NAME: The moves of house rules."] * bool(view.rules)
        return [HOW_TO_PLAY, *describe.commands((*offered, HAND, TABLE, RULES, SET)), *house]

    def _do(self, action: Action, *arguments: object) -> Request | None:
        session, before = self._session, self._session.state
        request = session.do(action, *arguments)
        if request is None and session.state is before and (not self._shared or action is actions.PROCEED):
            self._answered = before.update  # It has gone to the seat, which will answer.
        return request

    def _confirm(self, question: Confirm) -> None:
        if interactive():
            self._confirming = question
        else:
            if question.if_unasked:
                say(question.if_unasked)
            self._do(question.action, True)

    def _answer_confirmation(self, question: Confirm, words: str) -> Request | None:
        if (agreed := read_yes_or_no(words, default=False)) is not None:
            self._confirming = None
        return self._do(question.action, True) if agreed else None

    def _answer_about_card(self, words: str) -> Request | None:
        """A word that is no suit takes the card back, unless a clock is running."""
        session = self._session
        try:
            outcome = None if words in BACK.words else read_answer(session.turn.choice, words)
        except LastcardError:
            if not self._shared:
                session.carry_on(session.turn.taken_back())
            raise
        return session.carry_on(outcome or session.turn.taken_back())

    def _answer(self, line: str, words: str) -> Request | None:
        """Take a line that names no command as the answer to whatever is being asked."""
        session, turn = self._session, self._session.turn
        update, view = turn.update, turn.view
        if view.winners:
            return self._answer_after_match(words)
        if actions.PROCEED not in session.policy.commands:
            say("You are only watching. Type lobby to go back, or help.")
        elif self._is_exercise and not words:
            return BACK
        elif update.behind_curtain and words:
            say(f"Enter alone shows {update.behind_curtain}'s cards.")  # The words may be the last person's.
        elif update.behind_curtain and monotonic() < self._curtain_opens_at:
            say("That Enter came too soon.")
        elif update.my_turn and words:
            verify = interactive() and turn.settings.verify
            return session.carry_on(begin_move(turn.choice, line, update.names, verify))
        elif update.jump and (words in ("y", "yes") or card_meant_by(turn.choice, words) == update.jump.card):
            return self._do(actions.JUMP_IN)
        elif words in ("", "n", "no") or not self._shared:
            return self._do(actions.PROCEED) if session.can(actions.PROCEED) else None
        elif view.turn is None or update.cut:
            say("Play has not begun." if update.cut else "The hand is over.")
        else:
            say(f"It is {update.names[view.turn]}'s turn, not yours. Type help for what you can do meanwhile.")
        return None

    def _answer_after_match(self, words: str) -> Request | None:
        """At home, no leaves the game, and menu goes back. At a shared table, no goes to the lobby."""
        if "no".startswith(words or "yes") and not self._shared:
            raise EOFError
        if action := next((action for word, action in AFTER_A_MATCH.items() if word.startswith(words)), None):
            return self._session.do(action)
        say(f"Please answer {self._answers_after_match()}.")
        return None

    def _change_setting(self, line: str) -> None:
        words = line.split(maxsplit=2)
        settings = fields.every_field()
        if len(words) < 3 or plain_key(words[1]) not in settings:
            say(f"Type set, a name and a value. The names are {', '.join(settings)}.")
            return
        key, text = plain_key(words[1]), words[2]
        game, mode = self._session.turn.view.game, self._session.turn.update.mode
        stored_as = fields.verify(game).key if key == "verify" else key
        self._profile.change(for_every_match({stored_as: take({key: text}, key, settings[key].read)}))
        when = ""
        if key in self._profile.locks(game, mode):
            when = f", but is locked in {game.title} until you register"
        elif key.endswith(SETTINGS_OF_NEW_MATCHES) or (key == "name" and self._shared):
            when = ", from the next match"
        say(f"{key} is now {text}{when}.")
        self._profile.saver.flush()
        self._session.refresh()
        if not interactive():
            self._session.policy.seat.set_pause(0)
