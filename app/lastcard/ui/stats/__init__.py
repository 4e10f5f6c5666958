"""These are the parts of the statistics screen."""
