"""Paints and styles for the suits of a game whose colours the themes do not have."""

from collections.abc import Mapping
from contextlib import suppress

from rich.color import ColorSystem
from textual.color import Color, ColorParseError

from lastcard.engine.cards import Suit
from lastcard.engine.errors import LastcardError, quoted
from lastcard.games import GAMES

WHITE, BLACK = Color(255, 255, 255), Color(0, 0, 0)
GREY = 0.15
"""A colour that is less saturated than this has no hue to speak of."""
DARK_OF_SIXTEEN = {
    "#5555ff": "#0000aa",
    "#55ff55": "#00aa00",
    "#55ffff": "#00aaaa",
    "#ff5555": "#aa0000",
    "#ff55ff": "#aa00aa",
    "#ffff55": "#aa5500",
    "#aaaaaa": "#555555",
}
"""Each light colour of the VGA has a dark partner."""


def suit_variables(theme: Mapping[str, str], has_sixteen: bool) -> dict[str, str]:
    """Return the variables that some game's suit needs, and that the theme lacks."""
    made: dict[str, str] = {}
    for game in GAMES.values():
        suits = game.deck.suits.values()
        for suit in suits:
            if f"{'pip' if suit.symbol else 'card'}-{suit.colour}" in {*theme, *made}:
                continue
            light = _colour_of(suit)
            dark = Color.from_hsl(*light.hsl._replace(l=light.hsl.l * 0.4))
            while dark != BLACK and _rounded(dark) == _rounded(Color.parse(theme["felt"])):
                dark = dark.blend(BLACK, 0.2)  # A card that does not fit must not vanish into the felt.
            if has_sixteen:
                in_use = {{**made, **theme}.get(f"card-{other.colour}") for other in suits if other is not suit}
                light, dark = _nearest_of_sixteen(light, in_use)
            made |= {
                f"card-{suit.colour}": light.hex.lower(),
                f"on-card-{suit.colour}": _ink_on(light),
                f"card-{suit.colour}-dark": dark.hex.lower(),
                f"on-card-{suit.colour}-dark": _ink_on(dark) if has_sixteen else dark.blend(WHITE, 0.8).hex.lower(),
                f"pip-{suit.colour}": dark.hex.lower(),
                f"pip-{suit.colour}-dim": dark.hex.lower(),
            }
    return {name: colour for name, colour in made.items() if name not in theme}


def suit_button_styles(theme: Mapping[str, str]) -> str:
    """Return the rules for the buttons of such suits. Those of the themes' own colours are in table.tcss."""
    looks = {
        "on-card-": "-suit-{0} {{ background: $card-{0}; color: $on-card-{0}; }}",
        "pip-": "-pip-{0} {{ background: $card-paper; color: $pip-{0}; }}",
    }
    colours = sorted({suit.colour for game in GAMES.values() for suit in game.deck.suits.values()})
    made = suit_variables(theme, has_sixteen=False)
    rules = [look.format(colour) for kind, look in looks.items() for colour in colours if kind + colour in made]
    return "\n".join(f"#side KeyButton.{rule}" for rule in rules)


def _colour_of(suit: Suit) -> Color:
    if suit.colour.isalpha() and suit.colour.islower():
        with suppress(ColorParseError):
            return Color.parse(suit.colour)
    raise LastcardError(f"The colour of {suit.name}, {quoted(suit.colour)}, is not the name of a CSS colour")


def _nearest_of_sixteen(wanted: Color, in_use: set[str | None]) -> tuple[Color, Color]:
    """Two suits of a deck share a colour only if there are no more."""

    def unlikeness(light: str) -> tuple[bool, bool, float]:
        have, want = Color.parse(light).hsl, wanted.hsl
        turn = abs(have.h - want.h)
        return light in in_use, (have.s < GREY) != (want.s < GREY), min(turn, 1 - turn)

    light = min(DARK_OF_SIXTEEN, key=unlikeness)
    return Color.parse(light), Color.parse(DARK_OF_SIXTEEN[light])


def _rounded(colour: Color) -> int | None:
    return colour.rich_color.downgrade(ColorSystem.EIGHT_BIT).number


def _ink_on(ground: Color) -> str:
    return (BLACK if ground.brightness > 0.5 else WHITE).hex.lower()
