"""The remarks that a person can make at a shared table."""

from textual.binding import Binding

from lastcard.room.protocol import REMARKS
from lastcard.ui.dialogs.question import Dialog
from lastcard.ui.widgets.message_box import Answer, Prompt


class SayDialog(Dialog[int | None]):
    """Its result is the place of a remark in `REMARKS`."""

    BINDINGS = [
        *(Binding(str(place + 1), f"dismiss({place})", text) for place, text in enumerate(REMARKS)),
        Binding("n,escape", "dismiss", "Back"),
    ]

    def __init__(self) -> None:
        answers = [Answer(text, str(place + 1), f"screen.dismiss({place})") for place, text in enumerate(REMARKS)]
        back = Answer("BACK", "n", "screen.dismiss", "-quiet")
        super().__init__(Prompt("Say to the table", answers=(*answers, back), focus=0))
