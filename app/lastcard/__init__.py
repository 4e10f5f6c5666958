"""Lastcard plays card games in a terminal. Every module is private: the commands are the interface."""

__version__ = "2.0.0"
