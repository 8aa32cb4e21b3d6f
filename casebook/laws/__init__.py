"""Laws 68 to 71 and their neighbours: a small function for each paragraph, returning steps as data."""

from casebook.laws.director import rule
from casebook.laws.scoring import Scoring

__all__ = ["Scoring", "rule"]
