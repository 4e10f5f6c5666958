"""These commands open the game."""

import os
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from lastcard.bots.levels import LEVELS
from lastcard.bots.script import Script
from lastcard.cli import exit_status, glyphs
from lastcard.cli.config import open_profile
from lastcard.cli.reports import open_to_look
from lastcard.cli.streams import print_problems
from lastcard.engine.errors import LastcardError
from lastcard.games import GAMES
from lastcard.play.circuit import Circuit
from lastcard.play.daily import lines_to_share, todays_match
from lastcard.play.lesson import start_lesson
from lastcard.play.starting import NewMatch, Start, deal_quick_match, play_on_from_file
from lastcard.profile import fields
from lastcard.profile.counting import Look
from lastcard.profile.profile import Profile

if TYPE_CHECKING:
    from lastcard.room.client import LobbyClient

NO_TERMINAL = "lastcard: the game needs a terminal. Over SSH, connect with `ssh -t`. For a pipe, add --plain."


def _on_terminal() -> bool:
    screen = sys.stdout if sys.platform == "win32" else sys.stderr  # This is where Textual draws.
    return all(stream and stream.isatty() for stream in (sys.stdin, screen))


def open_game(profile: Profile, start: Start, lobby: "LobbyClient | None" = None) -> int:
    """Run a front end. However that ends, whatever is unsaved is tried once more."""
    try:
        status = _run_front_end(profile, start, lobby)
    finally:
        profile.saver.close()
        if profile.saver.trouble:
            print(f"lastcard: your latest changes could not be saved: {profile.saver.trouble}.", file=sys.stderr)
    return exit_status.FAILURE if profile.saver.trouble and status == exit_status.SUCCESS else status


def _run_front_end(profile: Profile, start: Start, lobby: "LobbyClient | None") -> int:
    if profile.settings.ascii:
        glyphs.set_output(ascii_wanted=True)
    # Only the front end that is wanted is imported, because each takes a while.
    if profile.settings.plain or (_on_terminal() and os.environ.get("TERM") in ("dumb", "unknown")):
        from lastcard.plain.front import launch
    elif _on_terminal() or "TEXTUAL_DRIVER" in os.environ:  # Another driver may need no terminal.
        from lastcard.ui.launch import launch
    else:
        print(NO_TERMINAL, file=sys.stderr)
        return exit_status.USAGE
    return launch(profile, start, lobby)


def home(args: Namespace) -> int:
    return open_game(open_profile(args), None)


def new_match(args: Namespace) -> int:
    if str(args.opponent) in LEVELS:
        raise LastcardError("--opponent takes a .py file. A level is chosen on the parameters screen")
    script = None
    if args.opponent:
        Script(args.opponent)  # A file that cannot play is better refused now than at the table.
        script = args.opponent.absolute()
    profile = open_profile(args)
    game = GAMES[args.game]
    wanted = NewMatch(game, args.seed, script, args.people)
    if args.quick:
        return open_game(profile, deal_quick_match(profile, wanted, args.rules or ""))
    if args.rules:
        profile.change({fields.rules(game).key: args.rules})
    return open_game(profile, wanted)


def learn(args: Namespace) -> int:
    profile = open_profile(args)
    return open_game(profile, start_lesson(profile, GAMES[args.game]))


def circuit(args: Namespace) -> int:
    return open_game(open_profile(args), Circuit())


def daily(args: Namespace) -> int:
    profile = open_profile(args)
    already_printed = len(profile.notices.waiting)
    saved = todays_match(profile)  # This reads the saves, and so may meet a damaged one.
    print_problems(profile.notices.waiting[already_printed:])
    can_play = profile.settings.plain or (sys.stdin and sys.stdin.isatty())
    if not can_play and (result := lines_to_share(profile, saved.record.daily)):
        print(*result, sep="\n")
        return exit_status.SUCCESS
    return open_game(profile, saved)


def puzzle(args: Namespace) -> int:
    from lastcard.play.puzzle_sets import MINE, PuzzleSet

    chosen = PuzzleSet.read(" ".join(args.words))
    profile = open_profile(args)
    if MINE in chosen.words:
        from lastcard.play.own_mistakes import keep_mistakes, review_new_matches  # Only this waits for numpy.

        for record, result in review_new_matches(profile):
            keep_mistakes(profile, record, result)
    return open_game(profile, chosen)


def from_file(args: Namespace) -> int:
    profile = open_profile(args)
    saved = play_on_from_file(profile, args.file, lambda path: open_to_look(path, lambda _: Look.HIDDEN_CARDS))
    return open_game(profile, saved)
