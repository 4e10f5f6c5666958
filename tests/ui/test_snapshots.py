"""Every screen looks as it did. `pytest tests/ui/test_snapshots.py --snapshot-update` takes the pictures afresh.

A picture is taken once, so the steps that lead to it wait for whatever is the last to show.
"""

import asyncio
import difflib
import html
import re
from dataclasses import replace
from datetime import datetime
from unittest.mock import Mock

import pytest

from lastcard.bots.players import Player
from lastcard.games.one import ONE
from lastcard.play.circuit import Circuit
from lastcard.play.seat import TablePresence
from lastcard.play.starting import NewMatch
from lastcard.profile.profile import Profile
from lastcard.ui.dialogs import boss
from lastcard.ui.messages import Go
from tests.support.climbing import climb_to, save_finished, save_last_move
from tests.support.fixed_lobby import FixedLobby
from tests.support.histories import keep_a_season
from tests.support.pilot import SIZES, new_app, sit_at
from tests.ui.test_replay import open_replay, short_game
from tests.ui.test_review import fix_two_mistakes, open_review
from tests.ui.test_scores import after_hands, open_scores
from tools.setups import new_match, position_file, prepare_home


def at_sizes(*sizes):
    return pytest.mark.parametrize("size", sizes, ids=lambda size: str(size[0]))


at_both_sizes = at_sizes(*SIZES)
at_a_phones_size_too = at_sizes(*SIZES, (40, 16))


@pytest.fixture
def looks_as_it_did(snap_compare, size, request):
    """Return a function that starts the app, has a player take the steps, and compares the picture."""
    prepare_home()

    def compare(*steps, **how_to_start):
        failures = []

        async def take_steps(pilot):
            try:
                player = await sit_at(pilot)
                for step in steps:
                    await player.until(lambda: player.text.strip())  # A screen that is covered sooner stays blank.
                    await step(player)
                await player.until(lambda: not any(map(is_loading, pilot.app.workers)))
                await player.settle()
            except Exception as failure:  # Textual would swallow it.
                failures.append(failure)
                raise

        app = new_app(**how_to_start)
        try:
            is_same = snap_compare(app, terminal_size=size, run_before=take_steps)
        finally:
            if failures:
                raise failures[0]
        stored = request.path.parent / "__snapshots__" / request.path.stem / f"{request.node.name}.svg"
        if not is_same and stored.exists():  # The report has the pictures, but a log of CI has only this.
            before, now = rows_of(stored.read_text("utf-8")), rows_of(app.return_value)
            print(*difflib.unified_diff(before, now, "stored", "shown", n=0, lineterm=""), sep="\n")
        return is_same

    return compare


def rows_of(picture):
    text = picture.partition('-matrix">')[2]
    return html.unescape(re.sub("<.*?>", "", text)).splitlines()


def is_loading(worker):
    """The other workers follow the keys, a table or a card room for as long as their screen lasts."""
    return not worker.is_finished and not worker.name.lstrip("_").startswith(("run", "listen", "follow"))


def press(*keys):
    return lambda player: player.press(*keys)


def click(text):
    return lambda player: player.click(text)


def see(*texts):
    return lambda player: player.see(*texts)


def action(name):
    return lambda player: player.app.run_action(name)


# Away from the table.


@at_both_sizes
def test_home(looks_as_it_did, paths):
    keep_a_season(paths)
    assert looks_as_it_did(see("Won 7 of 12"))


@at_both_sizes
def test_help(looks_as_it_did):
    assert looks_as_it_did(press("f1"), see("B7"))


@at_a_phones_size_too
def test_matches(looks_as_it_did, paths):
    keep_a_season(paths)
    assert looks_as_it_did(press("a"), see("1 of 13"))


@at_a_phones_size_too
def test_stats(looks_as_it_did, paths):
    keep_a_season(paths)
    assert looks_as_it_did(click("STATS"), see("played"), press("end"), see("1 unfinished"))


@at_both_sizes
def test_parameters(looks_as_it_did):
    prepare_home(name="Ada")
    assert looks_as_it_did(see("Parameters okay?"), start=NewMatch(ONE, 1))


@at_both_sizes
def test_house_rules(looks_as_it_did):
    prepare_home(name="Ada")
    assert looks_as_it_did(
        see("At the table with you"), press("h", "down", "space"), see("DONE"), start=NewMatch(ONE, 1)
    )


@at_both_sizes
def test_options(looks_as_it_did):
    assert looks_as_it_did(action("options"), see("Theme"), start=NewMatch(ONE, 1))


@at_both_sizes
def test_music(looks_as_it_did):
    async def hide_the_folder(player):
        player.app.screen.query_one("#folder").update("The folder's path differs from run to run.")

    steps = action("options"), see("Theme"), action("jukebox"), see("Keep Green Baize?"), hide_the_folder
    assert looks_as_it_did(*steps, start=NewMatch(ONE, 1))


@at_both_sizes
def test_ladder(looks_as_it_did, paths):
    climb_to(Profile(paths), 3)
    assert looks_as_it_did(see("3 of 10 won"), start=Circuit())


@at_sizes((80, 24))
def test_ending(looks_as_it_did, paths):
    profile = Profile(paths)
    climb_to(profile, 9)
    save_finished(profile, 10, winner=1)
    steps = press("1"), see("Collect the prize?"), press("y"), see("11 attempts")
    assert looks_as_it_did(*steps, start=save_last_move(profile, 10), profile=profile)


@at_both_sizes
def test_review(looks_as_it_did, monkeypatch):
    record = fix_two_mistakes(monkeypatch)
    assert looks_as_it_did(lambda player: open_review(player, record))


@at_both_sizes
def test_replay(looks_as_it_did, paths):
    assert looks_as_it_did(lambda player: open_replay(player, paths, short_game()), press("right", "a"), see("move 1"))


@at_both_sizes
def test_scores(looks_as_it_did):
    match = after_hands(4, new_match(target=300))
    assert looks_as_it_did(lambda player: open_scores(player, match), see("Total"))


# At the table.


@pytest.fixture
def for_two(tmp_path, looks_as_it_did):
    prepare_home(pause=9)
    return position_file(tmp_path, "W R7 B2 RS", "G6 G7 G8 G9", discard="R5", draw="Y1 Y2 Y3 Y4")


def for_four(folder, hand="B2 B9 GR R7 RS Y5 YD W", **keys):
    others = ("G1 G2 G3 RD B3 B4", "Y1 R1", "W4 Y2 Y3 Y4 G5 G6")
    return position_file(folder, hand, *others, scores=[64, 112, 87, 240], discard="G4 B5 R5", draw="", **keys)


@at_both_sizes
def test_table(looks_as_it_did, tmp_path):
    prepare_home(pause=9)
    assert looks_as_it_did(see("Your turn"), start=for_four(tmp_path))


@at_both_sizes
def test_table_colour(looks_as_it_did, tmp_path):
    prepare_home(pause=9)
    assert looks_as_it_did(press("8"), see("YELLOW"), start=for_four(tmp_path))


@at_both_sizes
def test_table_won(looks_as_it_did, tmp_path):
    prepare_home(pause=9, chatter=False)
    assert looks_as_it_did(press("1"), see("Play another match?"), start=for_four(tmp_path, "R7", target=300))


@at_both_sizes
def test_table_eights(looks_as_it_did, tmp_path):
    prepare_home(pause=9, registered=False)
    path = position_file(tmp_path, "AS 8D QH KC JH 10C 7H", "3H 4H 6H", game="eights", discard="5H", draw="KD 2C")
    assert looks_as_it_did(see("Your turn"), start=path)


@at_both_sizes
def test_quit(looks_as_it_did, for_two):
    assert looks_as_it_did(press("q"), see("Quit Lastcard?"), start=for_two)


@at_both_sizes
def test_boss(looks_as_it_did, for_two, monkeypatch):
    monkeypatch.setattr(boss, "datetime", Mock(now=lambda: datetime(1994, 3, 14)))
    assert looks_as_it_did(press("q"), action("boss"), see("bytes free"), start=for_two)


# In a card room.


@pytest.fixture
def from_the_lobby(looks_as_it_did):
    def compare(*steps, lobby=None):
        prepare_home(name="Ann")
        return looks_as_it_did(action("lobby"), see("NEW TABLE", "7 here"), *steps, lobby=lobby or FixedLobby())

    return compare


@at_both_sizes
def test_lobby(from_the_lobby):
    assert from_the_lobby(see("Dee"))


@at_both_sizes
def test_everyone(from_the_lobby):
    assert from_the_lobby(click("Today's daily match"), see("Here now", "Flo"))


@at_both_sizes
def test_new_table(from_the_lobby):
    assert from_the_lobby(press("n"), see("Open this table?"))


@at_both_sizes
def test_join(from_the_lobby):
    assert from_the_lobby(press("c", *"bcd"))


@at_both_sizes
def test_waiting(from_the_lobby):
    assert from_the_lobby(press("r"), see("Invite your friends"))


@pytest.fixture
def at_a_shared_table(from_the_lobby, table):
    async def first_update():
        async with table() as player:
            return replace(player.app.screen.shown, players=(Player("Ann"), Player("Bob")), practice=False)

    update = asyncio.run(first_update())

    async def messages():
        yield update
        yield TablePresence(watchers=2)
        await asyncio.Future()

    lobby = FixedLobby()
    lobby.sit = lambda code: Mock(messages=messages)

    async def sit_down(player):
        player.app.post_message(Go(replace(lobby.listings[0], hand=1, seat=0)))
        await player.see("2 watching")

    return lambda *steps: from_the_lobby(sit_down, *steps, lobby=lobby)


@at_both_sizes
def test_shared_table(at_a_shared_table):
    assert at_a_shared_table()


@at_both_sizes
def test_say(at_a_shared_table):
    assert at_a_shared_table(press("v"))
