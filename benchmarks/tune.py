"""Tunes `hard` by self-play, fits the chance of winning, and rewrites bots/tuning.toml.

    python -m benchmarks.tune ROUNDS [TABLE...]

It climbs from the present weights by simultaneous perturbation: two opposite nudges play the same
deals, against the weights so far and against `rule` by turns. Its deals have seeds of their own,
which no arena match uses.
"""

import sys
from math import log
from random import Random
from statistics import fmean

import tomlkit

from benchmarks.selfplay import Dealer, baseline_picker
from lastcard.bots.search.bits import SKIP, Deck, deck_of
from lastcard.bots.search.odds import chance
from lastcard.bots.search.picker import make_picker
from lastcard.bots.tuning import TUNING, Weights, table_name, weights_for
from lastcard.games import GAMES

DEALS, NUDGE, STEP = 600, 0.6, 0.03
WORD_CARDS = ("words", "skip", "reverse", "draw_two", "follow", "attack", "draw_four")
"""Features that classic Crazy Eights never meets."""
COUNTED = {"gone": 0.2, "rank_gone": 0.4, "points": 0.5, "words": 0.5}
"""Features whose values run higher than the others' get smaller nudges."""


def margin(points: list[int]) -> float:
    return (sum(points) - points[0]) / (len(points) - 1) - points[0]


def climb(deck: Deck, seats: int, start: Weights, rounds: int) -> Weights:
    rng, dealer = Random(f"tune {start}"), Dealer(deck, seats, f"tune {start}")
    weights, trail = list(start), []
    has_word_cards = SKIP in deck.effect
    idle = ("trade",) if has_word_cards else ("trade", *WORD_CARDS)
    for number in range(rounds):
        signs = [rng.choice((-1, 1)) * COUNTED.get(name, 1) * (name not in idle) for name in Weights._fields]
        deals = [dealer.deal() for _ in range(DEALS)]
        rival = baseline_picker(deck, rng, True) if number % 2 else make_picker(deck, seats, Weights(*weights))
        results = []
        for side in (NUDGE, -NUDGE):
            ours = make_picker(deck, seats, Weights(*(w + side * s for w, s in zip(weights, signs, strict=True))))
            total = 0.0
            for index, dealt in enumerate(deals):
                rng.seed(number * DEALS + index)  # The rival's luck is the same on both sides.
                total += margin(dealer.play([ours] + [rival] * (seats - 1), dealt))
            results.append(total / DEALS)
        weights = [w + STEP * (results[0] - results[1]) * s for w, s in zip(weights, signs, strict=True)]
        trail.append(weights)
    return Weights(*(round(fmean(column), 2) for column in zip(*trail[rounds // 2 :], strict=True)))


def fit_odds(deck: Deck, seats: int, weights: Weights) -> dict[str, float]:
    """The likeliest constants, over matches made up from a pool of real hands."""
    dealer, rng, target = Dealer(deck, seats, "odds"), Random(0), deck.game.defaults.points
    pickers = [make_picker(deck, seats, weights)] * seats
    pool, cases = [dealer.play(pickers) for _ in range(5000)], []
    for _ in range(4000):
        trail = [[0] * seats]
        while max(trail[-1]) < target:
            trail.append([a + b for a, b in zip(trail[-1], rng.choice(pool), strict=True)])
        cases.append((rng.choice(trail[:-1]), trail[-1].index(min(trail[-1]))))

    def likelihood(odds: dict[str, float]) -> float:
        return sum(log(max(1e-9, chance(scores, won, target - max(scores), **odds))) for scores, won in cases)

    grid = [{"spread": spread / 4, "floor": floor} for spread in range(6, 40) for floor in (15, 60, 120)]
    return max(grid, key=likelihood)


def main(rounds: str, *wanted: str) -> None:
    for game in GAMES.values():
        for seats in (2, 4):
            if wanted and table_name(game, seats) not in wanted:
                continue
            deck = deck_of(game)
            weights = climb(deck, seats, weights_for(game, seats), int(rounds))
            tuned = {"weights": weights._asdict(), "odds": fit_odds(deck, seats, weights)}
            document = tomlkit.parse(TUNING.read_text())
            document[table_name(game, seats)] = tuned
            TUNING.write_text(tomlkit.dumps(document))
            check = Dealer(deck, seats, "check")
            pickers = [make_picker(deck, seats, weights)] + [baseline_picker(deck, Random(0), True)] * (seats - 1)
            gain = fmean(margin(check.play(pickers)) for _ in range(20_000))
            print(f"{table_name(game, seats)}: {gain:.2f} points a hand ahead of rule, on other deals", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
