"""Large letters, three rows tall, made of half blocks."""

import sys
from functools import cache

# Five rows of three dots, each row an octal digit.
_DOTS = {
    "0": "75557", "1": "26227", "2": "71747", "3": "71717", "4": "55711", "5": "74717", "6": "74757",
    "7": "71122", "8": "75757", "9": "75717", "+": "02720", "A": "25755", "C": "74447", "D": "65556",
    "I": "72227", "J": "11157", "L": "44447", "O": "75557", "R": "65655", "S": "74717",
    "T": "72222", "U": "55557", "Y": "55222", "!": "22202", " ": "00000",
}  # fmt: skip
_WIDE = {
    "⇄": (" ▄▄▄█▄", "▄█▄▄█ ", " ▀    "),
    "⊘": ("▄▀▀█▄", "█▄▀ █", " ▀▀▀ "),
    "K": ("█ ▄▀", "█▀▄ ", "▀  ▀"),
    "N": ("█▄ █", "█ ▀█", "▀  ▀"),
    "Q": ("▄▀▀▄ ", "█ ▄█ ", " ▀▀ ▀"),
    "W": ("█   █", "█ █ █", " ▀ ▀ "),
}


def _letter(char: str) -> tuple[str, ...]:
    rows = [int(digit) for digit in _DOTS[char]] + [0]
    return tuple(
        "".join(" ▄▀█"[2 * (upper >> bit & 1) + (lower >> bit & 1)] for bit in (2, 1, 0))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )


@cache
def large(text: str) -> tuple[str, ...]:
    if getattr(sys.__stderr__, "encoding", "") == "ascii":
        return " " * 3, " ".join(text).center(3), " " * 3
    return tuple(map(" ".join, zip(*(_WIDE.get(char) or _letter(char) for char in text), strict=True)))
