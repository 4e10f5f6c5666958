"""An arena match depends only on the options and its own number, so any process may play it."""

import random
import sys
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
    samples: int | None = None
    rules: Rules = CLASSIC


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


def _load_bot(player: str, samples: int | None) -> Bot:
    if is_script(player):
        return Script(Path(player))
    return bot_named(player, samples)


def play_match(match: Match, bots: list[Bot], seed: int) -> tuple[int, ...]:
    """Play a match to its end with a bot in every seat, and return the seats that won."""
    seats = range(len(bots))
    rngs = [random.Random(f"{seed}/{seat}") for seat in seats]
    while not match.winners and len(match.moves) <= MAX_HANDS:
        make_jumps(match, seats)
        if match.winners:
            break
        seat = match.turn
        if seat is None:
            match.next_hand()
        elif len(match.moves[-1]) >= MAX_MOVES_IN_HAND:
            match.call_off_hand()
        else:
            choose = bots[seat]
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
            bots = [_load_bot(options.players[player], options.samples) for player in player_in_seat]
        except ScriptError as error:
            return MatchFailure(str(error))
        try:
            winning_seats = play_match(match, bots, seed)
        except ScriptError as error:
            return MatchFailure(str(error), position_text(match))

    win_shares = [0.0] * seats
    for seat in winning_seats:
        win_shares[player_in_seat[seat]] = 1 / len(winning_seats)
    return MatchResult(win_shares)
