"""The ways into a card room: a table's invitation, and the code for a browser."""

from textual.app import App
from textual.content import Content
from textual.widget import Widget

from lastcard.play.actions import Action
from lastcard.room.addresses import RoomAddresses
from lastcard.room.protocol import TableListing
from lastcard.ui.dialogs.question import CLOSE, OK, Dialog
from lastcard.ui.terminal.web_page import is_touched
from lastcard.ui.widgets.key_button import bindings
from lastcard.ui.widgets.message_box import Answer, Prompt

IN_A_TERMINAL = "In a terminal "
IN_A_BROWSER = "In a browser  "
FRAME_WIDTH = 8
COPIED = "Copied, if your terminal allows it. If not, hold Shift and select it."
COPY = Action("copy", "COPY", ("c",))
ANSWERS = (Answer.of(COPY), Answer.of(CLOSE, "-quiet"))


def invitations_for(widget: Widget, addresses: RoomAddresses, code: str) -> list[str]:
    """A phone passes on only the link."""
    invitations = addresses.invitations(code)
    return invitations[:1] if is_touched(widget) else invitations


def invitation_text(invitations: list[str], width: int) -> Content:
    """Say where each is used, unless that would break an invitation in two."""
    has_room = max(len(invitation) for invitation in invitations) + len(IN_A_TERMINAL) + FRAME_WIDTH <= width
    lines = []
    for invitation in invitations:
        where = IN_A_TERMINAL if invitation.startswith("ssh ") else IN_A_BROWSER
        lines.append(Content.assemble((where if has_room else "", "$dim"), (invitation, "bold")))
    return Content("\n").join(lines)


def copy_invitations(app: App[object], invitations: list[str]) -> None:
    app.copy_to_clipboard("\n".join(invitations))
    app.notify("Paste it into a message to your friend." if is_touched(app.screen) else COPIED)


class InviteDialog(Dialog[None]):
    """A dialog with the link and the command that lead to a seat at one table."""

    BINDINGS = [*bindings(COPY, CLOSE)]

    def __init__(self, addresses: RoomAddresses, table: TableListing, width: int) -> None:
        self._invitations = invitations_for(self, addresses, table.code)
        outcome = "Whoever follows it gets a seat."
        if table.hand and table.options.late_seats:
            outcome = "Whoever follows it takes a computer's seat, or watches if there is none."
        elif table.hand:
            outcome = "The match has begun, so whoever follows it watches."
        text = invitation_text(self._invitations, width) + Content(f"\n\n{outcome}")
        super().__init__(Prompt(f"Invite a friend to table {table.code}", text, ANSWERS, focus=0))

    def action_copy(self) -> None:
        copy_invitations(self.app, self._invitations)
        self.dismiss()


class JoinCodeDialog(Dialog[None]):
    """A dialog with the code that joins a browser to the player's SSH key."""

    BINDINGS = [*bindings(OK)]

    def __init__(self, page: str, code: str) -> None:
        text = Content.assemble(
            "Open ",
            (page, "bold"),
            " and type this code:\n\n",
            (code, "bold $accent"),
            "\n\nThat browser then plays as you, and brings its matches with it. "
            "The code works once, for five minutes. Show it to nobody.",
        )
        super().__init__(Prompt("Play in a browser", text, (Answer.of(OK),), focus=0))
