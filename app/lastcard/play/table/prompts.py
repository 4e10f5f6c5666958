"""What the message box says, and which buttons it offers, at each point of a match."""

from dataclasses import replace

from lastcard.engine.cards import Effect
from lastcard.engine.moves import ACCEPT, CHALLENGE, DECLARE, DRAW, PASS, Move, Swap
from lastcard.engine.narration import plural, who_wins, with_article
from lastcard.engine.view import View
from lastcard.play.actions import QUIT, Action
from lastcard.play.choice import ChoiceStage, HeldCard, advice_in_run
from lastcard.play.front_page import BOSS_KEY
from lastcard.play.seat import Update
from lastcard.play.table import actions
from lastcard.play.table.hints import with_hint
from lastcard.play.table.state import Button, PromptState, Span, Text, lines
from lastcard.play.table.turn import Turn
from lastcard.storage.modes import LESSON, PUZZLE

SWAP_NAME_LENGTH = 7
TAKEN_OVER = PromptState(
    "Carried on in another window",
    ("Play has stopped here, and\nnothing is lost.",),
    (Button(actions.FRONT_PAGE), Button(actions.PLAY_HERE)),
    focus=0,
    look="-alert",
)


def quit_button(view: View) -> Button:
    return Button(QUIT, "-quiet", view.game.words.quit.upper())


def prompt_for(turn: Turn) -> PromptState:
    update, view = turn.update, turn.view
    if update.cut:
        prompt = _cut_prompt(update)
    elif view.hand_over:
        prompt = result_prompt(turn)
    else:
        prompt = _turn_prompt(turn)
    return replace(prompt, footnote=prompt.footnote or goal(update))


def goal(update: Update) -> str:
    if update.mode == PUZZLE:
        return who_wins(update.view.rules)
    length = "one hand" if update.mode == LESSON else f"to {update.view.target}"
    return " · ".join([*["daily"] * bool(update.daily), length, who_wins(update.view.rules)])


def _cut_prompt(update: Update) -> PromptState:
    view = update.view
    title = update.narrator.does(view.dealer, "deal", "deals")
    buttons = Button(actions.PROCEED, "-primary", "GO ON", key=""), quit_button(view)
    return PromptState("No winner: cut again" if update.cut_again else title, ("Play begins in a moment.",), buttons)


def result_prompt(turn: Turn, question: str = "", buttons: tuple[Button, ...] = ()) -> PromptState:
    """For its first moment a result asks nothing, so that a key that was meant for the last card cannot answer it."""
    view = turn.view
    if view.winners:
        title = turn.update.narrator.verdict(view.winners)
        buttons = buttons or (Button(actions.ANOTHER_MATCH), Button(actions.NO_MORE), Button(actions.REVIEW))
    else:
        title = f"Hand {view.hand_number} is over"
        question = turn.worded("Press any key, or click." if turn.settings.mouse else "Press any key.", "Tap to go on.")
        buttons = Button(actions.PROCEED, label="NEXT HAND", key=""), quit_button(view)
    if turn.can_go_on:
        return PromptState(title, (question,), buttons, focus=0, footnote=goal(turn.update))
    blanks = tuple(replace(button, look="-unavailable") for button in buttons)
    return PromptState(title, (), blanks, footnote=goal(turn.update))


def _turn_prompt(turn: Turn) -> PromptState:
    update, view = turn.update, turn.view
    if update.jump:
        prompt = _jump_prompt(turn)
    elif turn.stage is ChoiceStage.SWAP:
        prompt = _swap_prompt(turn)
    elif turn.stage is ChoiceStage.SUIT:
        prompt = _suit_prompt(turn)
    elif turn.stage is ChoiceStage.VERIFY:
        buttons = Button(actions.CONFIRM), Button(actions.TAKE_BACK), *_declaring_buttons(view, "-primary")
        text = lines("Pick it again, or answer.", _declaring_warning(turn))
        prompt = PromptState(f"Play {view.deck[turn.choice.card].name}?", text, buttons, focus=0)
    else:
        prompt = _owing_prompt(turn) if ACCEPT in view.legal else _card_prompt(turn)
    if turn.hint:
        prompt = with_hint(prompt, turn, turn.hint)
    elif shown := view.shown_hand:
        held: Text = (f"{update.names[shown.seat]} showed you ", *(Span("card", card) for card in shown.cards))
        is_idle = turn.stage is ChoiceStage.NOTHING and turn.pointed is None
        prompt = replace(prompt, text=lines(held, () if is_idle else prompt.text))
    if turn.digits:
        return replace(prompt, text=(f"Card {turn.digits}_\nType the next digit, or Enter.",))
    return prompt


def _declaring_buttons(view: View, look: str = "") -> list[Button]:
    return [Button(actions.DECLARE, look, view.game.words.declaration)] if DECLARE in view.legal else []


def _declaring_warning(turn: Turn) -> Text:
    """Return a reminder with its key and its cost, if a card played now would need the declaration."""
    view = turn.view
    word = view.game.words.declaration
    if view.declared:
        return (Span("good", f"{word} declared."),)
    if view.risks_penalty:
        how = turn.worded("Press O", f"Tap {word}")
        return (Span("alert", f"{word} first! {how}, or take {plural(view.game.forgetting_costs, 'card')}."),)
    return ()


def _jump_prompt(turn: Turn) -> PromptState:
    view, text = turn.view, turn.worded("Quick! Space lets it go.", "Quick! A tap on the felt lets it go.")
    if len(view.hand) == 2 and view.game.forgetting_costs:
        text = f"With two cards you cannot declare, so it costs {plural(view.game.forgetting_costs, 'card')}."
    return PromptState(f"Jump in with {view.deck[view.top].name}?", (text,), (Button(actions.JUMP_IN, "-primary"),))


def _swap_prompt(turn: Turn) -> PromptState:
    seats = [swap.other_seat for swap in turn.choice.swaps]
    buttons = tuple(
        Button(actions.SWAP, "", turn.update.names[seat][:SWAP_NAME_LENGTH], str(number), seat)
        for number, seat in enumerate(seats, 1)
    )
    fewest_cards = min(seats, key=lambda seat: turn.view.counts[seat])
    likeliest = turn.marked.other_seat if isinstance(turn.marked, Swap) else fewest_cards
    text = (turn.worded("Click a seat, or type its number.", "Tap a seat, or its name."),)
    return PromptState("Swap hands with whom?", text, buttons, seats.index(likeliest), "-wide-box")


def _suit_prompt(turn: Turn) -> PromptState:
    view, suits = turn.view, turn.view.deck.suits
    # While a suit is asked for, its letter comes before every other key but the boss's.
    letters = [letter for letter in suits if letter.lower() != BOSS_KEY]
    buttons = []
    for letter, suit in suits.items():
        key = letter.lower() if letter in letters else ""
        look = f"-suit -pip-{suit.colour}" if suit.symbol else f"-suit -suit-{suit.colour}"
        buttons.append(Button(actions.NAME_SUIT, look, f"{suit.symbol} {suit.name.upper()}".strip(), key, letter))
    if turn.choice.picked is not None:
        buttons += [replace(button, key="") if "O" in suits else button for button in _declaring_buttons(view)]
        buttons.append(Button(actions.TAKE_BACK, "-quiet", "BACK", "esc" if "N" in suits else None))
    likeliest = getattr(turn.marked, "named_suit", "") or turn.choice.longest_suit
    keys = f"The keys are {' '.join(letters)}."
    if "H" in suits and "I" not in suits:
        keys = f"H names {suits['H'].name}. For a hint, press I."
    title = f"Name {with_article(view.deck.suit_word)}"
    text = lines(turn.worded(keys, "Tap one."), _declaring_warning(turn))
    return PromptState(title, text, tuple(buttons), list(suits).index(likeliest), "-wide-box", "", len(suits))


def _owing_prompt(turn: Turn) -> PromptState:
    view = turn.view
    buttons = [Button(actions.ACCEPT, "" if view.playable else "-primary")]
    advice: list[Text | str] = []
    if view.playable:
        advice.append(("Pass them on with ", *(Span("card", card) for card in view.deck.sort(view.playable))))
    if CHALLENGE in view.legal:
        buttons.append(Button(actions.CHALLENGE))
        advice.append("A wrong challenge costs two more.")
    buttons += [*_declaring_buttons(view), quit_button(view)]
    text = lines(*advice, _declaring_warning(turn)) or ("You have no answer to them.",)
    return PromptState(f"{view.owed} cards are coming your way", text, tuple(buttons), look="-alert")


def _card_prompt(turn: Turn) -> PromptState:
    update, view = turn.update, turn.view
    buttons = _everyday_buttons(update)
    advice: Text | str = () if turn.pointed is None else _explanation(update, turn.cards[turn.pointed])
    if not update.my_turn:
        assert view.turn is not None
        text = lines(advice or turn.worded("Space hurries things along.", "A tap hurries things along."))
        return PromptState(f"{update.names[view.turn]}'s turn", text, buttons, look="-calm")
    if view.in_run:
        advice = advice or advice_in_run(view)
    elif view.playable:
        how = "Click a card or type its number." if turn.settings.mouse else "Type a card's number (mouse is off)."
        advice = advice or turn.worded(how, "Tap a card to play it.")
    else:
        advice = advice or lines(("Nothing fits ", Span("suit", view.suit), "."), _advice_when_stuck(turn))
    return PromptState(f"Your turn, {update.names[view.seat]}", lines(advice, _declaring_warning(turn)), buttons)


def _advice_when_stuck(turn: Turn) -> str:
    view = turn.view
    if DRAW not in view.legal:
        return "You cannot draw, so pass."
    if PASS in view.legal:
        return "Draw again, or pass."
    return f"Draw a card. {turn.worded('F', 'TO FIT')} draws until one fits."


def _everyday_buttons(update: Update) -> tuple[Button, ...]:
    """The brightest button is what the player most likely does next. While a card fits, that is a card."""
    view = update.view
    likeliest = DECLARE if view.playable else PASS if PASS in view.legal else DRAW

    def button(action: Action, move: Move, label: str | None = None) -> Button:
        return Button(action, "-unavailable" if move not in view.legal else "-primary" * (move == likeliest), label)

    to_fit = Button(actions.DRAW_TO_FIT, "" if update.can_draw_to_fit else "-unavailable")
    buttons = [button(actions.DRAW, DRAW), to_fit, button(actions.PASS, PASS)]
    if view.game.words.declaration:
        buttons.append(button(actions.DECLARE, DECLARE, view.game.words.declaration))
    if view.game.has_sort_button:
        buttons.append(Button(actions.SORT))
    return (*buttons, quit_button(view))


def _explanation(update: Update, held: HeldCard) -> Text:
    spoken = update.view.deck[held.card].spoken
    name = Span("strong", spoken[0].upper() + spoken[1:])
    if update.my_turn and not held.playable:
        return name, " does not fit now."
    return name, f": {_what_it_does(update, held.card)}."


def _what_it_does(update: Update, card: str) -> str:
    view = update.view
    victim = update.names[view.next_seat] if update.my_turn else "the next player"
    suit_word = view.deck.suit_word
    match view.effect_of(card):
        case Effect.SKIP:
            return f"{victim} misses a turn"
        case Effect.REVERSE if len(view.counts) == 2 and view.game.round.reverse_skips_with_two:
            return "you play again"
        case Effect.REVERSE:
            return "play changes direction"
        case Effect.DRAW_TWO:
            return f"{plural(view.owed + 2, 'card')} for {victim}"
        case Effect.DRAW_FOUR:
            return f"{plural(view.owed + 4, 'card')} for {victim}, and you name the {suit_word}"
        case Effect.SWAP_HANDS:
            return "you swap hands with somebody"
        case Effect.ROTATE_HANDS:
            return "every hand moves one seat along"
    if view.deck[card].wild:
        return f"you name the {suit_word}"
    return f"worth {plural(view.deck[card].points, 'point')}"
