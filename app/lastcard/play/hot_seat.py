"""Several people at one keyboard share one seat, which shows a hand only to the person who has asked for it."""

from dataclasses import replace

from lastcard.engine.view import ONLOOKER
from lastcard.play.runner import LocalSeat, MatchRunner
from lastcard.play.seat import Message, Update


class HotSeat(LocalSeat):
    """The seat of several people at one keyboard. It is an onlooker's, but from a person's key to their turn's end."""

    def __init__(self, runner: MatchRunner) -> None:
        super().__init__(runner, ONLOOKER)
        runner.seats.append(self)

    @property
    def plays_for(self) -> list[int]:
        return [seat for seat, player in enumerate(self._runner.players) if player.human]

    def send(self, message: Message | Exception) -> None:
        if isinstance(message, Update) and message.view.turn != self.index:
            self.index = ONLOOKER
            message = replace(message, view=self._runner.match.view(ONLOOKER))
        super().send(message)

    def proceed(self, revision: int) -> None:
        runner, turn = self._runner, self._runner.match.turn
        if turn is None or turn not in self.plays_for or runner.cutting:
            super().proceed(revision)
        elif revision == runner.revision and self.index == ONLOOKER:
            self.index = turn
            runner.show_table(self)
