"""A puzzle is a position with a line of moves that are clearly best."""
