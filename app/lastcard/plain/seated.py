"""A match at home and a shared one have the telling in common, and the commands that need no answer."""

from lastcard.bots.characters.banter import Remark
from lastcard.engine.events import Played
from lastcard.engine.moves import DRAW
from lastcard.engine.narration import rules_help
from lastcard.plain import describe
from lastcard.plain.console import QUIT_WORDS, interactive, ring, say
from lastcard.play.choice import CARD_FITS_ALREADY, Choice
from lastcard.play.keyboard import keys_for
from lastcard.play.seat import Message, Notice, Refusal, Seat, Update
from lastcard.profile.fields import every_field
from lastcard.profile.profile import Profile
from lastcard.storage.documents import take
from lastcard.storage.values import plain_key, printable

MOVE_COMMANDS = (
    "Play a card by its number or its code: 3, R7, 10H. Add a colour or suit for a wild: W blue, 8C hearts.",
    "draw (d), pass (p), one (o): the other moves. fit (f): draw until a card fits.",
    "hand, table, scores, rules: hear these again. sort: sort the cards just drawn.",
    "accept, challenge, swap NAME, jump: the moves of house rules.",
)
YOUR_MOVE = "Your move:"
NEXT_HAND = "Press Enter for the next hand:"
SETTINGS_OF_NEW_MATCHES = ("name", "points", "opponents", "level", "rules")


class Seated:
    """A subclass decides when to read a line, and answers `help`."""

    _choice: Choice

    def __init__(self, profile: Profile, seat: Seat) -> None:
        self._profile = profile
        self._seat = seat
        self.update: Update | None = None
        self._drawing_to_fit = False

    def introduction(self, update: Update) -> list[str]:
        return describe.introduction(update)

    def describe_table(self, update: Update) -> list[str]:
        return [describe.table(update), *describe.shown_hand(update)]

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
            case Remark() if update:
                speaker = describe.narrator(update).says(message.seat, "say")
                say(f'{speaker}: "{printable(message.text)}"')

    def _set_pause(self, seconds: int) -> None:
        self._seat.set_pause(seconds if interactive() else 0)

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
            ring()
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

    def _verifies(self, update: Update) -> bool:
        return interactive() and self._profile.in_force(update.view.game, update.mode).verify

    def _draw_to_fit(self, update: Update) -> bool:
        """Ask for the first card, and return whether one was needed."""
        if update.view.playable:
            say(CARD_FITS_ALREADY)
            return False
        self._drawing_to_fit = True
        self._seat.submit(DRAW, update.revision)
        return True

    def _command(self, update: Update, line: str) -> bool:
        """Carry out a line that the table need not answer, and return whether it was one."""
        match keys_for(line).lower().split():
            case [word] if word in QUIT_WORDS:
                raise EOFError
            case ["hand"]:
                say(*describe.hand(self._choice))
            case ["sort"]:
                self._choice = self._choice.sort()
                say(*describe.hand(self._choice))
            case ["table"]:
                say(*self.describe_table(update))
            case ["scores" | "t"]:
                say(describe.scores(update))
            case ["rules"]:
                say(*(f"{entry.heading}: {entry.text}" for entry in rules_help(update.view.game, update.view.rules)))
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
