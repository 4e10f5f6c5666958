"""What the message box says, and which buttons it offers, at each point of a match."""

from dataclasses import replace

from textual.content import Content

from lastcard.engine.moves import ACCEPT, CHALLENGE, DECLARE, DRAW, PASS, Move, NameSuit, Play, Swap
from lastcard.engine.narration import Narrator, in_words, plural, with_article
from lastcard.engine.position import ShownHand
from lastcard.engine.view import View
from lastcard.play.choice import ChoiceStage, advice_in_run
from lastcard.play.seat import Hint, Update
from lastcard.ui.table.explain import explain
from lastcard.ui.table.turn import Turn
from lastcard.ui.widgets.chips import card_chip, suit_chip
from lastcard.ui.widgets.message_box import Answer, Prompt

MOST_ANSWERS = 9
"""A swap at a table of ten offers this many."""
SWAP_NAME_LENGTH = 7


def quit_answer(view: View) -> Answer:
    return Answer(view.game.words.quit.upper(), "q", "app.quit", "-quiet")


def _any_key(mouse: bool) -> Content:
    return Content("Press any key, or click." if mouse else "Press any key.")


def cut_prompt(update: Update) -> Prompt:
    view = update.view
    title = Narrator(view.game, update.names, view.seat).says(view.dealer, "deal")
    if update.cut_again:
        title = "No winner: cut again"
    text = Content("Play begins in a moment.")
    return Prompt(title, text, (Answer("GO ON", "", "screen.proceed", "-primary"), quit_answer(view)))


def result_prompt(update: Update, mouse: bool, listening: bool) -> Prompt:
    """Until the table is listening the buttons are dim, and input that was meant for the last card answers nothing."""
    view = update.view
    if view.winners:
        title = Narrator(view.game, update.names, view.seat).verdict(view.winners)
        text = Content("Play another match?")
        answers: tuple[Answer, ...] = (
            Answer("YES", "y", "screen.another_match"),
            Answer("NO", "n", "screen.leave"),
            Answer("REVIEW", "r", "screen.review"),
        )
    else:
        title = f"Hand {view.hand_number} is over"
        text = _any_key(mouse)
        answers = (Answer("NEXT HAND", "", "screen.proceed"), quit_answer(view))
    if listening:
        return Prompt(title, text, answers, focus=0)
    return Prompt(title, answers=tuple(replace(answer, look="-unavailable") for answer in answers))


def turn_prompt(turn: Turn, mouse: bool) -> Prompt:
    prompt = _question(turn, mouse)
    if turn.hint:
        prompt = _with_hint(prompt, turn, turn.hint)
    elif shown := turn.update.view.shown_hand:
        prompt = _with_shown_hand(prompt, turn, shown)
    if turn.digits:
        return replace(prompt, text=Content(f"Card {turn.digits}_\nType the next digit, or Enter."))
    return prompt


def _with_shown_hand(prompt: Prompt, turn: Turn, shown: ShownHand) -> Prompt:
    update = turn.update
    chips = Content("").join(card_chip(update.view.deck, card) for card in shown.cards)
    held = Content.assemble(f"{update.names[shown.seat]} showed you ", chips)
    if turn.stage is ChoiceStage.NOTHING and turn.pointed is None:
        return replace(prompt, text=held)
    return replace(prompt, text=_lines(held, prompt.text))


def _with_hint(prompt: Prompt, turn: Turn, hint: Hint) -> Prompt:
    """A title has no room for both a wild and its suit, so the text names the suit."""
    view, move, text = turn.update.view, hint.move, f"{hint.reason}."
    if isinstance(move, Play) and move.named_suit:
        move, text = Play(move.card), f"Name {view.deck.suits[move.named_suit].name}. {text}"
    return replace(prompt, title=f"Hint: {in_words(view.game, move, turn.update.names)}", text=Content(text))


def _question(turn: Turn, mouse: bool) -> Prompt:
    if turn.update.jump:
        return _jump_prompt(turn.update)
    if turn.stage is ChoiceStage.SWAP:
        return _swap_prompt(turn)
    if turn.stage is ChoiceStage.SUIT:
        return _suit_prompt(turn)
    if turn.stage is ChoiceStage.VERIFY:
        return _verify_prompt(turn)
    if ACCEPT in turn.update.view.legal:
        return _owing_prompt(turn.update.view)
    return _card_prompt(turn, mouse)


def _lines(*lines: Content | str) -> Content:
    return Content("\n").join([line if isinstance(line, Content) else Content(line) for line in lines if line])


def _declaring_answers(view: View, look: str = "-primary") -> tuple[Answer, ...]:
    if DECLARE not in view.legal:
        return ()
    return (Answer(view.game.words.declaration, "o", "screen.declare", look),)


def _declaring_warning(view: View) -> Content:
    """Return a reminder with its key and its cost, if a card played now would need the declaration."""
    word = view.game.words.declaration
    if view.declared:
        return Content.styled(f"{word} declared.", "$good")
    if DECLARE in view.legal and view.playable:
        cost = plural(view.game.forgetting_costs, "card")
        return Content.styled(f"{word} first! Press O, or take {cost}.", "bold $alert")
    return Content()


def _jump_prompt(update: Update) -> Prompt:
    view = update.view
    text = "Quick! Space lets it go."
    if len(view.hand) == 2 and view.game.forgetting_costs:
        text = f"With two cards you cannot declare, so it costs {plural(view.game.forgetting_costs, 'card')}."
    answers = (Answer("JUMP IN", "j", "screen.jump_in", "-primary"),)
    return Prompt(f"Jump in with {view.deck[view.top].name}?", Content(text), answers)


def _swap_prompt(turn: Turn) -> Prompt:
    update = turn.update
    seats = [swap.other_seat for swap in turn.choice.swaps]
    answers = tuple(
        Answer(update.names[seat][:SWAP_NAME_LENGTH], str(number), f"screen.swap({seat})")
        for number, seat in enumerate(seats, 1)
    )
    likeliest = min(seats, key=lambda seat: update.view.counts[seat])
    if turn.hint and isinstance(turn.hint.move, Swap):
        likeliest = turn.hint.move.other_seat
    text = Content("Click a seat, or type its number.")
    return Prompt("Swap hands with whom?", text, answers, focus=seats.index(likeliest))


def _suit_prompt(turn: Turn) -> Prompt:
    view = turn.update.view
    suits = view.deck.suits
    answers = []
    for letter, suit in suits.items():
        look = f"-suit -pip-{suit.colour}" if suit.symbol else f"-suit -suit-{suit.colour}"
        answers.append(Answer(suit.symbol + suit.name.upper(), letter.lower(), f"screen.name_suit('{letter}')", look))
    if turn.choice.picked is not None:
        answers += [*_declaring_answers(view, look=""), Answer("BACK", "n", "screen.take_back", "-quiet")]
    likeliest = turn.choice.longest_suit
    if turn.hint and isinstance(turn.hint.move, Play | NameSuit):
        likeliest = turn.hint.move.named_suit or likeliest
    keys = f"The keys are {' '.join(suits)}."
    if "H" in suits:
        keys = f"H names {suits['H'].name}. For a hint, press I."
    title = f"Name {with_article(view.deck.suit_word)}"
    text = _lines(keys, _declaring_warning(view))
    return Prompt(title, text, tuple(answers), focus=list(suits).index(likeliest), grouped_answers=len(suits))


def _verify_prompt(turn: Turn) -> Prompt:
    view = turn.update.view
    answers = (Answer("YES", "y", "screen.confirm"), Answer("NO", "n", "screen.take_back"))
    text = _lines("Pick it again, or answer.", _declaring_warning(view))
    return Prompt(f"Play {view.deck[turn.choice.card].name}?", text, (*answers, *_declaring_answers(view)), focus=0)


def _owing_prompt(view: View) -> Prompt:
    answers = [Answer("ACCEPT", "a", "screen.accept", "" if view.playable else "-primary")]
    lines: list[Content | str] = []
    if view.playable:
        chips = Content("").join(card_chip(view.deck, card) for card in view.deck.sort(view.playable))
        lines.append(Content.assemble("Pass them on with ", chips))
    if CHALLENGE in view.legal:
        answers.append(Answer("CHALLENGE", "c", "screen.challenge"))
        lines.append("A wrong challenge costs two more.")
    answers += [*_declaring_answers(view, look=""), quit_answer(view)]
    text = _lines(*lines, _declaring_warning(view)) or Content("You have no answer to them.")
    return Prompt(f"{view.owed} cards are coming your way", text, tuple(answers), look="-alert")


def _card_prompt(turn: Turn, mouse: bool) -> Prompt:
    update, view = turn.update, turn.update.view
    answers = _everyday_answers(update)
    explanation = Content() if turn.pointed is None else explain(update, turn.cards[turn.pointed])
    if not update.my_turn:
        assert view.turn is not None
        text = explanation or Content("Space hurries things along.")
        return Prompt(f"{update.names[view.turn]}'s turn", text, answers, look="-calm")
    warning = _declaring_warning(view)
    if explanation:
        text = _lines(explanation, warning)
    elif view.in_run:
        text = _lines(advice_in_run(view), warning)
    elif view.playable:
        how = "Click a card or type its number." if mouse else "Type a card's number (mouse is off)."
        text = _lines(how, warning)
    else:
        text = _advice_when_stuck(view)
    return Prompt(f"Your turn, {update.names[view.seat]}", text, answers)


def _advice_when_stuck(view: View) -> Content:
    nothing_fits = Content.assemble("Nothing fits ", suit_chip(view.deck, view.suit), ".")
    if DRAW not in view.legal:
        return _lines(nothing_fits, "You cannot draw, so pass.")
    return _lines(
        nothing_fits, "Draw again, or pass." if PASS in view.legal else "Draw a card. F draws until one fits."
    )


def _everyday_answers(update: Update) -> tuple[Answer, ...]:
    """The brightest button is what the player most likely does next. While a card fits, that is a card."""
    view = update.view
    likeliest: Move | None = None
    if not view.playable:
        likeliest = PASS if PASS in view.legal else DRAW
    elif DECLARE in view.legal:
        likeliest = DECLARE
    looks: dict[Move, str] = {move: "" if move in view.legal else "-unavailable" for move in (DRAW, PASS, DECLARE)}
    if likeliest in view.legal:
        looks[likeliest] = "-primary"
    answers = [
        Answer("DRAW", "d", "screen.draw", looks[DRAW]),
        Answer("TO FIT", "f", "screen.draw_to_fit", "" if update.can_draw_to_fit else "-unavailable"),
        Answer("PASS", "p", "screen.pass", looks[PASS]),
    ]
    if view.game.words.declaration:
        answers.append(Answer(view.game.words.declaration, "o", "screen.declare", looks[DECLARE]))
    if view.game.has_sort_button:
        answers.append(Answer("SORT", "s", "screen.sort"))
    return (*answers, quit_answer(view))
