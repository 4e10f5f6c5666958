"""Stepping through a saved match on the real table."""

from lastcard.old_ui.canvas import Span
from lastcard.old_ui.prompt import GREY, Button, Prompt
from lastcard.old_ui.screens.page import BACK, HELP, SCORES, SCROLLING
from lastcard.old_ui.screens.tabletop import Tabletop
from lastcard.old_ui.session import Session
from lastcard.play.choice import Choice
from lastcard.play.replay import Replay
from lastcard.play.starting import play_on_from_replay
from lastcard.profile.counting import is_sealed
from lastcard.storage.export import position_text, save_position
from lastcard.storage.record import Record

SEALED = "Finish the daily match first."


class ReplayScreen(Tabletop):
    KEYS = {
        **SCROLLING, "left": "step -1", "right": "step 1", " ": "step 1", "enter": "step 1", "up": "hand -1",
        "down": "hand 1", "home": "step -1000000", "end": "step 1000000", "escape": "back",
    }  # fmt: skip

    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(session, record.match.game, (BACK, HELP, SCORES))
        self._record, self._viewer = record, Replay(record)
        self._open = False

    def redraw(self) -> None:
        viewer = self._viewer
        update = self.update = viewer.update
        self.lay_out(update)
        self.felt.cards = Choice(update.view).hand
        self.felt.open_hands = viewer.open_hands if self._open else ()
        self.plays.lines = (*self.story, *(Span(text, "accent") for text in self.notices))
        steps = (("◀◀", "hand -1"), ("◀", "step -1"), ("▶", "step 1"), ("▶▶", "hand 1"))
        buttons = (
            *(Button(label, action, pen=GREY) for label, action in steps),
            Button("MY HAND" if self.felt.open_hands else "ALL HANDS", "open_hands", "a", bool(viewer.open_hands)),
            Button("PLAY ON", "play_on", "p", not update.view.winners),
            *[Button("EXPORT", "export", "e")] * (not self.session.hosted),
        )
        hand, count = viewer.so_far.moment.hand, viewer.so_far.moment.moves_made
        title = f"Replay: hand {hand + 1}, move {count} of {len(self._record.match.moves[hand])}"
        self.box.prompt = Prompt(title, "← → by move, ↑ ↓ by hand", buttons)

    def wheel(self, step: int) -> None:
        if not self.held:
            self.act(f"step {step}")

    def action_step(self, step: str) -> None:
        self.notices.clear()
        self._viewer.go_to(self._viewer.index + int(step))

    def action_hand(self, step: str) -> None:
        self.notices.clear()
        self._viewer.go_to(self._viewer.next_deal if step == "1" else self._viewer.previous_deal)

    def action_open_hands(self) -> None:
        self._open = not self._open
        self.notices[:] = ["Hands stay hidden until the match is finished."] * (not self._viewer.open_hands)

    def action_play_on(self) -> None:
        if is_sealed(self._record):
            self.notices[:] = [SEALED]
        elif self._viewer.so_far.winners:
            self.notices[:] = ["The match is over here. Step back first."]
        else:
            self.lastcard.go(play_on_from_replay(self.session.profile, self._record, self._viewer.so_far))

    def action_export(self) -> None:
        if is_sealed(self._record):
            self.notices[:] = [SEALED]
            return
        try:
            path = save_position(self.session.profile.paths.positions, position_text(self._viewer.so_far))
            self.notices[:] = [f"In {path.parent}", f"Saved as {path.name}"]
        except OSError as error:
            self.notices[:] = [f"Cannot save: {error.strerror}."]
