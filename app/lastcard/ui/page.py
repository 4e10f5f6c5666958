"""What every full screen has in common."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager

from textual import events, on
from textual.geometry import Size
from textual.messages import Prune
from textual.screen import Screen

from lastcard.engine.errors import LastcardError
from lastcard.engine.game import Game
from lastcard.engine.house_rules import CLASSIC, Rules
from lastcard.play.actions import HELP, JUKEBOX, MUSIC_SWITCH, QUIT, SCORES
from lastcard.play.seat import Update
from lastcard.profile.profile import Profile
from lastcard.ui.messages import Go, SettingsChanged
from lastcard.ui.widgets.key_button import bindings
from lastcard.ui.widgets.message_box import MessageBox

WIDTHS = [(0, "-narrow"), (72, "-normal"), (120, "-wide")]
HEIGHTS = [(0, "-short"), (22, "-medium"), (34, "-tall")]
"""A screen has one class of each list, by its size, for the stylesheets to use."""

KEYS_EVERYWHERE = bindings(HELP, SCORES, MUSIC_SWITCH, JUKEBOX, QUIT)
"""The app binds these. A dialog hides the app's keys, so it binds them again."""


def _class_for(length: int, breakpoints: list[tuple[int, str]]) -> str:
    return [name for least, name in breakpoints if length >= least][-1]


def size_classes(size: Size) -> tuple[str, str]:
    """Return a screen's classes for this size. Textual adds them only after a first layout, which would be wrong."""
    return _class_for(size.width, WIDTHS), _class_for(size.height, HEIGHTS)


class Page(Screen[None]):
    """A full screen, which holds the player's profile."""

    IS_FRONT_PAGE = False
    IS_FOR_READING = False
    """On a screen that is only there to be read, any key or click that has no other use goes back."""
    BARRED_ACTIONS: tuple[str, ...] = ()
    """These actions of the app do nothing while this screen is open, even under another."""

    def __init__(self, profile: Profile, game: Game | None = None, mode: str = "") -> None:
        super().__init__()
        self.profile = profile
        self.game = game
        """While this screen is open, this game's help is shown and its shareware locks apply."""
        self.mode = mode
        """While a screen with a mode is open, even under another, the mouse needs no registration."""

    @property
    def shown(self) -> Update | None:
        """Return the match that this screen shows, if it shows one."""
        return None

    @property
    def rules(self) -> Rules:
        """Return the house rules that the help should explain."""
        return self.shown.view.rules if self.shown else CLASSIC

    @property
    def quit_warning(self) -> str:
        """Return what becomes of this screen's match if the player quits."""
        return ""

    @property
    def question(self) -> Hashable:
        """Return what is being asked. When this changes, an Enter or a click that was meant for before is dropped."""
        focused, boxes = self.focused, self.walk_children(MessageBox)
        answers = tuple(answer.action for box in boxes for answer in box.prompt.answers)
        is_in_menu = focused is not None and focused.styles.overlay == "screen"
        return answers, is_in_menu, any(box.has_focus_within for box in boxes)

    def on_compose(self) -> None:
        self.add_class(*size_classes(self.app.size))

    @on(events.ScreenResume)
    def _keep_styles(self, event: events.ScreenResume) -> None:
        """Textual would style every widget again whenever a screen is pushed, though each was styled as it was made."""
        event.refresh_styles = False

    @on(Prune)
    def _stop_workers(self) -> None:
        """Stop this screen's workers before its widgets go. Textual would let them run on and find the widgets gone."""
        self.workers.cancel_node(self)

    @on(Go)
    def _sign(self, message: Go) -> None:
        message.screen = self

    def change_settings(self, changes: Mapping[str, object]) -> None:
        self.profile.change(changes)
        self.post_message(SettingsChanged())

    def warn(self, text: str) -> None:
        """Show a problem as a toast. It may quote a player, so it is never markup."""
        self.notify(text, severity="warning", markup=False)

    @contextmanager
    def warning_of_errors(self) -> Iterator[None]:
        try:
            yield
        except LastcardError as error:
            self.warn(str(error))

    def is_bound(self, key: events.Key) -> bool:
        """Tell whether a key has a use just now. "Press any key" means any of the others."""
        return key.key in self.active_bindings

    @on(events.Key)
    @on(events.Click)
    def _go_back_from_reading(self, event: events.Key | events.Click) -> None:
        if self.IS_FOR_READING and self.is_active and not (isinstance(event, events.Key) and self.is_bound(event)):
            event.stop()
            self.dismiss()
