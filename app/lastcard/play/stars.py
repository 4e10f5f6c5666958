"""The words for the circuit's stars, on the ladder, at the table and after a match."""

from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

from lastcard.bots.characters.ladder import Rung
from lastcard.engine.narration import listed, plural
from lastcard.engine.view import View
from lastcard.profile.goals import GOALS
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.saves import Saves
from lastcard.profile.stars import NO_STARS, PRIZES, Earned, Stars, counts_for_goal, read_stars, rung_at, stars_for
from lastcard.storage.record import summarise


def star(is_earned: bool) -> str:
    return "★" if is_earned else "☆"


def star_names(rung: Rung) -> dict[Stars, str]:
    return {Stars.WIN: "Win", Stars.NO_HINTS: "No hints", Stars.GOAL: rung.goal}


def place_name(place: str) -> str:
    rung = rung_at(place)
    return rung.place if rung else "The usual"


def star_tally(earned: Earned) -> str:
    return plural(sum(map(len, earned.values())), "star")


class StarWatch:
    """A watch on one match of the circuit, which follows its goal and says what it earned."""

    def __init__(self, saves: Saves, saved: SavedMatch, rung: Rung) -> None:
        self._saved = saved
        self._rung = rung
        self._goal = GOALS[rung.host.name]
        self._done_before: dict[int, int] = {}
        """For the hand in play, by its number, this is how often the earlier hands did what the goal asks."""
        reader = ThreadPoolExecutor(1)
        self._earlier = reader.submit(read_stars, saves, [rung], summarise(saved.record).started)
        reader.shutdown(wait=False)

    def goal(self, view: View) -> str:
        number = view.hand_number
        if number not in self._done_before:
            hands = counts_for_goal(self._rung, self._saved.record.match, view.seat) if number > 1 else []
            self._done_before = {number: sum(hands[: number - 1])}
        done = self._done_before[number] + self._goal.count(view)
        if done >= self._goal.times:
            return "Goal met! Now win"
        return f"{self._rung.goal}: {done}/{self._goal.times}" if done else f"Goal: {self._rung.goal}"

    @cached_property
    def news(self) -> tuple[str, ...]:
        """Return the lines for the match's result. Ask only when it is over."""
        rung = self._rung
        won = stars_for(rung, self._saved.record)
        if won == NO_STARS:
            return ()
        before = self._earlier.result()[rung]
        now = before | won
        stars = "  ".join(
            f"{star(each in now)} {name}{' (new)' if each in now and each not in before else ''}"
            for each, name in star_names(rung).items()
        )
        unlocked = [prize.name for prize in PRIZES if prize.needs in now and prize.needs not in before]
        return (stars, f"Unlocked: the {listed(unlocked)} of {rung.place}") if unlocked else (stars,)
