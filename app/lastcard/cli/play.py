"""The commands that open the game."""

import sys
from argparse import Namespace

from lastcard.cli.config import open_session
from lastcard.engine.games import GAMES
from lastcard.session import NewMatch, Session, Start


def _open(session: Session, start: Start) -> int:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        print("lastcard: the game needs a terminal. Over SSH, connect with `ssh -t`.", file=sys.stderr)
        return 2
    from lastcard.ui.launch import launch

    return launch(session, start)


def home(args: Namespace) -> int:
    return _open(open_session(), None)


def new_match(args: Namespace) -> int:
    return _open(open_session(), NewMatch(GAMES[args.game], args.seed))


def from_file(args: Namespace) -> int:
    session = open_session()
    return _open(session, session.from_file(args.file))
