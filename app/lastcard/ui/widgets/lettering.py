"""Large letters, three cells wide and three tall, made of half blocks."""

from functools import cache

# Five rows of three dots, each row an octal digit.
_DOTS = {
    "0": "75557", "1": "26227", "2": "71747", "3": "71717", "4": "55711", "5": "74717", "6": "74757",
    "7": "71122", "8": "75757", "9": "75717", "+": "02720", "A": "25755", "C": "74447", "D": "65556",
    "E": "74647", "I": "72227", "J": "11157", "K": "55655", "L": "44447", "N": "75555", "O": "75557",
    "Q": "75571", "R": "65655", "S": "74717", "T": "72222", "U": "55557", "W": "55775", "Y": "55222",
    "!": "22202", " ": "00000",
}  # fmt: skip
_SIGNS = {"⇄": (" ▄▄▄█▄", "▄█▄▄█ ", " ▀    "), "⊘": ("▄▀▀█▄", "█▄▀ █", " ▀▀▀ ")}


@cache
def large(text: str) -> tuple[str, ...]:
    if text in _SIGNS:
        return _SIGNS[text]

    def cell(char: str, row: int, bit: int) -> str:
        upper, lower = (int(digit) >> bit & 1 for digit in (_DOTS[char] + "0")[2 * row : 2 * row + 2])
        return " ▄▀█"[2 * upper + lower]

    return tuple(" ".join("".join(cell(char, row, bit) for bit in (2, 1, 0)) for char in text) for row in range(3))
