"""A screen asks the card room for something here, so that a slow answer holds up no key."""

import asyncio
from collections.abc import Awaitable, Callable
from inspect import isawaitable
from typing import TypeVar

from textual.dom import DOMNode

from lastcard.engine.errors import LastcardError
from lastcard.ui.messages import WhenInSight

T = TypeVar("T")

PROMPT_SECONDS = 0.3
"""Keys that were typed ahead wait this long for an answer, so that as a rule they meet the screen that it leads to."""
LATE = "late answer"


async def ask_room(
    node: DOMNode,
    request: Callable[[], Awaitable[T]],
    answered: Callable[[T], object],
    refused: Callable[[str], object],
) -> None:
    """Pass on the answer, or the reason for a refusal. While one is late, the node's further requests are dropped."""
    if any(worker.node is node and worker.group == LATE and not worker.is_finished for worker in node.workers):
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

    async def wait_longer() -> None:
        await asyncio.wait([answer])
        node.post_message(WhenInSight(pass_on))

    await asyncio.wait([answer], timeout=PROMPT_SECONDS)
    if answer.done():
        await pass_on()
    else:
        node.run_worker(wait_longer(), group=LATE)
