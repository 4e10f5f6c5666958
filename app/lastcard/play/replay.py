"""A replay goes to any moment of a recorded match, as the table showed it."""

from lastcard.engine.match import Moment
from lastcard.play.seat import Update
from lastcard.storage.record import Record


class Replay:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.moments = [
            Moment(hand, moves_made)
            for hand, moves in enumerate(record.match.moves)
            for moves_made in range(len(moves) + 1)
        ]
        self.deals = [index for index, moment in enumerate(self.moments) if moment.moves_made == 0]
        self.index = 0
        self.so_far = record.match.as_it_was(self.moments[0])

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.moments) - 1))
        self.so_far = self.record.match.as_it_was(self.moments[self.index])

    @property
    def next_deal(self) -> int:
        return min((deal for deal in self.deals if deal > self.index), default=len(self.moments))

    @property
    def previous_deal(self) -> int:
        return max((deal for deal in self.deals if deal < self.index), default=0)

    @property
    def update(self) -> Update:
        record = self.record
        return Update(self.index, self.so_far.view(record.seat), record.players, daily=record.daily, mode=record.mode)

    @property
    def open_hands(self) -> tuple[tuple[str, ...], ...]:
        """Return everybody's cards, or nothing while the match could still be played on."""
        if not self.record.match.winners:
            return ()
        return tuple(tuple(self.so_far.game.deck.sort(hand)) for hand in self.so_far.round.hands)
