"""Every theme can be read, at every depth of colour."""

from itertools import combinations, product

import pytest
from rich.color import Color, ColorSystem

from lastcard.profile.fields import PLACES, THEMES
from lastcard.ui.themes import BASE_THEME, Depth, load_theme

DEPTHS = (Depth.TRUE_COLOUR, Depth.COLOURS_256, Depth.COLOURS_16)
CARDS = [f"card-{colour}" for colour in ("blue", "green", "red", "yellow", "black", "wild")]
VGA_COLOURS = {"000000", "aa0000", "00aa00", "aa5500", "0000aa", "aa00aa", "00aaaa", "aaaaaa"}
VGA_COLOURS |= {"555555", "ff5555", "55ff55", "ffff55", "5555ff", "ff55ff", "55ffff", "ffffff"}

PROSE = [
    *product(["text", "dim"], ["background", "panel", "side"]),
    *product(["on-felt"], ["felt", "felt-light", "felt-dark"]),
    *[(f"on-{ground}", ground) for ground in ("bar", "accent", "alert", "button", "field-focus", "bubble")],
    ("text", "field"),
]
LABELS = [
    *product(["accent", "alert", "good"], ["background", "panel", "side"]),
    *product(["on-felt-dim", "felt-accent"], ["felt", "felt-light", "felt-dark"]),
    *product(["on-button", "button-key"], ["button", "button-hover"]),
    *product(["pip-red", "pip-black"], ["card-paper", "card-gilt", "card-lit"]),
    *product(["pip-red-dim", "pip-black-dim"], ["card-paper-dim"]),
    *[(f"on-{card}", card) for card in CARDS],
    *[(f"on-{card}-dark", f"{card}-dark") for card in CARDS],
    *[(f"on-{ground}", ground) for ground in ("card-lit", "card-margin-dim", "back")],
]

every_theme_and_depth = pytest.mark.parametrize(("name", "depth"), list(product(THEMES, DEPTHS)))


def variables(name, depth):
    return load_theme(name, depth, ascii_only=False).variables


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in Color.parse(colour).get_truecolor().normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    """Return the ratio that WCAG defines, from 1 to 21."""
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def too_faint(colours, pairs, least):
    ratios = {pair: round(contrast(colours[pair[0]], colours[pair[1]]), 1) for pair in pairs}
    return {pair: ratio for pair, ratio in ratios.items() if ratio < least}


@every_theme_and_depth
def test_text_stands_out_from_its_background(name, depth):
    colours = variables(name, depth)
    assert too_faint(colours, PROSE, 4.5) == {}
    assert too_faint(colours, LABELS, 3) == {}


@pytest.mark.parametrize("depth", [Depth.TRUE_COLOUR, Depth.COLOURS_256])
def test_high_contrast_is_higher(depth):
    colours = variables("high-contrast", depth)
    assert too_faint(colours, PROSE, 7) == {}
    assert too_faint(colours, LABELS, 4.5) == {}


@every_theme_and_depth
def test_cards_differ_from_each_other_and_from_the_felt(name, depth):
    colours = variables(name, depth)
    suits = ["card-blue", "card-green", "card-red", "card-yellow"]
    grounds = [*suits, *(f"{suit}-dark" for suit in suits), "card-paper", "card-paper-dim", "felt"]
    assert [pair for pair in combinations(grounds, 2) if colours[pair[0]] == colours[pair[1]]] == []


@pytest.mark.parametrize("name", THEMES)
def test_no_colour_is_rounded_in_a_terminal_with_256(name):
    colours = {key: value for key, value in variables(name, Depth.COLOURS_256).items() if value.startswith("#")}
    sent = {key: Color.parse(value).downgrade(ColorSystem.EIGHT_BIT).get_truecolor() for key, value in colours.items()}
    # Rich sends some of the light greys as the next one down, which nobody can see.
    wrong = {key for key, value in colours.items() if contrast(value, sent[key].hex) > 1.15}
    wrong |= {key for key, value in colours.items() if len(set(sent[key])) > 1 and value != sent[key].hex}
    assert wrong == set()


@pytest.mark.parametrize("name", THEMES)
def test_no_colour_is_rounded_in_a_terminal_with_16(name):
    colours = variables(name, Depth.COLOURS_16)
    assert {key for key, value in colours.items() if value.startswith("#") and value[1:] not in VGA_COLOURS} == set()


@every_theme_and_depth
def test_a_theme_has_no_misspelt_variable(name, depth):
    assert variables(name, depth).keys() == variables(BASE_THEME, Depth.TRUE_COLOUR).keys()


@every_theme_and_depth
def test_every_prize_leaves_the_text_and_the_cards_clear(name, depth):
    for place in PLACES:
        colours = load_theme(name, depth, False, place, place).variables
        assert too_faint(colours, PROSE, 4.5) == {}
        assert too_faint(colours, [*LABELS, ("pip-black", "back-edge")], 3) == {}
        assert colours["felt"] not in {colours[card + shade] for card in CARDS[:4] for shade in ("", "-dark")}
        if colours["rim"] != variables(name, depth)["rim"]:  # The ladder writes on it.
            assert too_faint(colours, [("on-felt", "rim")], 4.5) == {}
        if name in ("high-contrast", "colour-blind"):
            assert colours["felt"] == variables(name, depth)["felt"]
