"""Laws 68 to 71 and their neighbours: a small function for each paragraph, returning steps as data."""

from casebook.laws.memory import remembering, rule
from casebook.laws.scoring import Scoring

__all__ = ["Scoring", "remembering", "rule"]
