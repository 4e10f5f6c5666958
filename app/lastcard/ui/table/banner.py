"""A word in large letters, which marks an event for a moment."""

from textual.geometry import Size
from textual.reactive import reactive, var

from lastcard.engine import events
from lastcard.play.seat import Update
from lastcard.ui.art.lettering import word_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.table.follower import QuietFollower
from lastcard.ui.themes import paints_of
from lastcard.ui.widgets.pictures import PictureView

BANNER_SECONDS = 0.8


def headline(update: Update) -> str:
    """Return a word for the most striking thing that has just happened, or an empty string."""
    for event in reversed(update.events):
        match event:
            case events.ForgotToDeclare():
                return "FORGOT"
            case events.CaughtBluffing():
                return "CAUGHT"
            case events.Forced():
                return f"+{event.count}"
            case events.Skipped():
                return "SKIP"
            case events.Reversed():
                return "TURN"
            case events.Swapped() | events.Rotated():
                return "SWAP"
            case events.JumpedIn():
                return "JUMP"
            case events.Played(cards_left=1):
                return f"{update.view.game.words.declaration or 'LAST'}!"
    return ""


class Banner(QuietFollower, PictureView):
    """It covers the caption for a moment. A stack of cards that somebody owes stays up, even without motion."""

    word: reactive[str] = reactive("")
    room: var[Size] = var(Size)

    def on_mount(self) -> None:
        self._timer = self.set_interval(BANNER_SECONDS, self._end_moment, pause=True)
        self._end_moment()

    def watch_latest(self) -> None:
        if not self.is_mounted:
            return
        word = headline(self.latest)
        if word and self.app.animation_level != "none" and not self.latest.view.owed:
            self.word = word
            self._timer.reset()
        else:
            self._end_moment()

    def _end_moment(self) -> None:
        self._timer.pause()
        owed = self.latest.view.owed
        self.word = f"+{owed}" if owed else ""

    def watch_word(self) -> None:
        self._show_if_it_fits()

    def watch_room(self) -> None:
        self._show_if_it_fits()

    def _show_if_it_fits(self) -> None:
        letters = self._letters(paints_of(self.app))
        self.visible = bool(self.word) and letters.width <= self.room.width and letters.height <= self.room.height

    def _letters(self, paints: Paints) -> Picture:
        return word_picture(self.word, paints, "alert" if self.word.startswith("+") else "felt-accent")

    def paint(self, paints: Paints, width: int) -> Picture:
        letters = self._letters(paints)
        picture = Picture(width, self.size.height)
        picture.paste(letters, (width - letters.width) // 2, (self.size.height - letters.height + 1) // 2)
        return picture
