"""At every prompt and dialog, a doubled Enter or click does no more than a single one."""

from itertools import cycle

import pytest

from lastcard.engine.events import move_behind
from lastcard.games import GAMES
from lastcard.play.lesson import start_lesson
from lastcard.play.puzzle_sets import PuzzleSet
from lastcard.profile.profile import Profile
from tests.support.histories import keep, unfinished
from tests.support.pilot import A_WHILE, button_event, key_event, playing
from tools.setups import prepare_home, saved_moves

TIMINGS = ("at once", "apart", "handled late")


async def double(player, button, timing):
    """Press Enter twice, or click twice on a button."""
    await player.see(button or "")
    at = button and player.find(button)
    for gap in (A_WHILE, 0 if timing == "at once" else 0.15):
        player.send(*([button_event(1, at), button_event(-1, at)] if at else [key_event("enter")]), after=gap)
        if timing == "handled late":
            await player.settle()
    await player.settle()


def cases(*rows):
    """Each prompt gets Enter and a click, and the timings take turns."""
    timings = cycle(TIMINGS)
    return [(keys, button, next(timings), *rest) for keys, buttons, *rest in rows for button in buttons]


@pytest.mark.parametrize(
    ("keys", "button", "timing", "screen", "cards"),
    cases(
        ([], [None, "[2]"], "TableScreen", 3),
        ([], ["DRAW"], "TableScreen", 5),
        (["4"], [None, "RED"], "TableScreen", 3),
        (["q", "right"], [None, " NO "], "TableScreen", 4),
        (["x"], [None, "bytes free"], "TableScreen", 4),
        (["f1"], [None, "The aim"], "TableScreen", 4),
        (["f2"], [None, "Back"], "TableScreen", 4),
        (["f3"], [None, "DONE"], "TableScreen", 4),
        (["j"], [None, "CANCEL"], "TableScreen", 4),
        ([], ["Scores"], "ScoresScreen", 4),
    ),
)
async def test_at_the_table(table, keys, button, timing, screen, cards):
    """The turn comes straight back, so that a second press would find something to play."""
    async with table("RS RS RR W", "R1 B1 G1 Y1 R2", draw="Y2 Y3 Y4", settings={"pause": 0}) as player:
        await player.press(*keys)
        await double(player, button, timing)
        await player.until(lambda: type(player.app.screen).__name__ == screen)
        await player.until(lambda: player.app.shown.my_turn)
        assert len(player.app.shown.view.hand) == cards


@pytest.mark.parametrize("timing", TIMINGS)
async def test_yes_to_verifying_plays_the_card_and_nothing_else(table, timing):
    async with table("RS RS RR", settings={"pause": 0, "verify": True}) as player:
        await player.press("1")
        await double(player, "YES", timing)
        await player.see("Your turn")
        assert saved_moves() == ["play RR"] and len(player.app.screen_stack) == 2


@pytest.mark.parametrize(
    ("keys", "button", "timing", "shown"),
    cases(
        (["o"], [None, "YES"], "cut"),
        (["o", "h"], [None, "DONE"], "Parameters okay?"),
        (["o", "up"], [None], "Parameters okay?"),
        (["s"], [None, "Back"], "CIRCUIT"),
        (["a", "d"], [None, " NO "], "DELETE"),
        ([], ["STATS"], "Statistics"),
        ([], ["CIRCUIT"], "1. The Back Garden"),
    ),
)
async def test_away_from_the_table(paths, keys, button, timing, shown):
    prepare_home(pause=9)
    keep(paths, unfinished())
    async with playing() as player:
        await player.press(*keys)
        await double(player, button, timing)
        await player.until(lambda: player.app.shown.cut if shown == "cut" else player.shows(shown))
        assert shown == "cut" or not player.app.shown


async def test_an_enter_from_before_the_turn_came_plays_nothing(table):
    async with table() as player:
        early = key_event("enter")
        early.time -= A_WHILE
        player.app.post_message(early)
        await player.press("d")
        await player.see("You draw")
        assert saved_moves() == ["draw"]


@pytest.mark.parametrize(("button", "timing"), [(None, "apart"), ("NEXT HAND", "handled late")])
async def test_at_a_result(table, button, timing, monkeypatch):
    monkeypatch.setattr("lastcard.play.table.session.ANSWER_SECONDS", 60)  # A busy machine saves slowly.
    async with table("R7", dealer=0, settings={"pause": 0}) as player:
        await player.press("1")
        await player.see("Press any key")
        # The deal may bring a prompt up by itself. That must be dated by the player's clock, which runs ahead.
        player.app.type_ahead.note_prompt()
        monkeypatch.setattr("lastcard.ui.terminal.type_ahead.get_time", lambda: player._clock + 0.01)
        await double(player, button, timing)
        await player.until(lambda: player.app.shown.view.hand_number == 2 and player.app.shown.my_turn)
        assert not any(event.seat == 0 and move_behind(event) for event in player.app.shown.view.history)


async def test_in_a_lesson(paths):
    prepare_home()
    profile = Profile(paths)
    async with playing(start_lesson(profile, GAMES["one"]), profile=profile) as player:
        await double(player, None, "apart")
        await player.until(lambda: player.app.shown.my_turn and len(saved_moves()) > 1)
        assert len(saved_moves()) == 2


async def test_at_a_puzzle_the_verdict_is_not_skipped():
    async with playing(PuzzleSet.read("one")) as player:
        first = player.app.screen
        await player.press("i")
        await player.see("Best:")
        await double(player, None, "apart")
        assert player.app.screen is first
