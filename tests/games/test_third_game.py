"""The random-play suite in tests/engine covers this game too."""

import re
import sys

import pytest

from lastcard.arena.match import entrant_named, play_match
from lastcard.bots.levels import BASELINES, LEVELS
from lastcard.coach.hints import advise
from tests.support.pty import Pty
from tests.support.setups import new_match, prepare_home, saved

pytestmark = pytest.mark.usefixtures("third_game")

LAUNCH = """
from lastcard.games import GAMES
from tests.games.trio import TRIO
GAMES[TRIO.key] = TRIO
from lastcard.cli import main
raise SystemExit(main())
"""


def plain(*args):
    return Pty(sys.executable, "-c", LAUNCH, "--plain", *args)


def answer(told):
    if "Which element" in told:
        return "tide"
    if "Your move:" not in told:
        return ""
    if card := re.search(r"You can play (\d+)", told):
        return card[1]
    return "pass" if "pass" in told.rpartition("Other moves:")[2] else "draw"


def answer_until(terminal, words):
    seen = 0
    while True:
        terminal.until(lambda seen=seen: len(terminal.raw) > seen and terminal.raw.endswith(b": "))
        told, seen = terminal.raw[seen:].decode(), len(terminal.raw)
        if words in told:
            return
        terminal.send(answer(told) + "\n")


def test_it_is_saved_resumed_and_played_to_its_end_in_plain_mode():
    prepare_home(trio_points=30)
    with plain("trio", "--seed", 4) as terminal:
        answer_until(terminal, "Hand 2.")
        terminal.send("quit\n")
        assert terminal.wait() == 0
    first_hand = saved().match.moves[0]
    with plain() as terminal:
        answer_until(terminal, "another match")
        assert b"Trio with" in terminal.raw and b"Trio, to 30" in terminal.raw
    record = saved()
    assert record.match.winners and record.match.moves[0] == first_hand
    assert [player.kind for player in record.players] == ["human", "normal", "normal"]


@pytest.mark.parametrize("level", LEVELS + BASELINES)
def test_every_level_plays_it(level):
    match = new_match("trio", seats=3, target=25)
    assert play_match(match, [entrant_named(level)] * 3, seed=1) == match.winners


def test_it_gets_hints():
    match = new_match("trio", seats=2)
    view = match.view(match.turn)
    advice = advise(view, ["Max", "Otto"])
    assert advice.move in view.legal and advice.reason and not advice.figures
