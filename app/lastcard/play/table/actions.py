"""All that a player can ask for at a table. `when` is given their `Turn`, and a policy says what each one does.

A move that the rules forbid is still possible here, so that the rules can say why not.
"""

from string import ascii_lowercase, digits

from lastcard.engine import moves
from lastcard.play.actions import BACK, OPTIONS, Action
from lastcard.play.choice import ChoiceStage
from lastcard.play.table.turn import Turn


def _in_play(turn: Turn, *_: object) -> bool:
    return not turn.update.cut and not turn.view.hand_over


def _match_is_over(turn: Turn) -> bool:
    return bool(turn.view.winners) and turn.can_go_on


NAME_SUIT = Action(
    "name_suit",
    keys=tuple(ascii_lowercase),
    when=lambda turn, key: turn.stage is ChoiceStage.SUIT and key.upper() in turn.view.deck.suits,
)
DIGIT = Action("digit", keys=tuple(digits), help="Play that card, once your digits can mean only one.", when=_in_play)
TAKE_THE_KEY = (NAME_SUIT, DIGIT)
"""The key that was pressed is the argument of these."""

POINT = Action("point", when=lambda turn, place: place != turn.pointed and place < len(turn.cards))
STOP_POINTING = Action("stop_pointing", when=lambda turn, place: place == turn.pointed)
PICK = Action("pick", when=_in_play)
PICK_LIT = Action("pick_lit", keys=("enter",), help="Enter takes the one that is lit.", when=_in_play)
PREVIOUS_CARD = Action("previous_card", keys=("left",), when=_in_play)
NEXT_CARD = Action("next_card", keys=("right",), help="Choose a card or a button.", when=_in_play)
PREVIOUS_FIT = Action("previous_fit", keys=("up",), when=_in_play)
NEXT_FIT = Action("next_fit", keys=("down",), help="Go between the cards that fit.", when=_in_play)
CONFIRM = Action("confirm", "YES", ("y",), help="Say yes.", when=lambda turn: turn.stage is ChoiceStage.VERIFY)
TAKE_BACK = Action(
    "take_back",
    "NO",
    ("n", "escape", "backspace"),
    help="Say no, or take a card back.",
    when=lambda turn: turn.choice.picked is not None or turn.digits or turn.hint,
)
DRAW = Action("draw", "DRAW", ("d",), ("draw", "d"), "Draw one card.", _in_play)
DRAW_FOR_IT = Action(
    "draw_for_it", "DRAW FOR IT", ("f",), ("follow",), "Draw for the cards that a hint names.", lambda turn: turn.quest
)
DRAW_TO_FIT = Action("draw_to_fit", "TO FIT", ("f",), ("fit", "f"), "Draw until a card fits.", _in_play)
PASS = Action("pass", "PASS", ("p",), ("pass", "p"), "Pass, or end a run.", _in_play)
DECLARE = Action(
    "declare",
    keys=("o",),
    words=("one", "o"),
    help="Declare, before you play your last card but one.",
    when=lambda turn: _in_play(turn) and turn.view.game.words.declaration,
)
SORT = Action(
    "sort",
    "SORT",
    ("s",),
    ("sort",),
    "Sort the cards that you have just drawn.",
    lambda turn: _in_play(turn) and turn.view.game.has_sort_button,
)
ACCEPT = Action(
    "accept",
    "ACCEPT",
    ("a",),
    ("accept", "a"),
    "Take what you owe, under house rules.",
    lambda turn: moves.ACCEPT in turn.view.legal,
)
CHALLENGE = Action(
    "challenge",
    "CHALLENGE",
    ("c",),
    ("challenge", "c"),
    "Call a bluff.",
    lambda turn: moves.CHALLENGE in turn.view.legal,
)
JUMP_IN = Action("jump_in", "JUMP IN", ("j",), ("jump", "j"), "Jump in.", lambda turn: turn.update.jump)
SWAP = Action("swap", when=lambda turn, _: turn.stage is ChoiceStage.SWAP)
PROCEED = Action(
    "proceed",
    keys=("space",),
    help="Skip the pause in a computer's turn.",
    when=lambda turn: turn.can_go_on and not turn.update.my_turn,
)
HINT = Action(
    "hint", "Hint", ("h", "i"), ("hint", "h"), "A hint: the best move, and why. Ask again to count the cards.", _in_play
)
UNDO = Action("undo", "Undo", ("u",), ("undo", "u"), "Undo your last move. The match then counts as practice.")
LONGER_PAUSE = Action("longer_pause", keys=("+", "="), help="Make the pause longer.")
SHORTER_PAUSE = Action("shorter_pause", keys=("-",), help="Make it shorter.")
HIDE = Action("app.hide", "Hide")

ANOTHER_MATCH = Action("another_match", "YES", ("y",), when=_match_is_over)
NO_MORE = Action("no_more", "NO", ("n", "escape"), when=_match_is_over)
REVIEW = Action("review", "REVIEW", ("r",), help="Review a finished match.", when=lambda turn: turn.view.winners)
HOME = Action("app.home", "Leave the lesson", ("escape",))
LEAVE = Action(
    "app.leave", "", ("escape",), ("menu",), "Leave the table for the front page.", lambda turn: not turn.view.winners
)

PLAY_HERE = Action("play_here", "PLAY HERE", ("r",))
FRONT_PAGE = Action("front_page", "FRONT PAGE", ("escape",))

SHOW_ANSWER = Action("show_answer", "Show me", ("i", "h"), ("show", "hint", "h"), "Give the answer.", _in_play)
ONCE_MORE = Action("once_more", "ONCE MORE", ("u",))
NEXT_PUZZLE = Action("next_puzzle", "Next", ("n",))

SAY = Action("app.say", "Say", ("v",), help="Make a remark.")
CHAT = Action("app.chat", "Chat", ("/",), help="Type a message, at a table that is not public.")
INVITE = Action("app.invite", "Invite", ("i",), ("invite",), "Give the table's invitation.")
JOIN_IN = Action("join_in", "JOIN IN", ("j",), ("join",), "Take a computer's seat at the next deal.")
LOBBY = Action("app.lobby", "Lobby", ("l",), ("lobby", "back"), "Go to the lobby, and keep any seat.")
NO_SUCH_HELP = Action("no_such_help", keys=("h", "u"), words=(*HINT.words, *UNDO.words), when=_in_play)
GIVE_UP = Action("give_up", words=("give up",), help="Leave your seat to a computer for good.")
REMOVE = Action("remove", "REMOVE", ("r",), ("remove",), "Hand an absent player's seat to a computer.")

PREVIOUS_MOVE = Action("previous_move", "◀", ("left",))
NEXT_MOVE = Action("next_move", "▶", ("right", "space", "enter"))
PREVIOUS_HAND = Action("previous_hand", "◀◀", ("up",))
NEXT_HAND = Action("next_hand", "▶▶", ("down",))
FIRST_MOVE = Action("first_move", keys=("home",))
LAST_MOVE = Action("last_move", keys=("end",))
GO_TO_MOVE = Action("go_to_move")
AUTOPLAY = Action("autoplay", "GO", ("g",))
OPEN_HANDS = Action("open_hands", "ALL HANDS", ("a",))
PLAY_ON = Action("play_on", "PLAY ON", ("p",))
EXPORT = Action("export", "EXPORT", ("e",))

WITH_KEYS = (
    *(NAME_SUIT, DIGIT, PICK_LIT, PREVIOUS_CARD, NEXT_CARD, PREVIOUS_FIT, NEXT_FIT, CONFIRM, TAKE_BACK),
    *(DRAW, DRAW_FOR_IT, DRAW_TO_FIT, PASS, DECLARE, SORT, ACCEPT, CHALLENGE, JUMP_IN, PROCEED),
    *(INVITE, HINT, UNDO, LONGER_PAUSE, SHORTER_PAUSE, ANOTHER_MATCH, NO_MORE, REVIEW),
    *(SHOW_ANSWER, ONCE_MORE, NEXT_PUZZLE, SAY, CHAT, JOIN_IN),
    *(PREVIOUS_MOVE, NEXT_MOVE, PREVIOUS_HAND, NEXT_HAND, FIRST_MOVE, LAST_MOVE, AUTOPLAY, OPEN_HANDS, PLAY_ON, EXPORT),
    *(PLAY_HERE, FRONT_PAGE, REMOVE, NO_SUCH_HELP, LOBBY, HOME, BACK, LEAVE, OPTIONS),
)
"""Where two of these share a key, the first that is possible takes it."""
