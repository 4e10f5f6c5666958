"""An arena match depends only on the options and its own number, so any process may play it."""

import random
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from lastcard.bots.levels import Bot, bot_named
from lastcard.bots.script import Script, ScriptError
from lastcard.engine.house_rules import CLASSIC, Rules
from lastcard.engine.match import Match, Setup
from lastcard.engine.scoring import leaders
from lastcard.engine.shuffle import derive
from lastcard.games import GAMES
from lastcard.play.computer import make_jumps
from lastcard.storage.export import position_text

MAX_MOVES_IN_HAND = 2000
"""A hand that lasts this long is scored as it stands."""
MAX_HANDS = 200
"""A match is cut short too, because under winner-scores, hands that nobody wins would never end it."""


@dataclass(frozen=True)
class ArenaOptions:
    game: str
    players: tuple[str, ...]
    """Each player is the name of a level or the path of a script."""
    seed: int = 0
    rules: Rules = CLASSIC


@dataclass(frozen=True)
class Entrant:
    name: str
    bot: Bot


@dataclass(frozen=True)
class MatchResult:
    win_shares: list[float]
    """These are in the order of the options' players, not of the seats. Joint winners split the win."""


@dataclass(frozen=True)
class MatchFailure:
    """The match could not be finished, because a script failed or a process died."""

    message: str
    position: str = ""
    """This is the text of a position file for the moment of failure, if play had begun."""


def is_script(player: str) -> bool:
    return player.endswith(".py")


def entrant_named(player: str) -> Entrant:
    if is_script(player):
        return Entrant(player, Script(Path(player)))
    return Entrant(player, bot_named(player))


def play_match(match: Match, entrants: Sequence[Entrant], seed: int) -> tuple[int, ...]:
    """Play a match to its end with an entrant in every seat, and return the seats that won."""
    names = {seat: entrant.name for seat, entrant in enumerate(entrants)}
    rngs = [random.Random(f"{seed}/{seat}") for seat in names]
    while not match.winners and len(match.moves) <= MAX_HANDS:
        make_jumps(match, names)
        if match.winners:
            break
        seat = match.turn
        if seat is None:
            match.next_hand()
        elif len(match.moves[-1]) >= MAX_MOVES_IN_HAND:
            match.call_off_hand()
        else:
            choose = entrants[seat].bot
            match.apply(choose(match.view(seat), rngs[seat]))
    return leaders(match.setup.rules, match.scores)


def play_numbered_match(options: ArenaOptions, number: int) -> MatchResult | MatchFailure:
    """Play one match of the arena. The players take each seat in turn on the same deals, which evens out luck."""
    game = GAMES[options.game]
    seats = len(options.players)
    deal_number, rotation = divmod(number, seats)
    seed = derive(options.seed, f"arena {deal_number}")
    player_in_seat = [(seat + rotation) % seats for seat in range(seats)]
    match = Match(Setup(game, seats, game.defaults.points, seed, rules=options.rules))

    # Scripts are loaded afresh and `random` is seeded for them, so that nothing carries over between matches.
    random.seed(seed)
    with redirect_stdout(sys.stderr):  # What a script prints must not get into the report.
        try:
            entrants = [entrant_named(options.players[player]) for player in player_in_seat]
        except ScriptError as error:
            return MatchFailure(str(error))
        try:
            winning_seats = play_match(match, entrants, seed)
        except ScriptError as error:
            return MatchFailure(str(error), position_text(match))

    win_shares = [0.0] * seats
    for seat in winning_seats:
        win_shares[player_in_seat[seat]] = 1 / len(winning_seats)
    return MatchResult(win_shares)
