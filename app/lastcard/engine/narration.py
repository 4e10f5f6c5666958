"""Events as sentences, one line for each turn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lastcard.engine.games import Game
from lastcard.engine.moves import Move
from lastcard.engine.view import Event


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def in_words(game: Game, move: Move, names: Sequence[str] = ()) -> str:
    """To follow "you could"."""
    if move.verb == "swap" and names:
        return f"swap hands with {names[move.seat]}"
    naming = f"name {game.suits[move.suit]}" if move.suit else ""
    if move.card:
        return f"{move.verb.replace('jump', 'jump in with')} {game.cards[move.card].name}" + f" and {naming}" * bool(
            naming
        )
    return naming or {"one": "declare ONE", "swap": "swap hands"}.get(move.verb, move.verb)


@dataclass(frozen=True)
class Narrator:
    game: Game
    names: Sequence[str]
    you: int | None = None
    spoken: bool = False
    """Name cards in whole words."""

    def lines(self, events: Iterable[Event]) -> list[str]:
        return [self._line(turn) for turn in self._turns(events)]

    def latest(self, events: Sequence[Event], count: int) -> list[str]:
        return [self._line(turn) for turn in self._turns(events[-40 * count :])[-count:]]

    @staticmethod
    def _turns(events: Iterable[Event]) -> list[list[Event]]:
        turns: list[list[Event]] = []
        for event in events:
            if turns and turns[-1][-1].seat == event.seat and turns[-1][-1].kind in _GOES_ON:
                if event.kind != "shuffle":
                    turns[-1].append(event)
                    continue
                turns.insert(-1, [event])
            else:
                turns.append([event])
        return turns

    def says(self, seat: int, verb: str) -> str:
        """ "You deal" or "Otto deals"."""
        return f"{self._subject(seat)} {self._verb(seat, verb)}"

    def verdict(self, winners: Sequence[int]) -> str:
        if len(winners) == 1:
            return f"{self.says(winners[0], 'win')} the match"
        return f"{listed([self._subject(seat) for seat in winners])} share the win"

    def card(self, card: str) -> str:
        facts = self.game.cards[card]
        return facts.spoken if self.spoken else facts.name

    def _subject(self, seat: int) -> str:
        return "You" if seat == self.you else self.names[seat]

    def _verb(self, seat: int, verb: str) -> str:
        return verb if seat == self.you else verb + ("es" if verb.endswith(("s", "o")) else "s")

    def _line(self, turn: list[Event]) -> str:
        first = turn[0]
        if first.kind in _IMPERSONAL:
            return _IMPERSONAL[first.kind]
        draws = [event for event in turn if event.kind == "draw"]
        merged = [draws[0]._replace(cards=len(draws))] if draws else []
        merged += [event for event in turn if event.kind != "draw"]
        clauses = [clause for event in merged for clause in self._clauses(event)]
        told = (f"{self._verb(first.seat, verb)} {rest}".rstrip() for verb, rest in clauses)
        return f"{self._subject(first.seat)} {', '.join(told)}"

    def _clauses(self, event: Event) -> list[tuple[str, str]]:
        card = self.card(event.card) if event.card else ""
        naming = ("name", self.game.suits.get(event.suit, ""))
        cards = plural(event.cards, "card")
        match event.kind:
            case "deal":
                return [("deal", ""), ("turn", f"up {card}")]
            case "play":
                named = self.game.cards[event.card].wild and event.cards
                return [("play", card), naming] if named else [("play", card)]
            case "colour":
                return [naming]
            case "draw":
                return [("draw", cards)]
            case "one":
                return [("call", "ONE")]
            case "forced":
                return [("take", cards), ("lose", "a turn")]
            case "caught":
                return [("forget", "ONE"), ("take", cards)]
            case "accept":
                return []
            case "jump":
                return [("jump", "in")]
            case "bluff":
                return [("get", "caught bluffing"), ("take", cards)]
            case "swap":
                return [("swap", f"hands with {'you' if event.cards == self.you else self.names[event.cards]}")]
            case "skip":
                return [("lose", "a turn")]
            case "out":
                return [("go", "out")]
        return [(event.kind, "")]


_GOES_ON = ("draw", "one", "colour", "accept", "challenge", "jump")
_IMPERSONAL = {
    "rotate": "Every hand moves one seat along",
    "reverse": "Play changes direction",
    "shuffle": "The discards are shuffled",
    "blocked": "Nobody can move: the hand ends",
}
