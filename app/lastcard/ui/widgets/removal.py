"""A worker waits for widgets to be removed here, so that cancelling it cannot end the app."""

import asyncio

from textual.await_remove import AwaitRemove


async def wait_until_removed(removal: AwaitRemove) -> None:
    """Wait for a removal, which goes on even if the caller is cancelled.

    A plain `await` would pass the cancellation on to the widgets' own tasks. The app waits for those too, and its
    message loop would take their cancellation for its own and end without an error.
    """
    await asyncio.shield(removal)
