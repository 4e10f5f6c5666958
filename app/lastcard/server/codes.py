"""A table and the joining of a browser each have a code, which one person reads out and another types."""

import secrets

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWZ"
"""There are no vowels, so that no code is a word."""


def random_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def tidy_code(typed: str) -> str:
    return "".join(character for character in typed if character.isalnum()).upper()
