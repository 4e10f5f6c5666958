"""This dialog gives the link and the command that lead to a seat at one table."""

from textual.binding import Binding
from textual.content import Content

from lastcard.room.addresses import RoomAddresses
from lastcard.room.protocol import TableListing
from lastcard.ui.dialogs.question import Dialog
from lastcard.ui.room.invitation import copy_invitations, invitation_text
from lastcard.ui.widgets.message_box import Answer, Prompt

ANSWERS = (Answer("COPY", "c", "screen.copy"), Answer("BACK", "n", "screen.dismiss", "-quiet"))


class InviteDialog(Dialog[None]):
    BINDINGS = [Binding("c", "copy", "Copy the invitation"), Binding("n,escape", "dismiss", "Back")]

    def __init__(self, addresses: RoomAddresses, table: TableListing, width: int) -> None:
        self._invitations = addresses.invitations(table.code)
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
