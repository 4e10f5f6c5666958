"""This plays the expert against the searching expert of version 1.0, which it takes from the git history.

`python -m benchmarks.old_expert GAME [--matches N] [--samples K]` prints the standing after every pair of matches.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from lastcard.arena.match import Entrant, entrant_named, play_match
from lastcard.arena.standings import wilson_interval
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import Move
from lastcard.engine.notation import parse_move
from lastcard.engine.shuffle import derive
from lastcard.engine.view import View
from lastcard.games import GAMES

RELEASE = "0c44ea4"
SEED = 2026
OLD_EXPERT = """
import json, random, sys
from lastcard.bots.expert import decide
from lastcard.engine.games import GAMES
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import parse_move

game, samples, match = GAMES[sys.argv[1]], int(sys.argv[2]), None
for line in sys.stdin:
    target, seed, hands = json.loads(line)
    if match is None:
        match, rng = Match(Setup(game, 2, target, seed)), random.Random(seed)
    for number in range(len(match.moves) - 1, len(hands)):
        if number == len(match.moves):
            match.next_hand()
        for move in hands[number][len(match.moves[-1]) :]:
            match.apply(parse_move(game, move))
    print(decide(match.view(match.turn), rng, samples or None).move, flush=True)
"""
"""This program runs on 1.0's code. It follows the match on 1.0's engine, and gives its expert a seat's view."""


def play_against(old_code: Path, match: Match, seat: int, samples: int) -> float:
    """Return the share of the win that the present expert gets from this seat."""
    command = [sys.executable, "-c", OLD_EXPERT, match.game.key, str(samples)]
    environment = {**os.environ, "PYTHONPATH": str(old_code)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as old:

        def ask(view: View, rng: Random) -> Move:
            assert old.stdin and old.stdout
            hands = [[str(move) for move in moves] for moves in match.moves]
            print(json.dumps([match.setup.target, match.setup.seed, hands]), file=old.stdin, flush=True)
            return parse_move(match.game, old.stdout.readline())

        entrants = [Entrant("1.0", ask)] * 2
        entrants[seat] = entrant_named("expert")
        winners = play_match(match, entrants, match.setup.seed)
    return 1 / len(winners) if seat in winners else 0.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--samples", type=int, default=0, help="the old expert's effort (default: its own, 1,000)")
    arguments = parser.parse_args()
    game = GAMES[arguments.game]
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", RELEASE, "app"], stdout=subprocess.PIPE, check=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        wins = 0.0
        for deal in range(arguments.matches // 2):
            setup = Setup(game, 2, game.defaults.points, derive(SEED, f"arena {deal}"))
            wins += sum(play_against(Path(folder, "app"), Match(setup), seat, arguments.samples) for seat in (0, 1))
            played = 2 * (deal + 1)
            interval = wilson_interval(wins, played)
            print(f"{wins:g} of {played}: {wins / played:.1%} ({interval.low:.1%} to {interval.high:.1%})", flush=True)


if __name__ == "__main__":
    main()
