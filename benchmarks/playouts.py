"""Moves a second on one core: our play-outs, beside RLCard's uno and OpenSpiel's crazy_eights.

Needs `pip install -e ".[bench]"`. All have two players and include dealing. A move is a play, a draw or a pass.
"""

import time
from collections.abc import Callable
from random import Random
from statistics import median

import pyspiel
from rlcard.games.uno.game import UnoGame

from benchmarks.harness import machine
from benchmarks.selfplay import Dealer, baseline_picker
from lastcard.bots.search.bits import deck_of
from lastcard.bots.search.picker import picker_for
from lastcard.games import GAMES

ROUNDS, SECONDS = 5, 1.0
rng = Random(0)


def ours(game: str, level: str) -> Callable[[], int]:
    deck = deck_of(GAMES[game])
    dealer = Dealer(deck, 2, 0)
    pickers = [picker_for(deck, 2) if level == "hard" else baseline_picker(deck, rng, saves_wilds=False)] * 2

    def hand() -> int:
        log: list = []
        dealer.play(pickers, log=log)
        return len(log)

    return hand


def rlcard() -> Callable[[], int]:
    game = UnoGame()  # The bare game: its environment, which encodes observations, is slower.

    def hand() -> int:
        moves = 0
        game.init_game()
        while not game.is_over():
            game.step(rng.choice(game.get_legal_actions()))
            moves += 1
        return moves

    return hand


def open_spiel(count_chance: bool) -> Callable[[], int]:
    """It deals each card by an action of its own. Counting those as moves is the generous reading."""
    game = pyspiel.load_game("crazy_eights", {"players": 2})

    def hand() -> int:
        moves, state = 0, game.new_initial_state()
        while not state.is_terminal():
            moves += count_chance or not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return moves

    return hand


def rate(hand: Callable[[], int]) -> float:
    moves, start = 0, time.process_time()
    while time.process_time() - start < SECONDS:
        moves += sum(hand() for _ in range(20))
    return moves / (time.process_time() - start)


def main() -> None:
    players = {f"{game}, {level}": ours(game, level) for game in GAMES for level in ("random", "hard")}
    players |= {"RLCard uno": rlcard(), "OpenSpiel": open_spiel(False), "OpenSpiel, with dealing": open_spiel(True)}
    rounds = [{name: rate(hand) for name, hand in players.items()} for _ in range(ROUNDS)]
    print(machine())
    for name in players:
        print(f"{name:24} {median(rates[name] for rates in rounds):9,.0f} moves a second")


if __name__ == "__main__":
    main()
