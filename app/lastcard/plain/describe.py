"""The table is described here in sentences, with every card and colour in whole words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from lastcard.bots.characters.banter import Remark
from lastcard.coach.advice import Figure, one_for_each_card
from lastcard.coach.tutor import guide_to_suit
from lastcard.engine.events import Challenged, Drew
from lastcard.engine.handovers import credited_sentences
from lastcard.engine.house_rules import in_teams
from lastcard.engine.moves import DECLARE, Jump, Move, Play
from lastcard.engine.narration import Narrator, in_words, plural
from lastcard.engine.view import ONLOOKER, View
from lastcard.play.actions import Action
from lastcard.play.choice import Choice, ChoiceStage, advice_in_run
from lastcard.play.seat import Update
from lastcard.play.table.hints import count_text, hint_text, hint_title
from lastcard.play.table.state import TableState, Text
from lastcard.play.table.turn import Turn
from lastcard.play.table.verdicts import spoken_verdict
from lastcard.storage.modes import LESSON
from lastcard.storage.values import printable

HOW_TO_SWAP = "To take somebody's hand, type swap and their name."


def narrator(update: Update) -> Narrator:
    return replace(update.narrator, spoken=True)


def spoken(update: Update, text: Text) -> str:
    """Return what the message box would show, with its cards and suits in whole words."""
    words = narrator(update)
    say = {"card": words.card, "suit": words.suit}
    pieces = [piece if isinstance(piece, str) else say.get(piece.kind, str)(piece.text) for piece in text]
    return "".join(" " if piece == "\n" else piece for piece in pieces)


def other_moves(update: Update, figures: Sequence[Figure]) -> str:
    """Say how far each move is behind a hint's. There is nothing to say if there is no other."""
    told = []
    for figure in one_for_each_card(figures)[1:]:
        if figure.behind is None:
            continue
        gap = f"{plural(figure.behind, 'point')} worse" if figure.behind else "as good"
        told.append(f"{in_words(update.view.game, figure.move, update.names, spoken=True)}, {gap}")
    return f"Other moves: {'; '.join(told)}." if told else ""


def commands(offered: Iterable[Action]) -> list[str]:
    """Return a line for each action that can be typed, with its shortest word in brackets."""
    lines = []
    for action in offered:
        if action.words and action.help:
            word, short = action.words[0], min(action.words, key=len)
            lines.append(f"{word}{f' ({short})' if len(short) == 1 else ''}: {action.help}")
    return lines


def introduction(state: TableState, is_exercise: bool) -> list[str]:
    update, view = state.update, state.update.view
    if is_exercise:
        return [scores(update)]
    if state.guidance:
        teacher = update.names[view.other_seats[0]]
        return [f"{teacher} teaches {view.game.title}. Type quit to leave at any time, or help for the commands."]
    seated = view.seat != ONLOOKER
    lines = [f"{view.game.title}, to {view.target}.{' Type help for the commands.' * (seated or update.hot_seat)}"]
    if view.rules:
        lines.append(f"House rules: {', '.join(rule.name for rule in view.game.rules_in_force(view.rules))}.")
    if state.caption.goal:
        lines.append(f"{state.caption.goal}.")
    if seated and in_teams(view.rules):
        lines.append(f"Your partner is {update.names[view.seat - 2]}.")
    return lines


def top_card(view: View) -> str:
    top = view.deck[view.top]
    text = f"Top card: {top.spoken}."
    if top.wild and view.suit:
        text = f"Top card: {top.spoken}, {view.deck.suits[view.suit].name} named."
    if view.owed:
        text += f" {view.owed} cards are owed."
    return text


def table(update: Update) -> str:
    view = update.view
    seats, lead_in = list(view.seats), ""
    if view.seat != ONLOOKER:
        seats = [(view.seat + step * view.direction) % len(view.counts) for step in view.seats[1:]]
        lead_in = "After you: "
    held = ", ".join(f"{update.names[seat]} has {plural(view.counts[seat], 'card')}" for seat in seats)
    return f"{top_card(view)} {lead_in}{held}. The deck has {view.draw_count}."


def hand(choice: Choice) -> list[str]:
    view = choice.view
    if view.seat == ONLOOKER:
        return ["You have no cards to see."]
    cards, fitting = [], []
    for number, held in enumerate(choice.hand, 1):
        words = f"{number}: {view.deck[held.card].spoken}"
        cards.append(words)
        if held.playable:
            fitting.append(f"{words} ({held.card})")
    lines = [f"Your hand: {'; '.join(cards)}."]
    if choice.stage is ChoiceStage.NOTHING:
        return lines
    if choice.stage is ChoiceStage.SWAP:
        return [*lines, HOW_TO_SWAP]
    lines.append(f"You can play {'; '.join(fitting)}." if fitting else "No card fits.")
    if other_moves := [str(move) for move in view.legal if not isinstance(move, Play | Jump)]:
        lines.append(f"Other moves: {', '.join(other_moves)}.")
    if view.risks_penalty:
        cost = plural(view.game.forgetting_costs, "card")
        lines.append(f"{view.game.words.declaration} first! Type {DECLARE}, or take {cost}.")
    return lines


def offer_of_jump(view: View, jump: Jump) -> str:
    return f"You can jump in with {view.deck[jump.card].spoken}. Type jump, or press Enter:"


def scores(update: Update) -> str:
    totals = ", ".join(f"{name} {score}" for name, score in zip(update.names, update.view.scores, strict=True))
    if update.mode == LESSON:
        return f"Scores: {totals}."
    return f"Scores, playing to {update.view.target}: {totals}."


def cut(update: Update) -> str:
    words = narrator(update)
    shown = ", ".join(f"{update.names[cut.seat]} {words.card(cut.card)}" for cut in update.cut)
    return f"Cut for dealer: {shown}.{' Cut again.' if update.cut_again else ''}"


def results(update: Update) -> list[str]:
    view, words = update.view, narrator(update)
    result = view.results[-1]
    lines = [f"Hand {view.hand_number} is over."]
    for seat, cards in enumerate(result.leftovers):
        if cards:
            leftovers = ", ".join(words.card(card) for card in cards)
            lines.append(f"{words.does(seat, 'score', 'scores')} {result.points[seat]}, left with {leftovers}.")
    lines.append(scores(update))
    if view.winners:
        lines.append(f"{words.verdict(view.winners)}.")
    return lines


def shown_hand(update: Update) -> list[str]:
    shown = update.view.shown_hand
    if not shown:
        return []
    cards = ", ".join(narrator(update).card(card) for card in shown.cards)
    return [f"{update.names[shown.seat]} showed you: {cards}."]


def remark(update: Update, said: Remark) -> str:
    return f'{narrator(update).does(said.seat, "say", "says")}: "{printable(said.text)}"'


def news(before: Update | None, state: TableState) -> list[str]:
    """Return what has happened since the update before, and then what the player needs to know to go on."""
    update, view, lines = state.update, state.update.view, []
    if before and update.practice and not before.practice:
        lines.append("This match now counts as practice.")
    if update.cut:
        return [*lines, cut(update)]
    before = None if before and before.cut else before  # Play begins here.
    if not before or before.view.hand_number != view.hand_number:
        lines += ["", f"Hand {view.hand_number}."]
    first = len(view.history) - len(update.events)
    lines += credited_sentences(narrator(update), update.handovers, update.events, first)
    if Challenged(view.seat) in update.events:
        lines += shown_hand(update)
    if update.remark and update.remark in state.remarks and not (before and before.remark == update.remark):
        lines.append(remark(update, update.remark))
    lines += situation(state.turn)
    is_new_turn = not before or before.view.turn != view.turn
    if is_new_turn and view.turn is not None and not update.my_turn and update.players[view.turn].human:
        lines.append(f"{update.names[view.turn]}'s turn.")
    return [*lines, *(state.result.postscript if state.result else ())]


def situation(turn: Turn) -> list[str]:
    update, view = turn.update, turn.view
    if view.hand_over:
        return results(update)
    if not update.my_turn:
        return [] if update.events else [table(update), *hand(turn.choice) * bool(update.jump)]
    if update.events and isinstance(update.events[-1], Drew) and update.events[-1].seat == view.seat:
        return [f"It is {view.deck[view.hand[-1]].spoken}.", *([] if turn.drawing_for else hand(turn.choice))]
    if view.in_run:
        return [f"{top_card(view)} {advice_in_run(view)}", *hand(turn.choice)]
    return [f"Your turn. {table(update)}", *hand(turn.choice)]


def advice(before: TableState | None, state: TableState) -> list[str]:
    """Return what is new of the refusal, the hint, the verdict, the rating and the teacher's words."""
    turn, update, view, lines = state.turn, state.update, state.turn.view, []
    is_new_update = not before or before.update is not update
    has_new_note = turn.note is not None and not (before and before.turn.note is turn.note)
    if turn.note and has_new_note:
        lines.append(turn.note.in_words(spoken=True))
    if turn.hint and not (before and before.turn.hint is turn.hint):
        why = spoken(update, hint_text(view, turn.hint, narrator(update)))
        lines.append(f"{hint_title(turn.hint, narrator(update))}. {why}")
        lines.append("Type follow to do that." if turn.quest else "")
        lines.append(other_moves(update, turn.hint.figures))
    elif turn.hint and before and before.turn.shows_count != turn.shows_count:
        lines.append(spoken(update, count_text(view, update.names)))
    if state.verdict and is_new_update:
        lines.append(spoken_verdict(state.verdict, view, narrator(update)))
    if state.result and not (before and before.result and before.result.rating_news):
        lines.append(state.result.rating_news)
    if state.guidance and is_new_update and (update.my_turn or view.hand_over) and not turn.drawing_for:
        lit = state.guidance.move
        more = f" {guide_to_suit(view, lit.card).words}" if isinstance(lit, Play) and lit.named_suit else ""
        lines.append(f'{update.names[view.other_seats[0]]} says: "{state.guidance.words}{more}"')
    lines = [line for line in lines if line]
    if state.guidance and state.guidance.move and (is_new_update or has_new_note) and not turn.drawing_for:
        lines.append(_what_to_type(view, state.guidance.move))
    return lines


def _what_to_type(view: View, move: Move) -> str:
    if not isinstance(move, Play):
        return f"Type {move}."
    if move.named_suit:
        return f"Type {move.card} {view.deck.suits[move.named_suit].name}."
    return f"Type {move.card} to play {view.deck[move.card].spoken}."
