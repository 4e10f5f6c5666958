"""Over seeded play, every reason that is given for any two moves is checked against the real match."""

import re
from itertools import permutations
from random import Random

import pytest

from lastcard.bots import normal
from lastcard.coach.reasons import reasons
from lastcard.engine.moves import DECLARE
from tests.coach.claims import NAMES, PARTS, claims
from tests.engine.test_properties import seeded_match


def read(deck, kind, text):
    if kind == "SUIT":
        return next(letter for letter, suit in deck.suits.items() if suit.name == text)
    if kind == "CARD":
        return next(card for card, facts in deck.cards.items() if facts.name == text)
    return 0 if text == "none" else int(text)


def holds(deck, tests, reason):
    any_part = "|".join(PARTS)
    for words, test in tests.items():
        if found := re.fullmatch(re.sub(any_part, lambda part: PARTS[part[0]], words), reason):
            kinds = re.findall(any_part, words)
            return test(*(read(deck, kind, text) for kind, text in zip(kinds, found.groups(), strict=True)))
    pytest.fail(f"No claim is listed for: {reason}")


def pairs_of_moves(match, rng):
    for seat in range(match.setup.seats):
        moves = [move for move in match.round.legal_for(seat) if move != DECLARE]
        if seat != match.turn:
            moves.append(None)
        pairs = list(permutations(moves, 2))
        for better, worse in rng.sample(pairs, min(len(pairs), 3)):
            yield seat, better, worse


@pytest.mark.parametrize(("game", "seed"), [*(("one", seed) for seed in range(14)), *(("eights", n) for n in range(6))])
def test_every_reason_is_true_and_never_holds_both_ways(game, seed):
    match, rng = seeded_match(game, seed), Random(seed)
    checked = 0
    for _ in range(90):
        if match.winners:
            break
        if match.turn is None:
            match.next_hand()
        for seat, better, worse in pairs_of_moves(match, rng):
            view = match.view(seat)
            tests = claims(match, seat, better, worse)
            the_other_way = set(reasons(view, worse, better, NAMES))
            for reason in reasons(view, better, worse, NAMES):
                assert holds(view.deck, tests, reason), (reason, better, worse, view.hand, view.counts, view.rules)
                assert reason not in the_other_way, (better, worse)
                checked += 1
        view = match.view(match.turn)
        match.apply(rng.choice(view.legal) if rng.random() < 0.15 else normal.choose(view, rng))
    assert checked > 20
