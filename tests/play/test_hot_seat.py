"""Several people at one keyboard."""

import subprocess
from pathlib import Path
from random import Random

import pytest

from lastcard.bots import hard
from lastcard.bots.players import Player
from lastcard.engine.view import ONLOOKER
from lastcard.games import GAMES
from lastcard.play.actions import QUIT
from lastcard.play.starting import NewMatch, another_match, deal_new_match
from lastcard.play.table import actions
from lastcard.play.table.match import policy_for
from lastcard.profile.counting import Origin
from lastcard.profile.profile import Profile
from lastcard.profile.statistics import stats
from lastcard.storage.record import Record, open_file
from tests.support.pilot import playing
from tests.support.session import sitting
from tools.pty import LASTCARD, Pty
from tools.setups import position, prepare_home, saved, saved_moves


def ann_and_bob(paths):
    prepare_home(name="Ann", verify=False)
    profile, match = Profile(paths), position("R1 R2 G3", "R7 B8 B9", discard="R5")
    return profile, profile.saves.new(Record(match, (Player("Ann"), Player("Bob")), hot_seat=True), Origin.DEALT)


@pytest.mark.parametrize(("game", "rules"), [("one", "seven-zero, jump-in"), ("eights", "draw-three")])
async def test_a_hand_shows_only_from_its_owners_key_to_the_end_of_their_turn(paths, game, rules):
    own = "" if game == "one" else "eights_"
    prepare_home(name="Ann", friends="Bob", pause=0, **{f"{own}points": 1, f"{own}opponents": 3, f"{own}rules": rules})
    profile = Profile(paths)
    match = deal_new_match(profile, NewMatch(GAMES[game], seed=5, people=3))
    async with sitting(policy_for(profile, match)) as table:
        wake, allowed, seen = table.session.on_change, [ONLOOKER], set()

        def check(state):
            view = state.turn.view
            assert view.seat in (ONLOOKER, allowed[0]) and (view.seat != ONLOOKER or not state.hand.cards)
            allowed[0] = view.seat
            seen.add(view.seat)
            wake(state)

        table.session.on_change = check
        while not (update := table.state.update).view.winners:
            if update.my_turn:
                table.session.carry_on(hard.choose(update.view, Random(0)))
            else:
                allowed[0] = update.view.turn if update.behind_curtain else ONLOOKER
                await table.do(actions.PROCEED)
            await table.until(lambda: table.state.update is not update)
    assert seen == {ONLOOKER, 0, 1, 2} and update.names[:3] == ("Ann", "Bob", "Player 3")
    assert stats(profile.saves.summaries()).total.matches == 0
    assert another_match(profile, saved()).people == 3


async def test_neither_a_hint_nor_an_undo_nor_resuming_shows_a_hand(paths):
    profile, match = ann_and_bob(paths)
    async with sitting(policy_for(profile, match)) as table:
        await table.see("Ann's turn")
        assert not table.session.can(actions.HINT)
        await table.press("space")
        await table.see("Your turn, Ann")
        await table.press("2")
        await table.see("Bob's turn")
        await table.press("space")
        await table.see("Your turn, Bob")
        await table.press("u")
        await table.see("Ann's turn")
        assert (table.state.hand.cards, saved_moves()) == ((), [])
    async with sitting(policy_for(profile, profile.saves.latest_unfinished())) as table:
        assert (table.state.curtain, table.state.hand.cards) == ("Ann's turn", ())


async def test_crazy_eights_has_one_exit_at_the_curtain(paths):
    profile, match = Profile(paths), position("2H 3H", "4S 5S", discard="9H", game="eights")
    record = Record(match, (Player("Ann"), Player("Bob")), hot_seat=True)
    async with sitting(policy_for(profile, profile.saves.new(record, Origin.DEALT))) as table:
        session = table.session
        assert session.state.curtain.endswith("'s turn")
        assert [each.action for each in (*session.policy.buttons, *session.state.prompt.buttons)].count(QUIT) == 1


async def test_a_key_meant_for_the_last_turn_does_not_lift_the_curtain(paths):
    async with sitting(policy_for(*ann_and_bob(paths)), result_seconds=600) as table:
        await table.press("space")
        await table.see("Your turn, Ann")
        await table.press("2")
        await table.see("Bob's turn")
        assert not table.session.can(actions.PROCEED)


async def test_the_curtain_stays_down_while_a_key_is_held(paths, monkeypatch):
    now = [1000]
    monkeypatch.setattr("lastcard.play.table.session.monotonic", lambda: now[0])
    async with sitting(policy_for(*ann_and_bob(paths)), result_seconds=600) as table:
        now[0] += 900
        table.session.refresh()
        await table.press("space")
        await table.see("Your turn, Ann")
        await table.press("2")
        await table.see("Bob's turn")
        for _ in range(3):
            now[0] += 800
            table.session.refresh()
            assert not table.session.can(actions.PROCEED)
            table.session.do(actions.PROCEED)
        now[0] += 900
        table.session.refresh()
        assert table.session.can(actions.PROCEED)


async def test_any_key_or_a_click_lifts_the_curtain_on_the_screen(paths):
    profile, match = ann_and_bob(paths)
    async with playing(match, profile=profile) as player:
        await player.see("Ann, press any key")
        assert "G3" not in player.text
        await player.press("2")
        await player.see("Your turn, Ann", "G3")
        await player.press("2")
        await player.see("Bob, press any key", "Ann plays")
        assert "G3" not in player.text and "B8" not in player.text
        await player.click("SHOW MY CARDS")
        await player.see("Your turn, Bob", "B8", "Ann plays")


async def test_the_parameters_seat_named_people(paths):
    prepare_home(name="Ann")
    async with playing(NewMatch(GAMES["eights"], seed=4, people=2)) as player:
        await player.see("Their names")
        await player.press("up", *"ann", "escape", "y")
        await player.see("press any key")
    assert [each.name for each in saved().players] == ["Ann", "ann 2"]


def test_plain_mode_clears_one_persons_hand_before_the_next_ones_turn(paths):
    profile, match = ann_and_bob(paths)
    profile.saves.save(match)
    with Pty(LASTCARD, "--plain") as game:

        def enter_shows(card):
            game.send("\n")
            game.read(0.1)
            return game.shows(card)

        game.send("yes\n")
        game.see("Ann, press Enter")
        game.until(lambda: enter_shows("green 3"))
        game.send("R1\n\nR2\n")
        game.see("That Enter came too soon.")
        game.see("Enter alone shows Bob's cards.")
        assert "green 3" not in game.text and "blue 8" not in game.text
        game.until(lambda: enter_shows("blue 8"))


def test_plain_mode_tells_the_whole_hand_again_once_it_has_been_cleared(paths):
    prepare_home(name="Ann")
    profile, match = Profile(paths), position("G3 B2", "RS Y8 Y9", "B8 B9", discard="R5", draw="Y1 Y2")
    players = (Player("Ann"), Player("Rex", "easy"), Player("Bob"))
    profile.saves.save(profile.saves.new(Record(match, players, hot_seat=True), Origin.DEALT))
    told = subprocess.run([LASTCARD, "--plain"], input="yes\n\ndraw\npass\n\n", capture_output=True, text=True).stdout
    assert "Your hand: " in told.partition("Bob loses a turn")[2]


def test_a_stored_match_keeps_its_people():
    record = open_file(Path(__file__).parents[1] / "fixtures" / "format-1" / "hot-seat.json")
    assert record.hot_seat and [player.name for player in record.players if player.human] == ["Player 1", "Player 2"]
