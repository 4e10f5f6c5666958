"""This package starts a match, runs it, and chooses a move in it. Nothing here knows of a screen."""
