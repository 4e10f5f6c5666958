"""`lastcard arena` plays computers against each other, and reports who wins how often."""

import json
import os
import sys
from argparse import Namespace
from contextlib import closing

from lastcard.arena.match import ArenaOptions, MatchFailure, MatchResult, is_script
from lastcard.arena.pool import play_matches
from lastcard.arena.standings import standings
from lastcard.bots.levels import BASELINES, LEVELS
from lastcard.cli import exit_status
from lastcard.cli.progress import progress_bar
from lastcard.engine.errors import LastcardError, quoted
from lastcard.engine.house_rules import in_teams, seats_under
from lastcard.games import GAMES
from lastcard.profile.paths import NoHomeFolder, user_paths
from lastcard.storage.export import save_position
from lastcard.storage.values import printable


def _read_player(text: str) -> str:
    if is_script(text):
        return text
    name = text.lower()
    known = LEVELS + BASELINES
    if name not in known:
        raise LastcardError(f"{quoted(name)} is not a player: use {', '.join(known)} or a .py file")
    return name


def _read_options(args: Namespace) -> ArenaOptions:
    game = GAMES[args.game]
    if not 2 <= len(args.players) <= game.max_seats:
        raise LastcardError(f"{game.title} needs 2 to {game.max_seats} players")
    players = tuple(_read_player(text) for text in args.players)
    rules = game.parse_rules(args.rules)
    seats_needed = seats_under(rules, len(players))
    if seats_needed != len(players):
        raise LastcardError(f"teams needs {seats_needed} players")
    return ArenaOptions(game.key, players, args.seed, rules)


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):  # Where it exists, it leaves out the cores that we may not use.
        return len(os.sched_getaffinity(0))
    cores = os.cpu_count()
    if cores is None:
        return 1
    return cores


def _keep_position(position: str) -> str:
    """Save the position in which a script failed, and return a sentence that says where to find it."""
    try:
        path = save_position(user_paths().positions, position)
    except NoHomeFolder:
        return f"There is no home folder to save the position in, so here it is:\n{position}"
    except OSError as error:
        return f"The position could not be saved ({error.strerror}), so here it is:\n{position}"
    return f"The position is saved as {path}"


def _failure_message(failure: MatchFailure) -> str:
    message = printable(failure.message)
    if failure.position:
        message += "\n" + _keep_position(failure.position)
    return message


def _play(options: ArenaOptions, count: int, jobs: int) -> list[MatchResult]:
    """Play the matches. After Ctrl+C, return those that were finished."""
    results: list[MatchResult] = []
    try:
        with progress_bar("Playing") as show_progress, closing(play_matches(options, count, jobs)) as outcomes:
            show_progress(0, count)
            for outcome in outcomes:
                if isinstance(outcome, MatchFailure):
                    raise LastcardError(_failure_message(outcome))
                results.append(outcome)
                show_progress(len(results), count)
    except KeyboardInterrupt:
        print(f"Stopped after {len(results)} of {count} matches.", file=sys.stderr)
    return results


def _print_json(options: ArenaOptions, results: list[MatchResult]) -> None:
    players = []
    for row in standings(options.players, results):
        interval = [row.interval.low, row.interval.high]
        players.append({"name": row.player, "wins": row.wins, "win_rate": row.win_rate, "ci95": interval})
    print(json.dumps({"matches": len(results), "players": players}))


def _print_table(options: ArenaOptions, results: list[MatchResult]) -> None:
    game = GAMES[options.game]
    heading = [game.title, f"{len(results)} matches", f"seed {options.seed}"]
    if options.rules:
        heading.append(f"rules {game.rules_name(options.rules)}")
    print(", ".join(heading))

    name_width = max(len(player) for player in options.players)
    for row in standings(options.players, results):
        name = printable(row.player).ljust(name_width)
        interval = f"{row.interval.low:.1%} to {row.interval.high:.1%}"
        print(f"{name}  {row.wins:7g} wins  {row.win_rate:6.1%}  (95%: {interval})")
    if in_teams(options.rules):
        print("Partners split each win, so a side's rate is the sum of theirs.")


def run(args: Namespace) -> int:
    options = _read_options(args)
    jobs = args.jobs
    if jobs is None:
        jobs = _usable_cores()
    results = _play(options, args.matches, jobs)
    if args.json:
        _print_json(options, results)
    else:
        _print_table(options, results)
    if len(results) < args.matches:
        return exit_status.INTERRUPTED
    return exit_status.SUCCESS
