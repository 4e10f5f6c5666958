"""A run takes a player through a set of puzzles, and keeps their results. Both front ends use it."""

from lastcard.bots.players import line_up
from lastcard.coach.exercise import Exercise
from lastcard.coach.puzzles.collection import IDEAS, Puzzle, puzzle_of, shipped
from lastcard.coach.puzzles.exercise import PuzzleExercise
from lastcard.play.puzzle_sets import AGAIN, MINE, TODAY, PuzzleSet, first_set, todays_key
from lastcard.profile import counting
from lastcard.profile.profile import Profile
from lastcard.profile.puzzle_progress import MISSED, SOLVED
from lastcard.storage.modes import PUZZLE
from lastcard.storage.values import in_local_time

WHEN_EMPTY = {
    MINE: "The worst mistakes of the matches that you finish or review wait here until you put them right.",
    AGAIN: "A puzzle that you do not solve at the first try waits here until you do.",
}


class PuzzleRun:
    """A pass through a set of puzzles. None comes twice, so one that was missed must wait for the next run."""

    exercise: Exercise

    def __init__(self, profile: Profile, chosen: PuzzleSet) -> None:
        self.chosen = chosen if chosen.words else first_set(profile.puzzles)
        self.idea = ""
        """This would give the answer away, so it is told only afterwards."""
        self._profile = profile
        self._progress = profile.puzzles
        self._to_come = list(dict.fromkeys(self.chosen.keys(self._progress)))
        self._is_empty = not self._to_come
        self._unnoted: list[str] = []
        """The present puzzle's result is still to be noted under these keys."""

    @property
    def why_empty(self) -> str:
        return WHEN_EMPTY.get(self.chosen.words[0], "This set has no puzzles.")

    @property
    def closing_words(self) -> str:
        if self._is_empty:
            return f"None is waiting. {self.why_empty}"
        return f"That was the last one. {self.chosen.title}: {self.chosen.standing(self._progress)}."

    @property
    def afterword(self) -> str:
        """Return what to tell a player who has found the move."""
        if self.exercise.missed:
            return "It will come back later."
        return f"Idea: {self.idea.lower()}." if self.idea else "That mistake is put right."

    def go_on(self) -> bool:
        """Set the next puzzle up as `exercise`, and tell whether there was one."""
        puzzles = {puzzle.key: puzzle for puzzle in shipped()}
        while self._to_come:
            key = self._to_come.pop(0)
            self._unnoted = [key]
            if key in puzzles:
                self._set_up(puzzles[key])
                return True
            if record := self._progress.mistake(key):
                begun = in_local_time(record.started)
                title = f"Your match of {begun.day} {begun:%b}"
                self.exercise = Exercise(record.match, record.seat, record.players, title, PUZZLE)
                return True
        return False

    def note_result(self) -> None:
        """The first mistake or the end of the line decides. Until there has been either, this does nothing."""
        if self.exercise.missed or self.exercise.finished:
            for key in self._unnoted:
                self._progress.note(key, MISSED if self.exercise.missed else SOLVED)
            self._unnoted = []

    def _set_up(self, puzzle: Puzzle) -> None:
        title = f"Puzzle {puzzle.number}"
        if self.chosen.words == (TODAY,) and puzzle == puzzle_of(counting.today()):
            title = "Puzzle of the day"
            if todays_key() not in self._progress.results:
                self._unnoted.append(todays_key())
        name = self._profile.in_force(puzzle.game, PUZZLE).name
        players = line_up([name], puzzle.seats, "hard", puzzle.seed)
        self.exercise = PuzzleExercise(puzzle, players, f"{title}, {puzzle.grade}", PUZZLE)
        self.idea = IDEAS[puzzle.idea]
