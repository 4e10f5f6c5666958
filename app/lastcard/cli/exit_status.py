"""These are the statuses that commands exit with. docs/playing.md lists them for players."""

SUCCESS = 0
FAILURE = 1
USAGE = 2
CRASH = 70  # sysexits.h calls this an internal software error.

# A shell reports a program that a signal has ended as 128 plus the signal's number, and these follow suit.
INTERRUPTED = 130
BROKEN_PIPE = 141
