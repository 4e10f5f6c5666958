"""The help screen and its words."""
