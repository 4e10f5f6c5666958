"""What the characters say and how they look. They go by the public view alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from lastcard.bots.characters.cast import character
from lastcard.bots.players import Player
from lastcard.engine.scoring import leaders, standings
from lastcard.engine.view import View

# For each occasion: the speaker's mood, and the chance that it is worth a remark.
OCCASIONS = {
    "hello": ("happy", 1.0),
    "welcome_back": ("happy", 1.0),
    "i_draw_long": ("worried", 0.8),
    "you_draw_long": ("smug", 0.9),
    "i_take_four": ("cross", 0.9),
    "i_give_four": ("smug", 0.6),
    "you_forget": ("smug", 1.0),
    "i_go_wild": ("happy", 0.2),
    "you_go_wild": ("worried", 0.3),
    "my_last_card": ("smug", 0.4),
    "your_last_card": ("worried", 0.5),
    "i_go_out": ("happy", 0.6),
    "you_go_out": ("cross", 0.7),
    "i_am_stuck": ("cross", 1.0),
    "you_are_stuck": ("smug", 1.0),
    "my_comeback": ("happy", 1.0),
    "your_comeback": ("worried", 1.0),
    "i_win": ("happy", 1.0),
    "you_win": ("happy", 1.0),
}
LONG_RUN = 4
COMEBACK = 30
"""Taking the lead is a comeback from at least this many points behind."""
QUIET, MOOD_LASTS, REMARK_LASTS = 14, 8, 10
"""Each is a number of events."""


@dataclass(frozen=True)
class Remark:
    seat: int
    text: str


class Banter:
    """Follows a hand event by event, so a resumed hand knows what has been said in it already."""

    def __init__(self, players: Sequence[Player], seed: int) -> None:
        self._players, self._seed = players, seed
        self._cast = {
            seat: found for seat, p in enumerate(players) if not (p.human or p.script) and (found := character(p.name))
        }
        self._hand = self._heard = 0

    def follow(self, view: View, returning: bool = False) -> Remark | None:
        """Catch up with the hand, and return the remark that is in the air."""
        if view.hand_number != self._hand or len(view.history) < self._heard:
            self._hand, self._heard, self._spoke_at = view.hand_number, 0, -QUIET
            self._uses: Counter[tuple[int, str]] = Counter()
            self._moods: dict[int, tuple[str, int]] = {}
            self._remark: Remark | None = None
            self._air_until = 0
        for index in range(self._heard, len(view.history)) if self._cast else ():
            self._hear(view, index)
        self._heard = len(view.history)
        if returning and self._cast:
            seat = min(self._cast)
            self._remark = self._line(view, seat, "welcome_back", self._person(), self._heard)
            self._moods[seat], self._air_until = ("happy", self._heard), self._heard + REMARK_LASTS
        return self._remark if self._heard <= self._air_until else None

    def faces(self, view: View) -> tuple[str, ...]:
        return tuple(
            self._cast[seat].faces[self._mood(view, seat)] if seat in self._cast else ""
            for seat in range(len(self._players))
        )

    def _mood(self, view: View, seat: int) -> str:
        mood, since = self._moods.get(seat, ("", -MOOD_LASTS))
        if mood and self._heard - since <= MOOD_LASTS:
            return mood
        return "smug" if view.counts[seat] <= 2 else "worried" if view.counts[seat] >= 10 else "calm"

    def _person(self) -> int:
        return next((seat for seat, player in enumerate(self._players) if player.human), 0)

    def _hear(self, view: View, index: int) -> None:
        rng = Random(f"{self._seed}/{self._hand}/{index}")
        for occasion, about in self._occasions(view, index):
            mine = occasion.startswith(("i_", "my_"))
            if about not in self._cast if mine else not self._players[about].human:
                continue
            seat = about if mine else rng.choice(list(self._cast))
            mood, chance = OCCASIONS[occasion]
            self._moods[seat] = (mood, index)
            waited = index - self._spoke_at >= QUIET or (chance >= 0.8 and index > self._spoke_at + 1)
            fresh = self._uses[seat, occasion] < len(self._cast[seat].lines[occasion])
            if (waited or view.history[index].kind == "out") and fresh and rng.random() < chance:
                self._remark = self._line(view, seat, occasion, about, self._hand + self._uses[seat, occasion])
                self._uses[seat, occasion] += 1
                self._spoke_at, self._air_until = index, index + REMARK_LASTS
                return
        if view.history[index].kind == "out":
            self._remark = None

    def _line(self, view: View, seat: int, occasion: str, about: int, turn: int) -> Remark:
        lines = self._cast[seat].lines[occasion]
        card = "an eight" if view.game.key == "eights" else "a wild"
        text = lines[(self._seed + turn) % len(lines)].replace("{card}", card)
        return Remark(seat, (text[0].upper() + text[1:]).replace("{name}", self._players[about].name))

    def _occasions(self, view: View, index: int) -> Iterator[tuple[str, int]]:
        """What an event could be remarked on for, and whom that is about. The weightiest come first."""
        event = view.history[index]
        before = view.history[max(0, index - LONG_RUN) : index]

        def either(mine: str, yours: str, seat: int = event.seat) -> list[tuple[str, int]]:
            return [(mine, seat), (yours, seat)]

        if event.kind == "deal" and view.hand_number == 1:
            yield "hello", self._person()
        elif event.kind == "caught":
            yield "you_forget", event.seat
        elif event.kind == "draw":
            run = [earlier.kind == "draw" and earlier.seat == event.seat for earlier in before]
            if run[1 - LONG_RUN :] == [True] * (LONG_RUN - 1) and run.count(True) == LONG_RUN - 1:
                yield from either("i_draw_long", "you_draw_long")
        elif event.kind == "forced" and event.cards:
            plays = [earlier for earlier in before if earlier.kind == "play"]
            if plays and plays[-1].card == "W4":
                yield from [("i_take_four", event.seat), ("i_give_four", plays[-1].seat)]
        elif event.kind == "play":
            if event.cards == 1 and (view.game.key != "one" or (before and before[-1].kind == "one")):
                yield from either("my_last_card", "your_last_card")
            if event.cards and event.card != "W4" and view.game.cards[event.card].wild:
                yield from either("i_go_wild", "you_go_wild")
        elif event.kind == "out":
            for seat in sorted(view.winners, key=self._cast.__contains__):
                yield from either("i_win", "you_win", seat)
            for seat in _comebacks(view):
                yield from either("my_comeback", "your_comeback", seat)
            for seat, left in enumerate(view.sheet[-1].left):
                if view.sheet[-1].points[seat] >= 50 and any(view.game.cards[card].wild for card in left):
                    yield from either("i_am_stuck", "you_are_stuck", seat)
            yield from either("i_go_out", "you_go_out")


def _comebacks(view: View) -> list[int]:
    before = standings(view.rules, [total - new for total, new in zip(view.scores, view.sheet[-1].points, strict=True)])
    return [seat for seat in leaders(view.rules, view.scores) if before[seat] - min(before) >= COMEBACK]
