"""What every shedding game shares: cards, moves, events, a hand in play, a match, views and scoring."""
