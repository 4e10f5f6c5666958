"""What a review judges. These hold for any network that plays well."""

import json
from dataclasses import replace
from math import inf

import pytest

from lastcard.arena.match import Entrant, entrant_named, play_match
from lastcard.bots.learnt.network import network_name
from lastcard.bots.players import line_up
from lastcard.coach import wording
from lastcard.coach.exercise import Exercise
from lastcard.coach.judge import Judgement, NotCoached
from lastcard.coach.reasons import Habit
from lastcard.coach.review import Decision, Review, review
from lastcard.coach.standards import in_bands, level_like
from lastcard.coach.verdict import Finding
from lastcard.engine.errors import Illegal
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import DECLARE, DRAW, Play
from lastcard.games import GAMES
from lastcard.storage.record import Record, encode
from tests.games.trio import TRIO
from tests.support.commands import run
from tools.setups import new_match, position, position_file


def judged(match):
    return [str(choice.judgement.move) for choice in review(match, 0).choices]


def against_hard(first, **setup):
    match = new_match(**setup)
    play_match(match, [first] + [entrant_named("hard")] * (match.setup.seats - 1), 0)
    return match


def test_drawing_instead_of_going_out_is_a_mistake():
    (mistake,) = review(position("R1", "GS W4", discard="R5", moves=["draw"]), 0).mistakes
    assert (mistake.judgement.move, mistake.judgement.better) == (DRAW, Play("R1"))


def test_the_needless_draws_of_one_turn_are_one_mistake_and_no_habit():
    result = review(position("RS R1", "G1", discard="R5", draw="RR RD B1", moves=["draw"] * 3), 0)
    dear = [choice for choice in result.choices if choice.is_mistake]
    assert len(dear) > 1 and result.mistakes == [max(dear, key=lambda choice: choice.judgement.points)]
    assert {lesson.times for lesson in result.habits} == {1}


def test_nothing_is_held_against_a_player_once_the_expert_itself_has_given_up_on_the_network(monkeypatch):
    match = against_hard(entrant_named("random"), target=1)
    assert review(match, 0).habits
    monkeypatch.setattr("lastcard.coach.judge.STALEMATE_EVENTS", -1)
    assert not review(match, 0).habits


@pytest.mark.parametrize(("game", "is_taught"), [("one", False), ("eights", True)])
def test_counting_cards_is_taught_only_in_the_game_where_it_pays(game, is_taught):
    result = review(against_hard(entrant_named("hard"), game=game, seats=2, target=300), 0)
    assert any(not choice.is_best and choice.reason.habit is Habit.COUNTING_CARDS for choice in result.choices)
    assert (Habit.COUNTING_CARDS in [lesson.habit for lesson in result.habits]) == is_taught


def test_needless_draws_in_two_turns_are_two_mistakes():
    moves = ["draw", "pass", "play R6", "draw"]
    result = review(position("R1", "R6 G1 G2", discard="R5", draw="RS B1", moves=moves), 0)
    assert {mistake.number for mistake in result.mistakes if mistake.judgement.move == DRAW} == {1, 4}


def test_throwing_away_a_sure_win_of_a_few_points_is_a_mistake():
    (mistake,) = review(position("RS R1", "R9", discard="R5", moves=["one", "play R1"]), 0).mistakes
    assert mistake.judgement.better == Play("RS")


def test_at_two_seats_of_one_a_middling_gap_is_no_mistake_while_the_player_holds_many_cards():
    result = review(against_hard(entrant_named("easy"), seats=2, target=200), 0)
    middling = [choice for choice in result.choices if len(choice.view.hand) > 2 and 7 <= choice.judgement.points < 14]
    assert middling and result.mistakes
    assert not any(choice in result.mistakes for choice in middling)


def test_playing_a_card_is_no_mistake_where_the_expert_would_draw_at_will():
    result = review(against_hard(entrant_named("normal"), game="eights", seats=2, target=200), 0)
    not_drawn = [choice for choice in result.choices if choice.judgement.best == DRAW and choice.view.playable]
    assert any(choice.judgement.points >= 14 for choice in not_drawn)
    assert not any(choice in result.mistakes for choice in not_drawn)


@pytest.mark.parametrize("colour", "RYGB")
def test_any_colour_is_best_with_a_last_wild(colour):
    result = review(position("W", "GS W4", discard="R5", moves=[f"play W {colour}"]), 0)
    assert [choice.judgement.points for choice in result.choices] == [0]


@pytest.mark.parametrize(
    ("hands", "keys", "choices"),
    [
        (("B1 B2 B3", "G1"), {"moves": ["draw"]}, []),
        (("B1 B2 B3", "G1"), {"draw": "Y1", "moves": ["draw", "pass"]}, ["pass"]),
        (("R1 B2", "G1"), {"moves": ["one", "play R1"]}, ["play R1"]),
        (("W B2 B3", "G1"), {"moves": ["play W B"]}, ["play W B"]),
        (
            ("B1 B2", "W4 G1 G2"),
            {"rules": ["challenge"], "turn": 1, "moves": ["play W4 G", "challenge"]},
            ["challenge"],
        ),
        (("R7 B2 B3", "G1", "G2"), {"rules": ["seven-zero"], "moves": ["play R7", "swap 2"]}, ["play R7", "swap 2"]),
        (("R5 B2 B3", "G1", "G2"), {"rules": ["jump-in"], "turn": 1, "moves": ["jump 0 R5"]}, ["jump 0 R5"]),
        (("R5 B2 B3", "G1", "G2"), {"rules": ["jump-in"], "turn": 1, "moves": ["draw"]}, ["None"]),
        (("R1 B2 B3", "G1", "R5 G2 G3"), {"rules": ["jump-in"], "moves": ["jump 2 R5"]}, []),
    ],
)
def test_every_real_choice_is_judged_and_nothing_else(hands, keys, choices):
    assert judged(position(*hands, discard="R5", **keys)) == choices


@pytest.mark.parametrize("game", GAMES)
def test_the_expert_gives_nothing_away_and_careless_play_shows_mistakes(game):
    careful = review(against_hard(entrant_named("expert"), game=game, seats=2, target=50), 0)
    assert (careful.best_moves, careful.points_a_move, careful.play) == (len(careful.choices), 0, 0)
    careless = review(against_hard(entrant_named("random"), game=game, seats=2, target=50), 0)
    assert careless.mistakes and careless.play < 0
    assert not careful.mistakes and not careful.lessons
    assert careless.lessons and careless.level in ("easy", "normal", None)
    assert -careless.play <= careless.chances[0]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seats", [2, 4])
def test_a_level_is_named_only_once_enough_matches_point_to_it(game, seats):
    network, flawless = network_name(GAMES[game], seats), in_bands([0] * 5)
    assert level_like(network, [flawless]) is None
    assert level_like(network, [flawless] * 20) == "expert"
    assert level_like(network, [in_bands([0, 1, 3, 8, 8])] * 20) == "easy"


def reviewed_with_losses(*losses):
    view = position("R1 R2 B3", "G1 G2 G3", discard="R5").view(0)
    choices = [
        Decision(replace(view, hand_number=hand), 1, 1, Judgement(DRAW, Play("R1"), points, 0.2, points / 100))
        for hand, points in enumerate(losses, 1)
    ]
    return Review(tuple(choices), (0.25, 0.2, 0), (0,), None)


def test_small_losses_of_one_kind_add_up_to_a_lesson_with_the_dearest_as_its_example():
    result = reviewed_with_losses(1, 2.5, 0.2, 2)
    (lesson,) = result.lessons
    assert not result.mistakes
    assert (lesson.habit, len(lesson.choices), lesson.points) == (Habit.PLAYING_WHAT_FITS, 3, 5.5)
    assert lesson.example is result.choices[1]


@pytest.mark.parametrize(("losses", "is_praised"), [((0, 0, 0), True), ((0.6, 0.6, 0.6), False), ((), False)])
def test_only_good_play_is_praised(losses, is_praised):
    assert ("Well played!" in " ".join(wording.closing_words(reviewed_with_losses(*losses)))) == is_praised


def test_the_players_share_is_never_more_than_they_had():
    assert reviewed_with_losses(*[15] * 10).percentages == (0, -25)


def test_a_forgotten_declaration_is_listed_even_where_a_draw_was_best(monkeypatch):
    def draw_is_best(view, move):
        return Judgement(move, DRAW, 9 if DECLARE in view.legal else 5, 0.4, 0.1, DECLARE in view.legal, inf)

    monkeypatch.setattr("lastcard.coach.review.judge", draw_is_best)
    (slip,) = review(position("R1 B2", "G1", discard="R5", moves=["play R1"]), 0).mistakes
    assert (slip.judgement.better, slip.judgement.points) == (DECLARE, 4)


def test_json_has_the_lessons(tmp_path, capsys):
    path = tmp_path / "match.json"
    match = against_hard(entrant_named("random"), seats=2, target=50)
    path.write_bytes(encode(Record(match, line_up(["Max"], 2, "hard"))))
    lesson = json.loads(run(capsys, "review", path, "--json")[1])["lessons"][0]
    assert lesson["cost"] >= lesson["example"]["cost"] > 0
    text = run(capsys, "review", path)[1]
    assert lesson["advice"] in text and lesson["example"]["reason"] in text


@pytest.mark.parametrize(("game", "preset"), [(game.key, name) for game in GAMES.values() for name in game.presets])
def test_chances_run_from_an_even_share_to_the_result(game, preset):
    first_legal = Entrant("first", lambda view, rng: view.legal[0])
    match = against_hard(first_legal, game=game, target=50, rules=GAMES[game].presets[preset])
    result = review(match, 0)
    assert (result.chances[0], result.chances[-1]) == (0.25, (0 in match.winners) / len(match.winners))
    assert len(result.chances) == 1 + len(result.choices) + len(match.results)
    assert len(result.deals) == len(match.moves)
    assert all(match.as_it_was(choice.moment).view(0) == choice.view for choice in result.choices[::10])


def test_a_game_without_a_network_gets_a_polite_message():
    with pytest.raises(NotCoached, match="has not learnt this game"):
        review(Match(Setup(TRIO, 2, 25, 0)), 0)


def test_json_has_the_figures_and_the_reason(tmp_path, capsys):
    path = position_file(tmp_path, "R1", "GS W4", discard="R5", moves=["draw"])
    result = json.loads(run(capsys, "review", path, "--json")[1])
    (mistake,) = result["mistakes"]
    assert (result["choices"], result["best_moves"], result["level"]) == (1, 0, None)
    assert result["points_a_move"] == pytest.approx(mistake["cost"], abs=0.06)
    assert (mistake["hand"], mistake["move_number"], mistake["move"], mistake["better"]) == (1, 1, "draw", "play R1")
    assert mistake["reason"] in run(capsys, "review", path)[1]


def test_an_exercise_wants_the_declaration_and_shows_no_hidden_card():
    exercise = Exercise(position("RS R1", "W4", discard="R5"), 0, line_up(["Max"], 2, "hard"), "Try again")
    with pytest.raises(Illegal, match="do not hold"):
        exercise.attempt(Play("B1"))
    assert not exercise.attempt(DRAW).is_right
    assert exercise.view.hand == ("RS", "R1")
    assert exercise.attempt(Play("RS")).finding is Finding.FORGOT
    assert exercise.attempt(DECLARE) is None and not exercise.solved
    assert exercise.attempt(exercise.answer().best).is_right and exercise.finished and not exercise.solved
