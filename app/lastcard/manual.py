"""The words of the in-game help."""

from collections.abc import Sequence
from dataclasses import dataclass

from lastcard.engine.games import Game
from lastcard.engine.house import HOUSE_RULES, Rules, in_order
from lastcard.engine.narration import listed

Entries = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Topic:
    tab: str
    title: str
    entries: Entries


_FAIR = ("Fair play", "The computer cannot see your cards.")
RULES: dict[str, Entries] = {
    "one": (
        ("The aim", "Empty your hand. Cards left over count against you, and the lowest score wins."),
        (
            "Your turn",
            "Match the top card's colour, number or word, or draw. Draw as often as you like, up to 18 "
            "cards. After a draw you may pass.",
        ),
        ("+2 Draw Two", "The next player takes two cards and loses a turn."),
        ("⇄ Reverse", "Play changes direction. With two players, you go again."),
        ("⊘ Skip", "The next player loses a turn."),
        ("W Wild", "Fits on anything. You name the colour."),
        (
            "W+4 Draw Four",
            "A Wild that makes the next player take four and lose a turn. Allowed only when you hold no "
            "card of the colour in force.",
        ),
        ("ONE!", "With two cards left, declare ONE before you play, or take two more."),
        ("Points", "Numbers at face value, words 20, wilds 50. The match ends when a score reaches the target."),
        _FAIR,
    ),
    "eights": (
        ("The aim", "Empty your hand. Cards left over count against you, and the lowest score wins."),
        ("Your turn", "Match the top card's suit or rank. Draw as many cards as you like first."),
        ("Eights", "An eight fits on anything, and you name the suit that must follow."),
        ("Passing", "Only when nothing fits and there is nothing left to draw."),
        ("Points", "Eights 50, aces 20, jacks, queens and kings 10, the rest at face value."),
        ("The match", "It ends when a score goes over the target."),
        _FAIR,
    ),
}
_OVERRIDES = {
    "stacking": ("+2 Draw Two", "W+4 Draw Four"),
    "challenge": ("W+4 Draw Four",),
    "winner-scores": ("The aim",),
    "teams": ("The aim",),
    **dict.fromkeys(("draw-one", "draw-three", "draw-to-match", "force-play", "no-limit"), ("Your turn", "Passing")),
}
"""The entries that a house rule makes untrue."""
_GAME_KEYS: dict[str, Entries] = {
    "one": (
        ("O", "Declare ONE."),
        ("B G R Y", "Name a colour. Escape takes the wild back."),
        ("A, C, J", "Under house rules: accept, challenge, jump in."),
    ),
    "eights": (
        ("C D H S", "Name a suit. Escape takes the eight back."),
        ("S", "Sort the cards that you have just drawn."),
    ),
}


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
        *_GAME_KEYS[game.key],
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
    house = tuple((name, f"{HOUSE_RULES[game.key][name]}.") for name in in_order(game, rules))
    classic = []
    for term, meaning in RULES[game.key]:
        changes = [name for name in in_order(game, rules) if term in _OVERRIDES.get(name, ())]
        classic.append((term, meaning + f" But here, see {listed(changes or [''])} above." * bool(changes)))
    return (("House rules", "These override the classic rules below."),) * bool(house) + house + tuple(classic)


def topics(games: Sequence[Game], keys_of: Game, house: Rules, hosted: bool) -> list[Topic]:
    rules = [
        Topic("Rules" if len(games) == 1 else g.title, f"the rules of {g.title}", rules_of(g, house)) for g in games
    ]
    shared = [Topic("Tables", "shared tables", _SHARED)] * hosted
    return [*rules, Topic("Keys", "keys", _keys(keys_of, hosted)), Topic("Mouse", "the mouse", _MOUSE), *shared]
