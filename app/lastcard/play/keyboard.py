"""A terminal sends the character that a key types. This finds the key again, by its name on a US keyboard."""

import os

_CYRILLIC = {
    "йцукенгшщзхъ": "qwertyuiop[]",
    "фывапролджэ": "asdfghjkl;'",
    "ячсмитьбю": "zxcvbnm,.",
    "іїєў": "s]'o",  # Ukrainian has the first three of these in place of Russian letters, and Belarusian the last.
}
_GREEK = {
    "ςερτυθιοπ": "wertyuiop",
    "ασδφγηξκλ": "asdfghjkl",
    "ζχψωβνμ": "zxcvbnm",
}
_FULL_WIDTH_OFFSET = ord("\N{FULLWIDTH DIGIT ONE}") - ord("1")


def _with_capitals(rows: dict[str, str]) -> dict[str, str]:
    letters, keys = "".join(rows), "".join(rows.values())
    return dict(zip(letters + letters.upper(), keys + keys.upper(), strict=True))


_GREEK_KEYS = _with_capitals(_GREEK)
_KEYS = {
    **_with_capitals(_CYRILLIC),
    **_GREEK_KEYS,
    "\N{GREEK QUESTION MARK}": "q",
    "\N{GREEK DIALYTIKA TONOS}": "W",
    **{chr(code + _FULL_WIDTH_OFFSET): chr(code) for code in range(ord("!"), ord("~") + 1)},
    "\N{IDEOGRAPHIC SPACE}": " ",
}
_GREEK_Q_KEY = {";": "q", ":": "Q"}


class Keyboard:
    """A Greek Q key types a semicolon, so what a semicolon means depends on the letters that are typed around it."""

    def __init__(self) -> None:
        locale = os.environ.get("LC_ALL") or os.environ.get("LC_CTYPE") or os.environ.get("LANG", "")
        self._is_greek = locale.startswith("el_")

    def keys_for(self, typed: str) -> str:
        """Return what the same keys would have typed on a US keyboard."""
        if letters := [character for character in typed if character.isalpha()]:
            self._is_greek = letters[-1] in _GREEK_KEYS
        return "".join(map(self._key_for, typed))

    def _key_for(self, character: str) -> str:
        if self._is_greek and character in _GREEK_Q_KEY:
            return _GREEK_Q_KEY[character]
        if character.isdecimal():  # This takes the digits of any script, but not the ² of a French keyboard.
            return str(int(character))
        return _KEYS.get(character, character)


def keys_for(typed: str) -> str:
    """Return what a whole line would have been on a US keyboard."""
    return Keyboard().keys_for(typed)
