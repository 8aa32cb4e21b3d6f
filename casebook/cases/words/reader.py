"""Reading a whole statement: where its clauses end, and what each condition governs."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from lark import Tree

from casebook.bridge.cards import Suit
from casebook.bridge.notation import parse_strain
from casebook.cases.words.clauses import Clause, Context, UnclearError, parse
from casebook.cases.words.phrases import Condition, Phrase, spelt
from casebook.cases.words.tokens import JOINS, VERBS, Token, tidied, tokens
from casebook.play import Verb

LONGEST = 2000
_ENDS_A_CLAUSE = ("SUIT", "RANK", "CARD", "HIGH", "LOW", "DUMMY", "HAND", "CROSS", "IT")
_ASIDES = ("FIRST", "BEFORE", "AT_END", "IN_DUMMY", "IN_HAND")
_CONDITIONAL = ("IF", "UNLESS")


@dataclass(frozen=True)
class Reading:
    """`steps` are phrases that `claim.line` takes; `unread` has the other pieces, as they were written."""

    steps: list[str]
    unread: list[str]


class Read(NamedTuple):
    """One piece of the text, and its meaning if it has one."""

    text: str
    phrases: list[Phrase] | None


class _Piece(NamedTuple):
    join: str
    tokens: list[Token]
    text: str

    @property
    def conditional(self) -> bool:
        return any(token.kind in _CONDITIONAL for token in self.tokens)


def read_words(words: str, trump: str | Suit | None = None) -> Reading:
    """What a player said as he claimed, in English or Greek. `trump` is `S`, `H`, `D`, `C` or `NT`."""
    pieces = read(words, parse_strain(trump) if isinstance(trump, str) else trump)
    phrases = [phrase for piece in pieces for phrase in piece.phrases or ()]
    return Reading(spelt(phrases), [piece.text for piece in pieces if piece.phrases is None])


@lru_cache(maxsize=1024)
def read(words: str, trump: Suit | None) -> tuple[Read, ...]:
    text, context = words[:LONGEST], Context(trump)
    sentences = list(_sentences(text))
    rest = words[LONGEST:]
    if rest and sentences:
        # The clause that the limit cuts is not to be read by halves.
        cut = sentences[-1].pop()
        rest = words[text.rfind(cut.text) :]
    found = [piece for sentence in sentences for piece in _Sentence(context).read(sentence)]
    return (*found, *[Read(rest, None)] * bool(rest.strip()))


@lru_cache(maxsize=1024)
def read_step(step: str, trump: Suit | None) -> Read:
    """One step of a director's `line`, whole or not at all.

    Released case files may have steps with a stray "you", "off" or "twice", which once counted for nothing.
    """
    found = list(tokens(step[:LONGEST].upper()))
    times = max((int(token.value) for token in found if token.kind == "NUMBER"), default=1)
    stray = ("YOU", "OFF", "OUT", "HAVE")
    for dropped in ((), stray, (*stray, "NUMBER")):
        spans = dict.fromkeys((token.start, token.end) for token in found if token.kind not in dropped)
        parts = read(" ".join(step.upper()[a:b] for a, b in spans) if dropped else step, trump)
        if step.strip() and len(step) <= LONGEST and all(part.phrases is not None for part in parts):
            phrases = [phrase for part in parts for phrase in part.phrases or ()]
            return Read(step, phrases * (times if "NUMBER" in dropped else 1))
    return Read(step, None)


def _sentences(text: str) -> Iterator[list[_Piece]]:
    found, sentence, join = list(tokens(text)), list[_Piece](), "STOP"
    piece, start = list[Token](), 0
    for token in [*tidied(found), Token("STOP", "", len(text), len(text))]:
        if token.kind not in JOINS:
            piece.append(token)
            continue
        if piece:
            sentence.append(_Piece(join, piece, text[start : token.start].strip()))
        if piece or join == "COMMA" or token.kind == "OTHERWISE":
            join = token.kind
        piece, start = [], token.end
        if token.kind == "STOP" and sentence:
            yield sentence
            sentence = []


class _Sentence:
    def __init__(self, context: Context) -> None:
        self.context, self.found = context, list[Read]()
        self.condition: Condition | None = None
        self.in_doubt = False
        """A condition was not read, so neither is what may hang on it."""
        self._only_cards, self._comes_later = True, False

    def read(self, pieces: list[_Piece]) -> list[Read]:
        for n, piece in enumerate(pieces):
            self.context.join = piece.join
            if piece.join == "OTHERWISE":
                self._otherwise()
            trailing = (
                0 < n == len(pieces) - 1 and piece.join == "COMMA" and piece.tokens[0].kind in _CONDITIONAL
            )
            try:
                self._add(piece, trailing)
            except UnclearError:
                self.found.append(Read(piece.text, None))
                self.context.rule, self.context.last = "", None
                if piece.conditional:
                    self.in_doubt = True
                    if trailing and len(self.found) > 1:
                        self.found[-2] = self.found[-2]._replace(phrases=None)
        return self.found

    def _otherwise(self) -> None:
        before = self.context.last and self.context.last.condition
        self.condition, self.in_doubt = before and before._replace(holds=not before.holds), not before

    def _add(self, piece: _Piece, trailing: bool) -> None:
        is_finesse = any(token.kind == "FINESSE" for token in piece.tokens)
        said = [
            token
            for token in piece.tokens
            if token.kind not in _ASIDES and (is_finesse or token.kind != "FROM")
        ]
        self.context.asides = asides = {token.kind for token in piece.tokens if token.kind in _ASIDES}
        trees = _clauses(said) if said else []
        clauses = [
            (part, tokens) for tree, tokens in trees for part in tree.children if isinstance(part, Tree)
        ]
        condition, phrases, rule = self.condition, list[Phrase](), ""
        for part, tokens_ in clauses:
            clause = Clause(part, tokens_, self.context)
            if clause.rule == "condition":
                condition = clause.condition()
                if part is clauses[0][0] and not (trailing and len(clauses) == 1):
                    self.condition, self.in_doubt = condition, False
                continue
            rule = clause.rule
            meant: list[Phrase] = getattr(clause, rule)()
            if rule == "ride" or (clause.rule == "discard" and meant and len(part.children) == 2):
                phrases, meant = self._on_the_last_card(phrases, meant), []
            phrases += meant
            self.context.rule, self.context.last = clause.rule, phrases[-1] if phrases else self.context.last
        if self.in_doubt or ("BEFORE" in asides and not phrases):
            raise UnclearError
        if trailing and len(clauses) == 1 and piece.conditional:
            before = self.found.pop()
            self.found.append(
                before._replace(phrases=before.phrases and _provided(before.phrases, condition))
            )
        counts = (rule, self.context.rule) == ("bare", "count") and phrases[0].verb is Verb.WINNERS
        shares_a_verb = (
            rule in ("good", "yours")
            and piece.join == "AND"
            and bool(phrases[0].what.rank or phrases[0].number)
        )
        if self._only_cards and piece.join != "THEN" and (counts or shares_a_verb):
            self._count_the_cards_too(Verb.LOSE if rule == "yours" else Verb.WINNERS)
        self._only_cards &= rule == "bare" and piece.join != "THEN"
        phrases = _provided(phrases, condition)
        self.context.last = phrases[-1] if phrases else self.context.last
        if "BEFORE" in asides and len(clauses) > 1:
            phrases = [*phrases[1:], phrases[0]]
        place = 0 if "FIRST" in asides and not condition else len(self.found) - self._comes_later
        self._comes_later = "BEFORE" in asides and len(clauses) == 1
        self.found.insert(place, Read(piece.text, phrases))

    def _on_the_last_card(self, phrases: list[Phrase], discards: list[Phrase]) -> list[Phrase]:
        """In "the ace, throwing a club" or "the jack, letting it run", the two clauses are one step."""
        earlier = phrases or (self.found and self.found[-1].phrases) or []
        if not earlier:
            raise UnclearError
        *before, last = earlier
        merged = [*before, *discards, *[last] * (last.verb is Verb.CASH)]
        if not phrases:
            self.found[-1] = self.found[-1]._replace(phrases=[])
        return merged

    def _count_the_cards_too(self, verb: Verb) -> None:
        """In "the ace of clubs and four spades" the ace is a trick counted, and not the first lead."""
        for n, (text, phrases) in enumerate(self.found):
            counted = phrases and [
                p._replace(verb=verb, number=1 if p.what.rank else p.number)
                if p.verb in (Verb.PLAY, Verb.WINNERS)
                else p
                for p in phrases
            ]
            self.found[n] = Read(text, counted)


def _provided(phrases: list[Phrase], condition: Condition | None) -> list[Phrase]:
    return [phrase._replace(condition=phrase.condition or condition) for phrase in phrases]


def _clauses(said: list[Token]) -> list[tuple[Tree, list[Token]]]:  # type: ignore[type-arg]
    """One clause, or several run together, each of the later ones starting with its verb."""
    if tree := parse(tuple(token.kind for token in said)):
        return [(tree, said)]
    for at, token in list(enumerate(said))[1:12]:
        if (
            token.kind in (*VERBS, "FINESSE", "HAVE", "REST", "DROP", "FOR")
            and said[at - 1].kind in _ENDS_A_CLAUSE
        ):
            with suppress(UnclearError):
                if first := parse(tuple(token.kind for token in said[:at])):
                    return [(first, said[:at]), *_clauses(said[at:])]
            break
    raise UnclearError
