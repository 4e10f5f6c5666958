"""The one model of the table. A `TableSession` takes commands and gives a `TableState`, for either front end."""
