"""The point of a ruling: the cards on which it turns. It is found by experiment, as a director finds it."""
