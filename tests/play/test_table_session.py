"""The table's model, with no screen."""

from collections import Counter
from random import Random

import pytest

from lastcard.bots import expert, hard
from lastcard.bots.players import line_up
from lastcard.coach.hints import advise
from lastcard.engine.match import Match
from lastcard.engine.view import Moment
from lastcard.games import GAMES
from lastcard.play.starting import NewMatch, deal_quick_match
from lastcard.play.table import actions
from lastcard.play.table.match import MatchPolicy
from lastcard.play.table.policy import Confirm, GoTo
from lastcard.play.table.replay import CHECKPOINT_EVERY, ReplayPolicy, ReplaySeat
from lastcard.profile.counting import Origin
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record
from tests.games.test_one import EIGHTEEN
from tests.support.session import sitting
from tools.setups import new_match, play_sensibly, prepare_home, saved, saved_moves


@pytest.mark.parametrize("keys", ["2", ("enter",), ("right", "left", "enter"), ("down", "down", "down", "enter")])
async def test_a_card_is_played_by_its_number_or_by_arrows(table, keys):
    async with table() as player:
        await player.press(*keys)
        assert saved_moves() == ["play R7"]


@pytest.mark.parametrize(("keys", "move"), [("7", "B5"), ("07", "B5"), (("left", "0", "enter", "1", "enter"), "B1")])
async def test_a_number_plays_as_soon_as_it_can_mean_only_one_card_or_with_enter(table, keys, move):
    async with table(EIGHTEEN, discard="B0") as player:
        await player.press(*keys)
        assert saved_moves() == [f"play {move}"]


async def test_a_number_that_could_go_on_waits_and_a_wrong_one_says_so(table):
    async with table(EIGHTEEN, discard="B0") as player:
        await player.press("1")
        assert "Card 1_" in player.words
        await player.press("9")
        assert "There is no card 19" in player.words and saved_moves() == []


async def test_a_wild_can_be_taken_back_and_one_declared_before_its_colour(table):
    async with table("B2 W") as player:
        await player.press("2")
        assert "Name a colour" in player.words
        await player.press("escape")
        assert "Your turn" in player.words
        await player.press("2", "o", "y")
        assert saved_moves() == ["one", "play W Y"] and player.state.discard.named_suit == "Y"


async def test_a_card_that_does_not_fit_takes_back_the_one_that_was_picked(table):
    async with table(settings={"verify": True}) as player:
        await player.press("2", "1")
        assert "Your turn" in player.words and "You cannot play B2" in player.words


@pytest.mark.parametrize("verify", [False, True])
async def test_the_warning_to_declare_gives_key_and_cost_and_the_penalty_shows(table, verify):
    async with table("R7 B2", settings={"verify": verify}) as player:
        await player.press(*"2" * verify)
        assert "ONE first! Press O, or take 2 cards" in player.words
        await player.press("2")
        assert player.state.seats[0].badge.text == "FORGOT +2"


@pytest.mark.parametrize(("card", "seat", "badge"), [("RS", 1, "SKIPPED"), ("RD", 1, "+2"), ("RR", 0, "REVERSE")])
async def test_a_badge_tells_the_moment(table, card, seat, badge):
    async with table(f"{card} Y8 Y9", "G6 G7", "B6 B7") as player:
        await player.press("1")
        assert player.state.seats[seat].badge.text == badge


async def test_drawing_to_fit_stops_at_the_first_card_that_does(table):
    async with table("B1 B2", draw="Y1 G2 R9 Y4") as player:
        await player.press("f", "f")
        assert saved_moves() == ["draw"] * 3 and "fits already" in player.words
        assert player.state.hand.cards[player.state.hand.cursor].card == "R9"


async def test_pointing_at_a_card_changes_the_hand_and_the_prompt_and_no_other_part(table):
    async with table() as player:
        before = player.state
        await player.do(actions.POINT, 2)
        changed = [name for name, part in vars(player.state).items() if part != getattr(before, name)]
        assert changed == ["turn", "hand", "prompt"] and "Red Skip: Mabel misses a turn." in player.words


@pytest.mark.parametrize("key", ["h", "u", "+"])
async def test_nothing_that_is_said_at_the_end_hides_the_final_question(table, key):
    async with table("B1 B2", "R7", turn=1, target=1) as player:
        player.session.policy.seat.proceed(player.state.update.revision)
        await player.press(key)
        await player.see("Play another match?")
        await player.press(key)
        await player.until(lambda: key == "h" or player.state.turn.note)
        assert "Play another match?" in player.words and "Hints are" not in player.words


async def test_a_result_asks_nothing_in_its_first_moment(table):
    async with table("R7", target=10, result_seconds=60) as player:
        assert await player.press("1", "space", "y") is None
        assert "You win the match" in player.words and "another match" not in player.words
    async with table("R7", target=10) as player:
        assert isinstance(await player.press("1", "y"), GoTo)


async def test_a_hint_in_a_match_that_counts_is_asked_about_once(paths):
    prepare_home()
    profile = Profile(paths)
    async with sitting(MatchPolicy(profile, deal_quick_match(profile, NewMatch(GAMES["eights"], seed=1)))) as player:
        await player.see("Your turn")
        question = await player.press("h")
        assert isinstance(question, Confirm) and not saved().hinted
        await player.do(question.action, True)
        await player.see("Hint:")
        assert saved().hinted and await player.press("h") is None


def finished_record():
    *_, match = play_sensibly(new_match(seats=3, target=200))
    return Record(match, line_up(["Max"], 3, "normal", 1))


async def test_a_replay_shows_every_moment_as_it_was_from_either_direction(paths):
    record = finished_record()
    views = [match.view(0) for match, _ in record.match.retrace()]
    async with sitting(ReplayPolicy(Profile(paths), record)) as player:
        for index in (*range(len(views) - 1, 0, -7), *range(1, 40)):
            await player.do(actions.GO_TO_MOVE, index)
            await player.until(lambda index=index: player.state.update.revision == index)
            assert player.state.update.view == views[index]


async def test_a_late_step_in_a_replay_plays_no_more_moves_than_an_early_one(monkeypatch):
    replay, calls, apply = ReplaySeat(finished_record(), Moment(0, 0)), Counter(), Match.apply
    replay.go_to(replay.last)
    monkeypatch.setattr(Match, "apply", lambda match, move: (calls.update([replay.index]), apply(match, move)))
    for index in range(replay.last, 0, -1):
        replay.go_to(index)
    assert replay.last > 10 * CHECKPOINT_EVERY and max(calls.values()) < CHECKPOINT_EVERY


@pytest.fixture(scope="module")
def cornered():
    """Return a match of Crazy Eights in which the expert, in seat 0, is about to draw on purpose against the odds."""
    for seed in range(50):
        match, rng = new_match("eights", 2, seed), Random(1)
        while match.turn is not None:
            view = match.view(match.turn)
            move = (hard if match.turn else expert).choose(view, rng)
            if match.turn == 0 and view.is_draw_at_will(move) and 0 < advise(view).quest.chance < 0.1:
                return match
            match.apply(move)
    raise AssertionError("the expert never drew against the odds")


@pytest.mark.parametrize("key", ["f", "enter"])
async def test_one_key_draws_for_the_cards_that_the_hint_names_and_stops_at_the_first(paths, cornered, key):
    prepare_home(pause=9)
    profile = Profile(paths)
    match = profile.saves.new(Record(cornered.copy(), line_up(["Max"], 2, "hard")), Origin.FROM_A_FILE)
    async with sitting(MatchPolicy(profile, match)) as player:
        await player.press("h")
        await player.see("Hint: draw", "Draw until you get")
        held, wanted = len(player.state.hand.cards), player.state.turn.quest.wanted
        assert player.state.hand.cursor is None
        await player.press(key)
        *passed_over, last = player.state.update.view.hand[held:]
        assert passed_over and last in wanted and not set(passed_over) & set(wanted)
        assert player.state.hand.cards[player.state.hand.cursor].card == last


async def test_a_second_press_of_hint_counts_the_cards_and_a_third_goes_back(table):
    async with table("R1 W G3", "G1 G2", turn=1, moves=["draw", "pass"]) as player:
        await player.press("h")
        await player.see("Hint: play")
        await player.press("h")
        assert "Unseen: B 25, G 24, R 23, Y 25, wild 7.\nMabel seems to lack R." in player.words
        await player.press("h")
        assert "Hint: play" in player.words
