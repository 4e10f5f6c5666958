"""A card room that is slow to answer holds up neither the player nor the news."""

import asyncio
import os
from unittest.mock import Mock

import pytest

from lastcard.engine.errors import LastcardError
from lastcard.plain import console, front
from lastcard.plain.line_editor import LineEditor
from lastcard.plain.room_link import Inbox


@pytest.fixture
def slow_room(monkeypatch):
    """Give a function that waits for an answer, which comes only once the player's lines have been read."""
    keyboard, terminal = os.openpty()
    monkeypatch.setattr(console, "SLOW_SECONDS", 0)
    monkeypatch.setattr(console, "NEWS_SECONDS", 0)
    with open(terminal) as stdin, open(keyboard, "w", buffering=1) as keys:
        monkeypatch.setattr("sys.stdin", stdin)
        editor, news_told = LineEditor(Inbox()), asyncio.Event()

        async def answer(typed):
            await news_told.wait()
            keys.write(typed)
            while editor.keys_pressed < len(typed):
                await asyncio.sleep(0)
            return "answered"

        def wait(ahead, meanwhile):
            keys.write(ahead)
            editor.wait()
            return console.answer_to(answer(meanwhile))

        with console.listening(editor, news_told.set):
            yield wait


@pytest.mark.parametrize(("typed", "way_out"), [("back\n", LastcardError), ("quit\n", EOFError)])
def test_the_player_may_stop_waiting(slow_room, typed, way_out):
    with pytest.raises(way_out):
        slow_room("who\n", typed)


def test_other_lines_and_those_typed_ahead_are_kept_for_the_next_questions(slow_room, capsys):
    assert slow_room("back\n", "\nwho\n") == "answered"
    assert console.WAITING in capsys.readouterr().out
    assert [console.ask("?"), console.ask("?")] == ["back", "who"]


def test_one_who_stops_waiting_as_they_arrive_goes_on_to_the_menu(slow_room, monkeypatch, capsys):
    monkeypatch.setattr(front, "answer_to", lambda request: slow_room("\n", "back\n"))
    assert front._offer_to_carry_on(Mock(**{"saves.latest_unfinished.return_value": None}), room=Mock()) is None
    assert "You have stopped waiting." in capsys.readouterr().out
