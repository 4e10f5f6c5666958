"""One module for each screen. A screen names no other: it asks the app, by an action or a message."""
