from collections import Counter
from random import Random

import pytest

from lastcard.bots import expert
from lastcard.bots.way_out import moves_that_go_out, way_out, way_out_after
from lastcard.coach.hints import advise
from lastcard.coach.judge import is_real_choice, judge
from lastcard.engine.errors import Unreadable
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import DECLARE, Draw, Jump, NameSuit, Play
from lastcard.engine.position import Position
from lastcard.games.eights import EIGHTS
from lastcard.games.one import ONE
from tests.engine.test_properties import with_hidden_cards_changed


def table(hands, discard, rules="", game=ONE, scores=None, target=500):
    hands = tuple(tuple(hand.split()) for hand in hands)
    discard = tuple(discard.split())
    suit = game.deck[discard[-1]].suit
    position = Position(hands, len(hands) - 1, scores or (0,) * len(hands), discard=discard, suit=suit)
    return Match(Setup(game, len(hands), target, 1, position, game.parse_rules(rules)))


def written(line):
    return ", ".join(str(move).removeprefix("play ") for move in line)


LINES = [
    (["RR W4 W", "G1 G2 B3"], "G7", "", "W4 R, one, RR, W B"),
    (["YR YS W BR", "G1"], "Y1", "", "YS, YR, one, BR, W B"),
    (["B7", "G1"], "B8", "multiples", "B7"),
    (["GR RR W", "G1 G2 B3 Y4"], "R2", "", "RR, one, GR, W B"),
]


@pytest.mark.parametrize(
    ("hands", "discard", "rules", "line"),
    [
        *LINES,
        (["RD R1", "G1"], "R2", "stacking", ""),
        (["W4 R1", "G1"], "B2", "challenge", ""),
        (["RS R1", "G1"], "R2", "jump-in", ""),
        (["RS R1", "G1"], "RS R2", "jump-in", "one, RS, R1"),
        (["R1 R1", "G1", "G2"], "R2", "jump-in", "one, R1, jump 0 R1"),
        (["R7 R1", "G1"], "R2", "seven-zero", ""),
        (["R7 RS", "G1"], "R2", "seven-zero", "one, RS, R7"),
        (["G5 R5 B5", "G1", "G2", "G3"], "R2", "multiples teams", "R5, one, G5, B5"),
    ],
)
def test_the_line(hands, discard, rules, line):
    assert written(way_out(table(hands, discard, rules).view(0))) == line


@pytest.mark.parametrize(("hands", "discard", "rules", "line"), LINES)
def test_the_expert_plays_the_line_and_the_hint_shows_it(hands, discard, rules, line):
    match = table(hands, discard, rules)
    while match.turn == 0:
        move = expert.choose(match.view(0), Random(0))
        assert advise(match.view(0)).move == move
        match.apply(move)
    assert written(match.moves[0]) == line


def test_the_expert_goes_out_with_no_network(monkeypatch):
    monkeypatch.setattr(expert, "evaluator_for", lambda view: None)
    assert expert.choose(table(["RR W4 W", "G1 G2 B3"], "G7").view(0), Random(0)) == Play("W4", "R")


def test_a_play_without_its_declaration_begins_no_way_out():
    view = table(["RS R1", "G1"], "R2").view(0)
    assert way_out_after(view, Play("RS")) == ()
    assert written(way_out_after(view, DECLARE)) == "one, RS, R1"
    assert moves_that_go_out(view) == {Play("RS")}


@pytest.mark.parametrize(("scores", "line"), [((90, 99, 10), ""), ((90, 98, 10), "R1"), ((50, 99, 10), "R1")])
def test_going_out_is_no_way_out_if_it_certainly_loses_the_match(scores, line):
    match = table(["R1", "G1 G2 G3 G4 G5", "B1"], "R2", scores=scores, target=100)
    assert written(way_out(match.view(0))) == line


WORDS = " ".join(2 * [colour + word for colour in "BRY" for word in "DRS"])


@pytest.mark.parametrize(
    ("more", "length"), [("G5", 0), ("GS G5", 21), ("G5 W4 W4", 22), ("R1 R2", 0), ("B5 G5 R5 Y5 W4", 0)]
)
def test_a_huge_hand_is_searched(more, length):
    assert len(way_out(table([f"{more} {WORDS}", "G1"], "R3", "no-limit multiples").view(0))) == length


def brute_force(now, seen):
    """Return the moves of seat 0 that go out by force, trying everything on the real table."""
    found = set()
    for move in now.legal_for(0):
        if isinstance(move, Draw) or not (isinstance(move, Play | Jump | NameSuit) or move == DECLARE):
            continue
        then = now.copy()
        then.apply(move)
        played = [move.card] if isinstance(move, Play | Jump) else []
        if then.went_out == 0:
            found.add(move)
            continue
        kept_its_cards = Counter(then.hands[0] + played) == Counter(now.hands[0])
        facts = now.deck[then.top]
        twin_is_about = played and "jump-in" in now.rules and not facts.wild and seen[then.top] < facts.copies
        is_rotated = "seven-zero" in now.rules and played and facts.rank == "0"
        if kept_its_cards and not twin_is_about and not is_rotated and brute_force(then, seen):
            found.add(move)
    return found


def random_table(rng):
    game = rng.choice([ONE, ONE, EIGHTS])
    while True:
        rules = " ".join(rule.name for rule in game.house_rules if rng.random() < 0.25)
        try:
            game.parse_rules(rules)
            break
        except Unreadable:
            continue
    seats = 4 if "teams" in rules else rng.choice([2, 2, 2, 3])
    likely = ("D", "R", "S", "W4", "Q", "2", rng.choice(["0", "5", "7", "W", "8"]))
    cards = sorted(game.deck.every_copy, key=lambda card: rng.random() - 0.9 * (game.deck[card].rank in likely))
    size = rng.randint(1, 5)
    hand, rest = cards[:size], cards[size:]
    rng.shuffle(rest)
    others = [" ".join(rest.pop() for _ in range(rng.choice([1, 3, 12]))) for _ in range(seats - 1)]
    discard = [card for card in rest[: len(rest) // 3] if not game.deck[card].wild]
    return table([" ".join(hand), *others], " ".join(discard), rules, game)


def test_the_search_agrees_with_brute_force():
    rng, lengths = Random(19), Counter()
    for _ in range(1000):
        match = random_table(rng)
        view = match.view(0)
        expected = brute_force(match.round, Counter(view.hand + view.discards))
        assert {move for move in view.legal if way_out_after(view, move)} == expected
        line = way_out(view)
        assert bool(line) == bool(expected)
        for move in line:
            assert match.round.mover(move) == 0
            match.apply(move)
        assert (match.round.went_out == 0) == bool(line)
        lengths[len(line)] += 1
    assert all(lengths[length] >= 5 for length in (0, 1, 3, 4, 5))


def test_a_way_out_is_best_and_any_other_move_is_a_mistake_whatever_is_hidden():
    rng, judged = Random(20), 0
    while judged < 200:
        match = random_table(rng)
        for step in way_out(match.view(0)):
            view = match.view(0)
            for move in view.legal:
                if is_real_choice(view, move):
                    judgement, goes_out = judge(view, move), bool(way_out_after(view, move))
                    assert (judgement.is_best, judgement.is_mistake) == (goes_out, not goes_out)
                    assert judgement.points >= 0
                    judged += 1
            if match.turn == 0:
                other = with_hidden_cards_changed(match, 0, rng).view(0)
                assert expert.choose(other, Random(0)) == step
                assert advise(other) == advise(view)
                assert way_out_after(view, advise(view).move)
            match.apply(step)
