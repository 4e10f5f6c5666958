"""These reasons are for choices other than between two cards: draws, passes, jumps, swaps and cards that are owed."""

from collections.abc import Iterator

from lastcard.coach.reasons.comparison import Comparison
from lastcard.engine.events import Dealt, Drew, NamedSuit, Played
from lastcard.engine.moves import ACCEPT, CHALLENGE, DRAW, PASS, Jump, Play, Swap
from lastcard.engine.narration import plural
from lastcard.engine.view import View

LARGE_HAND = 4
"""A hand of this many cards more often than not has any given suit."""


def is_about_a_swap_or_a_debt(pair: Comparison) -> bool:
    return any(isinstance(move, Swap) or move in (ACCEPT, CHALLENGE) for move in (pair.better_move, pair.worse_move))


def swaps_and_debts(pair: Comparison) -> Iterator[str]:
    view, better, worse = pair.view, pair.better_move, pair.worse_move
    if isinstance(better, Swap) and isinstance(worse, Swap):
        yield from _swapping(pair, better.other_seat, worse.other_seat)
    elif isinstance(better, Play) and not pair.better.kept:
        yield "It is your last card, and ends the hand"
    elif isinstance(better, Play):
        instead = "you take none" if worse == ACCEPT else "risks no wrong challenge"
        yield f"It passes the {view.owed} cards on to {pair.names[view.next_seat]}, and {instead}"
    elif better == CHALLENGE:
        yield from _challenging(pair)
    elif worse == CHALLENGE:
        yield from _not_challenging(pair)
    elif isinstance(worse, Play):
        yield f"It saves {pair.card(pair.worse)} for a time when more cards are at stake"


def _swapping(pair: Comparison, chosen: int, other: int) -> Iterator[str]:
    view, names = pair.view, pair.names
    own = len(view.hand)

    def wait(seat: int) -> int:
        return (seat - view.seat) * view.direction % len(view.counts)

    if other == pair.partner and view.counts[other] < own:
        yield f"It leaves your partner {names[other]} with only {pair.cards_of(other)}"
    if chosen == pair.partner and own < view.counts[chosen]:
        yield f"It gives your {plural(own, 'card')} to your partner, and not to an opponent"
    if view.counts[chosen] < view.counts[other]:
        yield f"{names[chosen]} has only {pair.cards_of(chosen)}, and {names[other]} has {view.counts[other]}"
    if other == pair.partner and own >= view.counts[other]:
        yield f"It gives your {plural(own, 'card')} to an opponent, and not to your partner"
    if pair.partner in (chosen, other):
        return
    if own <= view.counts[chosen] and wait(chosen) > wait(other):
        yield f"{names[chosen]} must wait longer than {names[other]} to play the cards that you give up"
    if own > view.counts[chosen] and wait(chosen) < wait(other):
        yield f"It slows {names[chosen]}, whose turn comes before {names[other]}'s"


def _suit_before_the_top_card(view: View) -> str:
    """Return an empty string if the history does not go back so far."""
    suits = [""]
    for event in view.history:
        match event:
            case Dealt():
                suits.append(view.deck[event.turned_up].suit)
            case NamedSuit():
                suits[-1] = event.suit
            case Drew():
                suits[-1] = event.suit_in_force
            case Played():
                suits.append(event.named_suit or view.deck[event.card].suit)
    return suits[-2] if len(suits) > 1 else ""


def _challenging(pair: Comparison) -> Iterator[str]:
    view, player = pair.view, pair.view.previous_seat
    suit = _suit_before_the_top_card(view)
    if suit and view.counts[player] >= LARGE_HAND:
        held = view.deck.suits[suit].name
        yield f"With {pair.cards_of(player)}, {pair.names[player]} may well hold {held} and be bluffing"
    yield f"If it was a bluff, {pair.names[player]} takes the {view.owed} cards instead of you"


def _not_challenging(pair: Comparison) -> Iterator[str]:
    view, player = pair.view, pair.view.previous_seat
    suit = _suit_before_the_top_card(view)
    if any(event == Drew(player, suit) for event in view.history):
        yield f"{pair.names[player]} drew on {view.deck.suits[suit].name}, so a challenge would probably fail"
    if view.counts[player] < LARGE_HAND:
        yield f"{pair.names[player]} has only {pair.cards_of(player)}, so a challenge would probably fail"
    yield "A wrong challenge would cost you two more cards"


def playing_or_not(pair: Comparison) -> Iterator[str]:
    """Yield the plain case for putting a card down, or for taking no more."""
    view, better, worse = pair.view, pair.better_move, pair.worse_move
    if isinstance(better, Jump) and not pair.jumps_undeclared(better):
        yield "It gets rid of a card without waiting for your turn"
    elif isinstance(better, Play) and worse == DRAW:
        if view.playable == {better.card}:
            yield "It is the only card that fits, and a draw would make your hand bigger"
        else:
            yield "It gets rid of a card, and a draw would add one"
    elif isinstance(better, Play) and worse == PASS:
        yield f"It gets rid of {'another' if view.in_run else 'a'} card, and passing does not"
    elif better == PASS and worse == DRAW:
        if pair.is_nearly_out(pair.closest):
            yield f"{pair.names[pair.closest]} has only {pair.cards_of(pair.closest)}, so more cards could cost you"
        yield "Another draw would add a card, and it might not fit"
    elif better == DRAW and worse == PASS:
        yield f"Another draw may find {'a better card' if view.playable else 'a card that fits'}, and passing cannot"
    elif better is None and view.turn == pair.partner:
        yield "Jumping in would take the turn from your partner"
    elif better is None and view.turn == view.previous_seat:
        yield "Your own turn should come next anyway"
