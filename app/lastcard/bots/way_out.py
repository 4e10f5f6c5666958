"""A way out is a line of a seat's own moves that empties its hand before anybody else has a say.

No hidden card matters to one, so it is certain. All the ways out of one position score the same.
"""

from collections.abc import Hashable

from lastcard.engine.cards import Effect
from lastcard.engine.house_rules import highest_wins
from lastcard.engine.lookahead import Lookahead
from lastcard.engine.moves import DECLARE, Jump, Move, Play
from lastcard.engine.scoring import hand_points, points_to_go
from lastcard.engine.view import View

Line = tuple[Move, ...]


def way_out(view: View) -> Line:
    """Return a way out with its declaration, or nothing if there is none or it would certainly lose the match."""
    return next(iter(_ways_out(view, view.legal, wanted=1)), ())


def way_out_after(view: View, move: Move) -> Line:
    """Return a way out that begins with this very move. A play that lacks its declaration begins none."""
    return next(iter(_ways_out(view, (move,), wanted=1)), ())


def moves_that_go_out(view: View) -> set[Move]:
    """Return every move that begins a way out, taking a play to come with the declaration that it needs."""
    return {next(move for move in line if move != DECLARE) for line in _ways_out(view, view.legal, wanted=None)}


def _ways_out(view: View, first_moves: Line, wanted: int | None) -> list[Line]:
    """Return one line for each first move that has one, and for each play that may follow a first declaration."""
    if not view.legal or len({view.deck[card].rank for card in view.hand if view.effect_of(card) is Effect.NONE}) > 1:
        return []  # Only the cards that end a line can be plain ones.
    start = Lookahead.of(view)
    search = _Search(view, start)
    lead: Line = ()
    moves = [move for move in first_moves if move in view.legal]
    if DECLARE in moves and (declared := start.after(DECLARE)):
        lead, start, moves = (DECLARE,), declared, declared.moves()
    lines = []
    for move in moves:
        if line := search.line_after(start, move):
            lines.append(lead + line)
        if len(lines) == wanted:
            break
    return lines


class _Search:
    """A depth-first search. A line plays every card that keeps the turn, and then ends with the others."""

    def __init__(self, view: View, start: Lookahead) -> None:
        self._view = view
        self._dead_ends: set[Hashable] = set()
        self._keepers = {card for card in set(view.hand) if _keeps_the_turn(start, card)}
        ending = [card for card in view.hand if card not in self._keepers]
        self._ways_into_the_ending = {card for card in set(ending) if _can_end(start, card, ending)}

    def line_after(self, table: Lookahead, move: Move) -> Line:
        then = table.after(move)
        if then is None:
            return ()
        if not then.hand:
            return () if _certainly_loses(self._view, then) else (move,)
        if then.key in self._dead_ends or not self._might_go_out(then):
            return ()
        for following in then.moves():
            if rest := self.line_after(then, following):
                return (move, *rest)
        self._dead_ends.add(then.key)
        return ()

    def _might_go_out(self, table: Lookahead) -> bool:
        """Tell whether the cards that keep the turn still hang together, and lead to the ending."""
        deck = self._view.deck
        keepers = self._keepers.intersection(table.hand)
        if not keepers or not table.suit:
            return True
        ways_in = self._ways_into_the_ending
        if not keepers.issuperset(table.hand) and not any(self._links(card, keepers) for card in ways_in):
            return False
        reached = self._reachable(table, {card for card in keepers if not deck[card].wild})
        draw_fours = {card for card in keepers if self._view.effect_of(card) is Effect.DRAW_FOUR}
        if not draw_fours:
            return reached == keepers
        # Such a card must wait until the seat has run out of the suit in force.
        suits_to_be_kept = {deck[card].suit for card in table.hand if card not in reached}
        return bool({table.suit, *(deck[card].suit for card in reached)} - suits_to_be_kept)

    def _reachable(self, table: Lookahead, cards: set[str]) -> set[str]:
        """Return those of the cards to which some chain of them leads from the top card."""
        deck = self._view.deck
        reached = {card for card in cards if deck[card].suit == table.suit or deck[card].rank == deck[table.top].rank}
        while more := {card for card in cards - reached if self._links(card, reached)}:
            reached |= more
        return reached

    def _links(self, card: str, others: set[str]) -> bool:
        """Tell whether the card might be played on one of the others."""
        deck = self._view.deck
        facts = deck[card]
        return facts.wild or any(
            deck[other].wild or deck[other].suit == facts.suit or deck[other].rank == facts.rank for other in others
        )


def _keeps_the_turn(start: Lookahead, card: str) -> bool:
    table = start.leading([card] * 3)
    then = table.after(table.moves()[0])
    return then is not None and then.has_new_turn and bool(then.moves())


def _can_end(start: Lookahead, first: str, ending: list[str]) -> bool:
    """Tell whether these cards, none of which brings a new turn, can all be played beginning with `first`."""
    rest = ending.copy()
    rest.remove(first)
    tables, tried = [start.leading([first, *rest])], set()
    while tables:
        table = tables.pop()
        if not table.hand:
            return True
        if table.key not in tried:
            tried.add(table.key)
            has_begun = len(table.hand) < len(ending)
            moves = [move for move in table.moves() if has_begun or _card_of(move) in ("", first)]
            tables += filter(None, map(table.after, moves))
    return False


def _card_of(move: Move) -> str:
    return move.card if isinstance(move, Play | Jump) else ""


def _certainly_loses(view: View, end: Lookahead) -> bool:
    """Tell whether, whatever the others hold, the hand takes one seat to the target and leaves another ahead."""
    if highest_wins(view.rules):
        return False  # Only the side that goes out scores.
    worth = sorted(view.deck[card].points for card in end.unseen.elements())

    def totals(cards: list[int]) -> list[int]:
        added = hand_points(view.rules, [sum(cards[:count]) for count in end.counts], view.seat)
        return [score + points for score, points in zip(view.scores, added, strict=True)]

    least, most = totals(worth), totals(worth[::-1])
    return points_to_go(view.game, view.rules, view.target, least) <= 0 and min(most) < least[view.seat]
