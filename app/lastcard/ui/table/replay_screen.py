"""Stepping through a saved match on the real table."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.reactive import var

from lastcard.play.choice import Choice
from lastcard.play.replay import Replay
from lastcard.play.starting import play_on_from_replay
from lastcard.profile.counting import is_sealed
from lastcard.profile.profile import Profile
from lastcard.storage.export import position_text, save_position
from lastcard.storage.record import Record
from lastcard.ui.messages import PlayMatch
from lastcard.ui.table.hand import Holding
from lastcard.ui.table.open_hands import OpenHands
from lastcard.ui.table.page import TablePage
from lastcard.ui.table.timeline import Timeline
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.message_box import Answer, Prompt
from lastcard.ui.widgets.top_bar import back_button, help_button, scores_button

AUTOPLAY_SECONDS = 0.7
SEALED = "Finish the daily match first."


class ReplayScreen(TablePage):
    BINDINGS = [
        Binding("left", "step(-1)", "Previous move"),
        Binding("right,space,enter", "step(1)", "Next move"),
        Binding("up", "previous_hand", "Previous hand"),
        Binding("down", "next_hand", "Next hand"),
        Binding("home", "go_to(0)", "Start"),
        Binding("end", "go_to_end", "End"),
        Binding("g", "autoplay", "Go, or stop"),
        Binding("a", "open_hands", "All hands"),
        Binding("p", "play_on", "Play on"),
        Binding("e", "export", "Export"),
        Binding("escape", "app.back", "Back"),
    ]

    index: var[int] = var(0, init=False)
    autoplaying: var[bool] = var(False, init=False)
    hands_are_open: var[bool] = var(False, init=False)

    def __init__(self, profile: Profile, record: Record, index: int, hosted: bool) -> None:
        self._replay = Replay(record)
        self._replay.go_to(index)
        super().__init__(profile, self._replay.update, back_button(), help_button(), scores_button())
        self.set_reactive(ReplayScreen.index, self._replay.index)
        self._record = record
        self._hosted = hosted
        self._open_hands = OpenHands()
        self._go_button = KeyButton("GO", "g", "screen.autoplay", id="go", classes="-primary")

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._open_hands
        with HorizontalGroup(id="transport"):
            yield KeyButton("◀◀", "", "screen.previous_hand")
            yield KeyButton("◀", "", "screen.step(-1)")
            yield self._go_button
            yield KeyButton("▶", "", "screen.step(1)")
            yield KeyButton("▶▶", "", "screen.next_hand")
            yield Timeline(len(self._replay.moments), self._replay.deals).data_bind(ReplayScreen.index)

    @property
    def question(self) -> None:
        """Quick presses step on, whatever the buttons say."""

    def on_mount(self) -> None:
        self._autoplay = self.set_interval(AUTOPLAY_SECONDS, self._play_next, pause=True)
        self._show()

    def on_screen_suspend(self) -> None:
        self.autoplaying = False

    def validate_index(self, index: int) -> int:
        return max(0, min(index, len(self._replay.moments) - 1))

    def watch_index(self) -> None:
        self._replay.go_to(self.index)
        self._show()

    def watch_hands_are_open(self) -> None:
        self._show()

    def watch_autoplaying(self) -> None:
        if self.autoplaying:
            self._autoplay.reset()
        else:
            self._autoplay.pause()
        self._go_button.relabel("STOP" if self.autoplaying else "GO", "g")

    def _show(self) -> None:
        self.latest = self._replay.update
        self.holding = Holding(Choice(self.latest.view).hand)
        self.status = tuple(self.status_parts())
        self.prompt = self._prompt()
        is_open = self.hands_are_open and not self.latest.view.hand_over
        self._open_hands.show(self.latest, self._replay.open_hands if is_open else (), self.felt.size)

    def _prompt(self) -> Prompt:
        moment = self._replay.so_far.moment
        moves = len(self._record.match.moves[moment.hand])
        answers: tuple[Answer, ...] = (
            Answer("MY HAND" if self.hands_are_open else "ALL HANDS", "a", "screen.open_hands"),
            Answer("PLAY ON", "p", "screen.play_on", "-unavailable" if self.latest.view.winners else ""),
        )
        if not self._hosted:
            answers += (Answer("EXPORT", "e", "screen.export"),)
        title = f"Replay: hand {moment.hand + 1}, move {moment.moves_made} of {moves}"
        return Prompt(
            title,
            Content("← → by move, ↑ ↓ by hand.\nG plays it through."),
            answers,
            look="-calm",
            footnote=self.footnote(),
        )

    def _play_next(self) -> None:
        self.index += 1
        if self.index == len(self._replay.moments) - 1:
            self.autoplaying = False

    def action_go_to(self, index: int) -> None:
        self.autoplaying = False
        self.index = index

    def action_go_to_end(self) -> None:
        self.action_go_to(len(self._replay.moments))

    def action_step(self, step: int) -> None:
        self.action_go_to(self.index + step)

    def action_previous_hand(self) -> None:
        self.action_go_to(self._replay.previous_deal)

    def action_next_hand(self) -> None:
        self.action_go_to(self._replay.next_deal)

    def action_autoplay(self) -> None:
        if self.index == len(self._replay.moments) - 1:
            self.index = 0
        self.autoplaying = not self.autoplaying

    def action_open_hands(self) -> None:
        if self._replay.open_hands:
            self.hands_are_open = not self.hands_are_open
        else:
            self.warn("Hands stay hidden until the match is finished.")

    def action_play_on(self) -> None:
        if is_sealed(self._record):
            self.warn(SEALED)
        elif self._replay.so_far.winners:
            self.warn("The match is over here. ChoiceStage back first.")
        else:
            self.post_message(PlayMatch(play_on_from_replay(self.profile, self._record, self._replay.so_far)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return not (action == "export" and self._hosted)

    def action_export(self) -> None:
        if is_sealed(self._record):
            self.warn(SEALED)
            return
        try:
            path = save_position(self.profile.paths.positions, position_text(self._replay.so_far))
        except OSError as error:
            self.warn(f"Cannot save: {error.strerror}.")
        else:
            self.notify(f"Saved as {path.name}\nin {path.parent}", markup=False)

    @on(Timeline.Chosen)
    def _go_to_chosen(self, message: Timeline.Chosen) -> None:
        self.action_go_to(message.index)

    @on(events.MouseScrollUp)
    def _wheel_back(self) -> None:
        self.action_step(-1)

    @on(events.MouseScrollDown)
    def _wheel_on(self) -> None:
        self.action_step(1)
