"""From the launch to the table, and round again."""

import asyncio
import signal

from lastcard import fields
from lastcard.engine.errors import LastcardError
from lastcard.engine.game import Game
from lastcard.games import GAMES
from lastcard.games.one import ONE
from lastcard.plain.console import ask, confirm, edit, interactive, say, spoken, tell_problems
from lastcard.plain.history import choose_saved
from lastcard.plain.lobby import browse
from lastcard.plain.match import PlainMatch
from lastcard.profile.statistics import stats
from lastcard.session import NewMatch, Session, Sitting, Start


def _choose(session: Session) -> Sitting | NewMatch:
    unfinished = session.unfinished()
    tell_problems(session)
    if session.lobby and (kept := session.seat_kept()) and confirm(f"Your seat with {kept.others} is waiting. Return?"):
        browse(session, session.lobby, f"join {kept.code}")
    if unfinished and confirm(f"{unfinished.describe()}. Resume?"):
        return unfinished
    while True:
        more = "lobby, " * session.hosted + "daily, matches, stats"
        answer = ask(f"Which game: one or eights? Or type {more}. Enter is one:").lower() or ONE.key
        for game in GAMES.values():
            if game.key.startswith(answer) or game.title.lower().startswith(answer):
                return NewMatch(game)
        if answer in ("q", "quit", "exit"):
            raise EOFError
        if session.lobby and "lobby".startswith(answer):
            browse(session, session.lobby)
        elif "daily".startswith(answer):
            try:
                return session.daily()
            except LastcardError as error:
                say(str(error))
        elif "matches".startswith(answer):
            if sitting := choose_saved(session):
                return sitting
        elif "stats".startswith(answer):
            record = stats(summary for _, summary in session.history())
            say(*record.table(), *record.remarks())
        else:
            say("That is none of them.")


def _value(session: Session, game: Game, field: fields.Field) -> str:
    return spoken(session.locks(game).get(field.key, getattr(session.settings, field.key)))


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
                say(*(f"{rule.name}: {rule.summary}." for rule in game.house_rules))
            if field.key not in session.locks(game):
                session.change(edit(field, getattr(session.settings, field.key)))


def _interrupt(*_: object) -> None:
    raise KeyboardInterrupt


def launch(session: Session, start: Start) -> int:
    signal.signal(signal.SIGINT, _interrupt)  # asyncio's own handler would wait for the line to be finished.
    if not session.hosted:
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
            asyncio.run(PlainMatch(session, session.sit(start)).play())
            playing = False
            say(*(session.to_share if start.record.daily else ()))
            say(*["For the coach's verdict, run lastcard review."] * (not session.hosted))
            if not interactive() or not confirm("Play another match?"):
                break
            start = NewMatch(start.game, script=start.record.script)
    except (EOFError, KeyboardInterrupt):
        tell_problems(session)
        if playing:
            say(session.parting_words)
    return 0
