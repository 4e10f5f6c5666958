"""A puzzle is a position with one move that is clearly best."""
