"""Reading a whole statement. A clause is read only if every word in it is accounted for."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from casebook.bridge.cards import Suit
from casebook.bridge.notation import parse_strain
from casebook.cases.words.meanings.clause import Context
from casebook.cases.words.order import in_order, is_corrected
from casebook.cases.words.phrases import Phrase, spelt
from casebook.cases.words.pieces import Piece, sentences
from casebook.cases.words.sentence import Sentence
from casebook.cases.words.tidy import PLAYS
from casebook.cases.words.tokens import Token, tokens

LONGEST = 2000
_PADDING = (
    "STRAY",
    "CHAT",
    "IS",
    "WILL",
    "COULD",
    "APOLOGY",
    "CORRECTION",
    "ADJECTIVE",
    "MORE",
    "LEFT",
    "ALL",
)
_PERSONS = ("YOU", "THEY", "YOUR", "CLITIC", "OFF", "OUT", "HAVE", "AT_END", "THE", "MY", "OF", "ME")


@dataclass(frozen=True)
class Reading:
    """`steps` are phrases that `claim.line` takes; `unread` has the other pieces, as they were written."""

    steps: list[str]
    unread: list[str]


class Read(NamedTuple):
    """One piece of the text, and its meaning if it has one."""

    text: str
    phrases: list[Phrase] | None


def read_words(words: str, trump: str | Suit | None = None) -> Reading:
    """What a player said as he claimed, in English or Greek. `trump` is `S`, `H`, `D`, `C` or `NT`."""
    pieces = read(words, parse_strain(trump) if isinstance(trump, str) else trump)
    phrases = [phrase for piece in pieces for phrase in piece.phrases or ()]
    return Reading(spelt(phrases), [piece.text for piece in pieces if piece.phrases is None])


@lru_cache(maxsize=1024)
def read(words: str, trump: Suit | None) -> tuple[Read, ...]:
    text, rest = words[:LONGEST], words[LONGEST:]
    said = list(sentences(text, list(tokens(text))))
    if rest and said:
        # The clause that the limit cuts is not to be read by halves.
        rest = words[text.rfind(said[-1].pop().text) :]
    if is_corrected([piece for sentence in said for piece in sentence]):
        return (Read(words.strip(), None),)
    found = _read(said, trump)
    return (*found, Read(rest, None)) if rest.strip() else found


def _read(said: list[list[Piece]], trump: Suit | None) -> tuple[Read, ...]:
    context = Context(trump)
    meant = [Sentence(_without_apologies(sentence), context).read() for sentence in said]
    return tuple(Read(each.piece.text, each.phrases) for each in in_order(meant))


def _without_apologies(sentence: list[Piece]) -> list[Piece]:
    """For a statement in which they take nothing back."""
    pieces = [
        piece._replace(
            tokens=[token for token in piece.tokens if token.kind not in ("APOLOGY", "CORRECTION")]
        )
        for piece in sentence
    ]
    return [piece for piece in pieces if piece.tokens]


@lru_cache(maxsize=1024)
def read_step(step: str, trump: Suit | None) -> Read:
    """One step of a director's `line`, whole or not at all.

    A step is always a step, so its tense and person cannot matter. Released case files rely on that.
    """
    if not step.strip() or len(step) > LONGEST:
        return Read(step, None)
    for found, times in _readings(step):
        parts = _read(list(sentences(step, found)), trump)
        if all(part.phrases is not None for part in parts) and not _is_only_history(found, parts):
            return Read(step, [phrase for part in parts for phrase in part.phrases or ()] * times)
    return Read(step, None)


def _readings(step: str) -> Iterator[tuple[list[Token], int]]:
    """Its tokens as they stand, and then with more and more left out; and how often to take them."""
    yield list(tokens(step)), 1
    found = [_as_a_step(token) for token in tokens(step.upper())]
    for dropped in ((), _PADDING, (*_PADDING, *_PERSONS)):
        found = [token for token in found if token.kind not in dropped]
        yield found, 1
    numbers = [int(token.value) for token in found if token.kind == "NUMBER"]
    yield [token for token in found if token.kind != "NUMBER"], max(numbers, default=1)


def _is_only_history(found: list[Token], parts: tuple[Read, ...]) -> bool:
    return any(token.kind == "PAST" and token.value in PLAYS for token in found) and not any(
        part.phrases for part in parts
    )


def _as_a_step(token: Token) -> Token:
    if token.kind == "PAST" and token.value in PLAYS:
        return token.called(token.value, "")
    if token.kind == "PAST" and token.value == "DRAWN":
        return token.called("DRAW", "")
    return token.called("CARD") if token.kind == "CARD_OR_COUNT" else token
