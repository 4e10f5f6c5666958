"""What the tests, the benchmarks and the recording script share. None of it is installed with the game."""
