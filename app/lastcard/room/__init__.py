"""Both ends of a card room share these: the protocol, and the client that a player's process uses."""
