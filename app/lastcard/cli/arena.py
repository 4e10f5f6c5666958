"""`lastcard arena`: who wins how often."""

import json
import os
import sys
from argparse import Namespace
from contextlib import closing

from lastcard.arena.bout import Contest, Foul
from lastcard.arena.contest import interval, results
from lastcard.bots.levels import BASELINES, LEVELS
from lastcard.cli.progress import progress_bar
from lastcard.engine.errors import LastcardError, quoted
from lastcard.engine.games import GAMES
from lastcard.engine.house import parse_rules, rules_name, seats_under
from lastcard.profile.paths import user_paths
from lastcard.storage.export import save_position
from lastcard.storage.values import printable


def _contest(args: Namespace) -> Contest:
    game = GAMES[args.game]
    players = tuple(name if name.endswith(".py") else name.lower() for name in args.players)
    if not 2 <= len(players) <= game.max_seats:
        raise LastcardError(f"{game.title} needs 2 to {game.max_seats} players")
    for name in players:
        if not name.endswith(".py") and name not in LEVELS + BASELINES:
            raise LastcardError(f"{quoted(name)} is not a player: use {', '.join(LEVELS + BASELINES)} or a .py file")
    rules = parse_rules(game, args.rules)
    if (needed := seats_under(rules, len(players))) != len(players):
        raise LastcardError(f"teams needs {needed} players")
    return Contest(game.key, players, args.seed, args.samples, rules)


def _stop(foul: Foul) -> LastcardError:
    where = ""
    if foul.position:
        try:
            where = f"\nThe position is saved as {save_position(user_paths().positions, foul.position)}"
        except OSError as error:
            where = f"\nThe position could not be saved ({error.strerror}), so here it is:\n{foul.position}"
    return LastcardError(printable(foul.message) + where)


def _report(contest: Contest, wins: list[float], matches: int, as_json: bool) -> None:
    rows = [
        (name, won, won / max(1, matches), interval(won, matches))
        for name, won in zip(contest.players, wins, strict=True)
    ]
    if as_json:
        players = [{"name": name, "wins": won, "win_rate": rate, "ci95": ci} for name, won, rate, ci in rows]
        print(json.dumps({"matches": matches, "players": players}))
        return
    game = GAMES[contest.game]
    details = [f"rules {rules_name(game, contest.rules)}"] * bool(contest.rules)
    details += [f"{contest.samples} samples"] * bool(contest.samples)
    print(game.title, f"{matches} matches", f"seed {contest.seed}", *details, sep=", ")
    width = max(map(len, contest.players))
    for name, won, rate, (low, high) in rows:
        print(f"{printable(name):{width}}  {won:7g} wins  {rate:6.1%}  (95%: {low:.1%} to {high:.1%})")
    if "teams" in contest.rules:
        print("Partners split each win, so a side's rate is the sum of theirs.")


def run(args: Namespace) -> int:
    contest = _contest(args)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    played: list[list[float]] = []
    try:
        with progress_bar("Playing") as show, closing(results(contest, args.matches, args.jobs or cores or 1)) as bouts:
            show(0, args.matches)
            for shares in bouts:
                if isinstance(shares, Foul):
                    raise _stop(shares)
                played.append(shares)
                show(len(played), args.matches)
    except KeyboardInterrupt:
        print(f"Stopped after {len(played)} of {args.matches} matches.", file=sys.stderr)
    wins = [sum(shares[player] for shares in played) for player in range(len(contest.players))]
    _report(contest, wins, len(played), args.json)
    return 0 if len(played) == args.matches else 130
