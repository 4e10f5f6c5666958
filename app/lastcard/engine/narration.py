"""Events, moves and rules are put into sentences here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from lastcard.engine import events
from lastcard.engine.events import Event
from lastcard.engine.game import Game, HelpEntry
from lastcard.engine.house_rules import Rules, highest_wins
from lastcard.engine.moves import ACCEPT, Declare, Jump, Move, NameSuit, Play, Swap
from lastcard.engine.view import View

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
    return f"{count} {noun}es" if noun.endswith("ch") else f"{count} {noun}s"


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


def who_wins_as_title(rules: Rules) -> str:
    return f"{'Highest' if highest_wins(rules) else 'Lowest'} score wins"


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


def choice_in_words(view: View, move: Move | None, names: Sequence[str], spoken: bool = False) -> str:
    """Return words that can follow "you chose to"."""
    if move is None:
        return "let the jump go by"
    if move == ACCEPT:
        return f"take the {view.owed} cards"
    return in_words(view.game, move, names, spoken)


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
class Subject:
    """The seat that a line is about."""

    seat: int


@dataclass(frozen=True)
class CardName:
    """A card that a line names."""

    card: str


@dataclass(frozen=True)
class SuitName:
    """A suit that a line names."""

    suit: str


Piece = str | Subject | CardName | SuitName
Clause = tuple[Piece, ...]
"""These pieces are said in order, with spaces between them."""


@dataclass(frozen=True)
class Narrator:
    """A voice that tells a match to one seat, or to nobody in particular."""

    game: Game
    names: Sequence[str]
    you: int | None = None
    spoken: bool = False
    """Cards are named in whole words."""

    def lines(self, history: Iterable[Event]) -> list[str]:
        """Return one line for each turn, as an entry in a list."""
        return [self.line(turn) for turn in group_into_turns(history)]

    def sentences(self, history: Iterable[Event]) -> list[str]:
        return [f"{self.line(turn)}." for turn in group_into_turns(history)]

    def line(self, turn: Sequence[Event]) -> str:
        return ", ".join(" ".join(map(self._text, clause)) for clause in self.clauses(turn))

    def clauses(self, turn: Sequence[Event]) -> list[Clause]:
        """Return what happened in a turn, in pieces that a screen can draw in its own way."""
        first = turn[0]
        if type(first) in IMPERSONAL_LINES:
            return [(IMPERSONAL_LINES[type(first)],)]
        clauses: list[Clause] = []
        if draws := sum(isinstance(event, events.Drew) for event in turn):
            clauses.append((self._form(first.seat, "draw", "draws"), plural(draws, "card")))
        for event in turn:
            clauses += self._clauses_of(event)
        opening, *rest = clauses or [()]
        return [(Subject(first.seat), *opening), *rest]

    def does(self, seat: int, yours: str, theirs: str) -> str:
        """Given "deal" and "deals", return "You deal" or "Otto deals"."""
        return f"{self.subject(seat)} {self._form(seat, yours, theirs)}"

    def verdict(self, winners: Sequence[int]) -> str:
        if len(winners) == 1:
            return self.does(winners[0], "win the match", "wins the match")
        return f"{listed([self.subject(seat) for seat in winners])} share the win"

    def card(self, card: str) -> str:
        facts = self.game.deck[card]
        return facts.spoken if self.spoken else facts.name

    def suit(self, letter: str) -> str:
        return self.game.deck.suits[letter].name

    def subject(self, seat: int) -> str:
        return "You" if seat == self.you else self.names[seat]

    def _text(self, piece: Piece) -> str:
        match piece:
            case Subject(seat):
                return self.subject(seat)
            case CardName(card):
                return self.card(card)
            case SuitName(suit):
                return self.suit(suit)
        return piece

    def _form(self, seat: int, yours: str, theirs: str) -> str:
        return yours if seat == self.you else theirs

    def _clauses_of(self, event: Event) -> list[Clause]:
        """Draws are counted elsewhere."""

        def clause(yours: str, theirs: str, *rest: Piece) -> Clause:
            return self._form(event.seat, yours, theirs), *rest

        def takes(count: int) -> Clause:
            return clause("take", "takes", plural(count, "card"))

        declaration = self.game.words.declaration
        match event:
            case events.Dealt():
                return [clause("deal", "deals"), clause("turn up", "turns up", CardName(event.turned_up))]
            case events.Played() if event.named_suit and event.cards_left:
                return [
                    clause("play", "plays", CardName(event.card)),
                    clause("name", "names", SuitName(event.named_suit)),
                ]
            case events.Played():
                return [clause("play", "plays", CardName(event.card))]
            case events.NamedSuit():
                return [clause("name", "names", SuitName(event.suit))]
            case events.EndedRun():
                return [clause("stop there", "stops there")]
            case events.Passed():
                return [clause("pass", "passes")]
            case events.Declared():
                return [clause("call", "calls", declaration)]
            case events.Challenged():
                return [clause("challenge", "challenges")]
            case events.JumpedIn():
                return [clause("jump in", "jumps in")]
            case events.Swapped():
                other = "you" if event.other_seat == self.you else self.names[event.other_seat]
                return [clause("swap hands with", "swaps hands with", other)]
            case events.Forced():
                return [takes(event.count), clause("lose a turn", "loses a turn")]
            case events.ForgotToDeclare():
                return [clause("forget", "forgets", declaration), takes(event.count)]
            case events.CaughtBluffing():
                return [clause("get caught bluffing", "gets caught bluffing"), takes(event.count)]
            case events.Skipped():
                return [clause("lose a turn", "loses a turn")]
            case events.WentOut():
                return [clause("go out", "goes out")]
        return []
