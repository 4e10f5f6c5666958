"""Tunes, effects, and the process that plays them."""
