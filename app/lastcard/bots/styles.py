"""A style is a habit that a character has on the circuit.

Each function returns the moves that the habit likes, or none if it does not care. The level chooses among those.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from lastcard.bots.habits import STALEMATE_EVENTS, is_bluff, options_of
from lastcard.bots.levels import Bot, bot_named
from lastcard.bots.memory import suits_drawn_on
from lastcard.bots.players import Player
from lastcard.engine.cards import Effect
from lastcard.engine.moves import CHALLENGE, DECLARE, Move, Play
from lastcard.engine.scoring import standings
from lastcard.engine.view import View

Style = Callable[[View], Sequence[Move]]

ATTACKS = (Effect.SKIP, Effect.DRAW_TWO, Effect.DRAW_FOUR)
NEARLY_OUT = 2
COUNTDOWN = 3
"""The countdown begins with this many cards in hand."""


def _plays(view: View) -> list[Play]:
    return [option for option in options_of(view) if isinstance(option, Play)]


def is_wild(view: View, move: Move) -> bool:
    return isinstance(move, Play) and view.deck[move.card].wild


def is_attack(view: View, move: Move) -> bool:
    return isinstance(move, Play) and view.effect_of(move.card) in ATTACKS


def suit_after(view: View, play: Play) -> str:
    return play.named_suit or view.deck[play.card].suit


def is_odd_card(view: View, play: Play) -> bool:
    """Tell whether the hand has no other card of this rank."""
    return [view.deck[card].rank for card in view.hand].count(view.deck[play.card].rank) == 1


def leading_rival(view: View) -> int:
    """Return the other seat with the best score. Between equals, that is the one with fewer cards."""
    standing = standings(view.rules, view.scores)
    return min(view.other_seats, key=lambda seat: (standing[seat], view.counts[seat]))


def eager(view: View) -> Sequence[Move]:
    """Play a wild at the first chance."""
    return [play for play in _plays(view) if is_wild(view, play)]


def restless(view: View) -> Sequence[Move]:
    """Change the suit whenever a plain card can."""
    return [play for play in _plays(view) if not is_wild(view, play) and suit_after(view, play) != view.suit]


def hoarder(view: View) -> Sequence[Move]:
    """Draw sooner than play a wild, until some seat is nearly out."""
    if min(view.counts) <= NEARLY_OUT:
        return []
    return [move for move in view.legal if move != DECLARE and not is_wild(view, move)]


def bluffer(view: View) -> Sequence[Move]:
    """Bluff at every chance, except where that would also need the declaration."""
    bluffs = [move for move in view.legal if isinstance(move, Play) and is_bluff(view, move)]
    if not bluffs or DECLARE in view.legal:
        return []
    suit_lengths = Counter(view.deck[card].suit for card in view.hand)
    return [max(bluffs, key=lambda bluff: suit_lengths[bluff.named_suit])]


def batcher(view: View) -> Sequence[Move]:
    """Play the odd cards first, and keep each set of one rank to go down together."""
    return [play for play in _plays(view) if not is_wild(view, play) and is_odd_card(view, play)]


def sceptic(view: View) -> Sequence[Move]:
    """Challenge everything that can be challenged."""
    return [move for move in view.legal if move == CHALLENGE]


def countdown(view: View) -> Sequence[Move]:
    """Keep the attacking cards for the last few turns, and then fire them."""
    is_time = len(view.hand) <= COUNTDOWN
    return [play for play in _plays(view) if is_attack(view, play) == is_time]


def hunter(view: View) -> Sequence[Move]:
    """Attack the leader at every chance, and spare anybody else."""
    faces_the_leader = view.next_seat == leading_rival(view)
    return [play for play in _plays(view) if is_attack(view, play) == faces_the_leader]


def steady(view: View) -> Sequence[Move]:
    """Follow suit whenever a plain card can."""
    return [play for play in _plays(view) if not is_wild(view, play) and suit_after(view, play) == view.suit]


def watcher(view: View) -> Sequence[Move]:
    """Steer to a suit that the next seat drew on, but spend no wild on it while a plain card fits."""
    lacking = suits_drawn_on(view, view.next_seat)
    plays = _plays(view)
    plain = [play for play in plays if not is_wild(view, play)]
    return [play for play in plain or plays if suit_after(view, play) in lacking]


STYLES: dict[str, Style] = {
    "eager": eager,
    "restless": restless,
    "hoarder": hoarder,
    "bluffer": bluffer,
    "batcher": batcher,
    "sceptic": sceptic,
    "countdown": countdown,
    "hunter": hunter,
    "steady": steady,
    "watcher": watcher,
}
"""Saves know a style by these names."""


def bot_for(player: Player) -> Bot:
    """Return the player's level, held to their style if they have one."""
    level = bot_named(player.kind)
    if not player.style:
        return level
    style = STYLES[player.style]

    def choose(view: View, rng: Random) -> Move:
        liked = list(style(view))
        if not liked or len(view.history) > STALEMATE_EVENTS:
            return level(view, rng)
        if DECLARE in view.legal and any(isinstance(move, Play) for move in liked):
            liked.append(DECLARE)
        if len(liked) == 1:
            return liked[0]
        return level(replace(view, legal=tuple(liked)), rng)

    return choose
