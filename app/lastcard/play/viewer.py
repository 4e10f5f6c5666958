"""Any moment of a recorded match, as the table showed it."""

from lastcard.bots.players import Player
from lastcard.engine.match import Match, Moment
from lastcard.play.seat import Update


class Viewer:
    def __init__(self, match: Match, players: tuple[Player, ...], seat: int) -> None:
        self._match, self._players, self._seat = match, players, seat
        self.moments = [(hand, count) for hand, moves in enumerate(match.moves) for count in range(len(moves) + 1)]
        self.finished = bool(match.winners)
        self.go_to(0)

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.moments) - 1))
        self.now = self._match.as_it_was(Moment(*self.moments[self.index]))

    def go_by_hand(self, step: int) -> None:
        """To the next deal, or back to the latest."""
        deals = [index for index, (_, count) in enumerate(self.moments) if not count]
        ahead = [index for index in deals[::step] if (index - self.index) * step > 0]
        self.go_to(ahead[0] if ahead else len(self.moments) * step)

    @property
    def update(self) -> Update:
        return Update(self.index, self.now.view(self._seat), self._players)

    @property
    def open_hands(self) -> tuple[tuple[str, ...], ...]:
        """Nothing, while the match could still be played on."""
        return tuple(tuple(self.now.game.deck.sort(hand)) for hand in self.now.round.hands) if self.finished else ()
