"""A computer's whole turn is worked out here."""

from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import NamedTuple

from lastcard.bots.levels import Bot, jump_in
from lastcard.bots.players import Player
from lastcard.bots.script import Script, ScriptError
from lastcard.bots.styles import bot_for
from lastcard.engine.match import Match
from lastcard.engine.moves import Accept, Move, Pass, Play, Swap


class Plan(NamedTuple):
    """The moves of a computer's turn."""

    moves: list[Move]
    notice: str = ""
    """The players should be told this."""


def plan_turn(match: Match, bot: Bot) -> list[Move]:
    """Return the moves of the seat to move, up to one that could end its turn."""
    match = match.copy()
    seat = match.round.turn
    moves = []
    while match.turn == seat:
        # The seed is the place in the match, so that a resumed match goes on as it would have.
        rng = Random(f"{match.setup.seed}/{len(match.moves)}/{len(match.moves[-1])}")
        move = bot(match.view(seat), rng)
        match.apply(move)
        moves.append(move)
        if isinstance(move, Play | Pass | Accept | Swap):
            break
    return moves


def make_jumps(match: Match, levels: Mapping[int, str]) -> None:
    """Make the move of a computer that wants to jump in, if there is one. `levels` has each computer's, by seat."""
    for seat, level in levels.items():
        may_move_out_of_turn = seat != match.turn and match.round.legal_for(seat)
        if may_move_out_of_turn and (jump := jump_in(level, match.view(seat))):
            match.apply(jump)
            return  # No card has a third copy.


class Computers:
    """The computer players of one match. A script that fails is replaced by its seat's level."""

    def __init__(self) -> None:
        self._scripts: dict[str, Bot] = {}
        self._failed_scripts: set[str] = set()

    def plan(self, match: Match, player: Player) -> Plan:
        notice = ""
        if player.script and player.script not in self._failed_scripts:
            try:
                return Plan(plan_turn(match, self._script(player.script)))
            except ScriptError as error:
                self._failed_scripts.add(player.script)
                notice = f"{error}. The {player.kind} level takes its seat."
        return Plan(plan_turn(match, bot_for(player)), notice)

    def _script(self, path: str) -> Bot:
        if path not in self._scripts:
            self._scripts[path] = Script(Path(path))
        return self._scripts[path]
