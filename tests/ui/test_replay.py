from datetime import UTC, datetime

import pytest

from lastcard.bots.players import line_up
from lastcard.play.daily import todays_match
from lastcard.play.table import actions, replay
from lastcard.play.table.policy import ReplayOf
from lastcard.profile.match_files import MatchFile
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record, open_file
from lastcard.ui.messages import Go
from tests.support.pilot import playing
from tools.setups import position, prepare_home, saved, saved_moves


@pytest.fixture(autouse=True)
def registered():
    prepare_home()


async def open_replay(player, paths, match):
    record = Record(match, line_up(["Max"], match.setup.seats, "normal"), datetime(2026, 1, 1, tzinfo=UTC))
    MatchFile(paths.matches).write(record)
    player.app.post_message(Go(ReplayOf(record)))
    await player.see("Replay: hand 1, move 0")


def short_game():
    return position("R1 B1 B2", "G1", discard="R5", draw="Y4", target=1, moves=["play R1", "play G1"])


async def test_a_replay_steps_shows_all_hands_exports_and_plays_on(paths):
    async with playing() as player:
        await open_replay(player, paths, short_game())
        await player.press("end")
        await player.see("Mabel wins the match")
        await player.click(" ◀ ")
        await player.see("move 1")
        await player.press("a")
        await player.see("G1")
        await player.press("e")
        await player.see("Saved as")
        assert open_file(next(paths.positions.iterdir())).match.round.hands == [["B1", "B2"], ["G1"]]
        await player.press("left", "p")
        await player.see("Your turn")
        assert (saved().practice, saved_moves(), len(Profile(paths).saves.listed())) == (True, [], 2)


async def test_the_timeline_goes_to_a_move_and_autoplay_runs_to_the_end(paths, monkeypatch):
    monkeypatch.setattr(replay, "AUTOPLAY_SECONDS", 0.01)
    async with playing() as player:
        await open_replay(player, paths, short_game())
        await player.click_widget("Timeline")
        await player.see("move 1 of 2")
        await player.press("home")
        await player.click("GO")
        await player.see("move 2 of 2")
        await player.see(" GO ")


async def test_an_unfinished_replay_keeps_hands_hidden(paths):
    async with playing() as player:
        await open_replay(player, paths, position("B7", "G1", discard="R5"))
        await player.press("a")
        await player.see("Hands stay hidden")
        assert "G1" not in player.text


async def test_the_counted_daily_says_so_and_cannot_be_scouted_or_undone_by_a_slip(paths):
    async with playing(todays_match(Profile(paths))) as player:
        table = player.app.screen
        await player.until(lambda: table.shown.my_turn or table.session.do(actions.PROCEED))
        await player.see("daily · to 100")
        await player.press("d")
        await player.see("You draw")
        await player.press("u")
        await player.see("try would become practice")
        await player.press("n")
        player.app.post_message(Go(ReplayOf(saved())))
        await player.see("Replay:")
        await player.press("e", "p")
        await player.see("Finish the daily match first")
        assert not paths.positions.exists() and len(Profile(paths).saves.listed()) == 1
