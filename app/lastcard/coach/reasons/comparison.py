"""Two moves side by side, with the facts that reasons are made of."""

from lastcard.bots.memory import suits_drawn_on
from lastcard.coach.reasons.prospect import Prospect, prospect_of
from lastcard.engine.cards import Effect
from lastcard.engine.events import Drew, Played
from lastcard.engine.moves import Jump, Move
from lastcard.engine.scoring import same_side
from lastcard.engine.view import View

NEARLY_OUT = 2
"""A seat with so few cards must be reckoned with at once."""
TRADES = (Effect.SWAP_HANDS, Effect.ROTATE_HANDS)


class Comparison:
    """Two moves of one seat, and how the table would stand after each."""

    def __init__(self, view: View, better: Move | None, worse: Move | None) -> None:
        self.view = view
        self.better_move = better
        self.worse_move = worse
        self.better = prospect_of(view, better)
        self.worse = prospect_of(view, worse)
        self.opponents = [seat for seat in view.seats if not same_side(view.rules, view.seat, seat)]
        self.partner = next((seat for seat in view.other_seats if seat not in self.opponents), None)
        self.closest = min(self.opponents, key=lambda seat: view.counts[seat])
        """No opponent has fewer cards than this one."""

    def is_nearly_out(self, seat: int) -> bool:
        return self.view.counts[seat] <= NEARLY_OUT

    def effect(self, prospect: Prospect) -> Effect:
        return self.view.effect_of(prospect.card) if prospect.card else Effect.NONE

    def trades(self, prospect: Prospect) -> bool:
        return self.effect(prospect) in TRADES and bool(prospect.kept)

    @property
    def keeps_the_hand(self) -> bool:
        """Say whether the seat has its own cards after both moves, so that those can be compared."""
        return all(prospect.kept and not self.trades(prospect) for prospect in (self.better, self.worse))

    @property
    def saves_the_only_copy(self) -> bool:
        """Say whether the better move keeps a card that the worse one leaves the seat without."""
        return self.worse.card in self.better.kept and self.worse.card not in self.worse.kept

    def jumps_undeclared(self, move: Move | None) -> bool:
        return isinstance(move, Jump) and len(self.view.hand) == 2 and self.view.game.forgetting_costs > 0

    def is_wild(self, prospect: Prospect) -> bool:
        return bool(prospect.card) and self.view.deck[prospect.card].wild

    def points_shed(self, prospect: Prospect) -> int:
        return self.view.deck[prospect.card].points if prospect.card else 0

    def followers(self, prospect: Prospect) -> list[str]:
        """Return the kept cards of the suit that would be in force. Wilds belong to no suit."""
        deck = self.view.deck
        return [card for card in prospect.kept if deck[card].suit == prospect.suit and not deck[card].wild]

    def seems_to_lack(self, seat: int, suit: str) -> bool:
        """Say whether the seat drew on a suit, and has not since played one that it held all along."""
        if suit not in suits_drawn_on(self.view, seat):
            return False
        own = [event for event in self.view.history if event.seat == seat]
        last_draw = max(place for place, event in enumerate(own) if event == Drew(seat, suit))
        later = [self.view.deck[event.card] for event in own[last_draw + 2 :] if isinstance(event, Played)]
        return not any(facts.suit == suit and not facts.wild for facts in later)
