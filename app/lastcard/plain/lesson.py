"""A lesson in lines of text. The teacher speaks after each update, and says what to type."""

from dataclasses import replace

from lastcard.coach.tutor import guide, guide_to_suit
from lastcard.engine.moves import Move, Play
from lastcard.engine.view import View
from lastcard.plain import describe
from lastcard.plain.console import say
from lastcard.plain.match import PlainMatch
from lastcard.play.seat import Message, Refusal, Update


def _what_to_type(view: View, move: Move) -> str:
    if not isinstance(move, Play):
        return f"Type {move}."
    if move.named_suit:
        return f"Type {move.card} {view.deck.suits[move.named_suit].name}."
    return f"Type {move.card} to play {view.deck[move.card].spoken}."


class PlainLesson(PlainMatch):
    def introduction(self, update: Update) -> list[str]:
        teacher = update.names[update.view.next_seat]
        return [
            f"{teacher} teaches {update.view.game.title}. Type quit to leave at any time, or help for the commands."
        ]

    def tell(self, message: Message) -> None:
        super().tell(replace(message, remark=None) if isinstance(message, Update) else message)
        if isinstance(message, Update) and (message.my_turn or message.view.hand_over):
            self._teach(message)
        if isinstance(message, Update | Refusal) and self.update and (move := guide(self.update.view).move):
            say(_what_to_type(self.update.view, move))

    def _teach(self, update: Update) -> None:
        view, guidance = update.view, guide(update.view)
        words = guidance.words
        if isinstance(guidance.move, Play) and guidance.move.named_suit:
            words += f" {guide_to_suit(view, guidance.move.card).words}"
        say(describe.in_whole_words(view.game, f'{update.names[view.next_seat]} says: "{words}"'))
