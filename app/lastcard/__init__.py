"""Lastcard plays card games in a terminal. Every module is private: the commands are the interface."""

__version__ = "1.0.0"
