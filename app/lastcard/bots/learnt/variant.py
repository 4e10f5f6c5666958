"""A game, its house rules and its number of seats, as numbers."""

from dataclasses import dataclass, field
from functools import cache

from lastcard.engine.cards import Effect
from lastcard.engine.game import Game
from lastcard.engine.house_rules import MULTIPLES, Rules, highest_wins, in_teams

SUITS = 4
RANKS = 13
CARDS = SUITS * RANKS + 2
"""A card is its place in the sorted deck: `suit * RANKS + rank`, and then the wilds that have no suit."""
MOST_SEATS = 10
MOST_CARDS = 108
NONE = -1
"""This stands for no suit, no rank or no card."""

NO_EFFECT = Effect.NONE.value
SKIP = Effect.SKIP.value
REVERSE = Effect.REVERSE.value
DRAW_TWO = Effect.DRAW_TWO.value
DRAW_FOUR = Effect.DRAW_FOUR.value
SWAP_HANDS = Effect.SWAP_HANDS.value
ROTATE_HANDS = Effect.ROTATE_HANDS.value

TRAINED_RULES = (
    "stacking", "challenge", "seven-zero", "jump-in", "draw-one", "draw-three", "draw-to-match", "force-play",
    "no-limit", "seven-cards", "action-cards", "winner-scores", "teams", "stack-four", "multiples",
)  # fmt: skip
TRAITS = len(TRAINED_RULES) + 3


def zeros(count: int) -> list[int]:
    return field(default_factory=lambda: [0] * count)


def fractions(count: int) -> list[float]:
    return field(default_factory=lambda: [0.0] * count)


@dataclass
class Variant:
    seats: int = 0
    copies: list[int] = zeros(CARDS)
    suit_of: list[int] = zeros(CARDS)
    rank_of: list[int] = zeros(CARDS)
    """A wild has no rank here, and no suit, whatever its face shows."""
    points: list[int] = zeros(CARDS)
    effect: list[int] = zeros(CARDS)
    traits: list[float] = fractions(TRAITS)
    """There is a 1 for each trained rule that is in force. Three figures for the number of seats follow."""
    stacking: bool = False
    challenge: bool = False
    multiples: bool = False
    highest_wins: bool = False
    teams: bool = False
    reverse_skips: bool = False
    forgetting_costs: int = 0
    hand_limit: int = 0
    overshoot: int = 0


@cache
def variant_of(game: Game, rules: Rules, seats: int) -> Variant:
    variant = Variant(
        seats=seats,
        traits=[*(float(rule in rules) for rule in TRAINED_RULES), 1.0, float(seats == 3), (seats - 2) ** 0.5 / 2],
        stacking="stacking" in rules,
        challenge="challenge" in rules,
        multiples=MULTIPLES in rules,
        highest_wins=highest_wins(rules),
        teams=in_teams(rules),
        reverse_skips=game.round.reverse_skips_with_two and seats == 2,
        forgetting_costs=game.forgetting_costs,
        hand_limit=game.round.hand_limit(rules),
        overshoot=0 if highest_wins(rules) else game.overshoot,
    )
    for place, (card, facts) in enumerate(game.deck.cards.items()):
        variant.copies[place] = facts.copies
        variant.suit_of[place], variant.rank_of[place] = (NONE, NONE) if facts.wild else divmod(place, RANKS)
        variant.points[place] = facts.points
        variant.effect[place] = game.round.effect_of(card, rules).value
    return variant


def are_partners(variant: Variant, seat: int, other: int) -> bool:
    """A seat counts as its own partner."""
    if variant.teams:
        return seat % 2 == other % 2
    return seat == other
