"""This is the game as lines of text, for screen readers, Braille displays, dumb terminals and pipes."""
