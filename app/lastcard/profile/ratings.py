"""The player's rating in each game is worked out afresh from the saved matches."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lastcard.bots.players import HUMAN
from lastcard.games import GAMES
from lastcard.profile.counting import counted, why_unrated
from lastcard.profile.skill import PAR, level_ratings, skills_over_time
from lastcard.storage.summary import Finisher, Summary

HISTORY_LENGTH = 200
PLAYER = "player"


class Rating(NamedTuple):
    """The player's rating in one game, with its history."""

    game: str
    history: tuple[int, ...]
    """This is the rating before the first rated match, and after each one."""
    uncertainty: int

    @property
    def now(self) -> int:
        return self.history[-1]

    @property
    def change(self) -> int:
        return self.now - self.history[-2]

    @property
    def matches(self) -> int:
        return len(self.history) - 1

    @property
    def best(self) -> int:
        return max(self.history[1:])

    @property
    def recent(self) -> tuple[int, ...]:
        return self.history[-HISTORY_LENGTH:]

    @property
    def standing(self) -> str:
        """Return where the player stands among the computers, such as "between normal and hard"."""
        levels = sorted(level_ratings(self.game).items(), key=lambda level: level[1])
        passed = [level for level, rating in levels if rating <= self.now]
        ahead = [level for level, rating in levels if rating > self.now]
        if not passed:
            return f"below {ahead[0]}"
        if not ahead:
            return f"above {passed[-1]}"
        return f"between {passed[-1]} and {ahead[0]}"

    def as_json(self) -> dict[str, object]:
        return {
            "rating": self.now,
            "uncertainty": self.uncertainty,
            "matches": self.matches,
            "change": self.change,
            "best": self.best,
            "history": self.recent,
        }


def _result(match: Summary) -> list[Finisher]:
    """Leave out the names of other people, because a save does not say who they were, nor how strong."""
    return [
        finisher._replace(name=PLAYER if seat == match.seat else "") if finisher.kind == HUMAN else finisher
        for seat, finisher in enumerate(match.finishers)
    ]


def _rated(saved: Iterable[Summary]) -> list[Summary]:
    return [match for match in counted(saved) if not why_unrated(match)]


def _rating(game: str, rated: Sequence[Summary]) -> Rating | None:
    skills = skills_over_time(game, (_result(match) for match in rated if match.game == game)).get(PLAYER)
    if not skills:
        return None
    return Rating(game, (PAR, *(round(skill.rating) for skill in skills)), round(skills[-1].uncertainty))


def ratings(saved: Iterable[Summary]) -> dict[str, Rating]:
    """Return the rating in each game in which the player has finished a rated match."""
    rated = _rated(saved)
    return {game: rating for game in GAMES if (rating := _rating(game, rated))}


def rating_news(saved: Iterable[Summary], match: Summary, is_shared: bool = False) -> str:
    """Return what a finished match did to the player's rating. It need not have reached the disk yet."""
    if match.practice and not match.joined_late:
        return ""  # The table has been saying so all along.
    if reason := why_unrated(match):
        return f"Not rated: {reason}."
    others = [other for other in saved if (other.started, other.game) != (match.started, match.game)]
    rated = _rated([*others, match])
    rating = _rating(match.game, rated)
    if not rating or match not in rated:
        return "Not rated: another try at this daily match began first."
    change = rating.change
    if match != rated[-1]:  # It was resumed after later matches, whose changes are not its own.
        without = _rating(match.game, _rated(others))
        change = rating.now - (without.now if without else PAR)
    if is_shared:  # The match has also moved the rating on the lobby's board, which is another figure.
        return f"Your own {GAMES[match.game].title} rating (not the room's) is {rating.now} ({change:+})."
    return f"Your {GAMES[match.game].title} rating is {rating.now} ({change:+}), {rating.standing}."
