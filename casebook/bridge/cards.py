"""Seats, sides, suits and cards."""

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from casebook.language import Message

RANKS = dict(zip("23456789TJQKA", range(2, 15), strict=True))
TEN, JACK = RANKS["T"], RANKS["J"]


class _Numbered(IntEnum):
    """Numbered so as to index a tuple, yet North is no more spades than it is North-South."""

    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = int.__hash__


class Side(_Numbered):
    NS = 0
    EW = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)

    def worded(self, form: str) -> Message:
        return Message(f"side.{self.name}.{form or 'name'}")


class Seat(_Numbered):
    N = 0
    E = 1
    S = 2
    W = 3

    def after(self, turns: int = 1) -> "Seat":
        return SEATS[(self + turns) % 4]

    @property
    def partner(self) -> "Seat":
        return self.after(2)

    @property
    def side(self) -> Side:
        return _SIDES[self & 1]

    def worded(self, form: str) -> Message:
        return Message(f"seat.{self.name}.{form or 'name'}")


class Suit(_Numbered):
    S = 0
    H = 1
    D = 2
    C = 3

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"[self]

    def worded(self, form: str) -> Message | str:
        return self.symbol if form == "symbol" else Message(f"suit.{self.name}")


_SIDES = tuple(Side)
SEATS = tuple(Seat)
SUITS = tuple(Suit)


class Card(NamedTuple):
    suit: Suit
    rank: int

    @property
    def is_x(self) -> bool:
        """A small card as a diagram writes it. Ranks below 2 only tell one x from another."""
        return self.rank < RANKS["2"]

    @property
    def letter(self) -> str:
        return "x" if self.is_x else "23456789TJQKA"[self.rank - 2]

    @property
    def face(self) -> str:
        """The rank as a bridge book prints it."""
        return "10" if self.rank == TEN else self.letter

    def worded(self, form: str = "") -> str:
        return self.suit.symbol + self.face

    def __repr__(self) -> str:
        return self.suit.name + self.letter


Hand = frozenset[Card]
Lengths = tuple[int, ...]
"""A number for each suit."""
PACK = frozenset(Card(suit, rank) for suit in SUITS for rank in RANKS.values())


def holding(cards: Hand, suit: Suit | None) -> list[Card]:
    """The cards of one suit, from the top."""
    return [] if suit is None else list(by_suit(cards)[suit])


def count_above(card: Card, of_its_suit: Iterable[Card]) -> int:
    return len([other for other in of_its_suit if other > card])


@lru_cache(maxsize=1 << 14)
def by_suit(cards: Hand) -> tuple[tuple[Card, ...], ...]:
    """Spades, hearts, diamonds and clubs, each from the top."""
    suits: list[list[Card]] = [[], [], [], []]
    for card in cards:
        suits[card.suit].append(card)
    return tuple([tuple(sorted(held, reverse=True)) for held in suits])


@lru_cache(maxsize=1 << 14)
def tricks_against(cards: tuple[Card, ...], guards: tuple[Card, ...]) -> int:
    """How many cards of a suit win when led from the top into one hand's guards."""
    tricks, left = 0, list(guards)
    for card in cards:
        higher = [guard for guard in left if guard > card]
        if not higher:
            tricks += 1
        if left:
            left.remove((higher or left)[-1])
    return tricks
