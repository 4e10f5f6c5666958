"""A typed line is turned into a move here, with whatever questions that takes."""

from collections.abc import Sequence
from contextlib import suppress

from lastcard.engine.errors import Unreadable, quoted
from lastcard.engine.moves import Move, Play, Swap
from lastcard.engine.notation import parse_move, parse_suit
from lastcard.plain.console import ask, confirm, say
from lastcard.plain.describe import HOW_TO_SWAP
from lastcard.play.choice import Choice, Step
from lastcard.play.keyboard import keys_for

SHORT_MOVES = {"d": "draw", "p": "pass", "o": "one", "a": "accept", "c": "challenge"}


def read_move(choice: Choice, typed: str, names: Sequence[str], verify: bool) -> Move | None:
    """Return the move, or None if the player takes it back. One that starts with `play` is never verified."""
    line = keys_for(typed).lower()
    if choice.step is Step.SWAP:
        if swap := _swap_by_name(line, names):
            return swap
        if line.isdigit():
            say(HOW_TO_SWAP)
            return None
    move = _parse(choice, SHORT_MOVES.get(line, line))
    if move is None:
        raise Unreadable(f"{quoted(typed.lower())} is not a move. Type help for the commands")
    cards = [held.card for held in choice.hand]
    if not isinstance(move, Play) or move.card not in cards:
        return move
    verify = verify and not line.startswith("play")
    return _finish(choice.pick(cards.index(move.card), verify, move.named_suit))


def _swap_by_name(line: str, names: Sequence[str]) -> Swap | None:
    for seat, name in enumerate(names):
        if line.removeprefix("swap ") == keys_for(name).lower():
            return Swap(seat)
    return None


def _parse(choice: Choice, line: str) -> Move | None:
    view = choice.view
    first, _, rest = line.removeprefix("play ").strip().partition(" ")
    if first.isascii() and first.isdigit():
        if not 1 <= int(first) <= len(view.hand):
            raise Unreadable(f"Your cards are numbered 1 to {len(view.hand)}")
        first = choice.hand[int(first) - 1].card
    verbs_left_out = ["", "play"]
    if choice.step is Step.SUIT:
        verbs_left_out.append("colour")
    for verb in verbs_left_out:
        with suppress(Unreadable):
            return parse_move(view.game, f"{verb} {first} {rest}")
    return None


def _finish(outcome: Choice | Move) -> Move | None:
    """Ask the questions that remain."""
    while isinstance(outcome, Choice):
        deck = outcome.view.deck
        if outcome.step is Step.VERIFY:
            if not confirm(f"Play {deck[outcome.card].spoken}?"):
                return None
            outcome = outcome.confirm()
        else:
            suits = ", ".join(suit.name for suit in deck.suits.values())
            answer = ask(f"Which {deck.suit_word}: {suits}? Enter takes it back:")
            if not answer:
                return None
            outcome = outcome.name_suit(parse_suit(outcome.view.game, answer))
    return outcome
