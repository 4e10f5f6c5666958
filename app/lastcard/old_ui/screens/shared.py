"""The table screen on a remote seat: it adds the other people, their remarks and the clock."""

import time
from dataclasses import replace
from math import ceil

from lastcard.bots.characters.banter import Remark
from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.old_ui import screens
from lastcard.old_ui.canvas import Span
from lastcard.old_ui.prompt import GREY, Button, Prompt
from lastcard.old_ui.screens.page import HELP, QUIT, SCORES
from lastcard.old_ui.screens.table import OPTIONS, TableScreen
from lastcard.old_ui.session import Session
from lastcard.old_ui.turn import Turn
from lastcard.play.seat import Company, Message, Update
from lastcard.server.client import LobbyClient
from lastcard.server.protocol import REMARKS, TableListing

COUNTDOWN_SECONDS, REMARK_SECONDS = 20, 8
LOBBY = Button("LOBBY", "lobby", "l")


class SharedScreen(TableScreen):
    def __init__(self, session: Session, lobby: LobbyClient, table: TableListing) -> None:
        self._remote, self._lobby, self._table = lobby.sit(table.code), lobby, table
        say = [Button("Say", "remarks")] * (table.seat is not None)
        buttons = (HELP, SCORES, OPTIONS, *say, Button("Lobby", "lobby"))
        super().__init__(session, self._remote, table.game, None, buttons)
        self._company = Company()
        self._remark: Remark | None = None
        self._remark_until = 0.0
        self._ticking = False

    def _receive(self, message: Message) -> None:
        if isinstance(message, Company):
            self._company = message
        elif isinstance(message, Remark):
            self._remark, self._remark_until = message, time.time() + REMARK_SECONDS
        else:
            super()._receive(message)

    def redraw(self) -> None:
        if time.time() > self._remark_until:
            self._remark = None
        super().redraw()
        if not (update := self.update):
            self.box.prompt = Prompt("Taking your place…", "\n".join(self.notices), (LOBBY,))
            return
        company = self._company
        faces = tuple("away" if seat in company.away else face for seat, face in enumerate(update.faces))
        self.felt.update = replace(update, faces=faces, remark=self._remark or update.remark)
        if remark := self._remark:
            self.plays.lines = (*self.plays.lines, Span(f'{update.names[remark.seat]}: "{remark.text}"', "accent"))
        watchers = [f"{company.watchers} watching"] * bool(company.watchers)
        code = [self._table.code] * (not self._table.options.public)
        self.bar.status = " · ".join([*self.status(update), *watchers, *code])
        if (company.deadline or self._remark) and not self._ticking and not self.covered:
            self._ticking = True
            self.set_timer(((company.deadline or 0) - time.time()) % 1 + 0.01, self._tick)

    def _tick(self) -> None:
        self._ticking = False
        self.redraw()

    def prompt(self, turn: Turn) -> Prompt:
        prompt = self._for_company(turn.update, super().prompt(turn), bool(turn.note))
        left = ceil((self._company.deadline or 0) - time.time())
        return replace(prompt, title=f"{prompt.title} · {left} s") if 0 < left <= COUNTDOWN_SECONDS else prompt

    def _for_company(self, update: Update, prompt: Prompt, noted: bool) -> Prompt:
        view, company = update.view, self._company
        if self._table.seat is None:
            leave = (LOBBY, replace(QUIT, label="QUIT", key="q"))
            return Prompt(prompt.title, "" if view.winners else "You are watching.", leave, calm=True)
        if view.winners:
            return replace(prompt, text="Play these people again?")
        people = [seat for seat, player in enumerate(update.players) if player.human]
        waited_for = [update.names[seat] for seat in people if seat not in company.ready + company.away]
        text = prompt.text
        if view.seat in company.away and not update.my_turn:
            text = "You are marked away. Press any key."
        elif view.turn in people and not (update.my_turn or update.jump or update.cut):
            away = view.turn in company.away
            text = "They are away. When their time is up, the computer moves." if away else "Press V to say something."
        elif view.seat in company.ready and waited_for and not update.my_turn:
            text = f"Waiting for {listed(waited_for)}."
        return prompt if noted else replace(prompt, text=text)

    def press(self, key: str) -> None:
        self._stir()
        super().press(key)

    def click(self, button: int, x: int, y: int) -> None:
        self._stir()
        super().click(button, x, y)

    def _stir(self) -> None:
        if self._table.seat in self._company.away:
            self._remote.mark_present()

    def key_action(self, key: str) -> str:
        return {"v": "remarks", "l": "lobby"}.get(key) or super().key_action(key)

    def action_remarks(self) -> None:
        if self._table.seat is not None:
            buttons = [Button(f"{n} {text:13}", f"say {n - 1}", str(n), pen=GREY) for n, text in enumerate(REMARKS, 1)]
            self.question = Prompt("Say to the table", "", (*buttons, Button(f"{'BACK':15}", "nothing", "n")), focus=0)

    def action_say(self, remark: str) -> None:
        self._remote.say(int(remark))

    def action_pause(self, step: str) -> None:
        if self.turn:
            self.turn.say("A shared table's pause is set when it opens.")

    def action_home(self) -> None:
        self.action_lobby()

    def action_another(self) -> None:
        self.visit(lambda lobby: lobby.rematch(self._table.code))

    def action_review(self) -> None:
        try:
            self.lastcard.open(screens.ReviewScreen(self.session, self._lobby.record(self._table.code)))
        except LastcardError as error:
            self.notices.append(str(error))

    @property
    def parting_words(self) -> str:
        playing = self._table.seat is not None and self.update and not self.update.view.winners
        guest = self._lobby.guest
        return "" if not playing else "A computer takes your seat." if guest else "Your seat is kept for you."
