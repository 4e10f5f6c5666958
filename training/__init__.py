"""Makes the evaluator's weights. Run `python -m training`."""
