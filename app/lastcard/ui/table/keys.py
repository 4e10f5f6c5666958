"""The table's keys. Where two share a key, the first whose action is possible just now takes it."""

from string import ascii_lowercase, digits

from textual.binding import Binding

from lastcard.engine.moves import ACCEPT, CHALLENGE
from lastcard.play.choice import ChoiceStage
from lastcard.ui.table.turn import Turn

TABLE_KEYS = [
    *(Binding(letter, f"name_suit('{letter.upper()}')", "Name a suit") for letter in ascii_lowercase),
    *(Binding(digit, f"digit('{digit}')", "Play a card") for digit in digits),
    Binding("enter", "pick", "Play the raised card"),
    Binding("left", "step(-1)", "Previous card"),
    Binding("right", "step(1)", "Next card"),
    Binding("up", "step_to_fit(-1)", "Previous card that fits"),
    Binding("down", "step_to_fit(1)", "Next card that fits"),
    Binding("y", "confirm", "Yes, play it"),
    Binding("n,escape,backspace", "take_back", "Take the card back"),
    Binding("d", "draw", "Draw"),
    Binding("f", "draw_to_fit", "Draw until a card fits"),
    Binding("p", "pass", "Pass"),
    Binding("o", "declare", "Declare the last card"),
    Binding("s", "sort", "Sort"),
    Binding("a", "accept", "Accept the cards"),
    Binding("c", "challenge", "Challenge"),
    Binding("j", "jump_in", "Jump in"),
    Binding("h,i", "hint", "Hint"),
    Binding("space", "proceed", "Go on"),
    Binding("y", "another_match", "Another match"),
    Binding("n,escape", "leave", "No more"),
    Binding("r", "review", "Review"),
    Binding("u", "undo", "Undo"),
    Binding("plus,equals_sign", "change_pause(1)", "Longer pause"),
    Binding("minus", "change_pause(-1)", "Shorter pause"),
    Binding("f3,comma", "app.options", "Options"),
]


def is_possible(action: str, parameters: tuple[object, ...], turn: Turn) -> bool:
    """Tell whether an action means anything just now. A move that the rules forbid does, so that they can say why."""
    update, view = turn.update, turn.update.view
    is_in_play = not update.cut and not view.hand_over
    match action:
        case "name_suit":
            return turn.stage is ChoiceStage.SUIT and parameters[0] in view.deck.suits
        case "confirm":
            return turn.stage is ChoiceStage.VERIFY
        case "swap":
            return turn.stage is ChoiceStage.SWAP
        case "accept":
            return ACCEPT in view.legal
        case "challenge":
            return CHALLENGE in view.legal
        case "jump_in":
            return update.jump is not None
        case "declare":
            return is_in_play and bool(view.game.words.declaration)
        case "sort":
            return is_in_play and view.game.has_sort_button
        case "digit" | "pick" | "step" | "step_to_fit" | "take_back" | "draw" | "draw_to_fit" | "pass" | "hint":
            return is_in_play
        case "another_match" | "leave" | "review":
            return bool(view.winners)
    return True
