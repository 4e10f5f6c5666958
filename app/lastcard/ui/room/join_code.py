"""This dialog gives the code that joins a browser to the player's SSH key."""

from textual.content import Content

from lastcard.ui.dialogs.question import Dialog, NoteDialog
from lastcard.ui.widgets.message_box import Answer, Prompt


class JoinCodeDialog(Dialog[None]):
    BINDINGS = NoteDialog.BINDINGS

    def __init__(self, page: str, code: str) -> None:
        text = Content.assemble(
            "Open ",
            (page, "bold"),
            " and type this code:\n\n",
            (code, "bold $accent"),
            "\n\nThat browser then plays as you, and brings its matches with it. "
            "The code works once, for five minutes. Show it to nobody.",
        )
        super().__init__(Prompt("Play in a browser", text, (Answer("OK", "o", "screen.dismiss"),), focus=0))
