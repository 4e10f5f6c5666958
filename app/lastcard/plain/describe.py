"""The table is described here in sentences, with every card and colour in whole words."""

import re
from collections.abc import Sequence

from lastcard.coach.figures import Figure, one_for_each_card
from lastcard.engine.events import Challenged, Drew
from lastcard.engine.game import Game
from lastcard.engine.house_rules import in_teams
from lastcard.engine.moves import DECLARE, Jump, Play
from lastcard.engine.narration import Narrator, in_words, plural
from lastcard.engine.view import ONLOOKER, View
from lastcard.play.choice import Choice, ChoiceStage, advice_in_run
from lastcard.play.seat import Update
from lastcard.storage.modes import LESSON

HOW_TO_SWAP = "To take somebody's hand, type swap and their name."


def narrator(update: Update) -> Narrator:
    return Narrator(update.view.game, update.names, update.view.seat, spoken=True)


def in_whole_words(game: Game, text: str) -> str:
    spoken = {facts.name: facts.spoken for facts in game.deck.cards.values()}
    pips = "".join(suit.symbol for suit in game.deck.suits.values())
    return re.sub(rf"[\w{pips}]+", lambda word: spoken.get(word[0], word[0]), text)


def other_moves(update: Update, figures: Sequence[Figure]) -> str:
    """Say how far each move is behind a hint's. There is nothing to say if there is no other."""
    told = []
    for figure in one_for_each_card(figures)[1:]:
        gap = f"{plural(figure.behind, 'point')} worse" if figure.behind else "as good"
        told.append(f"{in_words(update.view.game, figure.move, update.names)}, {gap}")
    return f"Other moves: {'; '.join(told)}." if told else ""


def introduction(update: Update) -> list[str]:
    view = update.view
    seated = view.seat != ONLOOKER
    lines = [f"{view.game.title}, to {view.target}."]
    if seated:
        lines[0] += " Type help for the commands."
    if view.rules:
        lines.append(f"House rules: {', '.join(rule.name for rule in view.game.rules_in_force(view.rules))}.")
    if seated and in_teams(view.rules):
        lines.append(f"Your partner is {update.names[view.seat - 2]}.")
    return lines


def top_card(view: View) -> str:
    top = view.deck[view.top]
    text = f"Top card: {top.spoken}."
    if top.wild and view.suit:
        text = f"Top card: {top.spoken}, {view.deck.suits[view.suit].name} named."
    if view.owed:
        text += f" {view.owed} cards are owed."
    return text


def table(update: Update) -> str:
    view = update.view
    seats, lead_in = list(view.seats), ""
    if view.seat != ONLOOKER:
        seats = [(view.seat + step * view.direction) % len(view.counts) for step in view.seats[1:]]
        lead_in = "After you: "
    held = ", ".join(f"{update.names[seat]} has {plural(view.counts[seat], 'card')}" for seat in seats)
    return f"{top_card(view)} {lead_in}{held}. The deck has {view.draw_count}."


def hand(choice: Choice) -> list[str]:
    view = choice.view
    cards, fitting = [], []
    for number, held in enumerate(choice.hand, 1):
        words = f"{number}: {view.deck[held.card].spoken}"
        cards.append(words)
        if held.playable:
            fitting.append(f"{words} ({held.card})")
    lines = [f"Your hand: {'; '.join(cards)}."]
    if choice.stage is ChoiceStage.NOTHING:
        return lines
    if choice.stage is ChoiceStage.SWAP:
        return [*lines, HOW_TO_SWAP]
    lines.append(f"You can play {'; '.join(fitting)}." if fitting else "No card fits.")
    if other_moves := [str(move) for move in view.legal if not isinstance(move, Play | Jump)]:
        lines.append(f"Other moves: {', '.join(other_moves)}.")
    if DECLARE in view.legal and view.playable:
        cost = plural(view.game.forgetting_costs, "card")
        lines.append(f"{view.game.words.declaration} first! Type {DECLARE}, or take {cost}.")
    return lines


def offer_of_jump(view: View, jump: Jump) -> str:
    return f"You can jump in with {view.deck[jump.card].spoken}. Type jump, or press Enter:"


def scores(update: Update) -> str:
    totals = ", ".join(f"{name} {score}" for name, score in zip(update.names, update.view.scores, strict=True))
    if update.mode == LESSON:
        return f"Scores: {totals}."
    return f"Scores, playing to {update.view.target}: {totals}."


def cut(update: Update) -> str:
    words = narrator(update)
    shown = ", ".join(f"{update.names[cut.seat]} {words.card(cut.card)}" for cut in update.cut)
    if update.cut_again:
        return f"Cut for dealer: {shown}. Cut again."
    return f"Cut for dealer: {shown}."


def results(update: Update) -> list[str]:
    view, words = update.view, narrator(update)
    result = view.results[-1]
    lines = [f"Hand {view.hand_number} is over."]
    for seat, cards in enumerate(result.leftovers):
        if cards:
            leftovers = ", ".join(words.card(card) for card in cards)
            lines.append(f"{words.says(seat, 'score')} {result.points[seat]}, left with {leftovers}.")
    lines.append(scores(update))
    if view.winners:
        lines.append(f"{words.verdict(view.winners)}.")
    return lines


def shown_hand(update: Update) -> list[str]:
    shown = update.view.shown_hand
    if not shown:
        return []
    cards = ", ".join(narrator(update).card(card) for card in shown.cards)
    return [f"{update.names[shown.seat]} showed you: {cards}."]


def news_of_challenge(update: Update) -> list[str]:
    """Return the hand that was shown, if the challenge is among this update's events."""
    return shown_hand(update) if Challenged(update.view.seat) in update.events else []


def card_drawn(view: View) -> str:
    return f"It is {view.deck[view.hand[-1]].spoken}."


def situation(update: Update, choice: Choice) -> list[str]:
    """Return what the player needs to know after the events of an update have been told."""
    view = update.view
    if view.hand_over:
        return results(update)
    if not update.my_turn:
        return [] if update.events else [table(update)]
    if update.events and isinstance(update.events[-1], Drew) and update.events[-1].seat == view.seat:
        return [card_drawn(view), *hand(choice)]
    if view.in_run:
        return [f"{top_card(view)} {advice_in_run(view)}", *hand(choice)]
    return [f"Your turn. {table(update)}", *hand(choice)]
