"""A script is a bot in a Python file of the user's. It is their own code, and runs with their rights."""

import sys
import traceback
from pathlib import Path
from random import Random
from types import ModuleType

from lastcard.engine.errors import LastcardError, quoted
from lastcard.engine.events import move_behind
from lastcard.engine.moves import Jump, Move
from lastcard.engine.view import View


class ScriptError(LastcardError):
    """A user's bot has failed. The message names its file."""


def _moves_made(view: View) -> list[tuple[int, Move]]:
    """Return each move of the hand so far, with the seat that made it."""
    made = []
    just_jumped = False
    for event in view.history:
        move = move_behind(event)
        if move and not just_jumped:  # The event after a jump is the play that it makes.
            made.append((event.seat, move))
        just_jumped = isinstance(move, Jump)
    return made


def view_as_dict(view: View) -> dict[str, object]:
    """Return the view in the form that a user's bot gets. These keys are public."""
    moves = _moves_made(view)
    return {
        "game": view.game.key,
        "seat": view.seat,
        "hand": list(view.hand),
        "top": view.top,
        view.game.deck.suit_word: view.suit or None,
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
    """This bot asks the `choose` function of the user's file."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            source = path.read_bytes()
        except OSError as error:
            raise ScriptError(f"{path}: cannot be read: {error.strerror}") from error
        module = ModuleType("lastcard_script")
        module.__file__ = str(path)
        sys.modules[module.__name__] = module  # Its dataclasses look for it there.
        try:
            exec(compile(source, str(path), "exec"), module.__dict__)
        except (Exception, SystemExit) as error:
            raise self._failure(error) from error
        choose = module.__dict__.get("choose")
        if not callable(choose):
            raise ScriptError(f"{path}: it must define choose(view)")
        self._choose = choose

    def __call__(self, view: View, rng: Random) -> Move:
        try:
            answer = self._choose(view_as_dict(view))
        except (Exception, SystemExit) as error:
            raise self._failure(error) from error
        for move in view.legal:
            if isinstance(answer, str) and answer == str(move):
                return move
        raise ScriptError(f"{self._path}: choose returned {quoted(answer)}, which is not a legal move")

    def _failure(self, error: BaseException) -> ScriptError:
        place = str(self._path)
        for frame in traceback.extract_tb(error.__traceback__):
            if frame.filename == str(self._path):
                place = f"{self._path}, line {frame.lineno}"
        escaped_message = ascii(str(error))[1:-1]
        return ScriptError(f"{place}: {type(error).__name__}: {escaped_message[:200]}")
