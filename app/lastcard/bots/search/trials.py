"""Judging moves by playing each one out, with `hard` in every seat, over the same guesses at the hidden cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random

from lastcard.bots.search import inference
from lastcard.bots.search.bits import deck_of, unpack
from lastcard.bots.search.inference import Checkpoint
from lastcard.bots.search.odds import chance
from lastcard.bots.search.picker import lack_bits, picker_for
from lastcard.bots.search.playout import State, play_out
from lastcard.bots.tuning import odds_for
from lastcard.engine.house_rules import highest_wins
from lastcard.engine.moves import ACCEPT, DECLARE, DRAW, PASS, Move, NameSuit, Play
from lastcard.engine.scoring import hand_points, points_to_go, same_side, standings
from lastcard.engine.view import View


@dataclass
class Trial:
    """How a move did in each sample."""

    chances: list[float] = field(default_factory=list)
    """Of winning the match."""
    margins: list[float] = field(default_factory=list)
    """How much better we did in the hand than our rivals did on average, in points."""

    @property
    def chance(self) -> float:
        return sum(self.chances) / len(self.chances)


def lead(ours: Sequence[float], theirs: Sequence[float]) -> tuple[float, float]:
    """The mean difference over shared samples, and its standard error."""
    gaps = [a - b for a, b in zip(ours, theirs, strict=False)]
    mean = sum(gaps) / len(gaps)
    return mean, sqrt(sum([(gap - mean) ** 2 for gap in gaps]) / len(gaps) / max(1, len(gaps) - 1))


def match_chance(view: View, scores: Sequence[int], ended: bool = True) -> float:
    """`ended` says that a hand has just been scored, which is the only time that a match can end."""
    to_go = points_to_go(view.game, view.rules, view.target, scores)
    sides = standings(view.rules, scores)[: 2 if "teams" in view.rules else None]
    odds = odds_for(view.game, 2 if highest_wins(view.rules) else len(sides))
    return chance(sides, view.seat % len(sides), to_go if ended else max(1, to_go), odds["spread"], odds["floor"])


class Search:
    def __init__(self, view: View, rng: Random, checkpoint: Checkpoint) -> None:
        self._view, self._rng = view, rng
        self._deck = deck = deck_of(view.game, view.rules)
        self._pickers = [picker_for(deck, len(view.counts))] * len(view.counts)
        self._lacks = [lack_bits(view, seat) for seat in range(len(view.counts))]
        self._samples = inference.samples(view, deck, rng, checkpoint)
        self._hand = deck.pack(view.hand)
        self._top = deck.number(view.top, ~self._hand)
        self._gone = deck.pack(view.discards[::-1], self._hand)

    def run(self, trials: dict[Move, Trial], moves: Iterable[Move], count: int, declaring: bool = True) -> None:
        """Add `count` samples to the trials of `moves`. Unless `declaring`, a play is made as it stands."""
        view, deck = self._view, self._deck
        plans = [(self._plan(move, declaring), trials[move]) for move in moves]
        rivals = [seat for seat in range(len(view.counts)) if not same_side(view.rules, seat, view.seat)]
        for _ in range(count):
            guess, pile = next(self._samples)
            for (state, first, taken, lacks), trial in plans:
                hands, rest = guess[:], pile[:]
                for _ in range(taken):
                    if not rest:
                        rest = self._shuffle(unpack(deck.everything - sum(hands) - deck.bit[self._top]))
                    if rest:
                        hands[view.seat] |= deck.bit[rest.pop()]
                play_out(deck, self._pickers, hands, rest, lacks[:], state, self._shuffle, first)
                points = hand_points(view.rules, list(map(deck.score, hands)), hands.index(0) if 0 in hands else None)
                standing = standings(view.rules, points)
                trial.margins.append(sum([standing[seat] for seat in rivals]) / len(rivals) - standing[view.seat])
                trial.chances.append(match_chance(view, [a + b for a, b in zip(view.scores, points, strict=True)]))

    def _shuffle(self, cards: list[int]) -> list[int]:
        self._rng.shuffle(cards)
        return cards

    def _plan(self, move: Move, declaring: bool) -> tuple[State, tuple[int, int] | None, int, list[int]]:
        """The play-out's state, its first card, how many cards we take beforehand, and who lacks what."""
        view, deck = self._view, self._deck
        suit = deck.suits.index(move.named_suit if isinstance(move, NameSuit) else view.suit)
        turn, drawn, first, taken, lacks = view.seat, view.drawn, None, 0, self._lacks[:]
        owed = view.owed
        if move == ACCEPT:
            turn, taken, owed = view.next_seat, min(owed, deck.limit - len(view.hand)), 0
        elif move == DRAW:
            drawn, taken = drawn + 1, 1
            lacks[turn] |= 1 << suit
        elif move == PASS:
            turn, drawn = view.next_seat, 0
        elif isinstance(move, Play):
            card = deck.number(move.card, self._hand)
            first = card, deck.suits.index(move.named_suit) if move.named_suit else deck.suit_of[card]
            taken = 2 * (DECLARE in view.legal and not declaring)
        return (self._top, suit, turn, view.direction, drawn, self._gone, owed), first, taken, lacks
