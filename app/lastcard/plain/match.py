"""A match against computers is played here, by typed commands. It waits for the player, so lines are read in turn."""

from lastcard.engine.errors import LastcardError
from lastcard.engine.moves import DRAW, Jump
from lastcard.engine.narration import in_words
from lastcard.plain import describe
from lastcard.plain.console import QUIT_WORDS, ask, ask_for_text, confirm, interactive, say
from lastcard.plain.moves import read_move
from lastcard.plain.seated import MOVE_COMMANDS, NEXT_HAND, YOUR_MOVE, Seated
from lastcard.play.keyboard import keys_for
from lastcard.play.seat import Hint, Message, Refusal, Seat, Update
from lastcard.profile.profile import Profile

COMMANDS = (
    *MOVE_COMMANDS,
    "hint (h): the expert's move, and why. undo (u): take back your last move, making the match practice.",
    "set NAME VALUE: change a setting, as in set pause 0.",
    "quit (q): leave. The match is saved after every move.",
)


class PlainMatch(Seated):
    def __init__(self, profile: Profile, seat: Seat) -> None:
        super().__init__(profile, seat)
        self._accepts_hints = False

    async def play(self) -> None:
        """Return at the end of the match. Quitting raises EOFError."""
        try:
            async for message in self._seat.messages():
                self.tell(message)
                if self.update and isinstance(message, Update | Refusal | Hint):
                    if self.update.view.winners:
                        return
                    self._respond(self.update)
        finally:
            self._seat.leave()

    def tell(self, message: Message) -> None:
        if not isinstance(message, Hint):
            super().tell(message)
        elif update := self.update:
            advice = in_words(update.view.game, message.move, update.names)
            say(describe.in_whole_words(update.view.game, f"Hint: {advice}. {message.reason}."))
            if others := describe.other_moves(update, message.figures):
                say(describe.in_whole_words(update.view.game, others))

    def _respond(self, update: Update) -> None:
        """Ask for lines until one needs an answer from the table."""
        if self._drawing_to_fit:
            self._seat.submit(DRAW, update.revision)
            return
        if update.cut:
            self._seat.proceed(update.revision)
        elif update.jump:
            self._offer_jump(update, update.jump)
        while update.my_turn or update.view.hand_over:
            line = ask_for_text(YOUR_MOVE if update.my_turn else NEXT_HAND)
            try:
                if self._command(update, line):
                    continue
                if self._request(update, line):
                    return
            except LastcardError as error:
                say(f"{error}.")

    def _offer_jump(self, update: Update, jump: Jump) -> None:
        answer = ask(describe.offer_of_jump(update.view, jump)).lower()
        if answer in QUIT_WORDS:
            raise EOFError
        if answer.startswith(("j", "y")):
            self._seat.submit(jump, update.revision)
        else:
            self._seat.proceed(update.revision)

    def _request(self, update: Update, line: str) -> bool:
        """Send the table what the line asks for, and return whether anything was sent."""
        word = keys_for(line).lower()
        if word in ("help", "?"):
            say(*COMMANDS)
            return False
        if word in ("h", "hint"):
            if not self._may_hint(update):
                return False
            self._seat.hint(update.revision)
        elif word in ("u", "undo"):
            if interactive() and update.undo_warning and not confirm(f"{update.undo_warning} Undo?", default=False):
                return False
            self._seat.undo()
        elif update.view.hand_over:
            self._seat.proceed(update.revision)
        elif word in ("f", "fit"):
            return self._draw_to_fit(update)
        else:
            move = read_move(self._choice, line, update.names, self._verifies(update)) if line else None
            if move is None:
                return False
            self._seat.submit(move, update.revision)
        return True

    def _may_hint(self, update: Update) -> bool:
        """Before a match's first hint, say what it costs, and ask unless the input is a pipe."""
        if self._accepts_hints or not update.hint_warning:
            return True
        if interactive():
            self._accepts_hints = confirm(f"{update.hint_warning} Take a hint?", default=False)
        else:
            self._accepts_hints = True
            say("With a hint, this match is not rated.")
        return self._accepts_hints
