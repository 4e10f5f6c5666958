"""A player written by the user, in a Python file. It is their own code, and runs with their rights."""

import sys
import traceback
from pathlib import Path
from random import Random
from types import ModuleType

from lastcard.engine.errors import LastcardError, quoted
from lastcard.engine.moves import Move
from lastcard.engine.view import View


class ScriptError(LastcardError):
    """The message names the file."""


def view_as_dict(view: View) -> dict[str, object]:
    moves = [(event.seat, move) for event in view.history if (move := event.as_move(view.game))]
    # A jump is followed in the history by the play that it makes.
    moves = [
        made for made, before in zip(moves, [None, *moves], strict=False) if not before or before[1].verb != "jump"
    ]
    return {
        "game": view.game.key,
        "seat": view.seat,
        "hand": list(view.hand),
        "top": view.top,
        view.game.suit_word: view.suit or None,
        "counts": list(view.counts),
        "scores": list(view.scores),
        "target": view.target,
        "rules": sorted(view.rules),
        "direction": view.direction,
        "legal": [str(move) for move in view.legal],
        "history": [str(move) for _, move in moves],
        "history_seats": [seat for seat, _ in moves],
    }


class Script:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            source = path.read_bytes()
        except OSError as error:
            raise ScriptError(f"{path}: cannot be read: {error.strerror}") from error
        module = sys.modules["lastcard_script"] = ModuleType("lastcard_script")  # dataclasses look for it there.
        module.__file__ = str(path)
        try:
            exec(compile(source, str(path), "exec"), module.__dict__)
        except (Exception, SystemExit) as error:
            raise self._failure(error) from error
        self._choose = module.__dict__.get("choose")

        if not callable(self._choose):
            raise ScriptError(f"{path}: it must define choose(view)")

    def __call__(self, view: View, rng: Random) -> Move:
        assert self._choose
        try:
            answer = self._choose(view_as_dict(view))
        except (Exception, SystemExit) as error:
            raise self._failure(error) from error
        for move in view.legal:
            if isinstance(answer, str) and answer == str(move):
                return move
        raise ScriptError(f"{self._path}: choose returned {quoted(answer)}, which is not a legal move")

    def _failure(self, error: BaseException) -> ScriptError:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(self._path)
        ]
        where = f", line {lines[-1]}" if lines else ""
        return ScriptError(f"{self._path}{where}: {type(error).__name__}: {ascii(str(error))[1:-1][:200]}")
