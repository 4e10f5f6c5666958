"""A notice tells the player of trouble with their files, such as a bad setting or a full disk."""

from collections.abc import Callable


class Notices:
    """A queue that keeps each notice until a front end listens. A notice may come from any thread."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._listener: Callable[[str], object] | None = None

    def tell(self, *texts: str) -> None:
        for text in texts:
            if self._listener:
                self._listener(text)
            else:
                self.waiting.append(text)

    def listen(self, listener: Callable[[str], object]) -> None:
        """Give `listener` the notices that are waiting, and each later one as it comes."""
        self._listener = listener
        waiting, self.waiting = self.waiting, []
        self.tell(*waiting)

    def stop_listening(self) -> None:
        self._listener = None
