"""The stars of the circuit, and the prizes that they unlock, are worked out from the saved matches."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Flag, auto

from lastcard.bots.characters.ladder import Rung, ladder
from lastcard.engine.errors import Unreadable
from lastcard.engine.match import Match
from lastcard.profile.circuit import rung_finished_in
from lastcard.profile.fields import CARD_BACK, CLOTH, USUAL, Field
from lastcard.profile.goals import GOALS
from lastcard.profile.saves import Saves
from lastcard.storage.record import Record


class Stars(Flag):
    """Some of a rung's three stars. Each needs a win, but they may come from different wins."""

    WIN = auto()
    NO_HINTS = auto()
    GOAL = auto()


NO_STARS = Stars(0)
Earned = Mapping[Rung, Stars]


@dataclass(frozen=True, eq=False)
class Prize:
    """A kind of prize, of which each place has one."""

    setting: Field
    needs: Stars
    condition: str

    @property
    def name(self) -> str:
        return self.setting.label.lower()

    def why_locked(self, place: str, earned: Earned) -> str:
        """Return an empty string if the prize with this value of the setting may be used."""
        rung = rung_at(place)
        if not rung or self.needs in earned[rung]:
            return ""
        return self.condition.format(host=rung.host.name)

    def in_use(self, chosen: Mapping[str, object], earned: Earned) -> str:
        """Return the setting's value, or the usual one if that has not been earned."""
        place = str(chosen[self.setting.key])
        return USUAL if self.why_locked(place, earned) else place


PRIZES = (Prize(CARD_BACK, Stars.WIN, "Beat {host}"), Prize(CLOTH, ~NO_STARS, "Win all three of {host}'s stars"))


def rung_at(place: str) -> Rung | None:
    return next((rung for rung in ladder() if rung.scene == place), None)


def counts_for_goal(rung: Rung, match: Match, seat: int) -> list[int]:
    """Return, for each hand of the match, how often the seat did what the goal asks. This plays the match through."""
    count = GOALS[rung.host.name].count
    return [count(then.view(seat)) for then, move in match.retrace() if move is None]


def stars_for(rung: Rung, record: Record) -> Stars:
    if record.practice or record.seat not in record.match.winners:
        return NO_STARS
    stars = Stars.WIN if record.hinted else Stars.WIN | Stars.NO_HINTS
    if sum(counts_for_goal(rung, record.match, record.seat)) >= GOALS[rung.host.name].times:
        stars |= Stars.GOAL
    return stars


def read_stars(saves: Saves, rungs: Sequence[Rung], leave_out: str = "") -> Earned:
    """Return the stars of these rungs. This opens won matches until each goal is found, so it belongs in a thread.

    The match that began at the time `leave_out` is not counted.
    """
    earned = dict.fromkeys(rungs, NO_STARS)
    for listed in saves.listed():
        match = listed.summary
        rung = rung_finished_in(match) if match.won and not match.practice else None
        if rung is None or rung not in earned or match.started == leave_out:
            continue
        earned[rung] |= Stars.WIN if match.hinted else Stars.WIN | Stars.NO_HINTS
        if Stars.GOAL not in earned[rung]:
            with suppress(Unreadable):  # The first line still says that it was won, but the moves are lost.
                earned[rung] |= stars_for(rung, saves.open(listed.path).record)
    return earned


def unearned(saves: Saves, chosen: Mapping[str, object]) -> frozenset[tuple[str, str]]:
    """Return the key and the value of each chosen prize that is locked."""
    places = {prize: str(chosen[prize.setting.key]) for prize in PRIZES}
    earned = read_stars(saves, [rung for rung in map(rung_at, places.values()) if rung])
    return frozenset((prize.setting.key, place) for prize, place in places.items() if prize.why_locked(place, earned))
