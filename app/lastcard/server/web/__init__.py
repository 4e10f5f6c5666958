"""This is the door for browsers. It needs the web extra."""
