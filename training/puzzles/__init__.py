"""This package finds the puzzles that are shipped. Run `python -m training.puzzles`."""
