"""The simulator is held to the engine, and the inputs of training to the inputs of play."""

from random import Random

import numpy as np
import pytest

from lastcard.bots.learnt import outcome as kinds
from lastcard.bots.learnt.evaluator import Evaluator, as_numbers
from lastcard.bots.learnt.inputs import INPUTS, Inputs, describe
from lastcard.bots.learnt.memory import Memory
from lastcard.bots.learnt.outcome import Outcome, foresee
from lastcard.bots.learnt.reading import Reading, Situation, read_the_cards, read_the_match
from lastcard.bots.learnt.variant import NONE, TRAINED_RULES, TRAITS, variant_of
from lastcard.engine.errors import Unreadable
from lastcard.engine.house_rules import seats_under
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import DECLARE, DRAW, Play
from lastcard.games import GAMES
from training import learner, simulator
from training.legal_moves import Moves, list_jump, list_moves
from training.turn_rules import turn_rules_of

HANDS = 60
NETWORK = learner.as_network(learner.first_weights(1), np.full(TRAITS, 0.5, np.float32))


def any_setup(game, rng):
    while True:
        try:
            rules = game.parse_rules(" ".join(rule.name for rule in game.house_rules if rng.random() < 0.4))
        except Unreadable:
            continue
        seats = seats_under(rules, rng.choice([2, 2, 3, game.max_seats]))
        return Setup(game, seats, target=200, seed=rng.randrange(10**6), rules=rules)


def dense(inputs):
    row = np.zeros(INPUTS)
    row[inputs.places[: inputs.in_use]] = inputs.values[: inputs.in_use]
    return row


class Twins:
    """The same hand is played on the engine and on the simulator."""

    def __init__(self, match, monkeypatch):
        self.match, self.place = match, match.game.deck.place
        setup, opening = match.setup, match.opening
        self.variant = variant_of(setup.game, setup.rules, setup.seats)
        self.rules = turn_rules_of(setup.game, setup.rules)
        self.table, self.memory = simulator.Table(target=setup.target), Memory()
        self.table.scores[: setup.seats] = match.scores
        unplayed = setup.game.round(opening, match.round.seed, setup.rules)
        from_the_top = [card for hand in opening.hands for card in hand] + list(opening.draw)
        assert sorted(from_the_top) == sorted(setup.game.deck.every_copy) and unplayed.top == match.round.top
        self.table.pile[: len(from_the_top)] = [self.place(card) for card in reversed(from_the_top)]
        self.table.pile_count = len(from_the_top)
        simulator.deal(self.table, self.variant, self.rules, self.memory, opening.dealer)
        monkeypatch.setattr(simulator, "shuffle_pile", self.shuffle_as_the_engine_did)

    def shuffle_as_the_engine_did(self, table):
        pile = [self.place(card) for card in self.shuffled]
        assert sorted(pile) == sorted(table.pile[: table.pile_count])
        table.pile[: table.pile_count] = pile

    def listed(self, seat):
        moves = Moves()
        if seat == self.table.turn:
            list_moves(moves, self.table, self.variant, self.rules)
        elif list_jump(moves, self.table, self.variant, self.rules) != seat:
            return set()
        return set(zip(moves.kinds[: moves.count], moves.cards, moves.choices, strict=False)) - {
            (kinds.WAIT, NONE, NONE)
        }

    def inputs_for(self, seat, numbers):
        situation, reading, outcome, inputs = Situation(), Reading(), Outcome(), Inputs()
        situation.volatility = NETWORK.volatility_of(self.variant)
        simulator.show_to(situation, self.table, self.variant, seat)
        read_the_match(reading, self.variant, situation)
        read_the_cards(reading, self.variant, situation, self.memory)
        foresee(outcome, self.variant, situation, reading, *numbers)
        describe(inputs, self.variant, situation, self.memory, reading, outcome, numbers[0])
        return inputs

    def make(self, seat, move, numbers):
        engine = self.match.round
        shuffle = engine._reshuffle

        def note_shuffle():
            shuffle()
            self.shuffled = engine.pile.copy() or self.shuffled

        self.shuffled = []
        engine._reshuffle = note_shuffle
        self.match.apply(move)
        del engine._reshuffle
        simulator.make_move(self.table, self.variant, self.memory, seat, *numbers)

    def assert_alike(self):
        engine, table = self.match.round, self.table
        for seat, hand in enumerate(engine.hands):
            assert table.hands[seat][: table.counts[seat]] == [self.place(card) for card in hand]
        assert table.pile[: table.pile_count] == [self.place(card) for card in engine.pile]
        assert (table.over, table.top, table.owed) == (engine.over, self.place(engine.top), engine.owed)
        assert (table.turn, table.direction) == (engine.turn, engine.direction)


def test_every_house_rule_is_trained():
    assert {rule.name for key in ("one", "eights") for rule in GAMES[key].house_rules} == set(TRAINED_RULES)


@pytest.mark.parametrize("key", ["one", "eights"])
def test_the_simulator_has_the_engines_moves_and_gives_the_inputs_of_play(key, monkeypatch):
    rng = Random(key)
    for _ in range(HANDS):
        match = Match(any_setup(GAMES[key], rng))
        twins = Twins(match, monkeypatch)
        drawing = rng.choice([0, 0.1, 0.5])
        while match.turn is not None and len(match.moves[-1]) < 300:
            twins.assert_alike()
            for view in map(match.view, range(match.setup.seats)):
                assert twins.listed(view.seat) == {
                    as_numbers(view, move) for move in match.round.legal_for(view.seat) if move != DECLARE
                }
            legal = [move for move in match.round.legal() if move != DECLARE]
            move = rng.choice([move for move in legal if move != DRAW or rng.random() < drawing] or legal)
            seat = match.round.mover(move)
            needs_declaring = isinstance(move, Play) and DECLARE in match.round.legal()
            forgets = needs_declaring and rng.random() < 0.3
            view = match.view(seat)
            numbers = as_numbers(view, move, forgets)
            if rng.random() < 0.3:
                in_play = Evaluator(view, NETWORK).inputs_for(move, forgets)
                assert in_play.next_place <= INPUTS
                assert np.allclose(dense(twins.inputs_for(seat, numbers)), dense(in_play))
            if needs_declaring and not forgets:
                match.apply(DECLARE)
            twins.make(seat, move, numbers)
        if match.turn is None:
            points = [simulator.points_for(twins.table, twins.variant, seat) for seat in range(match.setup.seats)]
            assert twins.table.over and tuple(points) == match.results[-1].points
