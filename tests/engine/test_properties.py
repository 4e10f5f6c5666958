"""What must hold in every game, over seeded random play."""

from collections import Counter
from random import Random

import pytest

from lastcard.bots.players import line_up
from lastcard.engine.errors import Illegal
from lastcard.engine.events import Drew, TookCards
from lastcard.engine.house_rules import seats_under
from lastcard.engine.moves import (
    ACCEPT,
    CHALLENGE,
    DECLARE,
    DRAW,
    PASS,
    Jump,
    NameSuit,
    Play,
    Swap,
)
from lastcard.engine.shuffle import derive, shuffled
from lastcard.games import GAMES
from lastcard.storage.record import Record, encode, parse_record
from tools.setups import new_match, play_sensibly

pytestmark = pytest.mark.usefixtures("third_game")

CASES = [(game, seed) for game in (*GAMES, "trio") for seed in range(30)]


def seeded_match(game, seed):
    """One in three is classic, and the rest have a random set of house rules."""
    rng = Random(seed)
    house_rules = GAMES[game].house_rules
    rules = {rule.name for rule in house_rules if seed % 3 and rng.random() < 0.45}
    for pair in [(rule.name, other) for rule in house_rules for other in rule.contradicts]:
        if rules >= set(pair):
            rules.remove(rng.choice(pair))
    rules |= {other for rule in house_rules if rule.name in rules for other in rule.needs}
    seats = seats_under(rules, 2 + seed // 3 % (GAMES[game].max_seats - 1))
    return new_match(game, seats=seats, seed=seed, rules=frozenset(rules))


def random_play(match, seed, moves=300):
    rng = Random(seed)
    for _ in range(moves):
        if match.winners:
            return
        if match.turn is None:
            match.next_hand()
        assert match.round.legal()
        yield match
        match.apply(rng.choice(match.round.legal()))


def every_move(game):
    deck = game.deck
    plays = [Play(card, suit) for card in deck.cards for suit in ("", *deck.suits)]
    seated = [move for seat in range(10) for move in (Swap(seat), Jump(seat, deck.every_copy[3]))]
    return [*plays, *map(NameSuit, deck.suits), DRAW, PASS, DECLARE, ACCEPT, CHALLENGE, *seated]


def with_hidden_cards_changed(match, seat, rng):
    twin = match.copy()
    twin.round.bluffed = False
    piles = [twin.round.pile, *(hand for other, hand in enumerate(twin.round.hands) if other != seat)]
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
    return twin


@pytest.mark.parametrize(("game", "seed"), CASES)
def test_no_card_is_ever_lost(game, seed):
    for match in random_play(seeded_match(game, seed), seed):
        now = match.round
        assert Counter(card for pile in (now.pile, now.discard, *now.hands) for card in pile) == Counter(
            match.game.deck.every_copy
        )


@pytest.mark.parametrize(("game", "seed"), CASES)
def test_listed_moves_apply_and_all_others_are_refused(game, seed):
    moves = set(every_move(GAMES[game]))
    for match in random_play(seeded_match(game, seed), seed, 80):
        listed = match.round.legal()
        assert len(set(listed)) == len(listed)
        for move in listed:
            match.copy().apply(move)
        for move in moves.difference(listed):
            try:
                match.apply(move)
            except Illegal as refusal:
                assert str(refusal)
            else:
                pytest.fail(f"{move} was accepted, but is not listed.")


@pytest.mark.parametrize(("game", "seed"), CASES)
def test_a_view_does_not_depend_on_hidden_cards(game, seed):
    rng = Random(seed)
    for match in random_play(seeded_match(game, seed), seed, 150):
        seat = rng.randrange(match.setup.seats)
        assert with_hidden_cards_changed(match, seat, rng).view(seat) == match.view(seat)
        draws = [event for event in match.round.events if isinstance(event, Drew | TookCards)]
        assert not any(value in match.game.deck.cards for event in draws for value in vars(event).values())


@pytest.mark.parametrize(("game", "seed"), CASES)
def test_a_saved_match_loads_the_same(game, seed):
    for step, match in enumerate(random_play(seeded_match(game, seed), seed)):
        if step % 37 == 0:
            record = Record(match, line_up(["Max"], match.setup.seats, "normal"))
            loaded = parse_record(encode(record).decode()).match
            assert (vars(loaded.round), loaded.scores, loaded.moves) == (vars(match.round), match.scores, match.moves)


@pytest.mark.parametrize(("game", "seed"), CASES)
def test_hands_end_under_sensible_play(game, seed):
    for match in play_sensibly(seeded_match(game, seed), seed):
        assert len(match.moves[-1]) < 1500


def test_shuffles_never_change():
    """Every saved match depends on these answers."""
    assert "".join(shuffled("ABCDEFGHIJKL", 1994, "deal")) == "ECJLFKGDIBAH"
    assert derive(1997, "hand 1") == 3499700999476083682
