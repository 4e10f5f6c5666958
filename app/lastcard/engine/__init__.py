"""The engine is what the games share: cards, moves, events, a hand in play, a match, views and scoring."""
