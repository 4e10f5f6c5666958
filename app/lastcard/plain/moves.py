"""A typed line is turned into a move here, with whatever questions that takes."""

from collections.abc import Sequence
from contextlib import suppress

from lastcard.engine.errors import Unreadable, quoted
from lastcard.engine.moves import Move, Play, Swap
from lastcard.engine.notation import parse_move, parse_suit
from lastcard.plain.console import read_yes_or_no, say, yes_or_no
from lastcard.plain.describe import HOW_TO_SWAP
from lastcard.play.choice import Choice, ChoiceStage
from lastcard.play.keyboard import keys_for


def begin_move(choice: Choice, typed: str, names: Sequence[str], verify: bool) -> Choice | Move | None:
    """Return the move, or a choice if a question remains. A move that starts with `play` is never verified."""
    line = keys_for(typed).lower()
    if choice.stage is ChoiceStage.SWAP:
        if swap := _swap_by_name(line, names):
            return swap
        if line.isdigit():
            say(HOW_TO_SWAP)
            return None
    move = _parse(choice, line)
    if move is None:
        raise Unreadable(f"{quoted(typed.lower())} is not a move. Type help for the commands")
    cards = [held.card for held in choice.hand]
    if not isinstance(move, Play) or move.card not in cards:
        return move
    verify = verify and not line.startswith("play")
    return choice.pick(cards.index(move.card), verify, move.named_suit)


def card_meant_by(choice: Choice, line: str) -> str:
    with suppress(Unreadable):
        return getattr(_parse(choice, line), "card", "")
    return ""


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
    if choice.stage is ChoiceStage.SUIT:
        verbs_left_out.append("colour")
    for verb in verbs_left_out:
        with suppress(Unreadable):
            return parse_move(view.game, f"{verb} {first} {rest}")
    return None


def question_about(choice: Choice) -> str:
    """Return what has still to be asked about the card that is picked."""
    deck = choice.view.deck
    if choice.stage is ChoiceStage.VERIFY:
        return yes_or_no(f"Play {deck[choice.card].spoken}?")
    suits = ", ".join(suit.name for suit in deck.suits.values())
    return f"Which {deck.suit_word}: {suits}? Enter takes it back:"


def read_answer(choice: Choice, answer: str) -> Choice | Move | None:
    """Return what the answer to `question_about` leads to, or None if it takes the card back."""
    if choice.stage is ChoiceStage.VERIFY:
        agreed = read_yes_or_no(answer.lower())
        if agreed is None:
            return choice
        return choice.confirm() if agreed else None
    return choice.name_suit(parse_suit(choice.view.game, answer)) if answer else None
