"""Runs a match: seats, pacing and updates. Knows no screen and no file."""
