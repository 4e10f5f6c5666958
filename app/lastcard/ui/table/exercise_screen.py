"""One of a review's mistakes is tried again here."""

from lastcard.ui.table.exercise import ONCE_MORE, ExercisePage
from lastcard.ui.widgets.message_box import Answer


class ExerciseScreen(ExercisePage):
    WHEN_RIGHT = (Answer("DONE", "", "app.back"), ONCE_MORE)
