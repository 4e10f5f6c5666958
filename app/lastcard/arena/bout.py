"""One match of a contest. It depends only on the contest and its number, so any process may play it."""

import random
import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from lastcard.bots.levels import Bot, bot_named
from lastcard.bots.script import Script, ScriptError
from lastcard.engine.games import GAMES
from lastcard.engine.house import CLASSIC, Rules
from lastcard.engine.match import Match, Setup
from lastcard.engine.scoring import leaders
from lastcard.engine.shuffle import derive
from lastcard.play.computer import make_jumps
from lastcard.storage.export import position_text

MOVE_CAP = 2000
"""A hand that lasts this long is scored as it stands."""
HAND_CAP = 200
"""So is a match. Under winner-scores, hands that nobody wins would never end it."""


@dataclass(frozen=True)
class Contest:
    game: str
    players: tuple[str, ...]
    seed: int = 0
    samples: int | None = None
    rules: Rules = CLASSIC


@dataclass(frozen=True)
class Foul:
    message: str
    position: str = ""


def _bot(name: str, samples: int | None) -> Bot:
    return Script(Path(name)) if name.endswith(".py") else bot_named(name, samples)


def play_match(match: Match, bots: list[Bot], seed: int) -> tuple[int, ...]:
    """Returns the winners."""
    rngs = [random.Random(f"{seed}/{seat}") for seat in range(len(bots))]
    while not match.winners and len(match.moves) <= HAND_CAP:
        make_jumps(match, range(len(bots)))
        if match.winners:
            break
        if (seat := match.turn) is None:
            match.next_hand()
        elif len(match.moves[-1]) >= MOVE_CAP:
            match.call_off_hand()
        else:
            match.apply(bots[seat](match.view(seat), rngs[seat]))
    return leaders(match.setup.rules, match.scores)


def play_bout(contest: Contest, number: int) -> list[float] | Foul:
    """Each player's share of the win. A run of matches, one for each seating, shares its deals."""
    game, seats = GAMES[contest.game], len(contest.players)
    seed = derive(contest.seed, f"arena {number // seats}")
    seated = [(seat + number) % seats for seat in range(seats)]
    match = Match(Setup(game, seats, game.target, seed, rules=contest.rules))
    random.seed(seed)  # For scripts. Each is also loaded afresh, so nothing carries over between matches.
    bots: list[Bot] = []
    try:
        with redirect_stdout(sys.stderr):
            bots = [_bot(contest.players[player], contest.samples) for player in seated]
            winners = play_match(match, bots, seed)
    except ScriptError as error:
        return Foul(str(error), position_text(match) if bots else "")
    return [(seated.index(player) in winners) / len(winners) for player in range(seats)]
