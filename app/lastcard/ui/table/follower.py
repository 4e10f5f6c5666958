"""What the table's widgets have in common."""

from textual.geometry import Region
from textual.reactive import Initialize, reactive, var
from textual.widget import Widget

from lastcard.play.seat import Update


class Follower(Widget):
    """A widget that shows the latest update. Its parent binds `latest` to its own, so updates flow down the tree."""

    def _first_update(self) -> Update:
        return self._first

    latest: reactive[Update] = reactive(Initialize(_first_update), init=False)

    def __init__(self, first: Update, classes: str = "") -> None:
        self._first = first
        super().__init__(classes=classes)


class QuietFollower(Follower):
    """A follower whose own face does not change with every update, so that only its children are painted again."""

    latest: var[Update] = var(Initialize(Follower._first_update), init=False)


def put(widget: Widget, region: Region | None) -> None:
    """Move a widget that has `position: absolute`, or hide it if it has no place. Staying put costs no layout."""
    widget.display = region is not None
    if region is not None:
        widget.styles.offset = region.offset
        widget.styles.width = region.width
        widget.styles.height = region.height
