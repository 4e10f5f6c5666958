"""The commands and flags are declared here. `run` names the module and function that carry a command out."""

import argparse
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from lastcard import __version__
from lastcard.bots.levels import BASELINES, LEVELS
from lastcard.engine.errors import Unreadable
from lastcard.games import DEFAULT_GAME, GAMES, LESSON_FILES
from lastcard.profile import fields
from lastcard.profile.fields import THEMES
from lastcard.room.addresses import as_ip_address, as_public_host, as_web_url
from lastcard.storage.values import as_seed, one_of, whole

SHELLS = ("bash", "zsh", "fish")


def _argument(reader: Callable[[object], object]) -> Callable[[str], object]:
    def read(text: str) -> object:
        try:
            return reader(text)
        except Unreadable as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return read


_seed = _argument(as_seed)


def _word_from(words: Collection[str]) -> dict[str, Any]:
    """Return the options of an argument that takes one of these words, however it is spelt. A shell offers them."""
    return {"type": _argument(one_of(words)), "choices": tuple(words)}


def _add_path(parser: argparse.ArgumentParser, name: str, complete: str = "file", **options: Any) -> None:
    """Add an argument that a shell completes as a "file" or a "directory". shtab reads the attribute."""
    vars(parser.add_argument(name, type=Path, **options))["complete"] = complete


def _display_flags() -> argparse.ArgumentParser:
    """Return the flags that are settings too. They have no defaults, so they work on either side of a command."""
    flags = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    switch = argparse.BooleanOptionalAction
    flags.add_argument("--plain", action=switch, help="play in lines of text, for screen readers and pipes")
    flags.add_argument("--ascii", action=switch, help="send only ASCII characters")
    flags.add_argument("--theme", **_word_from(THEMES), metavar="NAME", help=", ".join(THEMES))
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
    completion_help = f"print a script that completes commands in {', '.join(SHELLS)}"
    parser.add_argument("--completion", **_word_from(SHELLS), metavar="SHELL", help=completion_help)
    parser.set_defaults(run="play.home")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, parents=[display], allow_abbrev=False)
        sub.set_defaults(run=run)
        return sub

    for game in GAMES.values():
        sub = command(game.key, "play.new_match", f"start a new match of {game.title}")
        sub.add_argument("--quick", action="store_true", help="deal a short match at once, and save no setting")
        sub.add_argument("--seed", type=_seed, metavar="N", help="the same seed gives the same deals")
        people = _argument(fields.people(game).read)
        sub.add_argument("--people", type=people, default=1, metavar="N", help="this many people share the keyboard")
        _add_path(sub, "--opponent", metavar="FILE.py", help="seat your own bot; its code runs as you")
        house_rules = ", ".join(rule.name for rule in game.house_rules)
        presets = ", ".join(game.presets)
        sub.add_argument(
            "--rules",
            type=_argument(fields.rules(game).read),
            metavar="NAME,NAME",
            help=f"a preset ({presets}) or house rules ({house_rules}); saved, except with --quick",
        )
        sub.set_defaults(game=game.key)

    sub = command("learn", "play.learn", "play a guided hand of about two minutes")
    sub.add_argument(
        "game",
        **_word_from(LESSON_FILES),
        nargs="?",
        default=DEFAULT_GAME.key,
        metavar="GAME",
        help=f"{' or '.join(LESSON_FILES)}; default: {DEFAULT_GAME.key}",
    )

    command("circuit", "play.circuit", "climb a ladder of short matches against the ten characters")
    command("daily", "play.daily", "play today's match, which is the same for everyone")

    sub = command("puzzle", "play.puzzle", "find the best move in a position")
    sets = "today, mine, missed or all; or any of a game, a grade and an idea, as in `one hard wilds`"
    sub.add_argument("words", nargs="*", metavar="SET", help=sets)

    sub = command("play", "play.from_file", "play on from a position file")
    _add_path(sub, "file", metavar="FILE")

    sub = command("replay", "replay.run", "list the moves of position files or saved matches")
    _add_path(sub, "files", nargs="*", metavar="FILE", help="default: the latest match")
    sub.add_argument("--json", action="store_true", help="print the final state, one line a file")

    sub = command("hint", "coach.hint", "the expert's move for the seat to move, and why")
    _add_path(sub, "files", nargs="+", metavar="FILE")
    sub.add_argument("--json", action="store_true", help="print JSON, one line a file")

    sub = command("review", "coach.review_match", "judge your choices in a match")
    _add_path(sub, "file", nargs="?", metavar="FILE", help="default: the latest match")
    sub.add_argument("--json", action="store_true", help="print JSON")

    sub = command("stats", "stats.run", "your record, from the saved matches")
    sub.add_argument("--json", action="store_true", help="print JSON")

    sub = command("arena", "arena.run", "play computers against each other")
    sub.add_argument("game", **_word_from(GAMES), metavar="GAME", help=" or ".join(GAMES))
    players = f"{', '.join(LEVELS + BASELINES)}, or a .py file of your own, whose code runs as you"
    sub.add_argument("players", nargs="+", metavar="PLAYER", help=players)
    sub.add_argument("--matches", type=_argument(whole(1, 10**7)), default=200, metavar="N", help="default: 200")
    sub.add_argument("--seed", type=_seed, default=0, metavar="S", help="default: 0")
    sub.add_argument("--rules", default="", metavar="NAME,NAME", help="a preset or house rules; default: classic")
    sub.add_argument("--jobs", type=_argument(whole(1, 256)), metavar="J", help="default: one for each core")
    sub.add_argument("--json", action="store_true", help="print JSON")

    sub = command("serve", "serve.run", "host a card room for SSH and browsers")
    sub.add_argument("--host", default="127.0.0.1", help="the address to listen on; default: 127.0.0.1")
    sub.add_argument("--port", type=_argument(whole(0, 65535)), default=2222, help="default: 2222")
    public_host_help = "the address in invitations, if players cannot use the one that is listened on"
    sub.add_argument("--public-host", type=_argument(as_public_host), metavar="NAME[:PORT]", help=public_host_help)
    sub.add_argument("--web-port", type=_argument(whole(0, 65535)), metavar="N", help="also serve browsers, here")
    sub.add_argument("--web-host", metavar="HOST", help="the address to listen on for browsers; default: 127.0.0.1")
    sub.add_argument("--web-url", type=_argument(as_web_url), metavar="URL", help="the address that players open")
    proxy_help = "believe X-Forwarded-For from the proxy at this address"
    sub.add_argument("--web-proxy", type=_argument(as_ip_address), metavar="ADDRESS", help=proxy_help)
    _add_path(sub, "--data", "directory", metavar="DIR", help="where the host key, players and tables are kept")
    _add_path(sub, "--authorized-keys", metavar="FILE", help="let in only these keys")
    sub.add_argument(
        "--max-connections", type=_argument(whole(1, 10**4)), metavar="N", help="default: by cores and memory"
    )
    sub.add_argument("--max-per-address", type=_argument(whole(1, 10**4)), metavar="N", help="default: 20")
    sub.add_argument(
        "--max-new-players", type=_argument(whole(1, 10**6)), metavar="N", help="from one address in a day; default: 50"
    )
    sub.add_argument("--max-player-mb", type=_argument(whole(1, 10**6)), metavar="N", help="of disk; default: 20")

    shareware = " and ".join(game.title for game in GAMES.values() if game.shareware_locks)
    sub = command("register", "config.register", f"register {shareware}: free, instant and local")
    sub.add_argument("name", nargs="*", metavar="NAME")
    command("unregister", "config.unregister", f"go back to the unregistered edition of {shareware}")

    sub = command("config", "config.show", "print the settings in force")
    sub.add_argument("--paths", action="store_true", help="print where the files are")
    return parser
