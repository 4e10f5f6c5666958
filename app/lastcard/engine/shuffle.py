"""Shuffles that never change. Saved matches hold only a seed, and `random` promises no stable output."""

import hashlib
import struct
from collections.abc import Iterable, Iterator
from itertools import count

MAX_SEED = 2**63 - 1


def _stream(seed: int, purpose: str) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">4Q", hashlib.sha256(f"{seed}/{purpose}/{block}".encode()).digest())


def derive(seed: int, purpose: str) -> int:
    """A new seed that says nothing about the old one."""
    return next(_stream(seed, purpose)) & MAX_SEED


def shuffled(cards: Iterable[str], seed: int, purpose: str) -> list[str]:
    """Fisher-Yates. Reducing 64 bits modulo a deck's size leaves a bias below one in 10**17."""
    pile = list(cards)
    for last, number in zip(range(len(pile) - 1, 0, -1), _stream(seed, purpose), strict=False):
        other = number % (last + 1)
        pile[last], pile[other] = pile[other], pile[last]
    return pile
