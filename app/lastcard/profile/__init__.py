"""A profile is what belongs to one player: settings, registration, saved matches and statistics."""
