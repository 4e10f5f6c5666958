"""Moves and their notation: strict on the way out, forgiving on the way in."""

import re
from typing import NamedTuple

from lastcard.engine.errors import Unreadable, quoted
from lastcard.engine.games import Game


class Move(NamedTuple):
    verb: str
    card: str = ""
    suit: str = ""
    seat: int = -1
    """Who jumps in, or whose hand is taken in a swap."""

    def __str__(self) -> str:
        if self.seat >= 0:
            return f"{self.verb} {self.seat} {self.card}".rstrip()
        return f"{self.verb} {self.card} {self.suit}".replace("  ", " ").rstrip()


DRAW, PASS, DECLARE = Move("draw"), Move("pass"), Move("one")
ACCEPT, CHALLENGE = Move("accept"), Move("challenge")
_BARE = {move.verb: move for move in (DRAW, PASS, DECLARE, ACCEPT, CHALLENGE)}
_SEATS = tuple("0123456789")
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
_GAPS = re.compile(r"[\s,]+")


def _words(text: str) -> list[str]:
    return [word for word in _GAPS.split(text.upper().translate(_SYMBOLS)) if word]


def _card(game: Game, word: str) -> str:
    card = "10" + word[1:] if word.startswith("T") else word
    if card not in game.cards:
        raise Unreadable(f"{quoted(word)} is not a card of {game.title}")
    return card


def parse_cards(game: Game, text: str) -> tuple[str, ...]:
    return tuple(_card(game, word) for word in _words(text))


def parse_suit(game: Game, word: str) -> str:
    wanted = "".join(_words(word))
    for suit, name in game.suits.items():
        if wanted in (suit, name.upper()):
            return suit
    raise Unreadable(f"{quoted(word)} is not a {game.suit_word}: use {', '.join(game.suits)}")


def parse_move(game: Game, text: str) -> Move:
    verb, *rest = _words(text) or [""]
    match verb.lower(), rest:
        case bare, [] if bare in _BARE:
            return _BARE[bare]
        case "play", [card]:
            return Move("play", _card(game, card))
        case "play", [card, suit]:
            return Move("play", _card(game, card), parse_suit(game, suit))
        case "swap", [seat] if seat in _SEATS:
            return Move("swap", seat=int(seat))
        case "jump", [seat, card] if seat in _SEATS:
            return Move("jump", _card(game, card), seat=int(seat))
        case "colour" | "color", [suit]:
            return Move("colour", suit=parse_suit(game, suit))
    raise Unreadable(f"{quoted(text)} is not a move")
