"""Runs the application, and ends the process properly."""

import asyncio
import gc
import os
import signal
import sys

from lastcard.old_ui.session import Session
from lastcard.play.starting import Start
from lastcard.profile.profile import Profile
from lastcard.server.client import LobbyClient

GRACE_SECONDS = 3


def prepare() -> None:
    # Textual reads this as it is imported. At its 60 frames a second, a key waits up to 16 ms to be drawn.
    os.environ.setdefault("TEXTUAL_FPS", "2000")
    sys.setswitchinterval(0.001)  # The threads that save, think and write hand over quickly.
    gc.disable()  # Starting up makes a great many objects and no garbage.
    gc.set_threshold(5000, 1, 1)  # Seldom, so that few frames wait; thorough, as old strips are cycles.


def launch(profile: Profile, start: Start, lobby: LobbyClient | None) -> int:
    session = Session(profile, lobby)
    prepare()
    from lastcard.old_ui.app import LastcardApp

    app = LastcardApp(session, start)
    gc.freeze()

    async def run() -> None:
        loop = asyncio.get_running_loop()

        def stop(number: int, _: object) -> None:
            signal.alarm(GRACE_SECONDS)  # A stalled link may never accept the bytes that restore the terminal.
            loop.call_soon_threadsafe(app.exit, None, 128 + number)

        # SIGHUP keeps its default action: there is no terminal left to restore, and every move is saved.
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT):
            signal.signal(number, stop)
        signal.signal(signal.SIGTSTP, lambda *_: loop.call_soon_threadsafe(app.hide))
        loop.call_later(0.5, gc.enable)
        await app.run_async()

    asyncio.run(run())
    if app.failure:
        raise app.failure
    for line in session.to_share:  # On the main screen, where it stays and can be copied.
        print(line)
    return app.return_code or 0
