"""Choosing a move: the cursor, typed numbers, verifying, and naming a suit. The view says what is legal."""

from collections import Counter
from dataclasses import dataclass, replace

from lastcard.engine.moves import ACCEPT, CHALLENGE, DECLARE, DRAW, PASS, Move
from lastcard.engine.narration import Narrator, in_words
from lastcard.play.seat import Hint, Update
from lastcard.ui.prompt import GREY, Button, Prompt, yes_or_no
from lastcard.ui.widgets.cards import suit_pen
from lastcard.ui.widgets.hand import HandCard, key_number


@dataclass
class Turn:
    update: Update
    cursor: int | None = None
    digits: str = ""
    chosen: int | None = None
    """The card that awaits a YES, or its suit."""
    verified: bool = False
    sorted_draws: int = 0
    """In Crazy Eights drawn cards stay at the end of the hand; this many of the turn's have been sorted in."""
    hint: Hint | None = None
    note: str = ""
    alert: bool = False

    @property
    def cards(self) -> tuple[HandCard, ...]:
        view = self.update.view
        playable = {move.card for move in view.legal}
        old = len(view.hand) - view.fresh
        order = view.arranged(self.sorted_draws)
        return tuple(HandCard(view.hand[at], view.hand[at] in playable, at >= old) for at in order)

    @property
    def naming(self) -> list[Move]:
        """The moves on offer in the suit boxes, if they are open."""
        if self.verified:
            return self._plays()
        return [move for move in self.update.view.legal if move.verb == "colour"]

    def after(self, update: Update) -> "Turn":
        if [event.kind for event in update.events] == ["one"]:  # Declaring leaves a chosen card chosen.
            return replace(
                self, update=update, hint=None, note="ONE declared." * (self.chosen is not None), alert=False
            )
        turn = Turn(update, sorted_draws=min(self.sorted_draws, update.view.drawn) if update.my_turn else 0)
        if self.cursor is not None and update.view.hand:
            drew = [index for index, held in enumerate(turn.cards) if held.fresh and held.card == update.view.hand[-1]]
            turn.cursor = drew[-1] if drew else min(self.cursor, len(update.view.hand) - 1)
        return turn

    def sort(self) -> None:
        before, self.sorted_draws = self.cards, self.update.view.drawn
        if (after := self.cards) != before:
            self.cursor = None if self.cursor is None else after.index(before[self.cursor])
            self.take_back()

    def say(self, note: str, alert: bool = False) -> None:
        self.note, self.alert, self.hint = note, alert, None

    def show_hint(self, hint: Hint) -> None:
        self.hint, self.note = hint, ""
        if hint.move.card and self.chosen is None:
            self.cursor = [held.card for held in self.cards].index(hint.move.card)

    def take_back(self) -> None:
        self.chosen, self.verified, self.digits, self.note, self.hint = None, False, "", "", None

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
        again, hint = index == self.chosen, self.hint
        self.take_back()
        if hint and hint.move.suit and hint.move.card == self.cards[index].card:
            self.hint = hint  # It has a suit to suggest too.
        self.chosen = index
        if self.cursor is not None:
            self.cursor = index
        plays = self._plays()
        if len(plays) > 1 or (plays and verify and not again):
            self.verified = again or not verify
            return None
        self.chosen = None
        return plays[0] if plays else Move("play", self.cards[index].card)

    def prompt(self, mouse: bool) -> Prompt:
        prompt = self._prompt(mouse)
        if self.hint:
            advice = in_words(self.update.view.game, self.hint.move, self.update.names)
            title = f"Hint: {advice.replace('Wild Draw Four and name', 'W+4, name')}"
            prompt = replace(prompt, title=title, text=f"{self.hint.reason}.")
        if self.digits:
            return replace(prompt, text=f"Card {self.digits}_")
        return replace(prompt, text=self.note, alert=self.alert) if self.note else prompt

    def _plays(self) -> list[Move]:
        card = None if self.chosen is None else self.cards[self.chosen].card
        return [move for move in self.update.view.legal if move.card == card]

    def _prompt(self, mouse: bool) -> Prompt:
        any_key = "Press any key, or click." if mouse else "Press any key."
        update, view = self.update, self.update.view
        narrator = Narrator(view.game, update.names, view.seat)
        eights = view.game.key == "eights"
        quit_button = Button("EXIT" if eights else "QUIT", "quit", "q")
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
                f"Jump in with {view.game.cards[jump.card].name}?", cost, (Button("JUMP IN", f"move {jump}", "j"),)
            )
        if swaps := [move for move in view.legal if move.verb == "swap"]:
            return self._swap_prompt(swaps)
        if self.naming:
            return self._suit_prompt(declare)
        if self.chosen is not None:
            name = view.game.cards[self.cards[self.chosen].card].name
            return yes_or_no(f"Play {name}?", "Pick it again, or answer:", f"card {self.chosen}", "take_back", *declare)
        if ACCEPT in view.legal:
            challenge = (Button("CHALLENGE", "move challenge", "c"),) * (CHALLENGE in view.legal)
            text = "Play a raised card to pass them on." if any(move.card for move in view.legal) else ""
            doubt = "Wrong challenges cost two more." * len(challenge)
            buttons = (Button("ACCEPT", "move accept", "a"), *challenge, *declare, quit_button)
            return Prompt(f"{view.owed} cards are coming your way", f"{text}\n{doubt}".strip(), buttons)
        buttons = (
            Button("DRAW", "move draw", "d", DRAW in view.legal),
            Button("PASS", "move pass", "p", PASS in view.legal),
            Button("SORT", "sort", "s") if eights else Button("ONE", "move one", "o", DECLARE in view.legal),
            quit_button,
        )
        if not update.my_turn:
            return Prompt(f"{update.names[view.turn]}'s turn", "Space hurries things along.", buttons, calm=True)
        return Prompt(
            f"Your turn, {update.names[view.seat]} ({view.scores[view.seat]} pts)", self._advice(mouse), buttons
        )

    def _swap_prompt(self, swaps: list[Move]) -> Prompt:
        view = self.update.view
        swaps.sort(key=lambda move: (move.seat - view.seat) % len(view.counts))
        boxes = [Button(f"{n} {self.update.names[m.seat][:7]}", f"move {m}", str(n)) for n, m in enumerate(swaps, 1)]
        fewest = min(range(len(swaps)), key=lambda index: view.counts[swaps[index].seat])
        return Prompt("Swap hands with whom?", "", tuple(boxes), focus=fewest)

    def _suit_prompt(self, declare: tuple[Button, ...]) -> Prompt:
        view = self.update.view
        game, moves = view.game, self.naming
        boxes = [Button(game.suits[m.suit].upper(), f"move {m}", m.suit.lower(), pen=suit_pen(m.suit)) for m in moves]
        if self.verified:
            boxes += [*declare, Button("BACK", "take_back", "n", pen=GREY)]
        lengths = Counter(game.cards[card].suit for card in view.hand)
        longest = max(range(len(moves)), key=lambda index: lengths[moves[index].suit])
        if self.hint and self.hint.move in moves:
            longest = moves.index(self.hint.move)
        keys = " ".join(game.suits)
        return Prompt(f"Name a {game.suit_word}", f"The keys are {keys}.", tuple(boxes), focus=longest)

    def _advice(self, mouse: bool) -> str:
        view = self.update.view
        if any(move.card for move in view.legal):
            if view.declared:
                return "ONE declared. Now play a card."
            how = "Click a card or type its number." if mouse else "Type a card's number (mouse is off)."
            return how + "\nTwo cards left: declare first!" * (DECLARE in view.legal)
        if DRAW not in view.legal:
            return "Nothing fits, and you cannot draw, so pass."
        return "Nothing fits. Draw again, or pass." if PASS in view.legal else "Nothing fits. Draw a card."
