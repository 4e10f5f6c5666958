"""Sits at a table with no screen, and reads its state as a front end does."""

import asyncio
import os
from contextlib import asynccontextmanager

from lastcard.play.table import actions
from lastcard.play.table.session import TableSession

PATIENCE_SECONDS = float(os.environ.get("PATIENCE", 30))


class Sitter:
    def __init__(self, session):
        self.session = session
        self.requests = []
        self._changed = asyncio.Event()
        session.on_change = lambda state: self._changed.set()

    @property
    def state(self):
        return self.session.state

    @property
    def words(self):
        """Return all that the message box says."""
        prompt = self.state.prompt
        text = "".join(piece if isinstance(piece, str) else piece.text for piece in prompt.text)
        return f"{prompt.title}\n{text}\n{prompt.footnote}"

    async def listen(self):
        async for message in self.session.messages:
            self.requests += filter(None, [self.session.receive(message)])

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise AssertionError(f"Gave up waiting. The box says:\n{self.words}") from None

    async def see(self, *texts):
        await self.until(lambda: all(text in self.words for text in texts))

    async def do(self, action, *arguments):
        request = self.session.do(action, *arguments)
        await self.until(lambda: not self.session.awaits_answer)
        return request

    async def press(self, *keys):
        """Give each key to the first action that takes it, and return what the last asked of the front end."""
        request = None
        for key in keys:
            for action in actions.WITH_KEYS:
                arguments = [key] if action in actions.TAKE_THE_KEY else []
                if key in action.keys and self.session.can(action, *arguments):
                    request = await self.do(action, *arguments)
                    break
        return request


@asynccontextmanager
async def sitting(policy, result_seconds=0):
    sitter = Sitter(await TableSession.open(policy, result_seconds))
    listening = asyncio.create_task(sitter.listen())
    try:
        yield sitter
    finally:
        listening.cancel()
        sitter.session.close()
