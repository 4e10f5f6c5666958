"""The card room lets players in over SSH, runs a process for each, and holds the tables that they share."""
