"""These widgets show the people of a card room: who is here, how they stand, and what they type."""
