"""What the player is doing with their hand: the cursor, a half-typed number, a hint, and the move being chosen."""

from dataclasses import dataclass, replace

from lastcard.engine.events import Declared, Drew
from lastcard.engine.moves import Play
from lastcard.play.choice import Choice, ChoiceStage, HeldCard
from lastcard.play.seat import Hint, Update


@dataclass(frozen=True)
class Turn:
    """A turn never changes. Each method returns the next one, so the screen can keep it in a reactive."""

    update: Update
    choice: Choice
    pointed: int | None = None
    """The player has put the pointer or the cursor on the card in this place."""
    digits: str = ""
    hint: Hint | None = None
    note: str = ""
    """This is said in place of the usual advice, until the player does something else."""
    alert: bool = False

    @classmethod
    def first(cls, update: Update) -> "Turn":
        return cls(update, Choice(update.view))

    def after(self, update: Update) -> "Turn":
        turn = Turn(update, self.choice.after(update.view))
        has_only_declared = [type(event) for event in update.events] == [Declared]
        if has_only_declared:
            return replace(turn, pointed=self.pointed)
        return turn

    @property
    def cards(self) -> tuple[HeldCard, ...]:
        return self.choice.hand

    @property
    def stage(self) -> ChoiceStage:
        return ChoiceStage.NOTHING if self.update.cut else self.choice.stage

    @property
    def cursor(self) -> int | None:
        """Return the place of the card that Enter would play. Left to itself, it is on a card that fits."""
        if self.choice.picked is not None:
            return self.choice.picked
        if self.pointed is not None:
            return self.pointed
        if self.hinted is not None:
            return self.hinted
        fitting = [place for place, held in enumerate(self.cards) if held.playable]
        just_drawn = [place for place in fitting if self._was_just_drawn(self.cards[place])]
        return next(iter(just_drawn or fitting), None)

    @property
    def hinted(self) -> int | None:
        """Return the place of the card that the hint suggests."""
        if self.hint and isinstance(self.hint.move, Play):
            return [held.card for held in self.cards].index(self.hint.move.card)
        return None

    def _was_just_drawn(self, held: HeldCard) -> bool:
        has_drawn = any(isinstance(event, Drew) for event in self.update.events)
        return has_drawn and held.fresh and held.card == self.update.view.hand[-1]

    def saying(self, note: str, alert: bool = False) -> "Turn":
        return replace(self, note=note, alert=alert, hint=None, digits="")

    def with_hint(self, hint: Hint) -> "Turn":
        return replace(self, hint=hint, note="", pointed=None)

    def pointing_at(self, place: int | None) -> "Turn":
        if place == self.pointed:
            return self
        if place is None:
            return replace(self, pointed=None)
        return replace(self, pointed=place, note="")

    def taken_back(self) -> "Turn":
        return replace(self, choice=self.choice.take_back(), digits="", note="", hint=None)

    def choosing(self, choice: Choice) -> "Turn":
        """Go on to the next question. A hint for this very card stays, because it may have a suit to suggest."""
        hint = self.hint if choice.picked == self.hinted else None
        return replace(self, choice=choice, pointed=choice.picked, digits="", note="", hint=hint)

    def sorted(self) -> "Turn":
        choice = self.choice.sort()
        if choice.hand == self.cards:
            return replace(self, choice=choice)
        return Turn(self.update, choice)

    def stepped(self, step: int, to_one_that_fits: bool) -> "Turn":
        """Move the cursor left or right, round the ends of the hand."""
        cards = self.cards
        if not cards:
            return self
        start = self.cursor
        if start is None:
            start = -1 if step > 0 else 0
        places = [(start + step * distance) % len(cards) for distance in range(1, len(cards) + 1)]
        if to_one_that_fits:
            places = [place for place in places if cards[place].playable] or places
        return replace(self.taken_back(), pointed=places[0])

    def places_meant_by(self, digits: str) -> list[int]:
        """Return the cards whose number begins with these digits. With ten cards or more, 7 may be typed as 07."""
        width = len(str(len(self.cards)))
        places = []
        for place in range(len(self.cards)):
            number = str(place + 1)
            if number.startswith(digits) or number.zfill(width).startswith(digits):
                places.append(place)
        return places
