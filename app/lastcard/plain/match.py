"""A match is played here from one seat, by typed commands."""

from lastcard.bots.characters.banter import Remark
from lastcard.engine.errors import LastcardError
from lastcard.engine.events import Played
from lastcard.engine.moves import DRAW, Jump
from lastcard.engine.narration import in_words, rules_help
from lastcard.engine.view import ONLOOKER
from lastcard.plain import describe
from lastcard.plain.console import QUIT_WORDS, ask, ask_for_text, confirm, interactive, say
from lastcard.plain.moves import read_move
from lastcard.play.choice import CARD_FITS_ALREADY, Choice
from lastcard.play.keyboard import keys_for
from lastcard.play.seat import Company, Hint, Message, Notice, Refusal, Seat, Update
from lastcard.profile.fields import every_field
from lastcard.profile.profile import Profile
from lastcard.server.client import RemoteSeat
from lastcard.server.protocol import REMARKS
from lastcard.storage.documents import take
from lastcard.storage.values import plain_key, printable

COMMANDS = (
    "Play a card by its number or its code: 3, R7, 10H. Add a colour or suit for a wild: W blue, 8C hearts.",
    "draw (d), pass (p), one (o): the other moves. fit (f): draw until a card fits.",
    "hand, table, scores, rules: hear these again. sort: sort the cards just drawn.",
    "accept, challenge, swap NAME, jump: the moves of house rules.",
    "hint (h): the expert's move, and why. undo (u): take back your last move, making the match practice.",
    "set NAME VALUE: change a setting, as in set pause 0.",
    "quit (q): leave. The match is saved after every move.",
)
SETTINGS_OF_NEW_MATCHES = ("name", "points", "opponents", "level", "rules")


class PlainMatch:
    _choice: Choice

    def __init__(self, profile: Profile, seat: Seat) -> None:
        self._profile = profile
        self._seat = seat
        self.update: Update | None = None
        self._away: set[int] = set()
        self._drawing_to_fit = False
        self._accepts_hints = False

    async def play(self) -> None:
        """Return at the end of the match. Quitting raises EOFError."""
        try:
            async for message in self._seat.messages():
                self.tell(message)
                if self.update and isinstance(message, Update | Refusal | Hint):
                    if self.update.view.winners:
                        return
                    if self.update.view.seat != ONLOOKER:
                        self._respond(self.update)
        finally:
            self._seat.leave()

    def _set_pause(self, seconds: int) -> None:
        self._seat.set_pause(seconds if interactive() else 0)

    def introduction(self, update: Update) -> list[str]:
        return describe.introduction(update)

    def tell(self, message: Message) -> None:
        update = self.update
        match message:
            case Update():
                self._tell_update(message)
            case Notice():
                say(printable(message.text))
            case Refusal() if update:
                self._drawing_to_fit = False
                say(describe.in_whole_words(update.view.game, f"{message.reason}."))
            case Hint() if update:
                advice = in_words(update.view.game, message.move, update.names)
                say(describe.in_whole_words(update.view.game, f"Hint: {advice}. {message.reason}."))
                if others := describe.other_moves(update, message.figures):
                    say(describe.in_whole_words(update.view.game, others))
            case Remark() if update:
                say(f'{update.names[message.seat]} says: "{message.text}"')
            case Company() if update:
                self._tell_who_is_away(update, set(message.away))

    def _tell_who_is_away(self, update: Update, away: set[int]) -> None:
        for seat in update.view.other_seats:
            if seat in away - self._away:
                say(f"{update.names[seat]} is away.")
            elif seat in self._away - away:
                say(f"{update.names[seat]} is here.")
        self._away = away

    def _tell_update(self, update: Update) -> None:
        view, before, settings = update.view, self.update, self._profile.settings
        self.update = update
        self._choice = self._choice.after(view) if before else Choice(view)
        if not before:
            self._set_pause(self._profile.in_force(view.game, update.mode).pause)
            say(*self.introduction(update))
        elif update.practice and not before.practice:
            say("This match now counts as practice.")
        if update.cut:
            say(describe.cut(update))
            return
        if before and before.cut:
            before = None  # Play begins here.
        if not before or before.view.hand_number != view.hand_number:
            say("", f"Hand {view.hand_number}.")
        if settings.beep and interactive() and any(isinstance(event, Played) for event in update.events):
            print("\a", end="")
        say(*(f"{line}." for line in describe.narrator(update).lines(update.events)))
        say(*describe.news_of_challenge(update))
        remark_is_new = not before or before.remark != update.remark
        if update.remark and remark_is_new and settings.chatter:
            self.tell(update.remark)
        self._drawing_to_fit = self._drawing_to_fit and update.can_draw_to_fit
        if self._drawing_to_fit:
            say(describe.card_drawn(view))
        else:
            say(*describe.situation(update, self._choice))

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
            line = ask_for_text("Your move:" if update.my_turn else "Press Enter for the next hand:")
            try:
                if self._command(update, line):
                    continue
                if self._request(update, line):
                    return
            except LastcardError as error:
                say(f"{error}.")

    def _offer_jump(self, update: Update, jump: Jump) -> None:
        card = update.view.deck[jump.card].spoken
        answer = ask(f"You can jump in with {card}. Type jump, or press Enter:").lower()
        if answer in QUIT_WORDS:
            raise EOFError
        if answer.startswith(("j", "y")):
            self._seat.submit(jump, update.revision)
        else:
            self._seat.proceed(update.revision)

    def _request(self, update: Update, line: str) -> bool:
        """Send the table what the line asks for, and return whether anything was sent."""
        word = keys_for(line).lower()
        if word == "lobby" and isinstance(self._seat, RemoteSeat):
            self._seat.leave()
        elif word in ("h", "hint"):
            if not self._may_hint(update):
                return False
            self._seat.hint(update.revision)
        elif word in ("u", "undo"):
            must_ask = interactive() and not isinstance(self._seat, RemoteSeat)
            if must_ask and update.undo_warning and not confirm(f"{update.undo_warning} Undo?", default=False):
                return False
            self._seat.undo()
        elif update.view.hand_over:
            self._seat.proceed(update.revision)
        elif word in ("f", "fit"):
            if update.view.playable:
                say(CARD_FITS_ALREADY)
                return False
            self._drawing_to_fit = True
            self._seat.submit(DRAW, update.revision)
        else:
            verify = interactive() and self._profile.in_force(update.view.game, update.mode).verify
            move = read_move(self._choice, line, update.names, verify) if line else None
            if move is None:
                return False
            self._seat.submit(move, update.revision)
        return True

    def _may_hint(self, update: Update) -> bool:
        """Before a match's first hint, say what it costs, and ask unless the input is a pipe."""
        if self._accepts_hints or not update.hint_warning or isinstance(self._seat, RemoteSeat):
            return True
        if interactive():
            self._accepts_hints = confirm(f"{update.hint_warning} Take a hint?", default=False)
        else:
            self._accepts_hints = True
            say("With a hint, this match is not rated.")
        return self._accepts_hints

    def _command(self, update: Update, line: str) -> bool:
        """Carry out a line that the table need not answer, and return whether it was one."""
        if isinstance(self._seat, RemoteSeat):
            self._seat.mark_present()
        match keys_for(line).lower().split():
            case [word] if word in QUIT_WORDS:
                raise EOFError
            case ["help" | "?"]:
                say(*COMMANDS)
            case ["hand"]:
                say(*describe.hand(self._choice))
            case ["sort"]:
                self._choice = self._choice.sort()
                say(*describe.hand(self._choice))
            case ["table"]:
                say(describe.table(update), *describe.shown_hand(update))
            case ["scores" | "t"]:
                say(describe.scores(update))
            case ["rules"]:
                say(*(f"{entry.heading}: {entry.text}" for entry in rules_help(update.view.game, update.view.rules)))
            case ["say", *words] if isinstance(self._seat, RemoteSeat):
                _say_remark(self._seat, words)
            case ["set", *_]:
                self._change_setting(line)
            case _:
                return False
        return True

    def _change_setting(self, line: str) -> None:
        words = line.split(maxsplit=2)
        settings = every_field()
        if len(words) < 3 or plain_key(words[1]) not in settings:
            say(f"Type set, a name and a value. The names are {', '.join(settings)}.")
            return
        key, text = plain_key(words[1]), words[2]
        self._profile.change({key: take({key: text}, key, settings[key].read)})
        if key == "pause":
            self._set_pause(self._profile.settings.pause)
        when = ", from the next match" if key.endswith(SETTINGS_OF_NEW_MATCHES) else ""
        say(f"{key} is now {text}{when}.")
        self._profile.saver.flush()


def _say_remark(seat: RemoteSeat, words: list[str]) -> None:
    numbers = [str(number) for number in range(1, len(REMARKS) + 1)]
    if words and words[0] in numbers:
        seat.say(numbers.index(words[0]))
    else:
        say("Type say and a number.", *(f"{number}: {text}" for number, text in enumerate(REMARKS, 1)))
