"""Runs the application, and ends the process properly."""

from lastcard.session import Session, Start
from lastcard.ui.app import LastcardApp


def launch(session: Session, start: Start) -> int:
    app = LastcardApp(session, start)
    app.run()
    return app.return_code or 0
