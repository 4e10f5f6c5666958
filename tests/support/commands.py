"""Runs a command of the game inside the test's own process."""

from lastcard.cli import main


def run(capsys, *args):
    """Run a command, and return its status, stdout and stderr."""
    status = main([str(arg) for arg in args])
    return status, *capsys.readouterr()
