"""Events, moves and rules are put into sentences here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from lastcard.engine import events
from lastcard.engine.events import Event
from lastcard.engine.game import Game, HelpEntry
from lastcard.engine.house_rules import Rules, highest_wins
from lastcard.engine.moves import Declare, Jump, Move, NameSuit, Play, Swap

TURN_GOES_ON_AFTER = (
    events.Drew,
    events.Declared,
    events.NamedSuit,
    events.Accepted,
    events.Challenged,
    events.JumpedIn,
)
RUN_GOES_ON_WITH = (events.Played, events.Declared, events.EndedRun)
IMPERSONAL_LINES: dict[type[Event], str] = {
    events.Rotated: "Every hand moves one seat along",
    events.Reversed: "Play changes direction",
    events.Reshuffled: "The discards are shuffled",
    events.Blocked: "Nobody can move: the hand ends",
}


def plural(count: int, noun: str) -> str:
    if count == 1:
        return f"1 {noun}"
    return f"{count} {noun}s"


def with_article(noun: str) -> str:
    if noun[0] in "aeiou":
        return f"an {noun}"
    return f"a {noun}"


def listed(names: Sequence[str], last_link: str = "and") -> str:
    if len(names) == 1:
        return names[0]
    return f"{', '.join(names[:-1])} {last_link} {names[-1]}"


def who_wins(rules: Rules) -> str:
    return f"{'highest' if highest_wins(rules) else 'lowest'} score wins"


def in_words(game: Game, move: Move, names: Sequence[str] = (), spoken: bool = False) -> str:
    """Return a move in words that can follow "you could"."""
    deck, card_name = game.deck, Narrator(game, names, spoken=spoken).card
    match move:
        case Play() if move.named_suit:
            return f"play {card_name(move.card)} and name {deck.suits[move.named_suit].name}"
        case Play():
            return f"play {card_name(move.card)}"
        case Jump():
            return f"jump in with {card_name(move.card)}"
        case NameSuit():
            return f"name {deck.suits[move.named_suit].name}"
        case Declare():
            return f"declare {game.words.declaration}"
        case Swap() if names:
            return f"swap hands with {names[move.other_seat]}"
        case Swap():
            return "swap hands"
    return str(move)


def rules_help(game: Game, rules: Rules) -> list[HelpEntry]:
    """Return the game's help, led by the house rules in force, and pointing to them where they change it."""
    in_force = game.rules_in_force(rules)
    entries = []
    if in_force:
        entries.append(HelpEntry("House rules", "These override the classic rules below."))
    entries += [HelpEntry(rule.name, f"{rule.summary}.") for rule in in_force]
    for entry in game.words.help:
        overriding = [rule.name for rule in in_force if entry.heading in rule.overrides]
        if overriding:
            entries.append(replace(entry, text=f"{entry.text} But here, see {listed(overriding)} above."))
        else:
            entries.append(entry)
    entries.append(HelpEntry("Fair play", "The computer cannot see your cards."))
    return entries


def _is_same_turn(previous: Event, event: Event) -> bool:
    if previous.seat != event.seat:
        return False
    if isinstance(previous, events.Played):
        return isinstance(event, RUN_GOES_ON_WITH)
    return isinstance(previous, TURN_GOES_ON_AFTER)


def group_into_turns(history: Iterable[Event]) -> list[list[Event]]:
    """Put together the events that one sentence can tell."""
    turns: list[list[Event]] = []
    for event in history:
        previous = turns[-1][-1] if turns else None
        if previous is None or not _is_same_turn(previous, event):
            turns.append([event])
        elif isinstance(event, events.Reshuffled):
            turns.insert(-1, [event])  # It is told first, so that it does not split the turn in two.
        else:
            turns[-1].append(event)
    return turns


@dataclass(frozen=True)
class Narrator:
    game: Game
    names: Sequence[str]
    you: int | None = None
    spoken: bool = False
    """Cards are named in whole words."""

    def lines(self, history: Iterable[Event]) -> list[str]:
        """Return one line for each turn."""
        return [self.line(turn) for turn in group_into_turns(history)]

    def line(self, turn: Sequence[Event]) -> str:
        first = turn[0]
        if type(first) in IMPERSONAL_LINES:
            return IMPERSONAL_LINES[type(first)]
        phrases = []
        draws = [event for event in turn if isinstance(event, events.Drew)]
        if draws:
            phrases.append(f"draw {plural(len(draws), 'card')}")
        for event in turn:
            phrases += self._phrases(event)
        told = ", ".join(self._conjugate(first.seat, phrase) for phrase in phrases)
        return f"{self.subject(first.seat)} {told}"

    def says(self, seat: int, phrase: str) -> str:
        """Turn "deal" into "You deal" or "Otto deals"."""
        return f"{self.subject(seat)} {self._conjugate(seat, phrase)}"

    def verdict(self, winners: Sequence[int]) -> str:
        if len(winners) == 1:
            return self.says(winners[0], "win the match")
        return f"{listed([self.subject(seat) for seat in winners])} share the win"

    def card(self, card: str) -> str:
        facts = self.game.deck[card]
        return facts.spoken if self.spoken else facts.name

    def suit(self, letter: str) -> str:
        return self.game.deck.suits[letter].name

    def subject(self, seat: int) -> str:
        return "You" if seat == self.you else self.names[seat]

    def _conjugate(self, seat: int, phrase: str) -> str:
        if seat == self.you:
            return phrase
        verb, space, rest = phrase.partition(" ")
        ending = "es" if verb.endswith(("s", "o")) else "s"
        return verb + ending + space + rest

    def _phrases(self, event: Event) -> list[str]:
        """Return what the seat did, each part beginning with a bare verb. Draws are counted elsewhere."""
        declaration = self.game.words.declaration
        match event:
            case events.Dealt():
                return ["deal", f"turn up {self.card(event.turned_up)}"]
            case events.Played() if event.named_suit and event.cards_left:
                return [f"play {self.card(event.card)}", f"name {self.suit(event.named_suit)}"]
            case events.Played():
                return [f"play {self.card(event.card)}"]
            case events.NamedSuit():
                return [f"name {self.suit(event.suit)}"]
            case events.EndedRun():
                return ["stop there"]
            case events.Passed():
                return ["pass"]
            case events.Declared():
                return [f"call {declaration}"]
            case events.Challenged():
                return ["challenge"]
            case events.JumpedIn():
                return ["jump in"]
            case events.Swapped() if event.other_seat == self.you:
                return ["swap hands with you"]
            case events.Swapped():
                return [f"swap hands with {self.names[event.other_seat]}"]
            case events.Forced():
                return [f"take {plural(event.count, 'card')}", "lose a turn"]
            case events.ForgotToDeclare():
                return [f"forget {declaration}", f"take {plural(event.count, 'card')}"]
            case events.CaughtBluffing():
                return ["get caught bluffing", f"take {plural(event.count, 'card')}"]
            case events.Skipped():
                return ["lose a turn"]
            case events.WentOut():
                return ["go out"]
        return []
