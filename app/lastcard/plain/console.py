"""Plain mode asks and tells through these functions, a line at a time."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from lastcard.engine.errors import LastcardError
from lastcard.plain.line_editor import LONGEST_LINE, LineEditor
from lastcard.play.actions import HELP, QUIT
from lastcard.play.control_sequences import without_sequences
from lastcard.play.keyboard import keys_for
from lastcard.profile.fields import Field
from lastcard.storage.values import printable

T = TypeVar("T")

QUIT_WORDS = QUIT.words
HOW_TO_QUIT = "Type quit to leave the game."
WAITING = "The card room is slow to answer. Wait, or type back or quit:"
SLOW_SECONDS = 1.0
NEWS_SECONDS = 0.25


@dataclass(frozen=True)
class _Listener:
    """The editor that reads lines in a card room, and the function that tells the news meanwhile."""

    editor: LineEditor
    tell_news: Callable[[], None]


_listener: _Listener | None = None


@contextmanager
def listening(editor: LineEditor, tell_news: Callable[[], None]) -> Iterator[None]:
    """Read through the editor until the block ends, and let `tell_news` break in on any question."""
    global _listener
    _listener = _Listener(editor, tell_news)
    try:
        with editor.taking_keys():
            yield
    finally:
        _listener = None


def interactive() -> bool:
    """Tell whether a person is typing. A pipe is spared the pauses and the questions that only confirm."""
    return sys.stdin is not None and sys.stdin.isatty()


def say(*lines: str) -> None:
    for line in lines:
        if _listener:
            _listener.editor.make_way()
        print(line, flush=True)


@contextmanager
def telling_errors() -> Iterator[None]:
    """Say what went wrong in the block, and carry on after it."""
    try:
        yield
    except LastcardError as error:
        say(str(error))


def clear() -> None:
    """Take what has been said off the screen, and out of the terminal's history where it allows that."""
    if interactive():
        print("\n" * 100 if os.environ.get("TERM") in ("dumb", "unknown") else "\x1b[H\x1b[2J\x1b[3J", end="")


def ring() -> None:
    print("\a", end="", flush=True)


def _read_line() -> bytes:
    if sys.stdin is None:
        return b""
    try:
        return sys.stdin.buffer.readline(LONGEST_LINE)
    except OSError:
        return b""


def _asks_for_help(answer: str) -> bool:
    return keys_for(answer).strip().lower() in HELP.words


def ask(question: str, *help_lines: str) -> str:
    """Return an answer in the game's own small letters, whatever the keyboard's layout. Quitting raises EOFError."""
    while _asks_for_help(answer := keys_for(ask_for_text(question)).lower()):
        say(*help_lines, HOW_TO_QUIT)
    if answer.strip() in QUIT_WORDS:
        raise EOFError
    return answer


def ask_for_text(question: str) -> str:
    """Return the player's answer as it was typed, or raise EOFError at the end of the input."""
    if _listener:
        while (typed := _listener.editor.line(question)) is None:
            _listener.editor.wait()
            _listener.tell_news()
        return typed
    print(question, end=" ", flush=True)
    line = _read_line()
    if not line:
        say("")
        raise EOFError
    answer = printable(without_sequences(line.decode(errors="ignore")).strip())
    if not interactive():
        say(answer)  # No terminal has echoed it.
    return answer


async def wait_for_room(request: Awaitable[T]) -> T:
    """While the card room is slow, news is told and the player may leave. Other lines are for the next question."""
    answer = asyncio.ensure_future(request)
    try:
        await asyncio.wait([answer], timeout=SLOW_SECONDS)
        if _listener and not answer.done():
            editor = _listener.editor
            for_later = editor.take_lines_typed_ahead()
            while not answer.done():
                if (line := editor.line(WAITING)) is None:
                    await editor.key_or(answer, NEWS_SECONDS)
                    _listener.tell_news()
                elif (word := keys_for(line).lower()) in QUIT_WORDS:
                    raise EOFError
                elif word in ("back", "lobby"):
                    raise LastcardError("You have stopped waiting. The card room may still do what you asked.")
                elif line:
                    for_later += f"{line}\n"
            editor.put_back(for_later)
        return await answer
    finally:
        answer.cancel()


def answer_to(request: Awaitable[T]) -> T:
    return asyncio.run(wait_for_room(request))


def yes_or_no(question: str, default: bool = True) -> str:
    return f"{question} Yes or no (Enter is {'yes' if default else 'no'}):"


def read_yes_or_no(answer: str, default: bool = True) -> bool | None:
    """Return None, after saying what is wanted, if the answer is neither."""
    if not answer:
        return default
    if answer in ("y", "yes", "n", "no"):
        return answer.startswith("y")
    if answer in QUIT_WORDS:
        raise EOFError
    say("Please answer yes or no.")
    return None


def confirm(question: str, default: bool = True, meaning: str = "") -> bool:
    how = f"Type yes or no, or just y or n. {meaning}".strip()
    while True:
        agreed = read_yes_or_no(ask(yes_or_no(question, default), how), default)
        if agreed is not None:
            return agreed


def spoken(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value) or "none"


def edit(field: Field, value: object, asking: Callable[[str], str] = ask_for_text) -> dict[str, object]:
    """Ask for a new value, and return the change, which is empty if the player keeps the old one."""
    choices = f" ({', '.join(field.options)})" if field.options else ""
    while answer := asking(f"{field.label}. {field.hint}{choices}. Enter keeps {spoken(value)}:"):
        if _asks_for_help(answer):
            kind = "on or off" if isinstance(value, bool) else "a new value"
            say(f"Type {kind} for {field.label}, or press Enter to leave it as it is.")
            continue
        try:
            return {field.key: field.read(answer)}
        except LastcardError as error:
            say(f"{field.label} {error}.")
    return {}
