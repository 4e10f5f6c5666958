"""The arena plays computers against each other, in bulk."""
