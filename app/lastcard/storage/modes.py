"""A mode says how a match was begun. One that was begun from the parameters screen has none.

A match with a mode takes the mouse without registration. It is brisk and unverified until the player chooses otherwise.
"""

QUICK = "quick"
LESSON = "lesson"
CIRCUIT = "circuit"
DAILY = "daily"
"""A registered player's daily match has no mode, and follows their parameters."""
MODES = (QUICK, LESSON, CIRCUIT, DAILY)
PUZZLE = "puzzle"
"""A puzzle is played in the same way, but is never saved as a match."""
