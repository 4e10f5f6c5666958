"""The expert, which guesses the hidden cards and plays each move out many times."""
