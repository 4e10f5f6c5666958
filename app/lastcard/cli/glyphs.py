"""Output is turned into ASCII where text becomes bytes, so that no screen can forget to do it."""

import codecs
import io
import locale
import os
import sys
import unicodedata

# fmt: off
_STAND_INS = {
    "╭": "+", "╮": "+", "╰": "+", "╯": "+", "─": "-", "│": "|",
    "╔": "#", "╗": "#", "╚": "#", "╝": "#", "═": "=", "║": "#",
    "░": "/", "▌": "|", "█": "#", "▀": "^", "▄": "o",
    "▁": "_", "▂": "_", "▃": ".", "▅": "o", "▆": "o", "▇": "#",
    "♣": "C", "♦": "D", "♥": "H", "♠": "S", "⇄": "R", "⊘": "S",
    "→": ">", "←": "<", "↑": "^", "↓": "v", "▲": "^", "▼": "v", "◀": "<", "▶": ">",
    "·": "-", "…": "~", "★": "*", "♪": "J", "±": "~", "×": "x", "●": "o",
}
# fmt: on

_COMBINING_MARKS = ("Mn", "Me", "Mc")
_DOUBLE_WIDTHS = ("W", "F")


def _stand_in(char: str) -> str:
    """Return ASCII that is as many columns wide as the character, so that layouts hold."""
    if char in _STAND_INS:
        return _STAND_INS[char]
    if unicodedata.category(char) in _COMBINING_MARKS:
        return ""
    if unicodedata.east_asian_width(char) in _DOUBLE_WIDTHS:
        return "??"
    without_accent = unicodedata.normalize("NFD", char)[0]
    if without_accent.isascii():
        return without_accent
    return "?"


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
