"""The drivers, and the path of a key or a click to the app. Only this package uses Textual's private parts."""
