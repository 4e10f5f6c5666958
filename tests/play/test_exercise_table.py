import pytest

from lastcard.bots.players import line_up
from lastcard.coach.exercise import Exercise
from lastcard.play.choice import ChoiceStage
from lastcard.play.puzzle_run import PuzzleRun
from lastcard.play.puzzle_sets import PuzzleSet
from lastcard.play.table import actions
from lastcard.play.table.exercise import ExercisePolicy
from lastcard.play.table.session import TableSession
from lastcard.profile.paths import user_paths
from lastcard.profile.profile import Profile
from lastcard.storage.modes import QUICK
from tools.setups import position


async def trying_again(match, mode=QUICK):
    exercise = Exercise(match, 0, line_up(["Ada"], 2, "hard"), "Try again", mode)
    return exercise, await TableSession.open(ExercisePolicy(Profile(user_paths()), exercise), 0)


async def do(session, *wanted):
    for action in wanted:
        session.do(action)
        session.receive(await anext(session.messages))


@pytest.mark.parametrize(("mode", "verifies"), [("", True), (QUICK, False)])
async def test_trying_again_verifies_only_if_the_match_did(mode, verifies):
    _, session = await trying_again(position("R1", "G2", discard="R5"), mode)
    session.do(actions.PICK, 0)
    assert (session.turn.stage is ChoiceStage.VERIFY) == verifies


async def test_enter_presses_the_bright_button_and_a_move_that_was_shown_is_not_solved():
    exercise, session = await trying_again(position("RS R1", "G2", discard="R5"))
    await do(session, actions.SHOW_ANSWER, actions.PICK_LIT)
    assert session.turn.view.declared
    await do(session, actions.SHOW_ANSWER, actions.PICK_LIT)
    assert session.state.prompt.title == "The best move!" and "not solved" in session.state.prompt.footnote
    assert not exercise.solved


async def test_enter_draws_when_that_was_shown_and_a_finished_puzzle_takes_no_move():
    profile = Profile(user_paths())
    run = PuzzleRun(profile, PuzzleSet.read("dig"))
    run.go_on()
    session = await TableSession.open(ExercisePolicy(profile, run.exercise, run), 0)
    held = len(session.turn.view.hand)
    await do(session, actions.SHOW_ANSWER, actions.PICK_LIT)
    assert len(session.turn.view.hand) == held + 1
    while not run.exercise.finished:
        session.policy.seat.submit(run.exercise.answer().best, 0)
        session.receive(await anext(session.messages))
    assert not session.can(actions.DRAW) and not session.can(actions.SHOW_ANSWER)
    await do(session, actions.ONCE_MORE)
    assert len(session.turn.view.hand) == held and session.can(actions.DRAW)
