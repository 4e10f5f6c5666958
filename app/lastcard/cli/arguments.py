"""Commands and flags. `run` names the module and function that carry a command out."""

import argparse
from collections.abc import Callable
from pathlib import Path

from lastcard import __version__
from lastcard.engine.errors import Unreadable
from lastcard.engine.games import GAMES
from lastcard.engine.shuffle import MAX_SEED
from lastcard.storage.values import whole


def _number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            return whole(low, high)(text)
        except Unreadable as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return read


_seed = _number(-MAX_SEED - 1, MAX_SEED)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="lastcard",
        description="Card games for the terminal. With no command, opens the game or offers to resume.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"lastcard {__version__}")
    parser.set_defaults(run="play.home")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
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
