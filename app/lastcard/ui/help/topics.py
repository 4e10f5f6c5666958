"""The words of the help."""

import sys
from dataclasses import dataclass

from lastcard.engine.cards import Deck
from lastcard.engine.game import Game, HelpEntry
from lastcard.engine.narration import rules_help, with_article
from lastcard.games import GAMES
from lastcard.play.actions import HELP, JUKEBOX, MUSIC_SWITCH, OPTIONS, QUIT, SCORES, Action
from lastcard.play.table import actions
from lastcard.ui.kept import Situation


@dataclass(frozen=True)
class Topic:
    """The title and the entries of one page of the help."""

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
TOUCH = [
    HelpEntry("A card", "Tap it to play it. To verify, tap it again."),
    HelpEntry("The deck", "Tap to draw one card. TO FIT draws until one fits."),
    HelpEntry("Buttons", "Tap the grey buttons at the top, and any button in the message box."),
    HelpEntry("The felt", "Tap it to skip the pause in a computer's turn."),
    HelpEntry("Swiping", "Scrolls a list, or a page such as this one."),
    HelpEntry("Typing", "Tap a field, and the keyboard comes up."),
    HelpEntry("Hide", "It is at the edge of the page, and covers the game with a DOS prompt. A tap comes back."),
]
IN_A_BROWSER = {"Dropping out": "Open the room again in the same browser, and your seat is still yours."}
BY_TOUCH = {
    "Inviting": "Invite shows a table's invitation, which leads a friend straight to a seat.",
    "Talking": "Say sends a remark. At a table that is not public, Chat lets you type a message.",
}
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


KEY_NAMES = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "Esc"}


def _entry(*group: Action) -> HelpEntry:
    """Give some actions one line. An action that has it to itself shows its second key too."""
    keys = group[0].keys[:2] if len(group) == 1 else [action.keys[0] for action in group]
    names = [KEY_NAMES.get(key, key if key == "comma" else key.capitalize()) for key in keys]
    return HelpEntry(
        (" or " if len(group) == 1 else ", ").join(names), " ".join(each.help for each in group if each.help)
    )


def _keys(games: list[Game], hosted: bool, has_music: bool) -> list[HelpEntry]:
    entries = [
        HelpEntry("1 to 9", actions.DIGIT.help),
        HelpEntry("No digits?", "On AZERTY, hold Shift, or play with the arrows and Enter."),
        _entry(actions.PREVIOUS_CARD, actions.NEXT_CARD, actions.PICK_LIT),
        _entry(actions.PREVIOUS_FIT, actions.NEXT_FIT),
        _entry(actions.DRAW, actions.DRAW_TO_FIT, actions.PASS),
    ]
    for game in games:
        naming = f"Name {with_article(game.deck.suit_word)}. Escape takes the {game.words.wild} back."
        entries.append(HelpEntry(" ".join(game.deck.suits), naming))
        if game.words.declaration:
            entries += [_entry(actions.DECLARE), _entry(actions.ACCEPT, actions.CHALLENGE, actions.JUMP_IN)]
        if game.has_sort_button:
            entries.append(_entry(actions.SORT))
    entries += [*map(_entry, (actions.HINT, actions.REVIEW, actions.UNDO)), _entry(actions.CONFIRM, actions.TAKE_BACK)]
    entries += [_entry(actions.PROCEED), _entry(actions.LONGER_PAUSE, actions.SHORTER_PAUSE)]
    entries += map(_entry, (HELP, SCORES, OPTIONS))
    if hosted:
        entries += [_entry(actions.SAY, actions.CHAT, actions.LOBBY), _entry(actions.REMOVE)]
    else:
        entries += [_entry(MUSIC_SWITCH, JUKEBOX)] * has_music
        where = "behind the boss screen" if sys.platform == "win32" else "and go back to your shell"
        entries.append(HelpEntry("Ctrl+Z", f"Hide the game {where}."))
    return [*entries, _entry(actions.LEAVE), _entry(QUIT)]


def _mouse(now: Situation) -> list[HelpEntry]:
    if not now.profile.has_mouse(now.game, now.mode):
        remedy = "Register, on the parameters screen." if now.profile.settings.mouse else "Turn it on in the options."
        return [HelpEntry("The mouse is off", remedy), *MOUSE]
    selecting = "Hold Shift." if now.profile.in_browser else "Turn the mouse off in the options, or hold Shift."
    return [*MOUSE, HelpEntry("Selecting text", selecting)]


def _shared_tables(now: Situation) -> list[HelpEntry]:
    reworded = (IN_A_BROWSER if now.profile.in_browser else {}) | (BY_TOUCH if now.profile.by_touch else {})
    return [HelpEntry(entry.heading, reworded.get(entry.heading, entry.text)) for entry in SHARED_TABLES]


def topics(now: Situation) -> list[Topic]:
    """Return the help for one game, or for all of them."""
    game, rules, hosted = now.game, now.rules, now.lobby is not None
    games = [game] if game else list(GAMES.values())
    found = [Topic("Rules" if game else each.title, rules_help(each, rules), each.deck) for each in games]
    if now.profile.by_touch:
        found.append(Topic("Touch", TOUCH))
    else:
        found += [Topic("Keys", _keys(games, hosted, now.has_music)), Topic("Mouse", _mouse(now))]
    if hosted:
        found.append(Topic("Tables", _shared_tables(now)))
    return found
