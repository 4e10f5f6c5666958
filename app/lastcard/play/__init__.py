"""Starting a match, running it, and choosing a move in it. Nothing here knows of a screen."""
