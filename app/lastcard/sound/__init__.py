"""This package holds the tunes, the effects, and the process that plays them."""
