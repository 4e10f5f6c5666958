"""A screen asks the card room for something here, so that a slow answer holds up no key."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from inspect import isawaitable
from typing import TypeVar

from textual.dom import DOMNode
from textual.screen import Screen

from lastcard.engine.errors import LastcardError
from lastcard.ui.messages import WhenInSight
from lastcard.ui.page import Page

T = TypeVar("T")

PROMPT_SECONDS = 0.3
"""Keys that were typed ahead wait this long for an answer, so that as a rule they meet the screen that it leads to."""


async def ask_room(
    node: DOMNode,
    request: Callable[[], Awaitable[T]],
    answered: Callable[[T], object],
    refused: Callable[[str], object],
    unwanted: Callable[[T], object] = lambda value: None,
) -> None:
    """Pass on the answer, or the reason for a refusal. While one is late, the node's further requests are dropped.

    An answer belongs to the screen that asked, or to the page from which the app did. If the player has left that,
    it goes to `unwanted`.
    """
    app = node.app
    pages = [screen for screen in app.screen_stack if isinstance(screen, Page)]
    asker = node if isinstance(node, Screen) else (pages or app.screen_stack[:1])[-1]
    group = f"late answer for {id(node)} on {id(asker)}"
    if any(worker.group == group and not worker.is_finished for worker in app.workers):
        return
    answer = asyncio.ensure_future(request())

    async def pass_on() -> None:
        try:
            value = answer.result()
        except LastcardError as error:
            result = refused(str(error))
        else:
            result = answered(value)
        if isawaitable(result):
            await result

    def drop() -> None:
        with suppress(LastcardError):
            unwanted(answer.result())

    async def wait_longer() -> None:
        await asyncio.gather(answer, return_exceptions=True)
        app.post_message(WhenInSight(pass_on, asker, drop))

    await asyncio.wait([answer], timeout=PROMPT_SECONDS)
    if answer.done():
        await pass_on()
    else:
        app.run_worker(wait_longer(), group=group)
