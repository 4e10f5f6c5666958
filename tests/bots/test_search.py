from itertools import islice
from random import Random

import pytest

from lastcard.bots import hard
from lastcard.bots.levels import BASELINES, LEVELS, bot_named
from lastcard.bots.search import clues, expert, inference
from lastcard.bots.search.bits import deck_of, unpack
from lastcard.bots.search.expert import decide
from lastcard.bots.search.picker import lack_bits, picker_for
from lastcard.bots.search.playout import MOST_TURNS, play_out
from lastcard.coach.judge import judge
from lastcard.coach.review import review
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import ACCEPT, CHALLENGE, Accept, Declare, Play, Swap
from lastcard.engine.notation import parse_move
from lastcard.engine.shuffle import shuffled
from lastcard.games import GAMES
from tests.engine.test_properties import random_play, seeded_match
from tests.support.setups import play, position

NAMES = ["Max", "Mabel", *"ABCDEFGH"]


def both_ways(match):
    """The moves of `hard` in every seat to the end of the hand, by the engine and by the fast path."""
    view, now = match.view(match.turn), match.round
    deck = deck_of(match.game, match.setup.rules)
    hands = []
    for hand in now.hands:
        hands.append(deck.pack(hand, sum(hands)))
    free = deck.everything - sum(hands)

    def numbered(names, among):
        for name in names:
            among -= deck.bit[card := deck.number(name, among)]
            yield card

    top, *pile = numbered([view.top, *now.pile], free)
    gone = free - sum(deck.bit[card] for card in pile)
    state = top, deck.suits.index(view.suit), view.seat, view.direction, view.drawn, gone, view.owed
    lacks = [lack_bits(view, seat) for seat in range(len(hands))]

    slow, refills = [], []
    while match.turn is not None and sum(verb != "draw" for verb, _, _ in slow) < MOST_TURNS:
        move = hard.choose(match.view(match.turn), Random(0))
        move = ACCEPT if move == CHALLENGE else move
        card, suit = getattr(move, "card", ""), getattr(move, "named_suit", "")
        discards, count = [*now.discard, *filter(None, [card])], now.reshuffles
        match.apply(move)
        if now.reshuffles > count:
            refills.append(shuffled(discards[:-1], now.seed, f"reshuffle {now.reshuffles}"))
        if not isinstance(move, Declare | Swap | Accept):
            slow.append((str(move).split()[0], card, suit))

    def shuffle(cards):
        return list(numbered(refills.pop(0), sum(deck.bit[card] for card in cards))) if cards else []

    log = []
    play_out(deck, [picker_for(deck, len(hands))] * len(hands), hands, pile, lacks, state, shuffle, log=log)
    fast = [(verb, deck.names[card] * (verb == "play"), deck.suits[suit]) for verb, card, suit in log]
    fast = [(verb, card, suit * bool(named)) for (verb, card, suit), (_, _, named) in zip(fast, slow, strict=True)]
    left = [sorted(deck.names[card] for card in unpack(hand)) for hand in hands]
    return (slow, [sorted(hand) for hand in now.hands]), (fast, left)


@pytest.mark.parametrize("game", GAMES)
def test_the_fast_path_follows_the_engine_move_for_move(game):
    reshuffled = 0
    for seed in range(250):
        match = seeded_match(game, seed)
        list(random_play(match, seed, seed % 5 * 40))
        view = match.view(match.round.turn)
        if view.legal and view.suit and not view.drawn and not isinstance(view.legal[0], Swap):
            slow, fast = both_ways(match)
            assert slow == fast, seed
            reshuffled += bool(match.round.reshuffles)
    assert reshuffled > 10


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_samples_agree_with_all_that_is_known_however_oddly_others_play(game, seed):
    for match in islice(random_play(seeded_match(game, seed), seed), 0, None, 7):
        view, deck = match.view(match.turn), deck_of(match.game, match.setup.rules)
        hands, pile = next(inference.samples(view, deck, Random(seed)))
        cards = [card for hand in hands for card in unpack(hand)] + pile
        assert ([hand.bit_count() for hand in hands], len(pile)) == (list(view.counts), view.draw_count)
        assert sorted([deck.names[card] for card in cards] + list(view.discards)) == sorted(match.game.deck.every_copy)
        assert decide(view, Random(seed), samples=3).move in view.legal


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1, 2, 4, 5, 7, 8, 10, 11, 13, 14])
def test_levels_and_reviews_work_under_house_rules(game, seed, monkeypatch):
    monkeypatch.setattr(expert, "default_samples", lambda seats: 2)
    for match in random_play(seeded_match(game, seed), seed, 120):
        view = match.view(match.turn)
        assert all(bot_named(name)(view, Random(0)) in view.legal for name in LEVELS + BASELINES)
    assert all(0 <= chance <= 1 for chance in review(match, 0, lambda *_: None, samples=2).chances)


def test_a_draw_makes_a_colour_unlikely_but_not_impossible():
    match = play(position("B1 B2", "G1 G2 G3 Y1", discard="R5", draw="Y9", turn=1), "draw", "pass")
    deck = deck_of(match.game, match.setup.rules)
    guesses = islice(inference.samples(match.view(0), deck, Random(0)), 2000)
    with_two_reds = sum((hands[1] & deck.in_suit[2]).bit_count() >= 2 for hands, _ in guesses)
    assert 0 < with_two_reds < 60


def average_held(match, wanted):
    """How many of the cards that `wanted` picks seat 0 takes seat 1 to hold."""
    deck = deck_of(match.game, match.setup.rules)
    cards = deck.where(map(wanted, deck.names))
    guesses = islice(inference.samples(match.view(0), deck, Random(0)), 1500)
    return sum((hands[1] & cards).bit_count() for hands, _ in guesses) / 1500


def test_a_pass_says_that_the_card_just_drawn_did_not_fit_either():
    match = play(position("B1 B2", "G1", discard="R5", draw="Y9", turn=1), "draw", "pass")
    assert average_held(match, lambda card: card[0] == "R") < 0.05


def test_a_named_colour_is_probably_held():
    match = play(position("R1 B2 B3", "W G1 G2 Y1 Y2", discard="R5"), "play R1", "play W G")
    greens, yellows = (average_held(match, lambda card, suit=suit: card[0] == suit) for suit in "GY")
    assert greens > 1.25 * yellows


@pytest.mark.parametrize("game", GAMES)
def test_the_cards_that_hard_really_held_explain_all_its_moves(game):
    for seed in range(30):
        match = Match(Setup(GAMES[game], 2 + seed % 3, 1, seed))
        given = list(match.round.hands[1])
        for _ in range(25):
            before = match.copy()
            match.apply(move := hard.choose(match.view(match.turn), Random(0)))
            if match.turn is None or match.round.reshuffles:
                match = before
                break
            kept = len(before.round.hands[1]) - (before.turn == 1 and isinstance(move, Play))
            given += match.round.hands[1][kept:]
        view, deck = match.view(0), deck_of(match.game)
        seen = clues.read(view, deck)[1]
        played = [card for _, _, card, _, _ in seen if card != clues.NO_CARD]
        spare = played + unpack(deck.pack(match.round.hands[1], sum(deck.bit[card] for card in played)))
        cards = [spare.pop([deck.names[card] for card in spare].index(name)) for name in given]
        assert clues.surprise(deck, picker_for(deck, len(view.counts)), seen, cards) == 0, seed


def test_the_expert_finds_a_forced_win():
    match = position("RS RR BS BR B1", "G1", discard="R5")
    while match.turn == 0:
        match.apply(bot_named("expert")(match.view(0), Random(0)))
    assert match.results[0].went_out == 0


def test_near_the_end_it_plays_for_the_match():
    """Fifty points would end this match, and nine would not."""
    view = position("W R1 G2 B3 Y3", "Y1", discard="R5", scores=[480, 470]).view(0)
    assert decide(view, Random(0), 400).move.card == "W"


@pytest.mark.parametrize(
    ("hand", "move", "better"),
    [("R1 R2", "play R1", "one"), ("R1", "draw", "play R1"), ("R1 R2 G7 B8 Y9", "play R1", "None")],
)
def test_blunders_are_marked_and_near_ties_are_not(hand, move, better):
    view = position(hand, "G1 G2 G3", discard="R5").view(0)
    for seed in range(3):
        assert str(judge(view, parse_move(view.game, move), Random(seed), lambda: None).better) == better
