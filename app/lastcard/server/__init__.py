"""The SSH front door, a process for each player, and the tables that they share."""
