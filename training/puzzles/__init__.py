"""Finds the puzzles that are shipped. Run `python -m training.puzzles`."""
