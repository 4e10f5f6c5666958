"""What a terminal is sent as a screen opens, or as it shrinks."""
