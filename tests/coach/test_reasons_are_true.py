"""Over seeded play, every reason that is given for any two moves is checked against the real match."""

from itertools import permutations
from random import Random

from lastcard.bots import normal
from lastcard.coach.reasons import NO_SIMPLE_REASON, Reason, facts, reason_in_words, reasons, why_better
from lastcard.engine.moves import DECLARE, DRAW, PASS, Play
from lastcard.engine.narration import Narrator
from tests.coach.claims import claims
from tests.engine.test_properties import seeded_match
from tools.setups import play, position

NAMES = [f"P{seat}" for seat in range(10)]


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
        position("R1", "G1 G2 G3 G4 G5", "B1 B2", discard="R5", scores=[300, 499, 100]),
        position("RS RD R1 B2", "G1 G2", discard="R2"),
        position("AH 2H 2D", "5C 6C", game="eights", discard="5H", rules=["action-cards"]),
        position("AS 3S", "5C", game="eights", discard="5S"),
        play(position("AH 3H 9C", "5C", game="eights", discard="5S", draw="5H", turn=1), "draw", "play 5H"),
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
        short_names = [card.name for card in view.deck.cards.values() if card.name != card.spoken]
        for reason in reasons(view, better, worse):
            assert tests[type(reason)](*vars(reason).values()), (reason, better, worse, view.hand, view.rules)
            assert reason not in the_other_way, (better, worse)
            spoken = reason_in_words(reason, Narrator(view.game, NAMES, spoken=True))
            assert spoken[0].isupper() and spoken.endswith(".") and not any(name in spoken for name in short_names)
            checked.add(type(reason))
        if isinstance(better, Play) and worse in (DRAW, PASS):
            assert why_better(view, better, worse) != NO_SIMPLE_REASON
    not_comparisons = {facts.MustDeclare, facts.EitherGoesOut, facts.NoSimpleReason, facts.NoChoice, facts.JustAsGood}
    assert set(Reason.__subclasses__()) - checked == not_comparisons
