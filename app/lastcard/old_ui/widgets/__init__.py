"""Widgets, and the functions that paint their parts."""
