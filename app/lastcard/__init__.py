"""Lastcard plays card games in a terminal. Every module is private: the commands are the interface."""

__version__ = "3.0.0"
