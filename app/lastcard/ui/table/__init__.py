"""The widgets and words of the card table, which the screens for playing and replaying share."""
