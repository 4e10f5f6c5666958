"""A computer player is given a view, and returns a move."""
