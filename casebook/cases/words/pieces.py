"""A statement cut into sentences, and those into pieces that the grammar can parse."""

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from lark import Lark, Tree, UnexpectedInput
from lark import Token as Leaf
from lark.lexer import Lexer

from casebook.cases.words.tidy import PLAYS, tidied
from casebook.cases.words.tokens import JOINS, Token

_LONGEST_CLAUSE = 20
_OPENERS = ("BEFORE", "AFTER", "COULD", "INSTEAD_OF")
_ANYWHERE = ("FIRST", "AT_END", "IN_DUMMY", "IN_HAND", "UNSURE")
_ENDS_A_CLAUSE = ("SUIT", "RANK", "CARD", "HIGH", "LOW", "DUMMY", "HAND", "CROSS", "OVER", "IT", "LOSER")


class Piece(NamedTuple):
    """One clause, with its condition if it has one. `join` is the word before it."""

    join: Token
    tokens: list[Token]
    text: str

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.tokens)

    @property
    def core(self) -> list[Token]:
        """What the grammar sees: less "I", and the words that place the clause among the others."""
        said = [token for token in self.tokens if token.kind not in _ANYWHERE]
        if not self.has("FINESSE"):
            said = [token for token in said if token.kind != "FROM"]
        while said and said[0].kind in ("ME", *_OPENERS):
            said = said[1:]
        if self.has("AFTER") and said and said[0].kind == "PAST" and said[0].value in PLAYS:
            # "Once I have drawn trumps" is still to come.
            said = [said[0].called(said[0].value, ""), *said[1:]]
        return said

    @property
    def tree(self) -> Tree[Leaf] | None:
        """Each leaf holds its place in `core`."""
        return _parse(tuple(token.kind for token in self.core))


class _Kinds(Lexer):
    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, kinds: Any) -> Iterator[Leaf]:  # type: ignore[override]
        return (Leaf(kind, str(place)) for place, kind in enumerate(kinds))


@cache
def _parser() -> Lark:
    return Lark(Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8"), lexer=_Kinds)


@lru_cache(maxsize=4096)
def _parse(kinds: tuple[str, ...]) -> Tree[Leaf] | None:
    try:
        return _parser().parse(kinds) if 0 < len(kinds) <= _LONGEST_CLAUSE else None
    except UnexpectedInput:
        return None


def sentences(text: str, found: list[Token]) -> Iterator[list[Piece]]:
    sentence, said = list[Piece](), list[Token]()
    join, start = Token("STOP", "", 0, 0), 0
    for token in [*tidied(found), Token("STOP", "", len(text), len(text))]:
        if token.kind not in JOINS:
            said.append(token)
            continue
        if any(each.kind != "UNSURE" for each in said):
            sentence += _run_together(Piece(join, said, ""), text, start, token.start)
            join = token
        elif join.kind == "COMMA" or token.kind in ("OTHERWISE", "BUT", "THEN"):
            join = token
        said, start = [], token.end
        if token.kind == "STOP" and sentence:
            yield sentence
            sentence = []


def _run_together(whole: Piece, text: str, start: int, end: int) -> list[Piece]:
    """The piece; or several, if it is clauses with nothing between them and each of them parses."""
    whole = whole._replace(text=text[start:end].strip())
    if whole.tree or len(whole.tokens) > 2 * _LONGEST_CLAUSE:
        return [whole]
    for at in range(1, len(whole.tokens)):
        cut = whole.tokens[at - 1].end
        first = Piece(whole.join, whole.tokens[:at], text[start:cut].strip())
        if _starts_a_clause(whole.tokens, at) and first.tree:
            rest = _run_together(
                Piece(Token("COMMA", "unspoken", cut, cut), whole.tokens[at:], ""), text, cut, end
            )
            return [first, *rest] if all(piece.tree for piece in rest) else [whole]
    return [whole]


def _starts_a_clause(said: list[Token], at: int) -> bool:
    before, kind = said[at - 1].kind, said[at].kind
    if kind == "ME":
        return True
    if before == "SUIT" and kind in ("FINESSE", "RUFF") and not said[at - 1].value.endswith("many"):
        # A spade finesse is one thing.
        return False
    return (
        before in _ENDS_A_CLAUSE
        and kind in (*PLAYS, "REST", "FOR", "NO_FINESSE")
        and kind not in ("WIN", "LOSE")
    )
