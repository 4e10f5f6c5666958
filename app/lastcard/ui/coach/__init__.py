"""The coach's screens: the review, and the sets of puzzles."""
