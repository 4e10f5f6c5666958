"""From the launch to the table, and round again."""

import asyncio
import signal

from lastcard import fields
from lastcard.engine.errors import LastcardError
from lastcard.engine.games import GAMES, ONE, Game
from lastcard.engine.house import HOUSE_RULES
from lastcard.plain.console import ask, confirm, interactive, say, tell_problems
from lastcard.plain.table import PlainTable
from lastcard.session import NewMatch, Session, Sitting, Start


def _choose(session: Session) -> Sitting | NewMatch:
    unfinished = session.unfinished()
    tell_problems(session)
    if unfinished and confirm(f"{unfinished.describe()}. Resume?"):
        return unfinished
    while True:
        answer = ask("Which game: one or eights? Enter is one:").lower() or ONE.key
        if answer in ("q", "quit", "exit"):
            raise EOFError
        for game in GAMES.values():
            if game.key.startswith(answer) or game.title.lower().startswith(answer):
                return NewMatch(game)


def _edit(session: Session, field: fields.Field) -> None:
    choices = f" ({', '.join(field.options)})" if field.options else ""
    while answer := ask(f"{field.label}. {field.hint}{choices}. Enter keeps {_value(session, None, field)}:"):
        try:
            session.change({field.key: field.read(answer)})
            return
        except LastcardError as error:
            say(f"{field.label} {error}.")


def _value(session: Session, game: Game | None, field: fields.Field) -> str:
    value = session.locks(game).get(field.key, getattr(session.settings, field.key))
    return ("on" if value else "off") if isinstance(value, bool) else str(value) or "none"


def _parameters(session: Session, game: Game) -> None:
    if session.locks(game) and session.registration.registered is None:
        session.register(confirm("Register ONE? It is free, instant and local, and unlocks your name and verify."))
    shown = [field for field in fields.parameters(game) if field is not fields.MOUSE]
    while True:
        say(", ".join(f"{field.label} {_value(session, game, field)}" for field in shown) + ".")
        if session.locks(game):
            say(f"{session.edition}: name and verify are locked until you run lastcard register.")
        if confirm("Parameters okay?"):
            return
        for field in shown:
            if field is fields.RULES[game.key]:
                say(*(f"{name}: {meaning}." for name, meaning in HOUSE_RULES[game.key].items()))
            if field.key not in session.locks(game):
                _edit(session, field)


def _interrupt(*_: object) -> None:
    raise KeyboardInterrupt


def launch(session: Session, start: Start) -> int:
    signal.signal(signal.SIGINT, _interrupt)  # asyncio's own handler would wait for the line to be finished.
    session.problems.clear()  # They are on stderr already, which is the same screen.
    session.note_first_use()
    say(*session.to_share)
    playing = False
    try:
        start = start or _choose(session)
        while True:
            if isinstance(start, NewMatch):
                if interactive():
                    _parameters(session, start.game)
                start = session.new_match(start)
            tell_problems(session)
            playing = True
            asyncio.run(PlainTable(session, start).play())
            playing = False
            say(*(session.to_share if start.record.daily else ()), "For the coach's verdict, run lastcard review.")
            if not interactive() or not confirm("Play another match?"):
                break
            start = NewMatch(start.game, script=start.record.script)
    except (EOFError, KeyboardInterrupt):
        tell_problems(session)
        if playing:
            say("Your match is saved." if session.saving else "Your match could not be saved.")
    return 0
