"""A binding names a key as a US keyboard does, in lower case. It works on other layouts, and with Caps Lock."""

import unicodedata

from textual import events
from textual.keys import KEY_NAME_REPLACEMENTS

from lastcard.play.keyboard import Keyboard


def _key_name(character: str) -> str:
    """Textual names punctuation as Unicode does, such as `question_mark`, with a few short forms."""
    if character.isalnum():
        return character.lower()
    name = unicodedata.name(character, character).lower().replace("-", "_").replace(" ", "_")
    return KEY_NAME_REPLACEMENTS.get(name, name)


def as_hot_key(event: events.Key, keyboard: Keyboard) -> events.Key:
    has_modifier = "+" in event.key
    if not event.character or not event.is_printable or has_modifier:
        return event
    character = keyboard.keys_for(event.character)
    return events.Key(_key_name(character), character)
