"""These shuffles never change. Saved matches hold only a seed, and `random` promises no stable output."""

import hashlib
import struct
from collections.abc import Iterable, Iterator
from itertools import count

MAX_SEED = 2**63 - 1


def _random_numbers(seed: int, purpose: str) -> Iterator[int]:
    for block in count():
        digest = hashlib.sha256(f"{seed}/{purpose}/{block}".encode()).digest()
        yield from struct.unpack(">4Q", digest)


def derive(seed: int, purpose: str) -> int:
    """Return a new seed that says nothing about the old one."""
    return next(_random_numbers(seed, purpose)) & MAX_SEED


def shuffled(cards: Iterable[str], seed: int, purpose: str) -> list[str]:
    """Shuffle by Fisher-Yates. Reducing 64 bits modulo a deck's size leaves a bias below one in 10**17."""
    pile = list(cards)
    numbers = _random_numbers(seed, purpose)
    for last in range(len(pile) - 1, 0, -1):
        other = next(numbers) % (last + 1)
        pile[last], pile[other] = pile[other], pile[last]
    return pile
