"""Cards, moves, rules and scoring. Standard library only."""
