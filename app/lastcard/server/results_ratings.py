"""The room rates its people against each other, from its own record."""

from collections import Counter
from dataclasses import dataclass

from lastcard.bots.players import HUMAN
from lastcard.games import GAMES
from lastcard.profile.skill import Skill, skills_after
from lastcard.server.results import Placing, Result, Results
from lastcard.storage.summary import Finisher


@dataclass(frozen=True)
class RoomRating:
    """One person's rating at one game."""

    skill: Skill
    matches: int


class RoomRatings:
    """Everybody's ratings, by game and identity. Each result is worked through once, unless two people become one."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self._begin_again()

    def update(self) -> dict[str, dict[str, RoomRating]]:
        """Return the ratings as they now stand. This belongs in a thread."""
        if self._merges != self._results.merges:
            self._begin_again()
        for result in self._results.after(self._results_seen):
            self._results_seen += 1
            if result.game in GAMES:
                _rate(result, self._ratings[result.game])
        return {game: dict(ratings) for game, ratings in self._ratings.items()}

    def _begin_again(self) -> None:
        self._merges = self._results.merges
        self._results_seen = 0
        self._ratings: dict[str, dict[str, RoomRating]] = {game: {} for game in GAMES}


def _rate(result: Result, ratings: dict[str, RoomRating]) -> None:
    """It takes two people to move a rating. One who had several seats is rated by the worst, and can only lose."""
    people = [placing for placing in result.placings if placing.kind == HUMAN]
    if len({placing.identity or seat for seat, placing in enumerate(people)}) < 2:
        return
    in_order = sorted(people, key=lambda placing: (placing.counts, placing.place))
    rated_seat = {placing.identity: placing for placing in in_order if placing.identity}
    seats_held = Counter(placing.identity for placing in result.placings)

    def finisher(placing: Placing) -> Finisher:
        name = placing.identity if rated_seat.get(placing.identity) is placing else ""
        return Finisher(name, placing.kind, placing.side, placing.place)

    before = {identity: ratings.get(identity, RoomRating(Skill(), 0)) for identity in rated_seat}
    skills = {identity: rating.skill for identity, rating in before.items()}
    for identity, skill in skills_after(result.game, [finisher(each) for each in result.placings], skills).items():
        own = rated_seat[identity]
        was_beaten = any(other.identity != identity and other.place < own.place for other in result.placings)
        is_a_loss = was_beaten and skill.rating < skills[identity].rating
        if own.counts and (seats_held[identity] == 1 or is_a_loss):
            ratings[identity] = RoomRating(skill, before[identity].matches + 1)
