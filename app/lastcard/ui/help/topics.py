"""The words of the help."""

import sys
from dataclasses import dataclass

from lastcard.engine.cards import Deck
from lastcard.engine.game import Game, HelpEntry
from lastcard.engine.narration import rules_help
from lastcard.games import GAMES
from lastcard.ui.kept import Situation


@dataclass(frozen=True)
class Topic:
    title: str
    entries: list[HelpEntry]
    deck: Deck | None = None
    """The rules of a game show cards from this deck."""


MOUSE = [
    HelpEntry("A card", "Point at it to have it explained, and click to play it. To verify, click it again."),
    HelpEntry("The deck", "Click to draw one card. TO FIT draws until one fits."),
    HelpEntry("Buttons", "Click the grey buttons at the top, and any button in the message box."),
    HelpEntry("Right button", "Passes, when passing is allowed. It never plays a card."),
    HelpEntry("Any button", "Continues, wherever any key does."),
]
SHARED_TABLES = [
    HelpEntry("The lobby", "Open a table, join one, or watch. A table that is not public is found by its code."),
    HelpEntry("Inviting", "I shows a table's invitation, which leads a friend straight to a seat."),
    HelpEntry("Starting", "A full table begins by itself. START gives the empty seats to computers."),
    HelpEntry("Coming late", "If the table allows it, JOIN takes a computer's seat. Such a match is not rated."),
    HelpEntry("The clock", "Whoever opens a table sets it. When your time is up, the computer moves for you."),
    HelpEntry("Talking", "V sends a remark. At a table that is not public, / lets you type a message."),
    HelpEntry("Dropping out", "Connect again with the same SSH key, and your seat is still yours."),
    HelpEntry("No pausing", "Other screens do not hold a shared table, and it has no hints or undo."),
    HelpEntry("Afterwards", "The finished match joins your own, to replay and review."),
]


def _keys_for_cards(games: list[Game]) -> list[HelpEntry]:
    entries = [
        HelpEntry("1 to 9", "Play that card, as soon as your digits can mean only one."),
        HelpEntry("← → Enter", "Pick a card or a button. ↑ ↓ jump between playable cards."),
        HelpEntry("No digits?", "On AZERTY, hold Shift, or play with the arrows and Enter."),
        HelpEntry("D, F, P", "Draw one card; draw until one fits; pass, or end a run."),
    ]
    for game in games:
        naming = f"Name a {game.deck.suit_word}. Escape takes the {game.words.wild} back."
        entries.append(HelpEntry(" ".join(game.deck.suits), naming))
        if game.words.declaration:
            entries.append(HelpEntry("O", f"Declare {game.words.declaration}."))
            entries.append(HelpEntry("A, C, J", "Under house rules: accept, challenge, jump in."))
        if game.has_sort_button:
            entries.append(HelpEntry("S", "Sort the cards that you have just drawn."))
    entries.append(HelpEntry("H", "A hint: the best move, why, and how far behind the rest are."))
    for deck in (game.deck for game in games if "H" in game.deck.suits):
        entries.append(HelpEntry("I", f"A hint while you name a {deck.suit_word}, since H is {deck.suits['H'].name}."))
    return [*entries, HelpEntry("R", "Review a finished match.")]


def _keys(games: list[Game], hosted: bool) -> list[HelpEntry]:
    entries = [
        *_keys_for_cards(games),
        HelpEntry("U", "Undo your last move. The match then counts as practice."),
        HelpEntry("Y, N", "Answer a question."),
        HelpEntry("Space", "Skip the pause in a computer's turn."),
        HelpEntry("+, -", "Make the pause longer or shorter."),
        HelpEntry("F1 or ?", "This help."),
        HelpEntry("F2 or T", "The scores."),
        HelpEntry("F3 or comma", "Options: pause, beep, verify and more."),
    ]
    if hosted:
        entries.append(HelpEntry("V, L", "At a shared table: say something; go to the lobby, keeping your seat."))
    else:
        entries.append(HelpEntry("M", "Music off and on. J opens the jukebox, to choose a tune."))
        where = "behind the boss screen" if sys.platform == "win32" else "and go back to your shell"
        entries.append(HelpEntry("Ctrl+Z", f"Hide the game {where}."))
    return [*entries, HelpEntry("Q", "Quit. The match is saved after every move.")]


def _mouse(now: Situation) -> list[HelpEntry]:
    if not now.profile.has_mouse(now.game, now.mode):
        remedy = "Register, on the parameters screen." if now.profile.settings.mouse else "Turn it on in the options."
        return [HelpEntry("The mouse is off", remedy), *MOUSE]
    selecting = "Hold Shift." if now.profile.in_browser else "Turn the mouse off in the options, or hold Shift."
    return [*MOUSE, HelpEntry("Selecting text", selecting)]


def topics(now: Situation) -> list[Topic]:
    """Return the help for one game, or for all of them."""
    game, rules, hosted = now.game, now.rules, now.lobby is not None
    games = [game] if game else list(GAMES.values())
    found = [Topic("Rules" if game else each.title, rules_help(each, rules), each.deck) for each in games]
    found += [Topic("Keys", _keys(games, hosted)), Topic("Mouse", _mouse(now))]
    if hosted:
        found.append(Topic("Tables", SHARED_TABLES))
    return found
