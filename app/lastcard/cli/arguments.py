"""Commands and flags. `run` names the module and function that carry a command out."""

import argparse
from collections.abc import Callable
from pathlib import Path

from lastcard import __version__
from lastcard.engine.errors import Unreadable
from lastcard.engine.games import GAMES
from lastcard.engine.shuffle import MAX_SEED
from lastcard.storage.settings import THEMES
from lastcard.storage.values import one_of, whole


def _argument(reader: Callable[[object], object]) -> Callable[[str], object]:
    def read(text: str) -> object:
        try:
            return reader(text)
        except Unreadable as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return read


_seed = _argument(whole(-MAX_SEED - 1, MAX_SEED))


def _display_flags() -> argparse.ArgumentParser:
    """Flags that are settings too. Unless given they set nothing, so they work on either side of the command."""
    flags = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    switch = argparse.BooleanOptionalAction
    flags.add_argument("--plain", action=switch, help="play in lines of text, for screen readers and pipes")
    flags.add_argument("--ascii", action=switch, help="send only ASCII characters")
    flags.add_argument("--theme", type=_argument(one_of(THEMES)), metavar="NAME", help=", ".join(THEMES))
    return flags


def build_parser() -> argparse.ArgumentParser:
    display = _display_flags()
    parser = argparse.ArgumentParser(
        prog="lastcard",
        parents=[display],
        description="Card games for the terminal. With no command, opens the game or offers to resume.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"lastcard {__version__}")
    parser.set_defaults(run="play.home")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, parents=[display], allow_abbrev=False)
        sub.set_defaults(run=run)
        return sub

    for game in GAMES.values():
        sub = command(game.key, "play.new_match", f"start a new match of {game.title}")
        sub.add_argument("--seed", type=_seed, metavar="N", help="the same seed gives the same deals")
        sub.set_defaults(game=game.key)

    sub = command("play", "play.from_file", "play on from a position file")
    sub.add_argument("file", type=Path, metavar="FILE")

    sub = command("replay", "replay.run", "list the moves of position files or saved matches")
    sub.add_argument("files", type=Path, nargs="*", metavar="FILE", help="default: the latest match")
    sub.add_argument("--json", action="store_true", help="print the final state, one line a file")

    sub = command("register", "config.register", "register ONE: free, instant and local")
    sub.add_argument("name", nargs="*", metavar="NAME")
    command("unregister", "config.unregister", "go back to the unregistered edition of ONE")

    sub = command("config", "config.show", "print the settings in force")
    sub.add_argument("--paths", action="store_true", help="print where the files are")
    return parser
