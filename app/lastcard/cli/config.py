"""The commands that show settings and change the registration."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict

from lastcard.cli import glyphs
from lastcard.engine.errors import LastcardError
from lastcard.games.one import ONE
from lastcard.profile.paths import user_paths
from lastcard.profile.registration import as_owner
from lastcard.session import Session


def open_session(args: Namespace) -> Session:
    session = Session(user_paths())
    flags = {key: getattr(args, key) for key in ("plain", "ascii", "theme") if key in args}
    session.settings = session.settings.changed(flags)  # For this run only.
    for problem in session.problems:
        print(f"lastcard: {problem}", file=sys.stderr)
    return session


def _toml(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)  # JSON and TOML spell these simple values alike.
    return "".join(f"\\U{ord(char):08x}" if char > "~" else char for char in text) if glyphs.ascii_only() else text


def show(args: Namespace) -> int:
    if args.paths:
        for key in ("settings", "registration", "matches", "positions", "music", "crash_log"):
            print(f"{key} = {_toml(str(getattr(user_paths(), key)))}")
        return 0
    session = open_session(args)
    locks = session.locks(ONE) if session.registration.registered is False else {}
    for key, value in asdict(session.settings).items():
        remark = f"  # locked while ONE is unregistered; stored: {_toml(value)}" if key in locks else ""
        print(f"{key} = {_toml(locks.get(key, value))}{remark}")
    return 0


def _set_edition(session: Session, registered: bool, name: str | None) -> int:
    session.register(registered, name)
    if warning := session.store():
        raise LastcardError(warning)
    print(f"{session.edition}.")
    return 0


def register(args: Namespace) -> int:
    try:
        name = as_owner(" ".join(args.name)) or None
    except LastcardError as error:
        raise LastcardError(f"the name {error}") from error
    return _set_edition(open_session(args), True, name)


def unregister(args: Namespace) -> int:
    return _set_edition(open_session(args), False, None)
