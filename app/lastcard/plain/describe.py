"""The table in sentences, with every card and colour in whole words."""

import re

from lastcard.engine.games import Game
from lastcard.engine.narration import Narrator, plural
from lastcard.engine.view import ONLOOKER, View
from lastcard.play.seat import Update

COMMANDS = (
    "Play a card by its number or its code: 3, R7, 10H. Add a colour or suit for a wild: W blue, 8C hearts.",
    "draw (d), pass (p), one (o): the other moves.",
    "hand, table, scores, rules: hear these again. sort: sort the cards just drawn.",
    "accept, challenge, swap NAME, jump: the moves of house rules.",
    "hint (h): the expert's move, and why. undo (u): take back your last move, making the match practice.",
    "set NAME VALUE: change a setting, as in set pause 0.",
    "quit (q): leave. The match is saved after every move.",
)


def narrator(update: Update) -> Narrator:
    return Narrator(update.view.game, update.names, update.view.seat, spoken=True)


def top_card(view: View) -> str:
    facts = view.game.cards[view.top]
    named = f", {view.game.suits[view.suit]} named" if facts.wild and view.suit else ""
    return f"Top card: {facts.spoken}{named}." + f" {view.owed} cards are owed." * bool(view.owed)


def in_whole_words(game: Game, text: str) -> str:
    spoken = {facts.name: facts.spoken for facts in game.cards.values()}
    return re.sub(r"\w+[♣♦♥♠]?", lambda found: spoken.get(found[0], found[0]), text)


def hand(view: View, sorted_draws: int = 0) -> list[str]:
    playable = {move.card for move in view.legal}
    shown = [view.hand[at] for at in view.arranged(sorted_draws)]
    cards = [(card, f"{n}: {view.game.cards[card].spoken}") for n, card in enumerate(shown, 1)]
    fitting = "; ".join(f"{words} ({card})" for card, words in cards if card in playable)
    held = f"Your hand: {'; '.join(words for _, words in cards)}."
    others = ", ".join(str(move) for move in view.legal if not move.card and move.verb != "swap")
    if view.legal and view.legal[0].verb == "swap":
        return [held, "To take somebody's hand, type swap and their name."]
    if not view.legal:
        return [held]
    return [
        held,
        f"You can play {fitting}." if fitting else "No card fits.",
        *[f"Other moves: {others}."] * bool(others),
    ]


def table(update: Update) -> str:
    view = update.view
    seats = len(view.counts)
    watching = view.seat == ONLOOKER
    order = range(seats) if watching else [(view.seat + step * view.direction) % seats for step in range(1, seats)]
    held = ", ".join(f"{update.names[seat]} has {plural(view.counts[seat], 'card')}" for seat in order)
    return f"{'' if watching else 'After you: '}{held}. The deck has {view.draw_count}."


def scores(update: Update) -> str:
    totals = ", ".join(f"{name} {score}" for name, score in zip(update.names, update.view.scores, strict=True))
    return f"Scores, playing to {update.view.target}: {totals}."


def cut(update: Update) -> str:
    words = narrator(update)
    shown = ", ".join(f"{update.names[seat]} {words.card(card)}" for seat, card in update.cut)
    return f"Cut for dealer: {shown}." + " Cut again." * update.cut_again


def results(update: Update) -> list[str]:
    view, words = update.view, narrator(update)
    result = view.sheet[-1]
    left = [
        f"{words.says(seat, 'score')} {result.points[seat]}, left with {', '.join(map(words.card, cards))}."
        for seat, cards in enumerate(result.left)
        if cards
    ]
    ending = [f"{words.verdict(view.winners)}."] if view.winners else []
    return [f"Hand {view.hand_number} is over.", *left, scores(update), *ending]
