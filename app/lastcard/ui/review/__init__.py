"""These are the parts of the review screen."""
