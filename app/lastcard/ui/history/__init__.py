"""The screens that look back: saved matches, statistics and the daily result."""
