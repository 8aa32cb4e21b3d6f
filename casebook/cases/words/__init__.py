"""The player's words: from text to tokens, to pieces, to phrases, to steps that fit the cards."""

from casebook.cases.words.reader import Reading, read_words

__all__ = ["Reading", "read_words"]
