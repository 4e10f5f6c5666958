"""The rules that decide which moves are legal. The evaluator needs none of them, because a view lists its moves."""

from dataclasses import dataclass

from lastcard.bots.learnt.variant import CARDS, zeros
from lastcard.engine.game import Game
from lastcard.engine.house_rules import Rules


@dataclass
class TurnRules:
    hand_size: int = 0
    never_turned_up: list[int] = zeros(CARDS)
    turned_up_card_acts: bool = False
    last_wild_names_suit: bool = False
    draws_before_passing: int = 0
    """If it is 0, a seat may pass only when it cannot draw."""
    most_draws: int = 0
    """If it is 0, there is no limit."""
    passes_after_last_draw: bool = False
    """A seat that has drawn all that it can may pass, even if a card fits."""
    only_drawn_card: bool = False
    force_play: bool = False
    jump_in: bool = False
    stack_four: bool = False


def turn_rules_of(game: Game, rules: Rules) -> TurnRules:
    is_one = game.key == "one"
    draws_before_passing = game.round.draws_before_passing(rules) or 0
    has_limit = "draw-one" in rules or "draw-three" in rules
    turn_rules = TurnRules(
        hand_size=game.round.hand_size(rules),
        turned_up_card_acts=is_one,
        last_wild_names_suit=is_one,
        passes_after_last_draw=is_one,
        draws_before_passing=draws_before_passing,
        most_draws=draws_before_passing if has_limit else 0,
        only_drawn_card=is_one and "draw-one" in rules,
        force_play="force-play" in rules,
        jump_in="jump-in" in rules,
        stack_four="stack-four" in rules,
    )
    for card in game.round.never_turned_up:
        turn_rules.never_turned_up[game.deck.place(card)] = 1
    return turn_rules
