"""Plain mode asks and tells through these functions, a line at a time."""

import sys

from lastcard.engine.errors import LastcardError
from lastcard.play.control_sequences import without_sequences
from lastcard.play.keyboard import keys_for
from lastcard.profile.fields import Field
from lastcard.storage.values import printable

LONGEST_LINE = 1000
QUIT_WORDS = ("q", "quit", "exit")


def interactive() -> bool:
    """Tell whether a person is typing. A pipe is spared the pauses and the questions that only confirm."""
    return sys.stdin is not None and sys.stdin.isatty()


def say(*lines: str) -> None:
    for line in lines:
        print(line, flush=True)


def _read_line() -> bytes:
    if sys.stdin is None:
        return b""
    try:
        return sys.stdin.buffer.readline(LONGEST_LINE)
    except OSError:
        return b""


def ask(question: str) -> str:
    """Return an answer that is made of the game's own words, whichever layout the keyboard was left in."""
    return keys_for(ask_for_text(question))


def ask_for_text(question: str) -> str:
    """Return the player's answer as it was typed, or raise EOFError at the end of the input."""
    print(question, end=" ", flush=True)
    line = _read_line()
    if not line:
        say("")
        raise EOFError
    answer = printable(without_sequences(line.decode(errors="ignore")).strip())
    if not interactive():
        say(answer)  # No terminal has echoed it.
    return answer


def confirm(question: str, default: bool = True) -> bool:
    while True:
        answer = ask(f"{question} Yes or no (Enter is {'yes' if default else 'no'}):").lower()
        if not answer:
            return default
        if answer in ("y", "yes", "n", "no"):
            return answer.startswith("y")
        if answer in QUIT_WORDS:
            raise EOFError
        say("Please answer yes or no.")


def spoken(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value) or "none"


def edit(field: Field, value: object) -> dict[str, object]:
    """Ask for a new value, and return the change, which is empty if the player keeps the old one."""
    choices = f" ({', '.join(field.options)})" if field.options else ""
    while answer := ask_for_text(f"{field.label}. {field.hint}{choices}. Enter keeps {spoken(value)}:"):
        try:
            return {field.key: field.read(answer)}
        except LastcardError as error:
            say(f"{field.label} {error}.")
    return {}
