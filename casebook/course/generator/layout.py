"""An ending of any length, built round its key suits: all the other tricks are plain winners.

South is the claimer. A suit is written as its holders from the top: with "SESN", South has the first
and third cards, East the second and North the lowest.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from casebook import play
from casebook.bridge.cards import RANKS, SEATS, SUITS, TEN, Card, Hand, Seat, Side, Suit, holding
from casebook.bridge.position import Position

_FILLINGS = 8


class NoRoomError(Exception):
    """The cards do not fit, or do not make the question that was wanted."""


class Key(NamedTuple):
    holders: str
    tricks: int
    """As the claimer counts them."""
    small: bool = False
    """Every card is below the ten."""


class Ending(NamedTuple):
    position: Position
    suits: list[Suit]
    """Those of the keys, in their order."""
    winners: dict[Suit, int]
    """As the claimer counts them."""

    def cards(self, seats: str, key: int) -> list[Card]:
        hands = self.position.hands
        return holding(frozenset().union(*(hands[Seat[seat]] for seat in seats)), self.suits[key])


def require(condition: object) -> None:
    if not condition:
        raise NoRoomError


def mixed(rng: Random, holders: str) -> str:
    return "".join(rng.sample(holders, len(holders)))


def build(
    rng: Random,
    size: int,
    keys: Sequence[Key],
    *,
    trumps: bool = False,
    leader: str = "SN",
    owners: str = "SN",
    follows: str = "",
    conceded: int = 0,
    longest: int = 4,
) -> Ending:
    """The first key may be `trumps`. `owners` hold the plain winners, to all of which `follows` follows."""
    suits = rng.sample(SUITS, 4)
    rows = {suit: key.holders for suit, key in zip(suits, keys, strict=False)}
    count = {suit: key.tricks for suit, key in zip(suits, keys, strict=False)}
    room = {seat.name: size - "".join(rows.values()).count(seat.name) for seat in SEATS}
    plain = size - conceded - sum(count.values())
    require(plain >= 0 and min(room.values()) >= 0)
    tops = _winners(rng, suits[len(keys) :], plain, owners, room, longest)
    count |= {suit: len(row) for suit, row in tops.items()}
    fillings = (rows | _small_cards(rng, tops, room, follows) for _ in range(_FILLINGS))
    # The fewer odd cards the earlier tricks must account for, the fewer show-outs they need.
    rows = min(fillings, key=lambda rows: sum((13 - len(row)) % 4 for row in rows.values()))
    small = [suit for suit, key in zip(suits, keys, strict=False) if key.small]
    position = Position(_hands(rng, rows, small), suits[0] if trumps else None, Seat[rng.choice(leader)])
    return Ending(position, suits[: len(keys)], {suit: count[suit] for suit in SUITS if count[suit]})


def _hands(rng: Random, rows: dict[Suit, str], small: list[Suit]) -> tuple[Hand, ...]:
    hands: list[set[Card]] = [set() for _ in SEATS]
    for suit, row in rows.items():
        for seat, rank in zip(row, _ranks(rng, len(row), suit in small), strict=True):
            hands[Seat[seat]].add(Card(suit, rank))
    return tuple(map(frozenset, hands))


def double_dummy(position: Position) -> int:
    return play.double_dummy(position, Seat.S)


def adds_up(ending: Ending) -> bool:
    """Has he the entries for his count, if the opponents' cards in the key suits are no trouble?"""
    position = ending.position
    hands = tuple(
        frozenset(
            card._replace(rank=card.rank + 13) if seat.side is Side.NS and card.suit in ending.suits else card
            for card in position.hands[seat]
        )
        for seat in SEATS
    )
    leader = position.leader if position.leader.side is Side.NS else Seat.S
    return double_dummy(Position(hands, position.trump, leader)) >= sum(ending.winners.values())


def _winners(
    rng: Random, suits: list[Suit], n: int, owners: str, room: dict[str, int], longest: int
) -> dict[Suit, str]:
    """One hand has all of a suit's winners, so that no suit can block."""
    owner = {suit: rng.choice(owners) for suit in suits}
    tops = dict.fromkeys(suits, "")
    for _ in range(n):
        open_suits = [suit for suit in suits if room[owner[suit]] and len(tops[suit]) < longest]
        require(open_suits)
        # Winners in few suits are quick to count, for the candidate and for the search.
        suit = rng.choices(open_suits, [1 + 4 * len(tops[suit]) for suit in open_suits])[0]
        tops[suit] += owner[suit]
        room[owner[suit]] -= 1
    return tops


def _small_cards(rng: Random, tops: dict[Suit, str], room: dict[str, int], follows: str) -> dict[Suit, str]:
    low = dict.fromkeys(tops, "")
    for seat, spare in room.items():
        # The claiming side's small cards go opposite its winners, as entries.
        rounds = [
            (n, rng.random(), suit) for suit, row in tops.items() for n, top in enumerate(row) if top != seat
        ]
        under = [suit for *_, suit in sorted(rounds)] if seat in "NS" + follows else []
        others = [suit for suit, row in tops.items() if seat not in row] or list(tops)
        for suit in (under + rng.choices(others, k=spare))[:spare]:
            low[suit] += seat
    # The claiming side's are the lowest, or they might be winners that he did not count.
    return {
        suit: tops[suit] + "".join(sorted(mixed(rng, row), key=lambda seat: seat in "NS"))
        for suit, row in low.items()
    }


def _ranks(rng: Random, n: int, small: bool) -> list[int]:
    """From the top. Honours are the likeliest to be left."""
    ranks = [rank for rank in RANKS.values() if rank < TEN or not small]
    require(n <= len(ranks))
    return sorted(sorted(ranks, key=lambda rank: rng.random() - 0.1 * max(0, rank - TEN))[:n], reverse=True)
