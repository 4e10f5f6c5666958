"""The review of a match, and trying a mistake again."""

import threading

import pytest

from lastcard.bots.players import line_up
from lastcard.coach.judge import Judgement
from lastcard.coach.reasons import Habit
from lastcard.coach.review import Decision, Review
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import DRAW, Play
from lastcard.engine.view import Moment
from lastcard.play.table import policy
from lastcard.storage.record import Record
from lastcard.ui.coach import review as review_screen
from lastcard.ui.messages import Go
from tests.games.trio import TRIO
from tests.support.pilot import SIZES, playing
from tools.setups import position, prepare_home

CHANCES = (0.5, 0.52, 0.41, 0.45, 0.55, 0.6, 0.58, 0.62, 0.44, 0.4, 0.43, 0.3, 0.26, 0.2, 0.12, 0)


@pytest.fixture(autouse=True)
def registered():
    prepare_home()


def record_of(match):
    return Record(match, line_up(["Max"], match.setup.seats, "normal"))


@pytest.fixture
def two_mistakes(monkeypatch):
    return fix_two_mistakes(monkeypatch)


def fix_two_mistakes(monkeypatch):
    """Return a record whose review is fixed, so that no picture depends on the network."""
    moves = ["play W R", "play R3", "draw"]
    match = position("B2 B9 R7 W", "R3 G1 G2 G4 Y6 Y7", discard="R5", draw="Y4", moves=moves)
    wasted_wild = Judgement(Play("W", "R"), Play("R7"), 14, 0.41, 0.11)
    needless_draw = Judgement(DRAW, Play("R7"), 9, 0.44, 0.18)
    choices = (
        Decision(match.as_it_was(Moment(0, 0)).view(0), 1, 2, wasted_wild),
        Decision(match.as_it_was(Moment(0, 2)).view(0), 3, 8, needless_draw),
    )
    monkeypatch.setattr(review_screen, "review", lambda *_: Review(choices, CHANCES, (0, 5, 11), "normal"))
    return record_of(match)


async def open_review(player, record):
    player.app.post_message(Go(policy.ReviewOf(record)))
    await player.see("TRY AGAIN")
    await player.see("You chose to")


@pytest.mark.parametrize("size", SIZES)
async def test_a_mistake_is_shown_as_cards_and_opens_the_replay_there(two_mistakes, size):
    async with playing(size=size) as player:
        await open_review(player, two_mistakes)
        await player.click("-9 pts")
        await player.see("You chose to draw.")
        await player.click("REPLAY FROM HERE")
        await player.until(lambda: player.app.shown)
        assert set(player.app.shown.view.hand) == {"B2", "B9", "R7"} and player.app.shown.my_turn


async def test_the_chart_and_the_keys_choose_a_mistake(two_mistakes):
    async with playing() as player:
        await open_review(player, two_mistakes)
        await player.click("▽")
        await player.see("You chose to draw.")
        await player.press("up")
        await player.see("You chose to play Wild")
        await player.press("r")
        await player.see("Replay: hand 1, move 0")


async def test_trying_again_judges_each_choice_and_marks_the_mistake_solved():
    async with playing() as player:
        await open_review(player, record_of(position("R1", "GS W4", discard="R5", moves=["draw"])))
        await player.click("TRY AGAIN")
        await player.see("What is the best move?")
        await player.press("p")
        await player.see("Draw a card before you pass")
        await player.press("d")
        await player.see("Not that one")
        await player.click_widget("HandCard")
        await player.see("The best move!")
        await player.press("enter")
        await player.see("solved")


async def test_escape_takes_a_wild_back_before_it_leaves_the_table(two_mistakes):
    async with playing() as player:
        await open_review(player, two_mistakes)
        await player.press("enter")
        await player.see("What is the best move?")
        await player.press("4")
        await player.see("Name a colour")
        await player.press("escape")
        await player.see("What is the best move?")
        await player.press("escape")
        await player.see("Worth another look")


async def test_a_lesson_shows_its_advice_and_its_example_can_be_tried_again(monkeypatch):
    match = position("R1 R2 B3", "G1 G2 G3", discard="R5", draw="Y4", moves=["draw"])
    view = match.as_it_was(Moment(0, 0)).view(0)
    choices = tuple(Decision(view, 1, step, Judgement(DRAW, Play("R1"), step, 0.4, 0.01)) for step in (2, 3))
    monkeypatch.setattr(review_screen, "review", lambda *_: Review(choices, CHANCES, (0,), None))
    async with playing() as player:
        await open_review(player, record_of(match))
        await player.see(Habit.PLAYING_WHAT_FITS.title)
        await player.see("-5 pts")
        await player.see("Every card that you")
        await player.press("a")
        await player.see("What is the best move?")


async def test_a_jump_that_was_let_go_can_be_tried_again():
    match = position("R5", "GS W4 W4 W", "G2 W W W4", discard="R5", rules=["jump-in"], turn=1, moves=["draw"])
    async with playing() as player:
        await open_review(player, record_of(match))
        await player.press("a")
        await player.click("LET IT GO")
        await player.see("Not that one")
        await player.click_widget("HandCard")
        await player.see("The best move!")
        await player.press("escape")
        await player.see("solved")


async def test_a_game_without_a_network_gets_a_polite_message():
    async with playing() as player:
        player.app.post_message(Go(policy.ReviewOf(record_of(Match(Setup(TRIO, 2, 25, 0))))))
        await player.see("the coach has not learnt this game")


async def test_any_key_leaves_a_review_that_is_not_ready(two_mistakes, monkeypatch):
    left = threading.Event()
    monkeypatch.setattr(review_screen, "review", lambda *_: left.wait())
    async with playing() as player:
        player.app.post_message(Go(policy.ReviewOf(two_mistakes)))
        await player.see("Reviewing")
        await player.press("space")
        await player.see("MATCHES")
    left.set()


async def test_a_click_on_the_top_bar_counts_though_the_review_arrives_meanwhile(two_mistakes, monkeypatch):
    is_pressed, review = threading.Event(), review_screen.review
    monkeypatch.setattr(review_screen, "review", lambda *details: is_pressed.wait() and review(*details))
    async with playing() as player:
        player.app.post_message(Go(policy.ReviewOf(two_mistakes)))
        await player.see("Reviewing")
        place = player.find("Help")
        await player.mouse(1, at=place)
        is_pressed.set()
        await player.see("TRY AGAIN")
        await player.mouse(-1, at=place)
        await player.see("turn the page")
