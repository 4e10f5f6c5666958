"""Output is turned into ASCII where text becomes bytes, so that no screen can forget to do it."""

import codecs
import io
import locale
import os
import sys
import unicodedata

# fmt: off
_STAND_INS = {
    "╱": "/", "╲": "\\", "╳": "X", "░": "/", "▒": ":", "▓": "#", "█": "#", "▀": "-", "▔": "-",
    "▁": "_", "▂": "_", "▃": ".", "▄": "-", "▅": "=", "▆": "=", "▇": "#",
    "♣": "C", "♦": "D", "♥": "H", "♠": "S", "♧": "C", "♢": "D", "♡": "H", "♤": "S",
    "⇄": "R", "⊘": "S", "↔": "-", "↕": "|", "⏎": "<", "⌫": "<",
    "·": "-", "–": "-", "—": "-", "−": "-", "…": "~", "±": "~", "×": "x", "«": "<", "»": ">", "‹": "<", "›": ">",
    "★": "*", "⭑": "*", "☆": ".", "•": "*", "‣": ">", "●": "o", "⭘": "o", "○": ".", "♪": "J", "✓": "v", "✗": "x",
    "‘": "'", "’": "'", "“": '"', "”": '"',
}
# fmt: on

_BOX_DRAWING = range(0x2500, 0x2580)
_BLOCKS = range(0x2580, 0x25A0)
_SHAPES = range(0x25A0, 0x2600)
_BRAILLE = range(0x2800, 0x2900)
_BRAILLE_BY_DOTS = " ..::++##"
_POINTERS = {"LEFT": "<", "RIGHT": ">", "UP": "^", "DOWN": "v", "NORTH": "^", "SOUTH": "v"}
_WITHOUT_WIDTH = ("Mn", "Me", "Mc", "Cf")
_DOUBLE_WIDTHS = ("W", "F")


def _line_stand_in(name: str) -> str:
    """Go by the words of a name such as BOX DRAWINGS HEAVY DOWN AND RIGHT. Heavy lines still look heavier."""
    words = set(name.split())
    runs_across = bool(words & {"HORIZONTAL", "LEFT", "RIGHT"})
    runs_down = bool(words & {"VERTICAL", "UP", "DOWN"})
    double = "DOUBLE" in words and "DASH" not in words
    if runs_down and double:
        return "#"
    if runs_down:
        return "+" if runs_across else "|"
    return "=" if double or "HEAVY" in words else "-"


def _pointer_stand_in(name: str) -> str:
    """Return a character that points the first way that the name mentions, or nothing if it mentions none."""
    for word in name.split():
        for direction, stand_in in _POINTERS.items():
            if word.startswith(direction):
                return stand_in
    return ""


def _narrow_stand_in(char: str) -> str:
    if char in _STAND_INS:
        return _STAND_INS[char]
    name = unicodedata.name(char, "")
    if ord(char) in _BOX_DRAWING:
        return _line_stand_in(name)
    if ord(char) in _BLOCKS:
        return "+" if "QUADRANT" in name else "|"
    if ord(char) in _BRAILLE:
        return _BRAILLE_BY_DOTS[(ord(char) - _BRAILLE.start).bit_count()]
    if any(word in name for word in ("ARROW", "HARPOON", "TRIANGLE", "POINTER")):
        return _pointer_stand_in(name) or "*"
    if ord(char) in _SHAPES:
        return "o" if "WHITE" in name else "*"
    without_accent = unicodedata.normalize("NFKD", char)[0]
    return without_accent if without_accent.isascii() else "?"


def _stand_in(char: str) -> str:
    """Return ASCII that is as many columns wide as the character, so that layouts hold."""
    if unicodedata.category(char) in _WITHOUT_WIDTH:
        return ""
    if unicodedata.east_asian_width(char) in _DOUBLE_WIDTHS:
        return _narrow_stand_in(char) * 2
    return _narrow_stand_in(char)


def _replace_unencodable(error: UnicodeError) -> tuple[str, int]:
    """Return the replacement and the place to go on from, as `codecs` expects of an error handler."""
    assert isinstance(error, UnicodeEncodeError)
    unencodable = error.object[error.start : error.end]
    return "".join(_stand_in(char) for char in unencodable), error.end


def _python_replaced_the_locale() -> bool:
    """In the C locale Python quietly sets LC_CTYPE to C.UTF-8 for itself, which says nothing of the terminal."""
    return bool(sys.flags.utf8_mode) and os.environ.get("LC_CTYPE") == "C.UTF-8"


def _locale_name() -> str:
    variables = ["LC_ALL", "LC_CTYPE", "LANG"]
    if _python_replaced_the_locale():
        variables.remove("LC_CTYPE")
    for variable in variables:
        if os.environ.get(variable):
            return os.environ[variable]
    return "C"


def locale_is_utf8() -> bool:
    if sys.platform == "win32":  # A console takes Unicode whatever its code page, and files are best in UTF-8.
        return True
    name = _locale_name()
    name_settles_it = "." in name or name in ("C", "POSIX", "UTF-8")
    if name_settles_it or _python_replaced_the_locale():
        return "utf8" in name.lower().replace("-", "")
    # A name such as en_IN does not give its encoding, so the system is asked.
    return codecs.lookup(locale.getencoding()).name == "utf-8"


def set_output(ascii_wanted: bool) -> None:
    """Make stdout and stderr send ASCII or UTF-8, with a stand-in for whatever cannot be sent."""
    codecs.register_error("lastcard", _replace_unencodable)
    encoding = "ascii" if ascii_wanted else "utf-8"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="lastcard")


def ascii_only() -> bool:
    return sys.__stderr__ is not None and sys.__stderr__.encoding == "ascii"
