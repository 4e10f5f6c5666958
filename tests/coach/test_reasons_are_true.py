"""Over seeded play, every reason that is given for any two moves is checked against the real match."""

import re
from itertools import permutations
from random import Random

import pytest

from lastcard.bots import normal
from lastcard.coach.reasons import reason_without_stop, reasons
from lastcard.engine.moves import DECLARE
from lastcard.engine.narration import Narrator
from tests.coach.claims import NAMES, PARTS, claims
from tests.engine.test_properties import seeded_match
from tests.support.setups import position


def read(deck, kind, text):
    if kind == "SUIT":
        return next(letter for letter, suit in deck.suits.items() if suit.name == text)
    if kind == "CARD":
        return next(card for card, facts in deck.cards.items() if facts.name == text)
    return 0 if text == "none" else int(text)


def check(deck, tests, reason):
    """Return the form of words that the reason has, and whether its claim holds."""
    any_part = "|".join(PARTS)
    for words, test in tests.items():
        if found := re.fullmatch(re.sub(any_part, lambda part: PARTS[part[0]], words), reason):
            kinds = re.findall(any_part, words)
            return words, test(*(read(deck, kind, text) for kind, text in zip(kinds, found.groups(), strict=True)))
    pytest.fail(f"No claim is listed for: {reason}")


def pairs_of_moves(match):
    pairs = []
    for seat in range(match.setup.seats):
        moves = [move for move in match.round.legal_for(seat) if move != DECLARE]
        if seat != match.turn:
            moves.append(None)
        pairs += [(seat, better, worse) for better, worse in permutations(moves, 2)]
    return pairs


def comparisons_in_play(game, seed):
    match, rng = seeded_match(game, seed), Random(seed)
    for _ in range(90):
        if match.winners:
            return
        if match.turn is None:
            match.next_hand()
        pairs = pairs_of_moves(match)
        for pair in rng.sample(pairs, min(len(pairs), 4)):
            yield match, *pair
        view = match.view(match.turn)
        match.apply(rng.choice(view.legal) if rng.random() < 0.15 else normal.choose(view, rng))


def comparisons():
    for game, seeds in (("one", 14), ("eights", 6)):
        for seed in range(seeds):
            yield from comparisons_in_play(game, seed)
    rare_positions = [
        position("RS R1", "G1 G2", discard="R5"),
        position("R2 G2 B2", "G1 G3", discard="R5", rules=["multiples"]),
        position("R1", "G1 G2", "B1 B2", discard="R5", scores=[300, 490, 100]),
        position("R7 R0 R1 W", "G1 G2 G3", "B1", "Y1 Y2 Y3", discard="R5", rules=["seven-zero", "teams"]),
    ]
    for match in rare_positions:
        for pair in pairs_of_moves(match):
            yield match, *pair


def test_every_kind_of_reason_is_true_and_none_holds_both_ways():
    checked = set()
    for match, seat, better, worse in comparisons():
        view, tests = match.view(seat), claims(match, seat, better, worse)
        the_other_way = set(reasons(view, worse, better))
        for reason in reasons(view, better, worse):
            words, is_true = check(view.deck, tests, reason_without_stop(reason, Narrator(view.game, NAMES)))
            assert is_true, (reason, better, worse, view.hand, view.counts, view.rules)
            assert reason not in the_other_way, (better, worse)
            checked.add(words)
    assert checked == set(tests)
