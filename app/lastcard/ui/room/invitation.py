"""A table's invitation is shown while it waits, and in a dialog at any later time."""

from textual.app import App
from textual.content import Content

COPIED = "Copied, if your terminal allows it. If not, hold Shift and select it."


def invitation_text(invitations: list[str]) -> Content:
    lines = []
    for invitation in invitations:
        where = "In a terminal " if invitation.startswith("ssh ") else "In a browser  "
        lines.append(Content.assemble((where, "$dim"), (invitation, "bold")))
    return Content("\n").join(lines)


def copy_invitations(app: App[object], invitations: list[str]) -> None:
    app.copy_to_clipboard("\n".join(invitations))
    app.notify(COPIED)
