"""ASCII output. It is done where text becomes bytes, so no screen can forget it."""

import codecs
import io
import locale
import os
import sys
import unicodedata

_STAND_INS = dict(zip(
    "╭╮╰╯─│╔╗╚╝═║░▌█▀▄▁▂▃▅▆▇♣♦♥♠⇄⊘→←↑↓▲▼◀▶·…★♪±×●",
    "++++-|####=#/|#^o__.oo#CDHSRS><^v^v<>-~*J~xo",
    strict=True,
))  # fmt: skip


def _stand_in(char: str) -> str:
    """As many columns wide as the character, so that layouts hold."""
    if char in _STAND_INS:
        return _STAND_INS[char]
    if unicodedata.category(char) in ("Mn", "Me", "Mc"):
        return ""
    if unicodedata.east_asian_width(char) in "WF":
        return "??"
    bare = unicodedata.normalize("NFD", char)[0]
    return bare if bare.isascii() else "?"


def _replace(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


def locale_is_utf8() -> bool:
    # In the C locale Python quietly sets LC_CTYPE to C.UTF-8 for itself, which says nothing of the terminal.
    ctype = os.environ.get("LC_CTYPE", "")
    coerced = bool(sys.flags.utf8_mode) and ctype == "C.UTF-8"
    name = os.environ.get("LC_ALL") or (not coerced and ctype) or os.environ.get("LANG") or "C"
    if "." in name or name in ("C", "POSIX", "UTF-8") or coerced:
        return "utf8" in name.lower().replace("-", "")
    return codecs.lookup(locale.getencoding()).name == "utf-8"


def set_output(ascii_wanted: bool) -> None:
    codecs.register_error("lastcard", _replace)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii" if ascii_wanted else "utf-8", errors="lastcard")


def ascii_only() -> bool:
    return getattr(sys.__stderr__, "encoding", "") == "ascii"
