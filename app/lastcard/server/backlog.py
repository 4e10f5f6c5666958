"""Messages that wait for a seat. One that has been away gets the table as it is now, not every step."""

import asyncio
from dataclasses import replace
from time import monotonic

from lastcard.bots.characters.banter import Remark
from lastcard.play.seat import Company, Message, Notice, Refusal, Update

AWAY_SECONDS = 1.0
LONGEST, WORDS_KEPT = 64, 5


def merged(messages: list[Message]) -> list[Message]:
    updates = [message for message in messages if isinstance(message, Update)]
    company = [message for message in messages if isinstance(message, Company)][-1:]
    words = [message for message in messages if isinstance(message, Notice | Refusal | Remark)][-WORDS_KEPT:]
    if not updates:
        return [*company, *words]
    hand = updates[-1].view.hand_number
    events = tuple(event for update in updates if update.view.hand_number == hand for event in update.events)
    told = [Notice(f"{word.reason}.") if isinstance(word, Refusal) else word for word in words]
    return [*told, *company, replace(updates[-1], events=events)]


class Backlog:
    def __init__(self) -> None:
        self._messages: list[Message] = []
        self._arrived = asyncio.Event()
        self._taken_at = monotonic()

    def add(self, message: Message) -> None:
        self._messages.append(message)
        overtaken = isinstance(message, Refusal) and any(isinstance(old, Update) for old in self._messages)
        if overtaken or len(self._messages) > LONGEST:
            self._messages = merged(self._messages)
        self._arrived.set()

    async def take(self) -> Message:
        if monotonic() - self._taken_at > AWAY_SECONDS:
            self._messages = merged(self._messages)
        while not self._messages:
            self._arrived.clear()
            await self._arrived.wait()
        self._taken_at = monotonic()
        return self._messages.pop(0)
