"""A match for several people at one keyboard, with a curtain over the hand between their turns."""

from dataclasses import replace

from lastcard.engine.view import ONLOOKER
from lastcard.play.actions import Action
from lastcard.play.table import actions
from lastcard.play.table.match import MatchPolicy
from lastcard.play.table.policy import MOVES
from lastcard.play.table.prompts import goal, quit_button
from lastcard.play.table.state import Button, PromptState, TableState, lines
from lastcard.play.table.turn import Turn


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
        text = lines("Everybody else, look away.", how * is_ready)
        prompt = PromptState(f"{name}'s turn", text, (show, quit_button(view)), footnote=goal(update))
        return replace(state, curtain=f"{name}'s turn", prompt=prompt)

    async def finished_record(self) -> None:
        """Nobody is rated, since the profile is only one of the people's."""
