"""Values every legal move, from a seat's view and nothing more."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from itertools import takewhile
from math import inf

from lastcard.bots.learnt import memory as remember
from lastcard.bots.learnt import outcome as kinds
from lastcard.bots.learnt.inputs import Inputs, describe
from lastcard.bots.learnt.memory import Memory
from lastcard.bots.learnt.network import FOR_THE_MATCH, Network, network_for
from lastcard.bots.learnt.odds import calibrated, match_chance
from lastcard.bots.learnt.outcome import Outcome, foresee
from lastcard.bots.learnt.reading import UNIT, Reading, Situation, read_the_cards, read_the_match
from lastcard.bots.learnt.variant import NONE, Variant, variant_of
from lastcard.bots.way_out import Line, moves_that_go_out, way_out
from lastcard.engine import events, moves
from lastcard.engine.game import Game
from lastcard.engine.lookahead import Lookahead
from lastcard.engine.moves import Move
from lastcard.engine.view import View

AS_GOOD_POINTS = 0.5
"""A move that gives away less than this is as good as the best."""


@dataclass(frozen=True)
class Valued:
    move: Move | None
    """None is to let a chance of jumping in go by."""
    points: float
    """This is the lead that the hand should bring, with each point counted at what it means for the match."""
    chance: float
    """This is the chance of winning the match."""
    goes_out: bool = False
    """The move begins a certain way out."""
    is_priced: bool = True
    """If not, the network's figures were not to be believed. These are the best move's, and are not for showing."""


@cache
def _suit_numbers(game: Game) -> dict[str, int]:
    return {"": NONE} | {letter: number for number, letter in enumerate(game.deck.suits)}


def _suit_number(view: View, letter: str) -> int:
    return _suit_numbers(view.game)[letter]


def recall(view: View, variant: Variant) -> Memory:
    memory, place = Memory(), view.deck.place
    for event in view.history:
        match event:
            case events.Played():
                named_suit = _suit_number(view, event.named_suit)
                remember.note_play(memory, variant, event.seat, place(event.card), named_suit, event.cards_left)
            case events.Drew():
                remember.note_draw(memory, event.seat, _suit_number(view, event.suit_in_force))
            case events.EndedRun():
                pass  # It says nothing of what the seat lacks.
            case events.Passed():
                remember.note_pass(memory, event.seat)
            case events.TookCards():
                remember.note_cards_taken(memory, event.seat, event.count)
            case events.Dealt():
                remember.note_deal(memory, variant, place(event.turned_up))
            case events.NamedSuit():
                remember.note_suit_named(memory, event.seat, _suit_number(view, event.suit))
            case events.Reshuffled():
                remember.note_shuffle(memory, variant)
            case events.Swapped() | events.Rotated():
                remember.forget_hands(memory)
    return memory


def _situation(view: View, volatility: float) -> Situation:
    assert view.turn is not None
    situation = Situation(
        seat=view.seat,
        held=[view.deck.place(card) for card in view.hand],
        counts=list(view.counts),
        top=view.deck.place(view.top),
        suit=_suit_number(view, view.suit),
        turn=view.turn,
        direction=view.direction,
        drawn=view.drawn,
        owed=view.owed,
        pile=view.draw_count,
        scores=list(view.scores),
        target=view.target,
        volatility=volatility,
    )
    for card in view.discards:
        situation.discarded[view.deck.place(card)] += 1
    return situation


def as_numbers(view: View, move: Move | None, forgets: bool = False) -> tuple[int, int, int]:
    """Return a move's kind, its card, and the suit or seat that it chooses."""
    match move:
        case moves.Play():
            kind = kinds.FORGET if forgets else kinds.PLAY
            return kind, view.deck.place(move.card), _suit_number(view, move.named_suit)
        case moves.Jump():
            return kinds.JUMP, view.deck.place(move.card), NONE
        case moves.NameSuit():
            return kinds.NAME_SUIT, NONE, _suit_number(view, move.named_suit)
        case moves.Swap():
            return kinds.SWAP, NONE, move.other_seat
        case moves.Draw():
            return kinds.DRAW, NONE, NONE
        case moves.Pass():
            return kinds.PASS, NONE, NONE
        case moves.Accept():
            return kinds.ACCEPT, NONE, NONE
        case moves.Challenge():
            return kinds.CHALLENGE, NONE, NONE
    return kinds.WAIT, NONE, NONE


class Evaluator:
    """It reads one view once, and can then value any of its moves."""

    def __init__(self, view: View, network: Network) -> None:
        self.view = view
        self._network = network
        self._variant = variant_of(view.game, view.rules, len(view.counts))
        self._situation = _situation(view, network.volatility_of(self._variant))
        self._memory = recall(view, self._variant)
        self.reading = Reading()
        read_the_match(self.reading, self._variant, self._situation)
        read_the_cards(self.reading, self._variant, self._situation, self._memory)
        self._outcome = Outcome()
        self._inputs = Inputs()

    def inputs_for(self, move: Move | None, forgets: bool = False) -> Inputs:
        kind, card, choice = as_numbers(self.view, move, forgets)
        foresee(self._outcome, self._variant, self._situation, self.reading, kind, card, choice)
        describe(self._inputs, self._variant, self._situation, self._memory, self.reading, self._outcome, kind)
        return self._inputs

    def value(self, move: Move | None, forgets: bool = False) -> Valued:
        """Ask the network alone. A play is taken to come with its declaration, unless the seat forgets."""
        for_the_hand, for_the_match = self._network.values(self.inputs_for(self._as_it_counts(move), forgets))
        points = UNIT * (FOR_THE_MATCH * for_the_match + (1 - FOR_THE_MATCH) * for_the_hand)
        chance = self.reading.chance + self.reading.stake * for_the_match
        slope, offset = self._network.calibration.tolist()
        return Valued(move, points, calibrated(self.reading.chance, chance, slope, offset))

    def ranked(self, last: Collection[Move] = ()) -> list[Valued]:
        """Return every choice in the expert's order of preference. None has more points than the first.

        Declaring is no choice, since it is part of playing well. The moves in `last` come after all others.
        """
        reluctance = inf if _wilds_are_going_round(self.view) else UNIT * float(self._network.reluctance)

        def dislike(valued: Valued) -> float:
            if valued.move in last:
                return inf
            # Rounding settles a tie in the same way on every machine, whatever order its processor adds in.
            return round((reluctance if self.view.is_draw_at_will(valued.move) else 0) - valued.points, 4)

        choices: list[Move | None] = [move for move in self.view.legal if move != moves.DECLARE]
        if self.view.turn != self.view.seat:
            choices.append(None)
        going_out = moves_that_go_out(self.view)
        values = sorted((self.value(move) for move in choices if move not in going_out), key=dislike)
        if going_out:
            end = self._value_at_the_end(way_out(self.view))
            values[:0] = [replace(end, move=move, goes_out=True) for move in choices if move in going_out]
        return [_held_to(values[0], valued) for valued in values]

    def _as_it_counts(self, move: Move | None) -> Move | None:
        """The suit that is named with a last card cannot matter, whatever small differences the network sees."""
        if isinstance(move, moves.Play) and move.named_suit and len(self.view.hand) == 1:
            return replace(move, named_suit=next(iter(self.view.deck.suits)))
        return move

    def _value_at_the_end(self, line: Line) -> Valued:
        """Value a way out by its last card, since the network cannot see that far from the first."""
        table = Lookahead.of(self.view)
        for move in line[:-1]:
            following = table.after(move)
            assert following
            table = following
        return Evaluator(table.view, self._network).value(line[-1])


def _wilds_are_going_round(view: View) -> bool:
    """Tell whether the table has played nothing but wilds for so long that each could have come round twice.

    A seat that holds all the other cards can only put off its loss, by drawing the discarded wilds again for ever.
    """
    played = (event.card for event in reversed(view.history) if isinstance(event, events.Played))
    in_a_row = len(list(takewhile(lambda card: view.deck[card].wild, played)))
    return in_a_row > 2 * sum(facts.copies for facts in view.deck.cards.values() if facts.wild)


def _held_to(best: Valued, valued: Valued) -> Valued:
    """Withdraw a figure that contradicts the expert's choice."""
    margin = AS_GOOD_POINTS if best.goes_out and not valued.goes_out else 0
    if valued.points <= best.points - margin:
        return valued
    is_a_tie = not margin and round(valued.points - best.points, 3) == 0
    return replace(valued, points=best.points, chance=best.chance, is_priced=is_a_tie)


def evaluator_for(view: View) -> Evaluator | None:
    network = network_for(view.game, view.rules, len(view.counts))
    return Evaluator(view, network) if network else None


def chance_from_scores(view: View) -> float | None:
    """Return the seat's chance of winning the match, before the next hand is dealt."""
    network = network_for(view.game, view.rules, len(view.counts))
    if not network:
        return None
    variant = variant_of(view.game, view.rules, len(view.counts))
    return match_chance(variant, network.volatility_of(variant), list(view.scores), view.target, view.seat, 0, 0)
