"""A lesson is a saved practice match of one hand, against its teacher."""

from lastcard.bots import gentle
from lastcard.bots.players import Player
from lastcard.coach.lesson import lesson_for
from lastcard.engine import refusals
from lastcard.engine.game import Game
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import DECLARE, Move, Play
from lastcard.engine.refusals import Cause
from lastcard.games import LESSON_FILES
from lastcard.play.computer import Plan, plan_turn
from lastcard.play.runner import LocalSeat, MatchRunner
from lastcard.profile.counting import Origin
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.storage.modes import LESSON
from lastcard.storage.record import Record

TEACHERS_LEVEL = "easy"
"""A save must name a level. It moves only if the match is played on from its replay, where it is no lesson."""


class LessonRunner(MatchRunner):
    """A runner whose teacher plays gently, and heads off every penalty."""

    async def plan_for(self, player: Player) -> Plan:
        return Plan(plan_turn(self.match, gentle.choose))

    def refusal(self, seat: LocalSeat, move: Move) -> Cause | None:
        is_undeclared = isinstance(move, Play) and DECLARE in self.match.round.legal_for(seat.index)
        return super().refusal(seat, move) or (refusals.Undeclared() if is_undeclared else None)


def _setup_for(game: Game) -> Setup:
    """Any score reaches the target, so the match has one hand."""
    return Setup(game, seats=2, target=1, seed=0, position=lesson_for(game).position)


def is_lesson(record: Record) -> bool:
    """The teacher has words for one deal only, so a lesson that was saved with another goes on as a match."""
    game = record.match.game
    return record.mode == LESSON and game.key in LESSON_FILES and record.match.setup == _setup_for(game)


def start_lesson(profile: Profile, game: Game) -> SavedMatch:
    """Return the game's lesson where the player left it, or else from its beginning."""
    if begun := profile.saves.latest_unfinished(lambda record: is_lesson(record) and record.match.game is game):
        return begun
    players = (Player(profile.in_force(game).name), Player(lesson_for(game).teacher, TEACHERS_LEVEL))
    return profile.saves.new(Record(Match(_setup_for(game)), players, mode=LESSON), Origin.PREPARED)
