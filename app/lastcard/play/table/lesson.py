"""A lesson is played on the real table. The teacher speaks in the message box, and the move to make is marked."""

from dataclasses import replace

from lastcard.coach.tutor import Guidance, guide, guide_to_suit, objection, the_card
from lastcard.engine.moves import DRAW, Move, Play
from lastcard.engine.narration import plural
from lastcard.engine.refusals import Cause
from lastcard.play.actions import HELP
from lastcard.play.choice import ChoiceStage
from lastcard.play.starting import NewMatch, deal_quick_match, take_seat
from lastcard.play.table import actions
from lastcard.play.table.hints import BUTTON_FOR, with_only_lit
from lastcard.play.table.policy import GoTo, TablePolicy, ways_on_from
from lastcard.play.table.prompts import result_prompt
from lastcard.play.table.state import Button, PromptState, Span, TableState, Text, lines
from lastcard.play.table.turn import Turn
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile

LAST_BUTTONS = (Button(actions.ANOTHER_MATCH, label="QUICK MATCH"), Button(actions.NO_MORE, label="NOT NOW"))


def _guidance(turn: Turn) -> Guidance:
    return guide_to_suit(turn.view, turn.choice.card) if turn.stage is ChoiceStage.SUIT else guide(turn.view)


def _instruction(turn: Turn) -> str:
    view, move = turn.view, turn.marked
    if turn.digits:
        return f"Card {turn.digits}_: type the next digit, or Enter"
    if move is None:
        return ""
    if isinstance(move, Play) and turn.stage is ChoiceStage.SUIT:
        target, key = view.deck.suits[move.named_suit].name.upper(), move.named_suit
    elif isinstance(move, Play):
        assert turn.marked_place is not None
        target, key = the_card(view, move.card), str(turn.marked_place + 1).zfill(len(str(len(turn.cards))))
    else:
        target = "the deck" if move == DRAW else BUTTON_FOR[move].label or view.game.words.declaration
        key = BUTTON_FOR[move].key_cap.upper()
    for_keys = f"Click {target}, or press {key}" if turn.settings.mouse else f"Press {key} for {target}"
    return turn.worded(for_keys, f"Tap {target}")


def _with_instruction(words: str, turn: Turn) -> Text:
    instruction = _instruction(turn)
    return lines(words, (Span("advice", f"▶ {instruction}."),) if instruction else ())


class LessonPolicy(TablePolicy):
    """The table of a lesson."""

    def __init__(self, profile: Profile, saved: SavedMatch) -> None:
        super().__init__(profile, take_seat(profile, saved), *map(Button, (actions.HOME, HELP, actions.UNDO)))
        self.commands |= {
            **ways_on_from(saved),
            actions.HOME: None,
            actions.HINT: lambda turn: turn.saying(_guidance(turn).words),  # The expert might contradict the teacher.
            actions.UNDO: lambda turn: self.seat.undo(),
            actions.ANOTHER_MATCH: lambda turn: GoTo(deal_quick_match(profile, NewMatch(turn.view.game))),
        }

    def marked_move(self, turn: Turn) -> Move | None:
        return _guidance(turn).move

    def adjust(self, state: TableState) -> TableState:
        turn, view, prompt = state.turn, state.turn.view, state.prompt
        guidance = _guidance(turn)
        if view.winners:
            prompt = result_prompt(turn, buttons=LAST_BUTTONS)
        elif turn.stage is ChoiceStage.CARD:
            prompt = replace(prompt, buttons=with_only_lit(prompt.buttons, BUTTON_FOR.get(turn.marked)))
        prompt = replace(
            prompt,
            title=f"{turn.update.names[view.other_seats[0]]} · {guidance.heading}",
            text=_with_instruction(guidance.words, turn),
            footnote=f"{plural(len(view.hand), 'card')} to go" if view.hand else "",
        )
        return replace(
            state,
            deck=replace(state.deck, is_marked=turn.marked == DRAW),
            hand=replace(state.hand, mark="" if turn.stage is ChoiceStage.SUIT else "THIS"),
            prompt=prompt,
            status=(view.game.title, "lesson"),
            remarks=(),  # The teacher has enough to say without them.
            guidance=guidance,
        )

    def answer_to(self, cause: Cause, turn: Turn) -> str:
        return objection(turn.view, cause)

    def with_note(self, prompt: PromptState, turn: Turn) -> PromptState:
        """A slip is explained in place of the advice, and what to do stays in sight."""
        if not turn.note or turn.view.winners:
            return prompt
        return replace(prompt, text=_with_instruction(turn.note.in_words(), turn))

    def quit_warning(self) -> str:
        return self.profile.quit_warning("lesson")
