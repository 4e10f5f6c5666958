"""Asking and telling, a line at a time."""

import sys

from lastcard.engine.errors import LastcardError
from lastcard.fields import Field
from lastcard.session import Session
from lastcard.storage.values import printable

LONGEST_LINE = 1000


def interactive() -> bool:
    """A person is typing. A pipe is spared the pauses and the questions that only confirm."""
    return bool(sys.stdin and sys.stdin.isatty())


def say(*lines: str) -> None:
    for line in lines:
        print(line, flush=True)


def tell_problems(session: Session) -> None:
    say(*filter(None, [*session.problems, session.store()]))
    session.problems.clear()


def ask(question: str) -> str:
    """Raises EOFError at the end of the input."""
    print(question, end=" ", flush=True)
    try:
        line = sys.stdin.buffer.readline(LONGEST_LINE) if sys.stdin else b""
    except OSError:
        line = b""
    answer = printable(line.decode(errors="ignore").strip())
    if not line or not interactive():
        say(answer)
    if not line:
        raise EOFError
    return answer


def confirm(question: str) -> bool:
    while (answer := ask(f"{question} Yes or no (Enter is yes):").lower()) not in ("", "y", "yes", "n", "no"):
        if answer in ("q", "quit", "exit"):
            raise EOFError
        say("Please answer yes or no.")
    return not answer.startswith("n")


def spoken(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value) or "none"


def edit(field: Field, value: object) -> dict[str, object]:
    """The change that the player makes, if any."""
    choices = f" ({', '.join(field.options)})" if field.options else ""
    while answer := ask(f"{field.label}. {field.hint}{choices}. Enter keeps {spoken(value)}:"):
        try:
            return {field.key: field.read(answer)}
        except LastcardError as error:
            say(f"{field.label} {error}.")
    return {}
