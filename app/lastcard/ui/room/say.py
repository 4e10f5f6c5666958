"""The remarks that a person can make at a shared table."""

from lastcard.play.actions import Action
from lastcard.room.protocol import REMARKS
from lastcard.ui.dialogs.question import CLOSE, Dialog
from lastcard.ui.widgets.key_button import bindings
from lastcard.ui.widgets.message_box import Answer, Prompt

CHOICES = [Action(f"dismiss({place})", text, (str(place + 1),)) for place, text in enumerate(REMARKS)]


class SayDialog(Dialog[int | None]):
    """A dialog for choosing a remark. Its result is the remark's place in `REMARKS`."""

    BINDINGS = [*bindings(*CHOICES, CLOSE)]

    def __init__(self) -> None:
        answers = (*map(Answer.of, CHOICES), Answer.of(CLOSE, "-quiet"))
        super().__init__(Prompt("Say to the table", answers=answers, focus=0))
