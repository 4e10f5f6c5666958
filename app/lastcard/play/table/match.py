"""The tables of a saved match: against the computer, or between several people at one keyboard."""

import asyncio
from dataclasses import replace

from lastcard.engine.narration import plural
from lastcard.engine.view import ONLOOKER
from lastcard.play.actions import HELP, JUKEBOX, OPTIONS, QUIT, SCORES, Action
from lastcard.play.circuit import question_after, rung_of
from lastcard.play.daily import experts_try, lines_to_share
from lastcard.play.lesson import is_lesson
from lastcard.play.seat import Message, Update
from lastcard.play.starting import another_match, take_seat
from lastcard.play.table import actions
from lastcard.play.table.policy import MOVES, Confirm, GoTo, Outcome, TablePolicy, ways_on_from
from lastcard.play.table.prompts import goal, quit_button, result_prompt
from lastcard.play.table.state import Button, PromptState, TableState, lines
from lastcard.play.table.turn import Turn
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record
from lastcard.storage.values import MAX_PAUSE

UNRATED_BY_A_HINT = "With a hint, this match is not rated."


def _news_of_pause(before: int, after: int) -> str:
    """On a French keyboard the 6 key types a minus, so a player may have changed the pause by accident."""
    pause = f"Pause: {plural(after, 'second') if after else 'none'}"
    if after < before:
        return f"{pause}, down from {before}.\nPress + to put it back."
    if after > before:
        return f"{pause}, up from {before}.\nPress - to put it back."
    return f"{pause}, which is the {'longest' if after else 'shortest'}."


class MatchPolicy(TablePolicy):
    """The table of the player's own match, with hints, undo and a pause that they can change."""

    def __init__(self, profile: Profile, saved: SavedMatch, has_music: bool = False) -> None:
        game = saved.record.match.game
        buttons = [Button(action) for action in (HELP, SCORES, OPTIONS, actions.HINT, actions.UNDO)]
        if has_music:
            buttons.append(Button(JUKEBOX, label="♪", key=""))
        if game.has_window_buttons:
            buttons += [Button(actions.HIDE), Button(QUIT, label="Exit")]
        super().__init__(profile, take_seat(profile, saved), *buttons)
        self._saved = saved
        self._rung = rung_of(saved.record)
        self._stars = None
        if self._rung:
            from lastcard.play.stars import StarWatch

            self._stars = StarWatch(profile.saves, saved, self._rung)
        self._accepts_hints = False
        self._lines_to_share: tuple[str, ...] = ()
        self.commands |= {
            actions.HIDE: None,
            actions.LEAVE: None,
            **ways_on_from(saved),
            JUKEBOX: None,
            actions.HINT: self._hint,
            actions.DRAW_FOR_IT: Turn.drawing_for_it,
            actions.UNDO: self._undo,
            actions.LONGER_PAUSE: lambda turn: self._change_pause(turn, 1),
            actions.SHORTER_PAUSE: lambda turn: self._change_pause(turn, -1),
            actions.ANOTHER_MATCH: lambda turn: GoTo(another_match(profile, saved.record)),
        }

    def receive(self, message: Message) -> None:
        if isinstance(message, Update) and message.daily and message.revision == 1:
            # The par is worked out now and remembered, so that the result need not wait for it.
            asyncio.get_running_loop().run_in_executor(None, experts_try, self._saved.record)
        if isinstance(message, Update) and message.view.winners:
            self._lines_to_share = tuple(lines_to_share(self.profile, message.daily))

    def adjust(self, state: TableState) -> TableState:
        record = self._saved.record
        if record.match.game.has_window_buttons:  # Its Exit is in the top bar.
            buttons = tuple(button for button in state.prompt.buttons if button.action is not QUIT)
            state = replace(state, prompt=replace(state.prompt, buttons=buttons))
        if self._rung:
            state = replace(state, status=(self._rung.place, *state.status))
        if self._stars and not record.practice:
            state = replace(state, caption=replace(state.caption, goal=self._stars.goal(state.turn.view)))
        if not state.result or not state.update.view.winners:
            return state
        result = replace(state.result, postscript=self._stars.news if self._stars else self._lines_to_share)
        return replace(state, prompt=result_prompt(state.turn, self.question_after()), result=result)

    def question_after(self) -> str:
        return question_after(self._saved.record)

    async def finished_record(self) -> Record | None:
        return self._saved.record

    def quit_warning(self) -> str:
        return self.profile.quit_warning()

    def _hint(self, turn: Turn, agreed: bool = False) -> Outcome:
        if not turn.update.my_turn:
            return turn.saying("Hints are for your own turn.", is_alert=True)
        if turn.hint:
            return replace(turn, shows_count=not turn.shows_count)
        self._accepts_hints |= agreed
        if turn.update.hint_warning and not self._accepts_hints:
            return Confirm("Take a hint?", turn.update.hint_warning, actions.HINT, UNRATED_BY_A_HINT)
        self.seat.hint(turn.update.revision)
        return None

    def _undo(self, turn: Turn, agreed: bool = False) -> Outcome:
        if turn.update.undo_warning and not agreed:
            return Confirm("Undo your move?", turn.update.undo_warning, actions.UNDO)
        self.seat.undo()
        return None

    def _change_pause(self, turn: Turn, step: int) -> Turn:
        before = turn.settings.pause
        after = max(0, min(MAX_PAUSE, before + step))
        if self._saved.record.mode:  # A slip of the finger here must not shorten the pause of the parameters.
            self.profile.change({"quick_pause": after, "pause": max(after, self.profile.settings.pause)})
        else:
            self.profile.change({"pause": after})
        asyncio.get_running_loop().run_in_executor(None, self.profile.saver.flush)
        return turn.saying(_news_of_pause(before, after))


class HotSeatPolicy(MatchPolicy):
    """The table of a match at one keyboard. Its seat hides the cards, so all that is left to do is to say so."""

    def allows(self, action: Action, turn: Turn) -> bool:
        return turn.view.seat != ONLOOKER or action not in (*MOVES, actions.HINT)

    def adjust(self, state: TableState) -> TableState:
        view, state = state.turn.view, super().adjust(self._with_curtain(state))
        return replace(state, status=(view.game.title, f"hand {view.hand_number}", "not rated"))

    def _with_curtain(self, state: TableState) -> TableState:
        update, view = state.update, state.turn.view
        if view.seat != ONLOOKER or view.hand_over or update.cut:
            return state
        if not (name := update.behind_curtain):
            buttons = Button(actions.PROCEED, label="GO ON", key=""), quit_button(view)
            return replace(state, curtain="The hands are hidden", prompt=replace(state.prompt, buttons=buttons))
        is_ready = state.turn.can_go_on
        show = Button(actions.PROCEED, "-primary" if is_ready else "-unavailable", "SHOW MY CARDS", key="")
        any_key = f"{name}, press any key{', or click' * state.turn.settings.mouse}."
        how = state.turn.worded(any_key, f"{name}, tap when you are ready.")
        text = lines("Everybody else, look away.", how if is_ready else "Wait a moment.")
        prompt = PromptState(f"{name}'s turn", text, (show, quit_button(view)), footnote=goal(update))
        return replace(state, curtain=f"{name}'s turn", prompt=prompt)

    async def finished_record(self) -> None:
        """Nobody is rated, since the profile is only one of the people's."""


def policy_for(profile: Profile, saved: SavedMatch, has_music: bool = False) -> TablePolicy:
    if is_lesson(saved.record):
        from lastcard.play.table.lesson import LessonPolicy

        return LessonPolicy(profile, saved)
    return (HotSeatPolicy if saved.record.hot_seat else MatchPolicy)(profile, saved, has_music)
