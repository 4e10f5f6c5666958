"""Runs the app in this terminal, and ends the process properly."""

import asyncio
import gc
import os
import signal
import sys
import threading
from importlib import import_module
from typing import TYPE_CHECKING

from lastcard.play.daily import lines_to_share
from lastcard.play.starting import Start
from lastcard.profile.profile import Profile
from lastcard.ui import garbage
from lastcard.ui.terminal.colour_depth import correct_environment

if TYPE_CHECKING:
    from lastcard.room.client import LobbyClient

GRACE_SECONDS = 3
LIKELY_SCREENS = (
    "settings.parameters",
    "table.screen",
    "help.screen",
    "settings.options",
    "table.scores",
    "table.results",
)


def prepare() -> None:
    """Set what Textual reads as it is imported, and tune Python for a quick start."""
    os.environ.setdefault("TEXTUAL_FPS", "500")  # At 60 frames a second, a key can wait 16 ms to be drawn.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")  # That protocol reports Shift alone as a key.
    sys.setswitchinterval(0.001)  # The threads that read, save, think and write hand over quickly.
    garbage.stop_collecting()


def import_likely_screens() -> None:
    """Run this in a thread, while the player reads the first screen."""
    for name in LIKELY_SCREENS:
        import_module(f"lastcard.ui.{name}")


def launch(profile: Profile, start: Start, lobby: "LobbyClient | None") -> int:
    prepare()
    correct_environment(os.environ)
    from lastcard.ui.app import LastcardApp

    if sys.platform == "win32":
        from lastcard.ui.terminal.windows import ConsoleDriver as OurDriver
    else:
        from lastcard.ui.terminal.unix import TerminalDriver as OurDriver

    driver = None if "TEXTUAL_DRIVER" in os.environ else OurDriver
    app = LastcardApp(profile, start, lobby, driver)

    def hang_up(number: int, _: object) -> None:
        """There is no terminal left to restore, so try once more to save, and go."""
        last_try = threading.Thread(target=profile.saver.close, daemon=True)
        last_try.start()
        last_try.join(GRACE_SECONDS)
        os._exit(128 + number)

    async def run() -> None:
        loop = asyncio.get_running_loop()

        def stop(number: int, _: object) -> None:
            if sys.platform != "win32":
                signal.alarm(GRACE_SECONDS)  # A stalled link may never accept the bytes that restore the terminal.
            loop.call_soon_threadsafe(app.exit, None, 128 + number)

        signal.signal(signal.SIGTERM, stop)
        signal.signal(signal.SIGINT, stop)
        if sys.platform == "win32":
            signal.signal(signal.SIGBREAK, stop)
        else:
            signal.signal(signal.SIGQUIT, stop)
            signal.signal(signal.SIGHUP, hang_up)
        if lobby is None:
            loop.call_later(0.5, garbage.start_collecting)
            loop.call_later(0.5, loop.run_in_executor, None, import_likely_screens)
        else:
            gc.enable()  # A card room has frozen its modules already. Freezing again would keep this screen for ever.
        await app.run_async()

    asyncio.run(run())
    if app.failure:
        raise app.failure
    for line in lines_to_share(profile, app.daily_played):  # On the main screen they stay, and can be copied.
        print(line)
    return app.return_code or 0
