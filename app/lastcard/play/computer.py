"""Working out a computer's whole turn."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from lastcard.bots.habits import jump_in
from lastcard.bots.levels import Bot, bot_named
from lastcard.bots.players import Player
from lastcard.engine.errors import LastcardError
from lastcard.engine.match import Match
from lastcard.engine.moves import Accept, Move, Pass, Play, Swap

Summon = Callable[[str, Callable[[], None]], Bot]
"""Gives the bot of a level, which is to call the function often while it thinks."""


def plan_turn(match: Match, bot: Bot) -> list[Move]:
    """The moves up to one that could end the turn. They are made on `match`, so pass a copy."""
    seat, moves = match.round.turn, list[Move]()
    while match.turn == seat and not (moves and isinstance(moves[-1], Play | Pass | Accept | Swap)):
        # Seeded by the place in the match, so that a resumed match goes on as it would have.
        rng = Random(f"{match.setup.seed}/{len(match.moves)}/{len(match.moves[-1])}")
        moves.append(bot(match.view(seat), rng))
        match.apply(moves[-1])
    return moves


def make_jumps(match: Match, computers: Sequence[int]) -> None:
    """A computer that wants to jump in does so at once."""
    for seat in computers:
        if seat != match.turn and match.round.legal_for(seat) and (move := jump_in(match.view(seat))):
            match.apply(move)
            return  # No card has a third copy.


class Computers:
    def __init__(self, summon: Summon = lambda level, breathe: bot_named(level, breathe=breathe)) -> None:
        self._summon = summon
        self._scripts: dict[int, Bot | None] = {}
        """None for one that has failed."""

    def plan(self, match: Match, player: Player, breathe: Callable[[], None]) -> tuple[list[Move], str]:
        """The turn of the seat to move, and anything that the players should be told."""
        seat, notice = match.round.turn, ""
        try:
            if player.script and seat not in self._scripts:
                from lastcard.bots.script import Script

                self._scripts[seat] = Script(Path(player.script))
            if script := self._scripts.get(seat):
                return plan_turn(match.copy(), script), ""
        except LastcardError as error:
            self._scripts[seat], notice = None, f"{error}. The {player.kind} level takes its seat."
        return plan_turn(match.copy(), self._summon(player.kind, breathe)), notice
