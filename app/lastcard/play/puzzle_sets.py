"""A player chooses a set of puzzles by a word or a few. The front page reads this, so it loads no evaluator."""

from dataclasses import dataclass

from lastcard.coach.puzzles.collection import GRADES, IDEAS, Puzzle, puzzle_of, shipped
from lastcard.engine.errors import LastcardError, quoted
from lastcard.engine.narration import listed
from lastcard.games import GAMES
from lastcard.profile import counting
from lastcard.profile.puzzle_progress import MISSED, SOLVED, PuzzleProgress

TODAY = "today"
MINE = "mine"
AGAIN = "missed"
ALL = "all"
OUT = "out"

GROUPS = (
    {TODAY: "Puzzle of the day", MINE: "From your own play", AGAIN: "Second chances"},
    {ALL: "All puzzles", **{key: game.title for key, game in GAMES.items()}, OUT: "Go out by force"},
    {grade: grade.capitalize() for grade in GRADES},
    IDEAS,
)
TITLES = {word: title for group in GROUPS for word, title in group.items()}


def todays_key() -> str:
    """The day has a result of its own, because its puzzle may have been solved before."""
    return f"day {counting.today()}"


@dataclass(frozen=True)
class PuzzleSet:
    """A set of puzzles, named by a word or a few."""

    words: tuple[str, ...]
    """These are keys of TITLES. A game, a grade and an idea can be put together. With none, the game chooses."""

    @classmethod
    def read(cls, text: str) -> "PuzzleSet":
        words = tuple(dict.fromkeys(text.lower().replace(",", " ").split()))
        for word in words:
            if word not in TITLES:
                raise LastcardError(f"{quoted(word)} is not a set of puzzles: use {', '.join(TITLES)}")
        chosen = cls(words)
        if len(words) > 1 and not chosen.puzzles:
            raise LastcardError(f"No puzzle is in all of the sets {listed(words)}")
        return chosen

    @property
    def title(self) -> str:
        return ", ".join(TITLES[word] for word in self.words)

    @property
    def puzzles(self) -> list[Puzzle]:
        """Return the shipped puzzles of a game, a grade or an idea."""
        return [puzzle for puzzle in shipped() if _sets_of(puzzle).issuperset(self.words)]

    def keys(self, progress: PuzzleProgress) -> list[str]:
        """Return the puzzles in the order to ask them. Those that were missed come after the new ones."""
        if self.words == (MINE,):
            return _unsolved(progress.mistakes[::-1], progress)
        if self.words == (AGAIN,):
            return _missed([puzzle.key for puzzle in shipped()], progress)
        if self.words == (TODAY,):
            return [puzzle_of(counting.today()).key, *PuzzleSet((ALL,)).keys(progress)]
        keys = [puzzle.key for puzzle in self.puzzles]
        return _unsolved(keys, progress) or keys

    def solved(self, progress: PuzzleProgress) -> int:
        return sum(progress.results.get(puzzle.key) == SOLVED for puzzle in self.puzzles)

    def standing(self, progress: PuzzleProgress) -> str:
        """Return a few words on how far the player has got."""
        if self.words == (TODAY,):
            return {SOLVED: "solved", MISSED: "missed"}.get(progress.results.get(todays_key(), ""), "new")
        if self.words in ((MINE,), (AGAIN,)):
            return f"{len(self.keys(progress)) or 'none'} waiting"
        return f"{self.solved(progress)} of {len(self.puzzles)}"


def first_set(progress: PuzzleProgress) -> PuzzleSet:
    """Return the set for a player who has not chosen one."""
    if todays_key() not in progress.results:
        return PuzzleSet((TODAY,))
    return PuzzleSet((MINE,) if progress.mistakes else (ALL,))


def _sets_of(puzzle: Puzzle) -> set[str]:
    return {ALL, puzzle.game.key, puzzle.grade, puzzle.idea, *[OUT] * puzzle.goes_out_by_force}


def _missed(keys: list[str], progress: PuzzleProgress) -> list[str]:
    wanted = set(keys)
    return [key for key, result in progress.results.items() if result == MISSED and key in wanted]


def _unsolved(keys: list[str], progress: PuzzleProgress) -> list[str]:
    return [key for key in keys if key not in progress.results] + _missed(keys, progress)
