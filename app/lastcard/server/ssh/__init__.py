"""The door for SSH."""
