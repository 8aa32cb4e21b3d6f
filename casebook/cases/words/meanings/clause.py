"""One parsed clause, and the cards, suits and numbers that it names."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from lark import Token as Leaf
from lark import Tree

from casebook.bridge.cards import RANKS, Suit
from casebook.cases.words.phrases import Phrase, Thing
from casebook.cases.words.tokens import Token

_NOUNS = ("LAST", "GROUP", "HONOURS", "ROUND", "LOSER", "TRICK", "WINNER")


class UnclearError(Exception):
    """The words parse, but do not say enough, or could mean two things."""


class Named(NamedTuple):
    """A card, or an amount of a suit or of tricks."""

    thing: Thing
    number: int | None = None
    plural: bool | None = None
    noun: str = ""
    each: int | None = None


@dataclass
class Context:
    """What earlier clauses leave for "the king", "they" and a clause with no verb to refer to."""

    trump: Suit | None
    card: Thing = Thing()  # noqa: RUF009 - a tuple is immutable
    suit: Suit | None = None
    rule: str = ""
    join: str = "STOP"
    last: Phrase | None = None
    asides: Collection[str] = ()
    has_won: bool = False
    """He has spoken of winning a trick, and named no card for it."""


class Clause:
    def __init__(self, tree: Tree[Leaf], tokens: list[Token], context: Context) -> None:
        self.rule, self.context, self._tokens = str(tree.data), context, tokens
        """`rule` is how the clause is taken in the end, which the next one may borrow."""
        self.own = [tokens[int(child)] for child in tree.children if isinstance(child, Leaf)]
        self.groups = [self._named(child) for child in tree.children if isinstance(child, Tree)]

    @property
    def things(self) -> list[Named]:
        return self.groups[0] if self.groups else []

    def value(self, kind: str) -> str | None:
        return _value(kind, self.own)

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.own)

    @property
    def number(self) -> int | None:
        return None if (number := self.value("NUMBER")) is None else int(number)

    @property
    def suit(self) -> Named:
        """The suit that stands outside its groups."""
        return self._suit(self.own)

    def _suit(self, tokens: list[Token]) -> Named:
        name, _, form = (_value("SUIT", tokens) or "").partition(" ")
        if not name:
            return Named(Thing())
        if name == "trumps" and self.context.trump is None and self.rule != "draw":
            raise UnclearError
        self.context.suit = suit = self.context.trump if name == "trumps" else Suit[name]
        return Named(Thing(suit), plural={"one": False, "many": True}.get(form))

    def _named(self, tree: Tree[Leaf]) -> list[Named]:
        tokens = [self._tokens[int(leaf)] for leaf in tree.scan_values(lambda _: True)]
        suit = self._suit(tokens)
        cards = [Thing(Suit[t.value[0]], RANKS[t.value[1]]) for t in tokens if t.kind == "CARD"]
        cards += [suit.thing._replace(rank=RANKS[t.value]) for t in tokens if t.kind == "RANK"]
        return self._cards(cards) if cards else [_amount(suit, tokens)]

    def _cards(self, cards: list[Thing]) -> list[Named]:
        """A rank alone is of the suit of the card before it."""
        before = self.context.card
        if cards[0].suit is None and cards[0].rank != before.rank and self.rule not in ("ruff", "finesse"):
            cards = [card._replace(suit=before.suit) for card in cards]
        self.context.card, self.context.suit = cards[-1], cards[-1].suit
        return [Named(card, 1, False) for card in cards]


def _value(kind: str, tokens: list[Token]) -> str | None:
    return next((token.value for token in tokens if token.kind == kind), None)


def _amount(suit: Named, tokens: list[Token]) -> Named:
    kinds, number = [token.kind for token in tokens], _value("NUMBER", tokens)
    noun = next((kind for kind in _NOUNS if kind in kinds), "")
    if {"MORE", "IT", "THEY", "REST"}.intersection(kinds) and suit.thing == Thing() and noun in ("", "TRICK"):
        noun = "LAST"
    # "The red aces" are not all of them.
    each = _value("HONOURS", tokens) if number or noun == "HONOURS" else None
    if number is None and "LAST" in kinds:
        number = "1"
    return suit._replace(
        number=int(number) if number else None, noun=noun, each=RANKS[each] if each else None
    )
