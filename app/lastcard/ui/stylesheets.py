"""Where the stylesheets and themes are."""

from pathlib import Path

_IN_THE_WHEEL = Path(__file__).parents[1] / "styles"
_IN_A_CHECKOUT = Path(__file__).parents[3] / "styles"

STYLES = _IN_THE_WHEEL if _IN_THE_WHEEL.is_dir() else _IN_A_CHECKOUT
