"""Saved matches, in lines of text."""

import asyncio
from functools import partial

from lastcard.coach.review import review
from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import Narrator, plural
from lastcard.games import GAMES
from lastcard.plain.console import ask, confirm, say, tell_problems
from lastcard.play.thinking import think
from lastcard.session import Session, Sitting
from lastcard.storage.record import Record
from lastcard.storage.summary import Summary

PAGE = 10
COMMANDS = "Type resume, replay, review or delete, and a number; or more, or back:"


def _line(number: int, match: Summary) -> str:
    played = f"{plural(match.hands, 'hand')}, score {match.score}"
    return (
        f"{number}: {GAMES[match.game].title} against {match.level}, {match.started[:10]}, {played}, {match.outcome}."
    )


def _replay(record: Record) -> None:
    narrator = Narrator(record.match.game, [player.name for player in record.players], record.seat, spoken=True)
    for match, move in record.match.retrace():
        if move is None:
            say(f"Hand {len(match.moves)}.", *(f"{line}." for line in narrator.lines(match.round.events)))
            if len(match.moves) < len(record.match.moves) and not confirm("The next hand?"):
                return


def _review(record: Record) -> None:
    say("Reviewing. That can take a minute.")
    result = asyncio.run(think(partial(review, record.match, record.seat, lambda done, total: None)))
    say(*result.summary(), *result.lessons())


def choose_saved(session: Session) -> Sitting | None:
    """Returns a match that the player wants to resume."""
    saved, first, line = session.history(), 0, ""
    tell_problems(session)
    while saved:
        try:
            match line.lower().split():
                case ["back"]:
                    return None
                case ["q" | "quit" | "exit"]:
                    raise EOFError
                case ["resume" | "replay" | "review" | "delete" as verb, number]:
                    if not (found := {str(n): entry for n, entry in enumerate(saved, 1)}.get(number)):
                        raise LastcardError(f"The matches are numbered 1 to {len(saved)}.")
                    if verb == "resume":
                        return session.saved(found[0])
                    if verb != "delete":
                        (_replay if verb == "replay" else _review)(session.saved(found[0]).record)
                    elif confirm("Delete it for good?"):
                        session.delete(*found)
                        saved.remove(found)
                        first, line = 0, ""
                        continue
                case words:
                    first = first + PAGE if words == ["more"] and first + PAGE < len(saved) else 0
                    say(*(_line(n, match) for n, (_, match) in enumerate(saved[first : first + PAGE], first + 1)))
        except LastcardError as error:
            say(str(error))
        line = ask(COMMANDS)
    say("No matches are saved.")
    return None
