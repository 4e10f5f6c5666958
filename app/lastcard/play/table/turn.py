"""What the player is doing with their hand: the cursor, a half-typed number, a hint, and the move being chosen."""

from dataclasses import dataclass, replace
from functools import cached_property

from lastcard.coach.advice import Advice, Quest
from lastcard.engine.events import Declared, Drew
from lastcard.engine.moves import DRAW, Move, Play
from lastcard.engine.refusals import Cause, refusal_in_words
from lastcard.engine.view import View
from lastcard.play.choice import Choice, ChoiceStage, HeldCard
from lastcard.play.seat import Update
from lastcard.profile.settings import GameSettings

ANY_THAT_FITS = Quest((), 1, most_draws=1000)


@dataclass(frozen=True, eq=False)
class Note:
    """A sentence that answers what the player has just done. Two with the same words are still two answers."""

    what: Cause | str
    is_alert: bool = False

    def in_words(self, spoken: bool = False) -> str:
        return refusal_in_words(self.what, spoken) if isinstance(self.what, Cause) else self.what


@dataclass(frozen=True)
class Turn:
    """An update, and how far the player has got in answering it. Each method returns the next turn, or a move."""

    update: Update
    choice: Choice
    settings: GameSettings
    pointed: int | None = None
    """The player has put the pointer or the cursor on the card in this place."""
    digits: str = ""
    hint: Advice | None = None
    shows_count: bool = False
    """The hint has been asked for again, so it gives way to a count of the cards."""
    marked: Move | None = None
    """This move stands out, because a hint, a teacher or a puzzle's answer points to it."""
    note: Note | None = None
    drawing_for: Quest | None = None
    """Cards are being drawn one after another, until one of these comes."""
    can_go_on: bool = True
    """A result or a curtain has been showing for long enough to take a key."""

    @property
    def view(self) -> View:
        return self.update.view

    def worded(self, for_keys: str, for_touch: str) -> str:
        """Return the instruction that suits what the player has to play with."""
        return for_touch if self.settings.by_touch else for_keys

    @cached_property
    def cards(self) -> tuple[HeldCard, ...]:
        return self.choice.hand

    @property
    def stage(self) -> ChoiceStage:
        return ChoiceStage.NOTHING if self.update.cut else self.choice.stage

    @property
    def marked_place(self) -> int | None:
        card = getattr(self.marked, "card", "")
        return next((place for place, held in enumerate(self.cards) if held.card == card), None)

    @property
    def quest(self) -> Quest | None:
        """Return what the hint says to draw for, if it says to draw although a card fits."""
        quest = self.hint.quest if self.hint else None
        return quest if self.view.playable else None

    @property
    def marked_button(self) -> Move | None:
        """Return the marked move if it is no card, and the player has not turned to a card instead."""
        is_on_a_card = self.choice.picked is not None or self.pointed is not None or self.marked_place is not None
        return None if is_on_a_card else self.marked

    @property
    def cursor(self) -> int | None:
        """Return the place of the card that Enter would play. Left to itself, it is on a card that fits."""
        if self.marked_button:
            return None
        fitting = [place for place, held in enumerate(self.cards) if held.playable]
        just_drawn = [place for place in fitting if self._was_just_drawn(self.cards[place])]
        places = (self.choice.picked, self.pointed, self.marked_place, *just_drawn, *fitting)
        return next((place for place in places if place is not None), None)

    def _was_just_drawn(self, held: HeldCard) -> bool:
        has_drawn = any(isinstance(event, Drew) for event in self.update.events)
        return has_drawn and held.fresh and held.card == self.view.hand[-1]

    def after(self, update: Update) -> "Turn":
        has_only_declared = [type(event) for event in update.events] == [Declared]
        return Turn(
            update,
            self.choice.after(update.view),
            self.settings,
            pointed=self.pointed if has_only_declared else None,
            drawing_for=self._rest_of_quest(update),
        )

    def _rest_of_quest(self, update: Update) -> Quest | None:
        quest = self.drawing_for
        if not quest or not update.my_turn or DRAW not in update.view.legal or quest.most_draws == 1:
            return None
        has_come = update.view.hand[-1] in quest.wanted if quest.wanted else update.view.playable
        return None if has_come else replace(quest, most_draws=quest.most_draws - 1)

    def saying(self, what: Cause | str, is_alert: bool = False) -> "Turn":
        return replace(self, note=Note(what, is_alert), hint=None, digits="", drawing_for=None)

    def taken_back(self) -> "Turn":
        return replace(self, choice=self.choice.take_back(), digits="", note=None, hint=None)

    def choosing(self, choice: Choice) -> "Turn":
        """Go on to the next question. A hint for this very card stays, because it may have a suit to suggest."""
        is_hinted = self.hint and isinstance(self.hint.move, Play) and self.hint.move.card == choice.card
        hint = self.hint if is_hinted else None
        return replace(self, choice=choice, pointed=choice.picked, digits="", note=None, hint=hint)

    def sorted(self) -> "Turn":
        choice = self.choice.sort()
        return replace(self, choice=choice) if choice.hand == self.cards else Turn(self.update, choice, self.settings)

    def stepped(self, step: int, to_one_that_fits: bool = False) -> "Turn":
        """Move the cursor left or right, round the ends of the hand."""
        cards, start = self.cards, self.cursor
        if start is None:
            start = -1 if step > 0 else 0
        places = [(start + step * distance) % len(cards) for distance in range(1, len(cards) + 1)]
        fitting = [place for place in places if to_one_that_fits and cards[place].playable]
        return replace(self.taken_back(), pointed=next(iter(fitting or places), None))

    def drawing_to_fit(self) -> "Turn | Move":
        if self.update.my_turn and self.view.playable:
            return self.saying("You hold a card that fits already.")
        return replace(self, drawing_for=ANY_THAT_FITS) if self.update.can_draw_to_fit else DRAW

    def drawing_for_it(self) -> "Turn":
        return replace(self, drawing_for=self.quest)

    def picking(self, place: int) -> "Turn | Choice | Move":
        if self.stage is ChoiceStage.NOTHING or not 0 <= place < len(self.cards):
            return replace(self, digits="")
        return self.choice.pick(place, self.settings.verify)

    def picking_lit(self) -> "Turn | Choice | Move":
        """Pick the card whose number is half typed, or else the one at the cursor, or else make the marked move."""
        if self.marked_button and not self.digits:
            return self.drawing_for_it() if self.quest else self.marked_button
        place = int(self.digits) - 1 if self.digits else self.cursor
        return self if place is None else self.picking(place)

    def typing(self, digit: str) -> "Turn | Choice | Move":
        """Take a digit of a card's number, or a seat's in a swap. With ten cards or more, 7 may be typed as 07."""
        if self.stage is ChoiceStage.SWAP:
            swaps = self.choice.swaps
            return swaps[int(digit) - 1] if 1 <= int(digit) <= len(swaps) else self
        if self.stage is ChoiceStage.NOTHING:
            return self
        typed, count = self.digits + digit, len(self.cards)
        numbers = [str(number) for number in range(1, count + 1)]
        meant = [each for each in numbers if each.startswith(typed) or each.zfill(len(numbers[-1])).startswith(typed)]
        if not meant:
            return self.saying(f"There is no card {typed}. Type a number from 1 to {count}.", is_alert=True)
        return self.picking(int(meant[0]) - 1) if len(meant) == 1 else replace(self, digits=typed, note=None)
