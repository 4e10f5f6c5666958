"""This is ONE: its cards, its rules and house rules, its words and its shareware locks."""

from collections.abc import Iterator

from lastcard.engine import events, refusals
from lastcard.engine.cards import CardFacts, Deck, Effect, Suit
from lastcard.engine.game import Defaults, Game, HelpEntry, Words
from lastcard.engine.house_rules import CLASSIC, MULTIPLES, TEAMS, WINNER_SCORES, HouseRule, Rules
from lastcard.engine.moves import (
    ACCEPT,
    CHALLENGE,
    DECLARE,
    Accept,
    Challenge,
    Declare,
    Draw,
    Jump,
    Move,
    NameSuit,
    Pass,
    Play,
    Swap,
)
from lastcard.engine.position import Cut, CutCard, ShownHand
from lastcard.engine.refusals import Cause
from lastcard.engine.round import Round
from lastcard.engine.shuffle import shuffled

HAND_LIMIT = 18
PENALTY = 2
"""Forgetting to declare costs this many cards, and so does a wrong challenge."""

COLOURS = {name[0].upper(): Suit(name, colour=name) for name in ("blue", "green", "red", "yellow")}
WORD_CARDS = {"D": ("+2", "Draw Two"), "R": ("⇄", "Reverse"), "S": ("⊘", "Skip")}
EFFECTS = {"D": Effect.DRAW_TWO, "R": Effect.REVERSE, "S": Effect.SKIP, "W4": Effect.DRAW_FOUR}
SEVEN_ZERO_EFFECTS = {"7": Effect.SWAP_HANDS, "0": Effect.ROTATE_HANDS}


def _make_deck() -> Deck:
    cards = {}
    for letter, colour in COLOURS.items():
        for number in range(10):
            card = f"{letter}{number}"
            copies = 1 if number == 0 else 2
            cards[card] = CardFacts(letter, str(number), number, card, card, f"{colour.name} {number}", copies=copies)
        for rank, (sign, word) in WORD_CARDS.items():
            name = f"{colour.name} {word}"
            cards[letter + rank] = CardFacts(letter, rank, 20, letter + sign, name, name, copies=2)
    cards["W"] = CardFacts("", "W", 50, "W", "Wild", "Wild", wild=True, copies=4)
    cards["W4"] = CardFacts("", "W4", 50, "W+4", "Wild Draw Four", "Wild Draw Four", wild=True, copies=4)
    return Deck("colour", COLOURS, cards)


class OneRound(Round):
    deck = _make_deck()
    never_turned_up = frozenset({"W4"})
    reverse_skips_with_two = True

    swapping = False
    """A 7 has been played, and its player has yet to choose a hand."""
    open_to_challenge = False
    """The top card is a Wild Draw Four that the seat to move may challenge."""
    bluffed = False
    """The player of that card held the colour that was in force."""
    open_to_jump = True
    """The seat after the top card's player has done nothing yet."""

    @classmethod
    def cut_for_dealer(cls, seats: int, seed: int) -> tuple[int, tuple[Cut, ...]]:
        cutting = list(range(seats))
        cuts: list[Cut] = []
        while len(cutting) > 1:
            cards = shuffled(cls.deck.every_copy, seed, f"cut {len(cuts)}")
            cut = tuple(CutCard(seat, card) for seat, card in zip(cutting, cards, strict=False))
            highest = max(cls._cut_value(shown.card) for shown in cut)
            cutting = [shown.seat for shown in cut if cls._cut_value(shown.card) == highest]
            cuts.append(cut)
        return cutting[0], tuple(cuts)

    @classmethod
    def _cut_value(cls, card: str) -> int:
        rank = cls.deck[card].rank
        return int(rank) if rank.isdigit() else -1

    @classmethod
    def hand_size(cls, rules: Rules) -> int:
        return 7

    @classmethod
    def hand_limit(cls, rules: Rules) -> int:
        return super().hand_limit(rules) if "no-limit" in rules else HAND_LIMIT

    @classmethod
    def draws_before_passing(cls, rules: Rules) -> int | None:
        return None if "draw-to-match" in rules else 1

    @classmethod
    def effect_of(cls, card: str, rules: Rules) -> Effect:
        rank = cls.deck[card].rank
        if "seven-zero" in rules and rank in SEVEN_ZERO_EFFECTS:
            return SEVEN_ZERO_EFFECTS[rank]
        return EFFECTS.get(rank, Effect.NONE)

    # What is legal.

    def _candidates(self) -> Iterator[Move]:
        yield from super()._candidates()
        yield DECLARE
        if not self.suit:
            yield from (NameSuit(colour) for colour in COLOURS)
        if self.owed:
            yield from (ACCEPT, CHALLENGE)
        if self.swapping:
            yield from (Swap(seat) for seat in range(len(self.hands)))

    def _candidates_out_of_turn(self, seat: int) -> Iterator[Move]:
        if "jump-in" in self.rules:
            yield Jump(seat, self.top)

    def refusal(self, move: Move) -> Cause | None:
        if self.over:
            return super().refusal(move)
        if not self.suit:
            return (
                None if isinstance(move, NameSuit) else refusals.MustNameSuit(self.deck[self.top], self.deck.suit_word)
            )
        if self.swapping:
            return self._swap_refusal(move)
        match move:
            case Jump() if "jump-in" in self.rules:
                return self._jump_refusal(move)
            case Declare():
                return self._declare_refusal()
            case Accept() if self.owed:
                return None
            case Challenge() if self.owed:
                return None if self.open_to_challenge else refusals.NoChallenge()
            case Draw() | Pass() if self.owed:
                return self._owing_refusal()
        return super().refusal(move)

    def _holds_colour_in_force(self) -> bool:
        return any(self.deck[card].suit == self.suit for card in self.hand)

    def _passes_debt_on(self, card: str) -> bool:
        if "stack-four" in self.rules and card == "W4":
            return True
        return "stacking" in self.rules and self.deck[card].rank == self.deck[self.top].rank

    def _card_refusal(self, card: str) -> Cause | None:
        if self.owed:
            return None if self._passes_debt_on(card) else self._owing_refusal()
        if self.drawn and "draw-one" in self.rules and card != self.hand[-1]:
            return refusals.OnlyTheDrawnCard()
        if card == "W4" and "challenge" not in self.rules and self._holds_colour_in_force():
            return refusals.HoldsTheSuit(self.deck[card], COLOURS[self.suit].name)
        return super()._card_refusal(card)

    def _draw_refusal(self) -> Cause | None:
        if len(self.hand) >= self.hand_limit(self.rules):
            return refusals.HandIsFull(HAND_LIMIT)
        if self.drawn and "draw-one" in self.rules:
            return refusals.OneDrawOnly()
        if "force-play" in self.rules and self._can_play():
            return refusals.MustPlay()
        return super()._draw_refusal()

    def _pass_refusal(self) -> Cause | None:
        if "draw-to-match" in self.rules and not self._draw_refusal():
            return refusals.NoPassingYet()
        if not self.drawn:
            return super()._pass_refusal()
        if "force-play" in self.rules and self._can_play():
            return refusals.MustPlay()
        return None

    def _end_of_run_refusal(self) -> Cause | None:
        return refusals.MustPlay() if "force-play" in self.rules else None

    def _declare_refusal(self) -> Cause | None:
        if len(self.hand) != 2:
            return refusals.NotTwoCards("ONE")
        if self.declared:
            return refusals.AlreadyDeclared("ONE")
        return None

    def _owing_refusal(self) -> Cause | None:
        may_stack_four = "stack-four" in self.rules and self.top != "W4"
        return refusals.CardsAreOwed(self.owed, "stacking" in self.rules, may_stack_four, self.open_to_challenge)

    def _swap_refusal(self, move: Move) -> Cause | None:
        if isinstance(move, Swap) and move.other_seat != self.turn and move.other_seat < len(self.hands):
            return None
        return refusals.MustSwap()

    def _jump_refusal(self, move: Jump) -> Cause | None:
        if move.card != self.top or self.deck[move.card].wild:
            return refusals.NotATwin()
        if move.seat == self.turn or move.seat >= len(self.hands) or move.card not in self.hands[move.seat]:
            return refusals.CannotJump()
        if not self.open_to_jump:
            return refusals.TooLateToJump()
        return None

    # What moves do.

    def _make(self, move: Move) -> None:
        self.open_to_jump = self.in_run or isinstance(move, Play | Jump | Swap)
        match move:
            case NameSuit():
                self.suit = move.named_suit
                self.events.append(events.NamedSuit(self.turn, self.suit))
            case Declare():
                self.declared = True
                self.events.append(events.Declared(self.turn))
            case Accept():
                self.events.append(events.Accepted(self.turn))
                self._take_what_is_owed()
            case Challenge():
                self._challenge()
            case Swap():
                self._swap(move.other_seat)
            case Jump():
                self._give_turn_to(move.seat)
                self.events.append(events.JumpedIn(self.turn, move.card))
                self._play(Play(move.card))
            case _:
                super()._make(move)

    def _draw(self) -> None:
        self.declared = False
        super()._draw()

    def _play(self, move: Play) -> None:
        self.open_to_challenge = move.card == "W4" and "challenge" in self.rules and not self.owed
        self.bluffed = self.open_to_challenge and self._holds_colour_in_force()
        super()._play(move)

    def _challenge(self) -> None:
        self.events.append(events.Challenged(self.turn))
        accused = (self.turn - self.direction) % len(self.hands)
        self.shown_to[self.turn] = ShownHand(accused, tuple(self.deck.sort(self.hands[accused])))
        if self.bluffed:
            taken = self._take(accused, self.owed)
            self.events.append(events.CaughtBluffing(accused, taken))
            self._clear_debt()
        else:
            self.owed += PENALTY
            self._take_what_is_owed()

    def _swap(self, other: int) -> None:
        self.hands[self.turn], self.hands[other] = self.hands[other], self.hands[self.turn]
        self.fresh[self.turn] = self.fresh[other] = 0
        self.swapping = False
        self.events.append(events.Swapped(self.turn, other))
        self._advance()

    def _rotate(self) -> None:
        seats = len(self.hands)
        self.hands = [self.hands[(seat - self.direction) % seats] for seat in range(seats)]
        self.fresh = [0] * seats
        self.events.append(events.Rotated(self.turn))
        self._advance()

    def _open_with(self, card: str) -> None:
        match self.effect_of(card, CLASSIC):
            case Effect.REVERSE:
                self._reverse()  # The dealer starts.
            case Effect.SKIP:
                self._skip_next()
            case Effect.DRAW_TWO:
                self._advance()
                self._force(2)
            case _:
                self._advance()

    def _take_effect(self, card: str) -> None:
        if len(self.hand) == 1 and not self.declared:
            taken = self._take(self.turn, PENALTY)
            self.events.append(events.ForgotToDeclare(self.turn, taken))
        match self.effect_of(card, self.rules):
            case Effect.SWAP_HANDS if self.hand:
                self.swapping = True
            case Effect.ROTATE_HANDS if self.hand:
                self._rotate()
            case Effect.DRAW_TWO:
                self._pass_on_debt(2)
            case Effect.DRAW_FOUR:
                self._pass_on_debt(4)
            case _:
                super()._take_effect(card)

    def _pass_on_debt(self, count: int) -> None:
        """Make the next seat owe more cards. It takes them at once unless a house rule lets it answer."""
        was_last_card = not self.hand
        self._advance()
        self.owed += count
        may_answer = "stacking" in self.rules or self.open_to_challenge
        if was_last_card or not may_answer:
            self._take_what_is_owed()

    def _take_what_is_owed(self) -> None:
        self._force(self.owed)
        self._clear_debt()

    def _clear_debt(self) -> None:
        self.owed = 0
        self.open_to_challenge = self.bluffed = False


HELP = (
    HelpEntry("The aim", "Empty your hand. Cards left over count against you, and the lowest score wins."),
    HelpEntry(
        "Your turn",
        "Match the top card's colour, number or word, or draw. Draw as often as you like, up to 18 cards. "
        "After a draw you may pass.",
        ("R7", "B7"),
    ),
    HelpEntry("+2 Draw Two", "The next player takes two cards and loses a turn.", ("YD",)),
    HelpEntry("⇄ Reverse", "Play changes direction. With two players, you go again.", ("GR",)),
    HelpEntry("⊘ Skip", "The next player loses a turn.", ("RS",)),
    HelpEntry("W Wild", "Fits on anything. You name the colour.", ("W",)),
    HelpEntry(
        "W+4 Draw Four",
        "A Wild that makes the next player take four and lose a turn. Allowed only when you hold no card of the "
        "colour in force.",
        ("W4",),
    ),
    HelpEntry("ONE!", "With two cards left, declare ONE before you play, or take two more."),
    HelpEntry("Points", "Numbers at face value, words 20, wilds 50. The match ends when a score reaches the target."),
)
DRAWING = ("Your turn",)

ONE = Game(
    key="one",
    title="ONE",
    round=OneRound,
    max_seats=10,
    words=Words("ONE", ("Match the colour.", "Mind the last card."), HELP, declaration="ONE"),
    defaults=Defaults(points=500, opponents=3, verify=True),
    house_rules=(
        HouseRule("stacking", "Answer +2 with +2 or +4 with +4 to pass it on", ("+2 Draw Two", "W+4 Draw Four")),
        HouseRule("stack-four", "A +4 may also answer a +2", ("+2 Draw Two", "W+4 Draw Four"), needs=("stacking",)),
        HouseRule(MULTIPLES, "Play several cards of one number in a turn", DRAWING, contradicts=("seven-zero",)),
        HouseRule("challenge", "Draw Four at any time, but it can be challenged", ("W+4 Draw Four",)),
        HouseRule("seven-zero", "A 7 swaps your hand; a 0 passes every hand along"),
        HouseRule("jump-in", "Play the top card's exact twin out of turn"),
        HouseRule("draw-one", "One draw a turn; then only that card may go", DRAWING, contradicts=("draw-to-match",)),
        HouseRule("draw-to-match", "No passing while you can draw", DRAWING),
        HouseRule("force-play", "If a card fits, you must play", DRAWING),
        HouseRule("no-limit", "A hand may hold more than 18 cards", DRAWING),
        WINNER_SCORES,
        TEAMS,
    ),
    presets={
        "classic": CLASSIC,
        "modern": frozenset({"challenge", "draw-one", "no-limit", "winner-scores"}),
        "party": frozenset({"stacking", "seven-zero", "jump-in", "draw-to-match"}),
    },
    forgetting_costs=PENALTY,
    prefixes_settings=False,
    shareware_locks={"name": "Player 1", "verify": True, "mouse": False},
)
