"""What the characters say and how they feel. They go by the public view alone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from lastcard.bots.characters.cast import Character, character
from lastcard.bots.characters.moods import feelings, resting_mood
from lastcard.bots.characters.occasions import OCCASIONS, Occasion, Opening, openings
from lastcard.bots.players import Player
from lastcard.engine.events import WentOut
from lastcard.engine.narration import with_article
from lastcard.engine.view import View

QUIET_EVENTS = 14
MOOD_LASTS_EVENTS = 8
REMARK_LASTS_EVENTS = 10
URGENT_CHANCE = 0.8
"""An occasion that is this likely to be remarked on need not wait for the quiet to end."""


@dataclass(frozen=True)
class Remark:
    seat: int
    text: str


@dataclass(frozen=True)
class Mood:
    name: str
    since_event: int


def character_of(player: Player) -> Character | None:
    if player.human or player.script:
        return None
    return character(player.name)


class Banter:
    """Follows a hand event by event, so that a resumed hand knows what has been said in it already."""

    def __init__(self, players: Sequence[Player], seed: int, set_pieces: Mapping[str, Remark] | None = None) -> None:
        """A set piece is said in place of any other line for the occasion whose key it has."""
        self._set_pieces = set_pieces or {}
        self.players = players
        self._seed = seed
        self._people = [seat for seat, player in enumerate(players) if player.human]
        self._cast = {seat: found for seat, player in enumerate(players) if (found := character_of(player))}
        self._start_hand(0)

    def _start_hand(self, number: int) -> None:
        self._hand_number = number
        self._events_heard = 0
        self._spoke_at = -QUIET_EVENTS
        self._lines_used: Counter[tuple[int, Occasion]] = Counter()
        self._moods: dict[int, Mood] = {}
        self._remark: Remark | None = None
        self._remark_until = 0

    def follow(self, view: View, returning: bool = False) -> Remark | None:
        """Catch up with the hand, and return the remark that is in the air."""
        if view.hand_number != self._hand_number or len(view.history) < self._events_heard:
            self._start_hand(view.hand_number)
        for index in range(self._events_heard, len(view.history)):
            for seat, mood in feelings(view, index).items():
                self._moods[seat] = Mood(mood, index)
            if self._cast:
                self._hear(view, index)
        self._events_heard = len(view.history)
        if returning and self._cast:
            self._welcome_back(view)
        if self._events_heard > self._remark_until:
            return None
        return self._remark

    def moods(self, view: View) -> tuple[str, ...]:
        """Return each seat's mood, whoever sits there."""
        return tuple(self._mood(view, seat) for seat in range(len(self.players)))

    def faces(self, view: View) -> tuple[str, ...]:
        """Return each seat's face. A seat with no character has none."""
        faces = [""] * len(self.players)
        for seat, member in self._cast.items():
            faces[seat] = member.faces[self._mood(view, seat)]
        return tuple(faces)

    def _mood(self, view: View, seat: int) -> str:
        mood = self._moods.get(seat)
        if mood and self._events_heard - mood.since_event <= MOOD_LASTS_EVENTS:
            return mood.name
        return resting_mood(view.counts[seat])

    def _welcome_back(self, view: View) -> None:
        speaker = min(self._cast)
        opening = Opening(OCCASIONS["welcome_back"], about=min(self._people, default=0))
        self._moods[speaker] = Mood(opening.occasion.mood, self._events_heard)
        self._remark = self._line(view, speaker, opening, self._events_heard)
        self._remark_until = self._events_heard + REMARK_LASTS_EVENTS

    def _hear(self, view: View, index: int) -> None:
        rng = Random(f"{self._seed}/{self._hand_number}/{index}")
        hand_ends = isinstance(view.history[index], WentOut)
        for opening in openings(view, index, self._people):
            occasion = opening.occasion
            if occasion.about_the_speaker and opening.about in self._cast:
                speaker = opening.about
            elif not occasion.about_the_speaker and opening.about in self._people:
                speaker = rng.choice(list(self._cast))
            else:
                continue
            if speaker not in self._moods or self._moods[speaker].since_event < index:
                self._moods[speaker] = Mood(occasion.mood, index)
            used = self._lines_used[speaker, occasion]
            has_a_new_line = used < len(self._cast[speaker].lines[occasion.key])
            if (hand_ends or self._quiet_enough(occasion, index)) and has_a_new_line and rng.random() < occasion.chance:
                self._moods[speaker] = Mood(occasion.mood, index)
                self._remark = self._line(view, speaker, opening, self._hand_number + used)
                self._remark_until = index + REMARK_LASTS_EVENTS
                self._lines_used[speaker, occasion] += 1
                self._spoke_at = index
                return
        if hand_ends:
            self._remark = None

    def _quiet_enough(self, occasion: Occasion, index: int) -> bool:
        silence = index - self._spoke_at
        if occasion.chance >= URGENT_CHANCE:
            return silence > 1
        return silence >= QUIET_EVENTS

    def _line(self, view: View, speaker: int, opening: Opening, variation: int) -> Remark:
        if set_piece := self._set_pieces.get(opening.occasion.key):
            return set_piece
        lines = self._cast[speaker].lines[opening.occasion.key]
        card, name = with_article(view.game.words.wild), self.players[self._listener(speaker, opening)].name
        line = lines[(self._seed + variation) % len(lines)]
        return Remark(speaker, line.format(card=card, Card=card.capitalize(), name=name))

    def _listener(self, speaker: int, opening: Opening) -> int:
        """Return the seat that a remark is made to, which is never the speaker's own."""
        if opening.about != speaker:
            return opening.about
        return min(self._people, default=(speaker + 1) % len(self.players))
