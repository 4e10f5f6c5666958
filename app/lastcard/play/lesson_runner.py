"""A lesson runs as any match does, except that its teacher plays gently and heads off every penalty."""

from lastcard.bots import gentle
from lastcard.bots.players import Player
from lastcard.coach.tutor import guide, objection
from lastcard.engine.moves import Move
from lastcard.play.computer import Plan, plan_turn
from lastcard.play.runner import LocalSeat, MatchRunner
from lastcard.play.seat import Hint, Refusal


class LessonRunner(MatchRunner):
    async def plan_for(self, player: Player) -> Plan:
        return Plan(plan_turn(self.match, gentle.choose))

    def refusal(self, seat: LocalSeat, move: Move) -> str:
        return objection(self.match.view(seat.index), move, super().refusal(seat, move))

    def hint(self, seat: LocalSeat, revision: int) -> None:
        """The expert might contradict the teacher, so a hint is the teacher's own advice."""
        guidance = guide(self.match.view(seat.index))
        if guidance.move:
            seat.send(Hint(revision, guidance.move, guidance.words.removesuffix(".")))
        else:
            seat.send(Refusal("Hints are for your own turn"))
