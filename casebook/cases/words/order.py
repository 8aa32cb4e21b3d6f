"""The order in which he means to play, and how far doubt about one piece reaches."""

from casebook.cases.words.pieces import Piece
from casebook.cases.words.sentence import Meant
from casebook.play import Verb

_TAKES_TRICKS = (Verb.SET_UP, Verb.TECHNIQUE)
"""Plays of several tricks that he does not spell out."""


def is_corrected(pieces: list[Piece]) -> bool:
    """Does he take something back? Nobody can then tell how much of it."""
    for at, piece in enumerate(pieces[1:], 1):
        says_no = [token.kind for token in piece.tokens] == ["NOT"]
        goes_on = at + 1 < len(pieces) or piece.tokens[-1].kind != "APOLOGY"
        if says_no or piece.has("CORRECTION") or (piece.has("APOLOGY") and goes_on):
            return True
    inside = pieces[0].tokens[1:-1] if pieces else []
    return any(token.kind in ("CORRECTION", "APOLOGY") for token in inside)


def _is_played(meant: Meant) -> bool:
    return any(phrase.is_played for phrase in meant.phrases or ())


def in_order(sentences: list[list[Meant]]) -> list[Meant]:
    """A piece whose place cannot be told is left unread."""
    found, later = list[Meant](), list[Meant]()
    for sentence in sentences:
        for meant in _subordinated(sentence):
            if meant.piece.has("AT_END") and _is_played(meant):
                later.append(meant)
            elif meant.piece.has("FIRST") and not meant.piece.has("AFTER") and any(map(_is_played, found)):
                _put_first(meant, found)
            else:
                found.append(meant)
    if len(later) > 1 or not any(map(_is_played, found)):
        # To say "later" is not to say what comes first.
        for meant in later:
            meant.phrases = None
    return _tainted(found, later)


def _put_first(meant: Meant, found: list[Meant]) -> None:
    is_plain = meant.piece.join.kind == "BUT" or len([each for each in found if _is_played(each)]) == 1
    if is_plain and meant.rule != "bare":
        found.insert(0, meant)
    else:
        meant.phrases = None
        found.append(meant)


def _subordinated(sentence: list[Meant]) -> list[Meant]:
    """With each clause that starts "before" or "after" in its place."""
    found = list(sentence)
    for at, meant in enumerate(sentence):
        opens, closes = at == 0 or meant.piece.join.kind != "COMMA", at + 1 == len(sentence)
        if meant.piece.has("BEFORE") and meant.phrases is not None and (opens or not closes):
            if opens and at + 2 == len(sentence):
                found[at : at + 2] = sentence[at + 1], meant
            else:
                meant.phrases = None
        elif meant.piece.has("AFTER") and meant.phrases is not None and (closes or not opens):
            if closes and not opens:
                found[at - 1 : at + 1] = meant, sentence[at - 1]
            else:
                meant.phrases = None
    return found


def _tainted(found: list[Meant], later: list[Meant]) -> list[Meant]:
    """What he plays after something unknown has no known place, and "or", "if" or "but" may reach back."""
    ordered, in_doubt = _before_the_closing(found, later), False
    for at, meant in enumerate(ordered):
        if meant.phrases is None:
            _reach_back(meant, ordered[:at])
        if in_doubt and any(phrase.has_a_place for phrase in meant.phrases or ()):
            meant.phrases = None
        if meant.phrases is None:
            in_doubt = True
        elif any(phrase.verb in _TAKES_TRICKS for phrase in meant.phrases):
            for each in filter(_is_played, ordered[at + 1 :]):
                each.phrases = None
    return ordered


def _before_the_closing(found: list[Meant], later: list[Meant]) -> list[Meant]:
    """What he leaves for later comes after his last play, and before "the rest are good"."""
    plays = [at for at, meant in enumerate(found) if _is_played(meant)]
    end = plays[-1] + 1 if plays else 0
    return [*found[:end], *later, *found[end:]]


def _reach_back(unread: Meant, earlier: list[Meant]) -> None:
    piece, opener = unread.piece, unread.piece.tokens[0].kind
    qualifies = opener in ("IF", "UNLESS", "EXCEPT", "INSTEAD_OF") and piece.join.kind == "COMMA"
    if piece.has("FIRST", "BEFORE", "AFTER"):
        for meant in filter(_is_played, earlier):
            meant.phrases = None
    elif earlier and (qualifies or opener == "OR" or piece.join.kind == "BUT"):
        earlier[-1].phrases = None
