"""A judged move and the coach's are compared here on the compiled simulator, over many deals of the hidden cards."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt

import numpy as np

from lastcard.bots.learnt.evaluator import recall
from lastcard.bots.learnt.network import Network, network_for
from lastcard.bots.learnt.variant import variant_of
from lastcard.coach.review import Decision
from lastcard.engine.view import View
from training.puzzles.rollouts import RollOuts
from training.records import as_records

BATCH = 200
SURE = 3.0
"""A comparison stops once its gap is this many standard errors from nothing."""


@dataclass(frozen=True)
class Gap:
    points: float
    """The coach's move brings this much more lead than the player's, by the end of the hand."""
    error: float

    @property
    def is_sure(self) -> bool:
        return abs(self.points) >= SURE * self.error


class InformedRollOuts(RollOuts):
    """The roll-outs of a view in a match, whose player has seen the discards and every draw, unlike a puzzle's."""

    def __init__(self, view: View, network: Network) -> None:
        super().__init__(view, network)
        variant, place = variant_of(view.game, view.rules, len(view.counts)), view.deck.place
        unseen = list((Counter(view.deck.every_copy) - Counter(view.hand) - Counter(view.discards)).elements())
        self._table["pile"][: len(unseen)] = [place(card) for card in unseen]
        self._table["pile_count"] = len(unseen)
        for card, copies in Counter(view.discards).items():
            self._table["discarded"][place(card)] = copies
        self._memory = as_records([recall(view, variant)])[0]


def can_roll_out(choice: Decision) -> bool:
    """The roll-outs cannot begin with a suit that is still to be named."""
    return bool(choice.view.suit)


def compare(choice: Decision, seed: int, most_deals: int) -> Gap:
    """Play both moves out on the same deals, in batches, until the gap is sure or the deals run out."""
    view, judgement = choice.view, choice.judgement
    network = network_for(view.game, view.rules, len(view.counts))
    assert network and judgement.best and judgement.move
    roll_outs, rng = InformedRollOuts(view, network), np.random.default_rng(seed)
    gaps = np.zeros(0)
    while True:
        seeds = rng.integers(2**31, size=min(BATCH, most_deals))
        best, made = (
            roll_outs.leads([judgement.best], seeds),
            roll_outs.leads([judgement.move], seeds, judgement.forgot),
        )
        gaps = np.append(gaps, best - made)
        gap = Gap(float(gaps.mean()), float(gaps.std()) / sqrt(len(gaps)))
        if gap.is_sure or len(gaps) >= most_deals:
            return gap
