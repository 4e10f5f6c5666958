"""These are the parts that the ladder and the ending of the circuit share."""
