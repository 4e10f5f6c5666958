"""This measures how many moves a player makes in a short match, beside the terms that version 2.0 gave it.

`python -m benchmarks.length [--matches N]` prints a table for docs/figures.md.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import mean, quantiles

from benchmarks.circuit import REFERENCE, SEED
from benchmarks.harness import machine
from lastcard.arena.match import Entrant, play_match
from lastcard.bots.characters.ladder import ladder
from lastcard.bots.players import Player
from lastcard.bots.styles import bot_for
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import Move
from lastcard.engine.shuffle import derive
from lastcard.engine.view import View
from lastcard.games import GAMES

OLD_QUICK_TARGET = 100
OLD_RUNGS = {"Rex": ("classic", 60), "Baron": ("draw-three", 75), "Pixel": ("seven-cards, multiples", 75)}


def measure(label: str, terms: Setup, opponents: Sequence[Player], matches: int) -> None:
    """Seat the reference player where a person would sit. Each card drawn, and each pass, is a move."""
    reference = bot_for(REFERENCE)
    moves: list[int] = []
    hands = []

    def counted(view: View, rng: Random) -> Move:
        moves[-1] += 1
        return reference(view, rng)

    entrants = [Entrant(REFERENCE.kind, counted), *(Entrant(player.kind, bot_for(player)) for player in opponents)]
    for number in range(matches):
        match = Match(replace(terms, seed=derive(SEED, f"length {number}")))
        moves.append(0)
        play_match(match, entrants, match.setup.seed)
        hands.append(len(match.results))
    deciles = quantiles(moves, n=10)
    setup = f"{terms.seats} seats, {terms.game.rules_name(terms.rules)}, to {terms.target}"
    print(f"{label} ({setup}): median {deciles[4]:.0f}, 90th percentile {deciles[8]:.0f}, {mean(hands):.1f} hands")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--matches", type=int, default=400, metavar="N")
    matches = parser.parse_args().matches
    print(machine())
    for game in GAMES.values():
        old = Setup(game, game.defaults.opponents + 1, OLD_QUICK_TARGET, 0)
        seats = (game.quick.opponents or game.defaults.opponents) + 1
        new = replace(old, seats=seats, target=game.quick.points, rules=game.quick.rules)
        if new != old:
            measure(f"Quick {game.title} in 2.0", old, [REFERENCE] * (old.seats - 1), matches)
        measure(f"Quick {game.title}", new, [REFERENCE] * (seats - 1), matches)
    for rung in ladder():
        if rung.host.name in OLD_RUNGS:
            rules, target = OLD_RUNGS[rung.host.name]
            new = Setup(rung.game, len(rung.opponents) + 1, rung.target, 0, rules=rung.rules)
            old = replace(new, target=target, rules=rung.game.parse_rules(rules))
            measure(f"{rung.host.name} in 2.0", old, rung.opponents, matches)
            measure(rung.host.name, new, rung.opponents, matches)


if __name__ == "__main__":
    main()
