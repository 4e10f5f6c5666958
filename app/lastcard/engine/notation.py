"""Cards and moves are read here as people type them."""

import re

from lastcard.engine.errors import Unreadable, quoted
from lastcard.engine.game import Game
from lastcard.engine.moves import ACCEPT, CHALLENGE, DECLARE, DRAW, PASS, Jump, Move, NameSuit, Play, Swap

ONE_WORD_MOVES: dict[str, Move] = {str(move): move for move in (DRAW, PASS, DECLARE, ACCEPT, CHALLENGE)}
SEAT_NUMBERS = tuple("0123456789")
# Pips become letters, and the selectors that make them emoji are dropped.
PIPS_TO_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,]+", text.upper().translate(PIPS_TO_LETTERS))


def _parse_card(game: Game, word: str) -> str:
    card = word
    if card not in game.deck.cards and word.startswith("T"):
        card = "10" + word[1:]
    if card not in game.deck.cards:
        raise Unreadable(f"{quoted(word)} is not a card of {game.title}")
    return card


def parse_cards(game: Game, text: str) -> tuple[str, ...]:
    return tuple(_parse_card(game, word) for word in _words(text))


def parse_suit(game: Game, word: str) -> str:
    """Return the letter of a suit that is given by its letter, its name or its pip."""
    wanted = "".join(_words(word))
    for letter, suit in game.deck.suits.items():
        if wanted in (letter, suit.name.upper()):
            return letter
    raise Unreadable(f"{quoted(word)} is not a {game.deck.suit_word}: use {', '.join(game.deck.suits)}")


def parse_move(game: Game, text: str) -> Move:
    match _words(text):
        case [word] if word.lower() in ONE_WORD_MOVES:
            return ONE_WORD_MOVES[word.lower()]
        case ["PLAY", card]:
            return Play(_parse_card(game, card))
        case ["PLAY", card, suit]:
            return Play(_parse_card(game, card), parse_suit(game, suit))
        case ["SWAP", seat] if seat in SEAT_NUMBERS:
            return Swap(int(seat))
        case ["JUMP", seat, card] if seat in SEAT_NUMBERS:
            return Jump(int(seat), _parse_card(game, card))
        case ["COLOUR" | "COLOR", suit]:
            return NameSuit(parse_suit(game, suit))
    raise Unreadable(f"{quoted(text)} is not a move")
