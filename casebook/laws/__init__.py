"""Laws 68 to 71 and their neighbours: a small function for each paragraph, returning steps as data."""

from casebook.laws.director import Scoring, rule

__all__ = ["Scoring", "rule"]
