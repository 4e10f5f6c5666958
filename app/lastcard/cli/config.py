"""These commands show settings and change the registration."""

import json
from argparse import Namespace

from lastcard.cli import exit_status, glyphs
from lastcard.cli.streams import print_problems
from lastcard.engine.errors import LastcardError
from lastcard.games import GAMES
from lastcard.profile.paths import user_paths
from lastcard.profile.profile import Profile
from lastcard.profile.registration import as_owner


def open_profile(args: Namespace) -> Profile:
    profile = Profile(user_paths())
    flags = {key: getattr(args, key) for key in ("plain", "ascii", "theme") if key in args}
    profile.settings = profile.settings.changed(flags)  # These last for this run only.
    print_problems(profile.notices.waiting)
    return profile


def _toml(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)  # JSON and TOML spell these simple values alike.
    if glyphs.ascii_only():
        return "".join(f"\\U{ord(char):08x}" if char > "~" else char for char in text)
    return text


def show(args: Namespace) -> int:
    if args.paths:
        for key in ("settings", "registration", "matches", "puzzles", "positions", "music", "crash_log"):
            print(f"{key} = {_toml(str(getattr(user_paths(), key)))}")
        return exit_status.SUCCESS
    profile = open_profile(args)
    stored = profile.settings.as_dict()
    shown = {key: _toml(value) for key, value in stored.items()}
    if profile.registration.registered is False:
        for game in GAMES.values():
            for key, value in profile.locks(game).items():
                shown[key] = (
                    f"{_toml(value)}  # locked while {game.title} is unregistered; stored: {_toml(stored[key])}"
                )
    for key, text in shown.items():
        print(f"{key} = {text}")
    return exit_status.SUCCESS


def _set_edition(profile: Profile, registered: bool, name: str = "") -> int:
    profile.register(registered, name)
    profile.saver.close()
    if profile.saver.trouble:
        raise LastcardError(f"Cannot save: {profile.saver.trouble}.")
    print(f"{profile.edition}.")
    return exit_status.SUCCESS


def register(args: Namespace) -> int:
    try:
        name = as_owner(" ".join(args.name))
    except LastcardError as error:
        raise LastcardError(f"the name {error}") from error
    return _set_edition(open_profile(args), True, name)


def unregister(args: Namespace) -> int:
    return _set_edition(open_profile(args), False)
