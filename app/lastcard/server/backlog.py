"""Messages wait here for a remote seat. One that falls behind gets the table as it is now, not every step."""

import asyncio
from dataclasses import replace
from time import monotonic

from lastcard.bots.characters.banter import Remark
from lastcard.engine.refusals import refusal_in_words
from lastcard.play.seat import Message, Notice, Refusal, TablePresence, Update

BEHIND_SECONDS = 1.0
"""A seat that has taken no message for this long has fallen behind."""
MAX_MESSAGES = 64
TEXTS_KEPT = 5


def merge_messages(messages: list[Message]) -> list[Message]:
    """Reduce the messages to the last few texts, the latest company and one update with its hand's events."""
    updates = [message for message in messages if isinstance(message, Update)]
    company = [message for message in messages if isinstance(message, TablePresence)][-1:]
    texts = [message for message in messages if isinstance(message, Notice | Refusal | Remark)][-TEXTS_KEPT:]
    if not updates:
        return [*company, *texts]
    latest = updates[-1]
    events = [event for each in updates if each.view.hand_number == latest.view.hand_number for event in each.events]
    return [*map(_refusal_to_notice, texts), *company, replace(latest, events=tuple(events))]


def _refusal_to_notice(message: Message) -> Message:
    """A refusal answers a move at a table that has since changed, so only its words still matter."""
    if isinstance(message, Refusal):
        return Notice(refusal_in_words(message.cause, spoken=True))
    return message


class Backlog:
    """A queue of messages, which merges them when its reader falls behind."""

    def __init__(self) -> None:
        self._messages: list[Message] = []
        self._arrived = asyncio.Event()
        self._taken_at = monotonic()

    def add(self, message: Message) -> None:
        update_is_waiting = any(isinstance(waiting, Update) for waiting in self._messages)
        is_stale_refusal = isinstance(message, Refusal) and update_is_waiting
        self._messages.append(message)
        if is_stale_refusal or len(self._messages) > MAX_MESSAGES:
            self._messages = merge_messages(self._messages)
        self._arrived.set()

    async def take(self) -> Message:
        if monotonic() - self._taken_at > BEHIND_SECONDS:
            self._messages = merge_messages(self._messages)
        while not self._messages:
            self._arrived.clear()
            await self._arrived.wait()
        self._taken_at = monotonic()
        return self._messages.pop(0)
