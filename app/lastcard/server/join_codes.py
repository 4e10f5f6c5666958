"""A player who came with an SSH key can ask for a code. The browser into which it is typed becomes that player."""

from collections import deque
from time import monotonic
from typing import NamedTuple

from lastcard.engine.errors import LastcardError
from lastcard.server.admission import address_group
from lastcard.server.codes import random_code, tidy_code
from lastcard.server.identity import is_guest

JOIN_CODE_LENGTH = 8
MAX_MISSES = 1000
MAX_MISSES_PER_ADDRESS = 5
"""These count the wrong codes that were typed within the life of one code."""


class _Issued(NamedTuple):
    identity: str
    at: float


class _Miss(NamedTuple):
    address_group: str
    at: float


class JoinCodes:
    def __init__(self, life_seconds: float) -> None:
        self._life_seconds = life_seconds
        self._issued: dict[str, _Issued] = {}
        self._misses: deque[_Miss] = deque()

    def issue(self, identity: str) -> str:
        """Return a new code, which takes the place of any that the player had."""
        if is_guest(identity):
            raise LastcardError("You came with no SSH key, so there is nothing to join a browser to.")
        self._forget_what_is_old()
        self._issued = {code: issued for code, issued in self._issued.items() if issued.identity != identity}
        code = random_code(JOIN_CODE_LENGTH)
        self._issued[code] = _Issued(identity, monotonic())
        return f"{code[:4]}-{code[4:]}"

    def redeem(self, typed: str, address: str) -> str:
        """Use up the code, and return the identity that asked for it."""
        self._forget_what_is_old()
        group = address_group(address)
        own_misses = sum(miss.address_group == group for miss in self._misses)
        if own_misses >= MAX_MISSES_PER_ADDRESS or len(self._misses) >= MAX_MISSES:
            raise LastcardError("Too many wrong codes have been typed. Please wait five minutes.")
        issued = self._issued.pop(tidy_code(typed), None)
        if issued is None:
            self._misses.append(_Miss(group, monotonic()))
            raise LastcardError("That code is wrong, used or too old. Check it, or ask for a new one.")
        return issued.identity

    def _forget_what_is_old(self) -> None:
        oldest = monotonic() - self._life_seconds
        self._issued = {code: issued for code, issued in self._issued.items() if issued.at > oldest}
        while self._misses and self._misses[0].at <= oldest:
            self._misses.popleft()
