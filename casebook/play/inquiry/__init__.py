"""The questions that the Laws may ask, and the line to show."""
