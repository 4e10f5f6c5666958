"""This finds where a terminal's control sequences begin and end, by ECMA-48. It does not know what they mean.

The text was decoded with `surrogateescape`, so a byte that is not UTF-8, such as 0x9B, is one character: U+DC9B.
"""

import re

ESCAPE = "\x1b"

_CSI = r"(?:\x1b\[|[\x9b\udc9b])"
_SINGLE_SHIFT = r"(?:\x1b[NO]|[\x8f\udc8f])"
_OSC = r"(?:\x1b\]|[\x9d\udc9d])"
_OTHER_STRING = r"(?:\x1b[PX^_]|[\x90\x98\x9e\x9f\udc90\udc98\udc9e\udc9f])"
_STRING_END = r"(?:\x1b\\|[\x9c\udc9c])"

_KINDS = [
    # Each kind has a beginning, a body and an end. The first that fits is taken.
    (_CSI + "M", r"[^\x1b]{0,2}", r"[^\x1b]"),  # An old-style mouse report ends in three bytes of any value.
    (_CSI + r"\[", "", "[A-E]"),  # These are the function keys of the Linux console.
    (_CSI + r"(?=\d+\$)", r"\d+", r"\$"),  # These are the shifted keys of rxvt.
    (_CSI, "[ -?]*", "[@-~]"),
    (_SINGLE_SHIFT, "[0-9;]*", "[ -~]"),
    (_OSC, r"[^\x07\x1b\x9c\udc9c]*", rf"\x07|{_STRING_END}"),
    (_OTHER_STRING, r"[^\x1b\x9c\udc9c]*", _STRING_END),  # These are DCS, SOS, PM and APC.
    (r"\x1b[ -/]", "[ -/]*", "[0-~]"),
    (ESCAPE, "", r"[^\x1b]"),  # This is a key that was pressed with Alt.
]
# These are compiled when first needed, which `re` remembers. Doing it here would slow every launch.
_PATTERNS = [f"{beginning}{body}(?P<end>{end})?" for beginning, body, end in _KINDS]
_ANY_SEQUENCE = "|".join(f"{beginning}{body}(?:{end})?" for beginning, body, end in _KINDS)


def sequence_at(text: str, start: int) -> re.Match[str] | None:
    """Match the sequence that starts here. Its group `end` is None if it is unfinished, or was cut short."""
    return next((match for pattern in _PATTERNS if (match := re.compile(pattern).match(text, start))), None)


def without_sequences(text: str) -> str:
    return re.sub(_ANY_SEQUENCE, "", text)
