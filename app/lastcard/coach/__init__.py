"""Hints and reviews: what the better move was, and why."""
