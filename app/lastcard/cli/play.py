"""The commands that open the game."""

import os
import sys
from argparse import Namespace

from lastcard.bots.levels import LEVELS
from lastcard.cli import glyphs
from lastcard.cli.config import open_session
from lastcard.engine.errors import LastcardError
from lastcard.games import GAMES
from lastcard.profile.settings import key_for
from lastcard.session import NewMatch, Session, Start

NO_TERMINAL = "lastcard: the game needs a terminal. Over SSH, connect with `ssh -t`. For a pipe, add --plain."


def open_game(session: Session, start: Start) -> int:
    if session.settings.ascii:
        glyphs.set_output(ascii_wanted=True)
    on_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))
    if session.settings.plain or (on_terminal and os.environ.get("TERM") in ("dumb", "unknown")):
        from lastcard.plain import front

        return front.launch(session, start)
    if not on_terminal:
        print(NO_TERMINAL, file=sys.stderr)
        return 2
    from lastcard.ui.launch import launch

    status = launch(session, start)
    for line in session.to_share:  # On the main screen, where it stays and can be copied.
        print(line)
    return status


def home(args: Namespace) -> int:
    return open_game(open_session(args), None)


def new_match(args: Namespace) -> int:
    if str(args.opponent) in LEVELS:
        raise LastcardError("--opponent takes a .py file. A level is chosen on the parameters screen")
    if args.opponent:
        from lastcard.bots.script import Script

        Script(args.opponent)  # A file that cannot play is better refused now than at the table.
    session, game = open_session(args), GAMES[args.game]
    if args.rules:
        session.change({key_for(game, "rules"): args.rules})
    return open_game(session, NewMatch(game, args.seed, args.opponent and args.opponent.absolute()))


def daily(args: Namespace) -> int:
    session = open_session(args)
    sitting = session.daily()
    if session.to_share and not session.settings.plain and not (sys.stdin and sys.stdin.isatty()):
        print(*session.to_share, sep="\n")
        return 0
    return open_game(session, sitting)


def from_file(args: Namespace) -> int:
    session = open_session(args)
    return open_game(session, session.from_file(args.file))
