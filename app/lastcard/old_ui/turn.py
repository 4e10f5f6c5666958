"""Choosing a move: the cursor, typed numbers, verifying, and naming a suit. The view says what is legal."""

from dataclasses import dataclass, replace

from lastcard.engine.events import Declared
from lastcard.engine.moves import ACCEPT, CHALLENGE, DECLARE, DRAW, PASS, Move, NameSuit, Play
from lastcard.engine.narration import Narrator, in_words
from lastcard.old_ui.prompt import GREY, Button, Prompt, yes_or_no
from lastcard.old_ui.widgets.cards import suit_pen
from lastcard.old_ui.widgets.hand import key_number
from lastcard.play.choice import Choice, HeldCard, Step
from lastcard.play.seat import Hint, Update


@dataclass
class Turn:
    update: Update
    choice: Choice
    cursor: int | None = None
    digits: str = ""
    hint: Hint | None = None
    note: str = ""
    alert: bool = False

    @property
    def cards(self) -> tuple[HeldCard, ...]:
        return self.choice.hand

    @property
    def chosen(self) -> int | None:
        return self.choice.picked

    def after(self, update: Update) -> "Turn":
        turn = Turn(update, self.choice.after(update.view))
        if [type(event) for event in update.events] == [Declared]:
            return replace(turn, cursor=self.cursor, note="" if self.chosen is None else "ONE declared.")
        if self.cursor is not None and update.view.hand:
            drew = [index for index, held in enumerate(turn.cards) if held.fresh and held.card == update.view.hand[-1]]
            turn.cursor = drew[-1] if drew else min(self.cursor, len(update.view.hand) - 1)
        return turn

    def sort(self) -> None:
        before, self.choice = self.cards, self.choice.sort()
        if (after := self.cards) != before:
            self.cursor = None if self.cursor is None else after.index(before[self.cursor])
            self.take_back()

    def say(self, note: str, alert: bool = False) -> None:
        self.note, self.alert, self.hint = note, alert, None

    def show_hint(self, hint: Hint) -> None:
        self.hint, self.note = hint, ""
        if isinstance(hint.move, Play) and self.chosen is None:
            self.cursor = [held.card for held in self.cards].index(hint.move.card)

    def take_back(self) -> None:
        self.choice, self.digits, self.note, self.hint = self.choice.take_back(), "", "", None

    def step(self, step: int, playable_only: bool = False) -> None:
        if not (cards := self.cards):
            return
        start = self.cursor if self.cursor is not None else -1 if step > 0 else 0
        places = [(start + step * distance) % len(cards) for distance in range(1, len(cards) + 1)]
        self.cursor = next((place for place in places if cards[place].playable or not playable_only), places[0])
        self.take_back()

    def type_digit(self, digit: str) -> int | None:
        """The index of a card, once its whole number is typed."""
        count = len(self.cards)
        numbers = [key_number(index, count) for index in range(count)]
        typed, self.digits, self.note = self.digits + digit, "", ""
        if typed in numbers:
            return numbers.index(typed)
        if any(number.startswith(typed) for number in numbers):
            self.digits = typed
        else:
            self.say(f"There is no card {typed}. Type a number from {numbers[0]} to {numbers[-1]}.", alert=True)
        return None

    def pick(self) -> int | None:
        """Enter: the card whose number is half typed, or else the one at the cursor."""
        if self.digits:
            typed, self.digits = int(self.digits), ""
            return typed - 1 if typed else None
        if self.cursor is not None:
            return self.cursor
        self.step(1, playable_only=True)
        return None

    def choose(self, index: int, verify: bool) -> Move | None:
        """The move to submit, if nothing more need be asked. The table explains an illegal one."""
        outcome, hint = self.choice.pick(index, verify), self.hint
        self.take_back()
        if hint and isinstance(hint.move, Play) and hint.move.named_suit and hint.move.card == self.cards[index].card:
            self.hint = hint  # It has a suit to suggest too.
        if self.cursor is not None:
            self.cursor = index
        if isinstance(outcome, Choice):
            self.choice = outcome
            return None
        return outcome

    def prompt(self, mouse: bool) -> Prompt:
        prompt = self._prompt(mouse)
        if self.hint:
            advice = in_words(self.update.view.game, self.hint.move, self.update.names)
            title = f"Hint: {advice.replace('Wild Draw Four and name', 'W+4, name')}"
            prompt = replace(prompt, title=title, text=f"{self.hint.reason}.")
        if self.digits:
            return replace(prompt, text=f"Card {self.digits}_")
        return replace(prompt, text=self.note, alert=self.alert) if self.note else prompt

    def _prompt(self, mouse: bool) -> Prompt:
        any_key = "Press any key, or click." if mouse else "Press any key."
        update, view = self.update, self.update.view
        narrator = Narrator(view.game, update.names, view.seat)
        quit_button = Button(view.game.words.quit.upper(), "quit", "q")
        if update.cut:
            title = "No winner: cut again" if update.cut_again else narrator.says(view.dealer, "deal")
            return Prompt(title, any_key, (Button("GO ON", "proceed"), quit_button), calm=True)
        if view.winners:
            return yes_or_no(
                narrator.verdict(view.winners),
                "Play another match?",
                "another",
                "home",
                Button("REVIEW", "review", "r"),
            )
        if view.turn is None:
            onward = Button("NEXT HAND", "proceed")
            return Prompt(f"Hand {view.hand_number} is over", any_key, (onward, quit_button), focus=0)
        declare = (Button("ONE", "move one", "o"),) if DECLARE in view.legal else ()
        if jump := update.jump:
            cost = (
                "With two cards you cannot declare, so it costs two."
                if len(view.hand) == 2
                else "Quick! Space lets it go."
            )
            return Prompt(
                f"Jump in with {view.game.deck[jump.card].name}?", cost, (Button("JUMP IN", f"move {jump}", "j"),)
            )
        if self.choice.step is Step.SWAP:
            return self._swap_prompt()
        if self.choice.step is Step.SUIT:
            return self._suit_prompt(declare)
        if self.chosen is not None:
            name = view.game.deck[self.cards[self.chosen].card].name
            return yes_or_no(f"Play {name}?", "Pick it again, or answer:", f"card {self.chosen}", "take_back", *declare)
        if ACCEPT in view.legal:
            challenge = (Button("CHALLENGE", "move challenge", "c"),) * (CHALLENGE in view.legal)
            text = "Play a raised card to pass them on." if view.playable else ""
            doubt = "Wrong challenges cost two more." * len(challenge)
            buttons = (Button("ACCEPT", "move accept", "a"), *challenge, *declare, quit_button)
            return Prompt(f"{view.owed} cards are coming your way", f"{text}\n{doubt}".strip(), buttons)
        buttons = (
            Button("DRAW", "move draw", "d", DRAW in view.legal),
            Button("PASS", "move pass", "p", PASS in view.legal),
            Button("SORT", "sort", "s")
            if view.game.has_sort_button
            else Button("ONE", "move one", "o", DECLARE in view.legal),
            quit_button,
        )
        if not update.my_turn:
            return Prompt(f"{update.names[view.turn]}'s turn", "Space hurries things along.", buttons, calm=True)
        return Prompt(
            f"Your turn, {update.names[view.seat]} ({view.scores[view.seat]} pts)", self._advice(mouse), buttons
        )

    def _swap_prompt(self) -> Prompt:
        view, swaps, names = self.update.view, self.choice.swaps, self.update.names
        boxes = [Button(f"{n} {names[m.other_seat][:7]}", f"move {m}", str(n)) for n, m in enumerate(swaps, 1)]
        fewest = min(range(len(swaps)), key=lambda index: view.counts[swaps[index].other_seat])
        return Prompt("Swap hands with whom?", "", tuple(boxes), focus=fewest)

    def _suit_prompt(self, declare: tuple[Button, ...]) -> Prompt:
        game = self.update.view.game
        boxes = [
            Button(suit.name.upper(), f"move {self.choice.name_suit(key)}", key.lower(), pen=suit_pen(game, key))
            for key, suit in game.deck.suits.items()
        ]
        if self.chosen is not None:
            boxes += [*declare, Button("BACK", "take_back", "n", pen=GREY)]
        best = self.choice.longest_suit
        if self.hint and isinstance(self.hint.move, Play | NameSuit):
            best = self.hint.move.named_suit or best
        keys = " ".join(game.deck.suits)
        focus = list(game.deck.suits).index(best)
        return Prompt(f"Name a {game.deck.suit_word}", f"The keys are {keys}.", tuple(boxes), focus=focus)

    def _advice(self, mouse: bool) -> str:
        view = self.update.view
        if view.playable:
            if view.declared:
                return "ONE declared. Now play a card."
            how = "Click a card or type its number." if mouse else "Type a card's number (mouse is off)."
            return how + "\nTwo cards left: declare first!" * (DECLARE in view.legal)
        if DRAW not in view.legal:
            return "Nothing fits, and you cannot draw, so pass."
        return "Nothing fits. Draw again, or pass." if PASS in view.legal else "Nothing fits. Draw a card."
