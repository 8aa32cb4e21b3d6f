"""The rule book: what he believes, what binds him, and which cards are normal."""

# To import a module is to declare its rules. Between them these two import the rest.
from casebook.play.book import game, slips

__all__ = ["game", "slips"]
