"""Playing a match from a seat, by typed commands."""

from contextlib import suppress

from lastcard import manual
from lastcard.bots.characters.banter import Remark
from lastcard.engine.errors import LastcardError, Unreadable, quoted
from lastcard.engine.games import Game
from lastcard.engine.house import in_order
from lastcard.engine.moves import Move, parse_move, parse_suit
from lastcard.engine.narration import in_words
from lastcard.engine.view import ONLOOKER, View
from lastcard.plain import describe
from lastcard.plain.console import ask, confirm, interactive, say, tell_problems
from lastcard.play.seat import Company, Hint, Notice, Refusal, Seat, Update
from lastcard.profile.settings import READERS
from lastcard.server.client import RemoteSeat
from lastcard.server.protocol import REMARKS
from lastcard.session import Session
from lastcard.storage.documents import take
from lastcard.storage.values import plain_key, printable

SHORT = {
    "d": "draw",
    "p": "pass",
    "o": "one",
    "a": "accept",
    "c": "challenge",
    "q": "quit",
    "exit": "quit",
    "?": "help",
    "t": "scores",
}
NEXT_MATCH = ("name", "points", "opponents", "level", "rules")


class PlainMatch:
    def __init__(self, session: Session, seat: Seat, game: Game) -> None:
        self._session, self._seat, self._game = session, seat, game
        self._last: Update | None = None
        self._sorted_draws = 0
        self._away: set[int] = set()

    async def play(self) -> None:
        """Returns at the end of the match. Quitting raises EOFError."""
        self._set_pause()
        try:
            async for message in self._seat.messages():
                if isinstance(message, Notice):
                    say(printable(message.text))
                    continue
                if isinstance(message, Company | Remark):
                    self._overhear(message)
                    continue
                if isinstance(message, Refusal):
                    say(describe.in_whole_words(self._game, f"{message.reason}."))
                elif isinstance(message, Hint):
                    assert self._last
                    advice = f"Hint: {in_words(self._game, message.move, self._last.names)}. {message.reason}."
                    say(describe.in_whole_words(self._game, advice))
                else:
                    self._report(message)
                assert self._last
                if self._last.view.winners:
                    return
                if self._last.view.seat != ONLOOKER:
                    self._respond(self._last)
        finally:
            self._seat.leave()

    def _overhear(self, message: Company | Remark) -> None:
        if not self._last:
            return
        names, you = self._last.names, self._last.view.seat
        if isinstance(message, Remark):
            say(f'{names[message.seat]} says: "{message.text}"')
            return
        for seat in sorted((set(message.away) ^ self._away) - {you}):
            say(f"{names[seat]} is {'away' if seat in message.away else 'here'}.")
        self._away = set(message.away)

    def _set_pause(self) -> None:
        self._seat.set_pause(self._session.settings.pause * interactive())

    def _report(self, update: Update) -> None:
        view, before, self._last = update.view, self._last, update
        self._sorted_draws = min(self._sorted_draws, view.drawn)
        if not before:
            say(f"{view.game.title}, to {view.target}." + " Type help for the commands." * (view.seat != ONLOOKER))
            say(*[f"House rules: {', '.join(in_order(view.game, view.rules))}."] * bool(view.rules))
        if not before and "teams" in view.rules and view.seat != ONLOOKER:
            say(f"Your partner is {update.names[view.seat - 2]}.")
        if before and update.practice and not before.practice:
            say("Your move is taken back. This match now counts as practice.")
        if update.cut:
            say(describe.cut(update))
            return
        if not before or before.cut or before.view.hand_number != view.hand_number:
            say("", f"Hand {view.hand_number}.")
        if self._session.settings.beep and interactive() and any(event.kind == "play" for event in update.events):
            print("\a", end="")
        say(*(f"{line}." for line in describe.narrator(update).lines(update.events)))
        if (
            update.remark
            and self._session.settings.chatter
            and (not before or before.cut or before.remark != update.remark)
        ):
            say(f'{update.names[update.remark.seat]} says: "{update.remark.text}"')
        if view.hand_over:
            say(*describe.results(update))
        elif not update.events and not update.my_turn:
            say(f"{describe.top_card(view)} {describe.table(update)}")
        elif update.my_turn and update.events and update.events[-1][:2] == ("draw", view.seat):
            say(f"It is {view.game.cards[view.hand[-1]].spoken}.", *describe.hand(view, self._sorted_draws))
        elif update.my_turn:
            say(f"Your turn. {describe.top_card(view)} {describe.table(update)}", *describe.hand(view))

    def _respond(self, update: Update) -> None:
        if update.cut:
            self._seat.proceed(update.revision)
        if jump := update.jump:
            line = ask(f"You can jump in with {update.view.game.cards[jump.card].spoken}. Type jump, or press Enter:")
            if line.lower().startswith(("j", "y")):
                return self._seat.submit(jump, update.revision)
            if SHORT.get(line.lower(), line.lower()) == "quit":
                raise EOFError
            self._seat.proceed(update.revision)
        while update.my_turn or update.view.hand_over:
            line = ask("Your move:" if update.my_turn else "Press Enter for the next hand:")
            if isinstance(self._seat, RemoteSeat):
                self._seat.mark_present()
                if line.lower() == "lobby":
                    return self._seat.leave()
            if line.lower() in ("h", "hint"):
                return self._seat.hint(update.revision)
            if line.lower() in ("u", "undo"):
                return self._seat.undo()
            swapping = any(move.verb == "swap" for move in update.view.legal)
            for seat, name in enumerate(update.names):
                line = f"swap {seat}" if swapping and line.lower().removeprefix("swap ") == name.lower() else line
            if swapping and line.isdigit():
                say(*describe.hand(update.view)[1:])
                continue
            try:
                if self._command(update, line):
                    continue
                if update.view.hand_over:
                    return self._seat.proceed(update.revision)
                if line and (move := self._move(update.view, line)):
                    return self._seat.submit(move, update.revision)
            except LastcardError as error:
                say(f"{error}.")
        return None

    def _command(self, update: Update, line: str) -> bool:
        """Carry out anything that is not a move, and say whether that is what it was."""
        match SHORT.get(line.lower(), line).lower().split():
            case ["quit"]:
                raise EOFError
            case ["help"]:
                say(*describe.COMMANDS)
            case ["hand" | "sort" as word]:
                self._sorted_draws = update.view.drawn if word == "sort" else self._sorted_draws
                say(*describe.hand(update.view, self._sorted_draws))
            case ["table"]:
                say(f"{describe.top_card(update.view)} {describe.table(update)}")
            case ["scores"]:
                say(describe.scores(update))
            case ["rules"]:
                say(*(f"{term}: {meaning}" for term, meaning in manual.rules_of(self._game, update.view.rules)))
            case ["say", *words] if isinstance(self._seat, RemoteSeat):
                numbered = {str(number): text for number, text in enumerate(REMARKS, 1)}
                if words and words[0] in numbered:
                    self._seat.say(int(words[0]) - 1)
                else:
                    say("Type say and a number.", *(f"{number}: {text}" for number, text in numbered.items()))
            case ["set", key, _, *_] if plain_key(key) in READERS:
                key, text = plain_key(key), line.split(None, 2)[2]
                self._session.change({key: take({key: text}, key, READERS[key])})
                self._set_pause()
                say(f"{key} is now {text}" + ", from the next match" * key.endswith(NEXT_MATCH) + ".")
                tell_problems(self._session)
            case ["set", *_]:
                say(f"Type set, a name and a value. The names are {', '.join(READERS)}.")
            case _:
                return False
        return True

    def _move(self, view: View, line: str) -> Move | None:
        move = _read_move(view, line, self._sorted_draws)
        plays = [legal for legal in view.legal if move.card and legal.card == move.card]
        if len(plays) == 1:
            move = plays[0]
        elif plays and not move.suit:
            answer = ask(f"Which {view.game.suit_word}: {', '.join(view.game.suits.values())}? Enter takes it back:")
            if not answer:
                return None
            move = move._replace(suit=parse_suit(view.game, answer))
        unsure = plays and self._session.in_force(self._game).verify and not line.lower().startswith("play")
        if unsure and interactive() and not confirm(f"Play {view.game.cards[move.card].spoken}?"):
            return None
        return move


def _read_move(view: View, line: str, sorted_draws: int) -> Move:
    first, _, rest = SHORT.get(line.lower(), line).lower().removeprefix("play ").strip().partition(" ")
    if first.isascii() and first.isdigit():
        if not 1 <= int(first) <= len(view.hand):
            raise Unreadable(f"Your cards are numbered 1 to {len(view.hand)}")
        first = view.hand[view.arranged(sorted_draws)[int(first) - 1]]
    for verb in ("", "play", *["colour"] * (not view.suit)):
        with suppress(Unreadable):
            return parse_move(view.game, f"{verb} {first} {rest}")
    raise Unreadable(f"{quoted(line)} is not a move. Type help for the commands")
