"""A table's invitation is shown while it waits, and in a dialog at any later time."""

from textual.app import App
from textual.content import Content

IN_A_TERMINAL = "In a terminal "
IN_A_BROWSER = "In a browser  "
FRAME_WIDTH = 8
COPIED = "Copied, if your terminal allows it. If not, hold Shift and select it."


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
    app.notify(COPIED)
