"""Modal screens, each of which asks or says one thing."""
