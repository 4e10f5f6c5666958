"""Says what a card in the player's hand would do."""

from textual.content import Content

from lastcard.engine.cards import Effect
from lastcard.engine.narration import plural
from lastcard.play.choice import HeldCard
from lastcard.play.seat import Update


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


def explain(update: Update, held: HeldCard) -> Content:
    facts = update.view.deck[held.card]
    name = (facts.spoken[0].upper() + facts.spoken[1:], "bold")
    if update.my_turn and not held.playable:
        return Content.assemble(name, " does not fit now.")
    return Content.assemble(name, f": {_what_it_does(update, held.card)}.")
