"""The people at a table that is not public can type to each other. Nothing that they type is stored or logged."""

from collections import defaultdict, deque

from lastcard.engine.errors import LastcardError
from lastcard.room.protocol import MESSAGE_LENGTH, MESSAGES_KEPT, ChatLine
from lastcard.server.limits import TokenBucket
from lastcard.storage.values import printable

TOO_FAST = "Let the others get a word in."


class Chat:
    """The latest typed messages of one table, with a ration for each speaker."""

    def __init__(self) -> None:
        self.lines: deque[ChatLine] = deque(maxlen=MESSAGES_KEPT)
        self._buckets: dict[str, TokenBucket] = defaultdict(lambda: TokenBucket(rate=1 / 3, burst=5))

    def add(self, identity: str, name: str, typed: str) -> ChatLine:
        """Keep a message as one line of printable text, or raise LastcardError."""
        text = printable(" ".join(typed.split())).strip()
        if not text:
            raise LastcardError("That message is empty.")
        if len(text) > MESSAGE_LENGTH:
            raise LastcardError(f"A message can have at most {MESSAGE_LENGTH} characters.")
        if not self._buckets[identity].spend(1):
            raise LastcardError(TOO_FAST)
        number = self.lines[-1].number + 1 if self.lines else 1
        self.lines.append(ChatLine(number, name, text))
        return self.lines[-1]
