"""A hint in the message box: its reason and its plan, or at a second press what the player could have counted."""

from collections.abc import Iterable
from dataclasses import replace

from lastcard.coach.advice import Advice, Quest, count_cards
from lastcard.engine import moves
from lastcard.engine.moves import Move, NameSuit, Play, Swap
from lastcard.engine.narration import Narrator, in_words
from lastcard.engine.view import View
from lastcard.play.actions import Action
from lastcard.play.choice import ChoiceStage
from lastcard.play.table import actions
from lastcard.play.table.state import Button, PromptState, Span, Text, joined, lines
from lastcard.play.table.turn import Turn

BUTTON_FOR: dict[Move | None, Action] = {
    moves.DRAW: actions.DRAW,
    moves.PASS: actions.PASS,
    moves.DECLARE: actions.DECLARE,
    moves.ACCEPT: actions.ACCEPT,
    moves.CHALLENGE: actions.CHALLENGE,
}
MOST_CARDS_NAMED = 7


def with_only_lit(buttons: Iterable[Button], action: Action | None) -> tuple[Button, ...]:
    """Make this action's button the only bright one, because Enter presses it."""
    unlit = [replace(button, look="") if button.look == "-primary" else button for button in buttons]
    return tuple(replace(each, look="-primary") if each.action is action else each for each in unlit)


def hint_title(hint: Advice, narrator: Narrator) -> str:
    move = Play(hint.move.card) if isinstance(hint.move, Play) else hint.move  # The text names a wild's suit.
    return f"Hint: {in_words(narrator.game, move, narrator.names, narrator.spoken)}"


def with_hint(prompt: PromptState, turn: Turn, hint: Advice) -> PromptState:
    view, names = turn.view, turn.update.names
    narrator, buttons = Narrator(view.game, names), prompt.buttons
    if turn.quest:
        buttons = tuple(Button(actions.DRAW_FOR_IT) if each.action is actions.DRAW_TO_FIT else each for each in buttons)
    buttons = with_only_lit(buttons, actions.DRAW_FOR_IT if turn.quest else BUTTON_FOR.get(hint.move))
    title, text = hint_title(hint, narrator), hint_text(view, hint, narrator)
    if turn.shows_count:
        title, text = "What you could know", count_text(view, names)
    footnote = _other_moves(turn, hint) or "Hint again counts the cards" * (not turn.shows_count)
    return replace(prompt, title=title, text=text, buttons=buttons, look=f"{prompt.look} -wide-box", footnote=footnote)


def hint_text(view: View, hint: Advice, narrator: Narrator) -> Text:
    """Return why, and then the plan as cards."""
    from lastcard.coach.reasons import reason_in_words  # A launch need not wait for the coach.

    why = " ".join(reason_in_words(reason, narrator) for reason in hint.reasons)
    if hint.way_out:
        return lines("You can go out before anybody else has a turn:", (*_line_of_play(view, hint.way_out), "."))
    if isinstance(hint.move, Play) and hint.move.named_suit and len(view.hand) > 1:
        return "Name ", Span("suit", hint.move.named_suit), f". {why}"
    return lines(why, _quest_text(view, hint.quest) if hint.quest else ())


def _line_of_play(view: View, line: tuple[Move, ...]) -> Text:
    def step(move: Move) -> Text:
        if move == moves.DECLARE:
            return (Span("strong", view.game.words.declaration),)
        card, suit = getattr(move, "card", ""), getattr(move, "named_suit", "") * (move is not line[-1])
        named: Text = (" naming " if card else "name ", Span("suit", suit)) if suit else ()
        return (Span("card", card), *named) if card else named

    return joined(" then ", map(step, line))


def _quest_text(view: View, quest: Quest) -> Text:
    odds = f"{max(1, round(100 * quest.chance))}% a draw" if quest.chance else "after the next shuffle"
    if not view.playable and len(quest.wanted) > MOST_CARDS_NAMED:
        return (f"The chance of a card that fits is {odds}.",)
    wanted = joined(" ", ((Span("card", card),) for card in quest.wanted))
    if len(quest.wanted) > MOST_CARDS_NAMED:
        wanted = f"any of {len(quest.wanted)} cards, such as ", *wanted[-3:]
    if quest.most_draws == 1:
        return "Draw just one, hoping for ", *wanted, f" ({odds})."
    return "Draw until you get ", *wanted, f" ({odds})."


def count_text(view: View, names: tuple[str, ...]) -> Text:
    count = count_cards(view)
    suits: list[Text] = [(Span("suit", suit), f" {number}") for suit, number in count.unseen.items() if suit]
    unseen = "Unseen: ", *joined(", ", suits), f", {view.game.words.wild} {count.unseen['']}."
    lacks = [
        (f"{names[seat]} seems to lack ", *joined(" ", ((Span("suit", suit),) for suit in letters)), ".")
        for seat, letters in count.lacking.items()
    ]
    return lines(unseen, joined(" ", lacks) or "Nobody has shown what they lack.")


def _label(turn: Turn, move: Move) -> str:
    """Return an empty string for a move that the present question does not offer, or that a card stands for."""
    match move:
        case Play(card, suit):
            is_asked = turn.stage is ChoiceStage.SUIT and card == turn.choice.card and suit
            return turn.view.deck.suits[suit].name if is_asked else ""
        case NameSuit(suit):
            return turn.view.deck.suits[suit].name
        case Swap(seat):
            return turn.update.names[seat]
    return "" if turn.stage is ChoiceStage.SUIT else str(move)


def _other_moves(turn: Turn, hint: Advice) -> str:
    marks = [(_label(turn, figure.move), figure.mark) for figure in hint.figures[1:]]
    return " · ".join(f"{label}: {mark}" for label, mark in marks if label and mark)
