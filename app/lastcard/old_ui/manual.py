"""The words of the in-game help."""

from collections.abc import Sequence
from dataclasses import dataclass

from lastcard.engine.game import Game
from lastcard.engine.house_rules import Rules
from lastcard.engine.narration import rules_help

Entries = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Topic:
    tab: str
    title: str
    entries: Entries


_DECLARING: Entries = (("O", "Declare ONE."), ("A, C, J", "Under house rules: accept, challenge, jump in."))
_SORTING: Entries = (("S", "Sort the cards that you have just drawn."),)
_AT_HOME: Entries = (
    ("M", "Music off and on. J opens the jukebox, to choose a tune."),
    ("Ctrl+Z", "Hide the game and go back to your shell."),
)
_HOSTED: Entries = (("V, L", "At a shared table: say something; go to the lobby, keeping your seat."),)
_SHARED: Entries = (
    ("The lobby", "Open a table, join one, or watch. A table that is not public is found by its code."),
    ("Starting", "A full table begins by itself. START gives the empty seats to computers."),
    ("The clock", "If you keep others waiting, a countdown shows, and then the computer moves for you."),
    ("Dropping out", "Connect again with the same SSH key, and your seat is still yours."),
    ("No pausing", "Other screens do not hold a shared table, and it has no hints or undo."),
    ("Afterwards", "The finished match joins your own, to replay and review."),
)


def _keys(game: Game, hosted: bool) -> Entries:
    return (
        ("1 to 9", "Play that card. With ten or more cards, type two digits: 07."),
        ("← → Enter", "Pick a card or a button. ↑ and ↓ jump between playable cards."),
        ("D, P", "Draw; pass."),
        (" ".join(game.deck.suits), f"Name a {game.deck.suit_word}. Escape takes the {game.words.wild} back."),
        *(_DECLARING if game.words.declaration else ()),
        *(_SORTING if game.has_sort_button else ()),
        ("H", "A hint: the expert's move, and why. R reviews a finished match."),
        ("U", "Undo your last move. The match then counts as practice."),
        ("Y, N", "Answer a question."),
        ("Space", "Skip the pause in a computer's turn."),
        ("+, -", "Make the pause longer or shorter."),
        ("F1 or ?", "This help."),
        ("F2 or T", "The scores."),
        ("F3 or comma", "Options: pause, beep, verify and more."),
        *(_HOSTED if hosted else _AT_HOME),
        ("Q", "Quit. The match is saved after every move."),
    )


_MOUSE: Entries = (
    ("A card", "Click to play it. When asked to verify, click it again for YES."),
    ("The deck", "Click to draw."),
    ("Buttons", "Click the grey buttons at the top, and any box in the message box."),
    ("Right button", "Passes, when passing is allowed. It never plays a card."),
    ("Any button", "Continues, wherever any key does."),
    ("Selecting text", "Turn the mouse off in the options, or hold Shift."),
)


def rules_of(game: Game, rules: Rules) -> Entries:
    return tuple((entry.heading, entry.text) for entry in rules_help(game, rules))


def topics(games: Sequence[Game], keys_of: Game, house: Rules, hosted: bool) -> list[Topic]:
    rules = [
        Topic("Rules" if len(games) == 1 else g.title, f"the rules of {g.title}", rules_of(g, house)) for g in games
    ]
    shared = [Topic("Tables", "shared tables", _SHARED)] * hosted
    return [*rules, Topic("Keys", "keys", _keys(keys_of, hosted)), Topic("Mouse", "the mouse", _MOUSE), *shared]
