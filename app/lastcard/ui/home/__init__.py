"""The front page and its tiles."""
