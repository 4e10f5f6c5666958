"""How a player's process talks to the server that started it."""
