"""Computers against each other, in bulk."""
