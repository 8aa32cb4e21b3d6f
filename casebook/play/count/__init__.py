"""Counting tricks, by the compiled module. `rust/src/question.rs` reads what is written here."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from struct import Struct
from typing import NamedTuple

from casebook.bridge.cards import SEATS, SUITS, Card, Hand, Lengths, Seat, Suit
from casebook.bridge.position import Position
from casebook.play.budget import Budget
from casebook.play.count import module

_COST_OF_A_CALL = 200
_NO_TRUMPS = 4
_LIMITS, _COUNTER, _TRICK, _MOST, _FOUND = (Struct(f"<{words}I") for words in (4, 11, 6, 16, 3))
_NOTHING_UNSEEN = bytes(80)


class Technique(IntEnum):
    PLAIN = 0
    """Cashing, ruffing, drawing trumps, knocking out a high card, and a finesse that is already marked."""
    FORESIGHT = 1
    """Also a safety play, which waits for a show-out to mark the finesse, and unblocking spot cards."""
    FULL = 2
    """Also unblocks, squeezes and endplays."""


class Method(NamedTuple):
    """Who counts, and how."""

    seat: Seat
    unseen: tuple[Seat, ...] = ()
    technique: Technique = Technique.FULL
    trusts_partner: bool = False
    throws_to_ruff: bool = False


class Unseen(NamedTuple):
    """The hidden hands, each of which may hold any card of the `pool` that its length allows."""

    pool: Hand
    most: tuple[Lengths, ...]
    """For each seat."""
    placed: tuple[Hand | None, ...]
    """For each seat, the cards that it is taken to hold as well; None for a hand in view."""


class Best(NamedTuple):
    tricks: int
    cards: list[Card]


class Counter:
    """Answers for one claim. What they cost depends on the order of `suits`, and not on their names."""

    def __init__(self, trump: Suit | None, budget: Budget, suits: tuple[Suit, ...] = SUITS) -> None:
        self._trump, self._budget, self._suits = trump, budget, suits

    def sure(
        self,
        method: Method,
        position: Position,
        unseen: Unseen,
        cards: Sequence[Card],
        tricks: range,
        guess: int,
    ) -> Best | None:
        """The most of those `tricks` that he can force: with one of the cards, if any are given."""
        return self._best("count", self._written(method, position, unseen), cards, tricks, guess)

    def considered(
        self, method: Method, position: Position, unseen: Unseen, cards: Sequence[Card]
    ) -> list[Card]:
        """Those that his technique so much as looks at."""
        best = self._best("considered", self._written(method, position, unseen), cards, range(1), 0)
        return best.cards if best else []

    def solved(
        self, seat: Seat, position: Position, cards: Sequence[Card], tricks: range, guess: int
    ) -> Best | None:
        """The same as `sure` for the side in turn, with every card in view. `seat` is the claimer's."""
        return self._best("solve", self._written(Method(seat), position, None), cards, tricks, guess)

    def _written(self, method: Method, position: Position, unseen: Unseen | None) -> bytes:
        hands, trick = position.hands, [32 * card.suit + card.rank for card in position.trick]
        if unseen is not None:
            hands = tuple(
                [
                    hand if placed is None else placed
                    for hand, placed in zip(hands, unseen.placed, strict=True)
                ]
            )
        return b"".join(
            [
                _method(method, self._trump, self._suits),
                _TRICK.pack(position.leader, position.tricks_left, len(trick), *(*trick, 0, 0, 0)[:3]),
                *map(_hand, hands),
                _NOTHING_UNSEEN if unseen is None else _hand(unseen.pool) + _most(unseen.most),
            ]
        )

    def _best(
        self, function: str, written: bytes, cards: Sequence[Card], tricks: range, guess: int
    ) -> Best | None:
        if not tricks:
            return None
        floor, cap = tricks[0], tricks[-1]
        guess, asked = min(max(guess, floor), cap), _hand(frozenset(cards)) + written
        finished = False
        while not finished:
            # The work goes in slices, between which the budget may end it or the user stop it.
            limits = _LIMITS.pack(self._budget.slice, floor, guess, cap)
            answer = module.ask(function, self, limits + asked)
            finished, nodes, found = _FOUND.unpack_from(answer)
            self._budget.spend(nodes + _COST_OF_A_CALL)
        if found < floor:
            return None
        chosen = int.from_bytes(answer[_FOUND.size :], "little")
        return Best(found, [card for card in cards if chosen >> (32 * card.suit + card.rank) & 1])


@lru_cache(maxsize=1 << 14)
def _hand(cards: Hand) -> bytes:
    return sum([1 << (32 * card.suit + card.rank) for card in cards]).to_bytes(16, "little")


@lru_cache(maxsize=1 << 12)
def _most(most: tuple[Lengths, ...]) -> bytes:
    return _MOST.pack(*[n for lengths in most for n in lengths])


@lru_cache(maxsize=1 << 10)
def _method(method: Method, trump: Suit | None, suits: tuple[Suit, ...]) -> bytes:
    seat, unseen, technique, trusts_partner, throws_to_ruff = method
    hidden = sum(1 << each for each in SEATS if each in unseen)
    declarer = seat.partner not in unseen
    strain = _NO_TRUMPS if trump is None else trump
    return _COUNTER.pack(technique, trusts_partner, throws_to_ruff, seat, declarer, hidden, strain, *suits)


class Solver:
    """Double dummy: what the side of `seat` would take if everyone saw every card."""

    def __init__(self, seat: Seat, counter: Counter) -> None:
        self._seat, self._counter = seat, counter

    def _is_ours(self, position: Position) -> bool:
        return position.turn.side is self._seat.side

    def makes(self, position: Position, tricks: int) -> bool:
        left = position.tricks_left
        if not 0 < tricks <= left:
            return tricks <= 0
        enough = tricks if self._is_ours(position) else left - tricks + 1
        found = self._counter.solved(self._seat, position, (), range(enough, enough + 1), enough)
        return (found is not None) is self._is_ours(position)

    def tricks(self, position: Position, guess: int = 13) -> int:
        left = position.tricks_left
        if not left:
            return 0
        return self.best(position, (), guess).tricks

    def best(self, position: Position, cards: Sequence[Card], guess: int) -> Best:
        """The best of those cards for the player in turn, and the tricks that our side then takes."""
        left, ours = position.tricks_left, self._is_ours(position)
        found = self._counter.solved(
            self._seat, position, cards, range(left + 1), guess if ours else left - guess
        )
        assert found is not None
        return found if ours else found._replace(tricks=left - found.tricks)

    def defeating(self, position: Position, cards: Sequence[Card], tricks: int) -> list[Card]:
        """The best of an opponent's cards, if they hold our side to fewer than that."""
        left = position.tricks_left
        enough = max(0, left - tricks + 1)
        found = self._counter.solved(self._seat, position, cards, range(enough, left + 1), enough)
        return found.cards if found else []

    def reaching(self, position: Position, cards: Sequence[Card], tricks: int) -> list[Card]:
        """The cards after which our side takes that many."""
        left = position.tricks_left
        if not 0 < tricks <= left:
            return list(cards) if tricks <= 0 else []
        enough = tricks if self._is_ours(position) else left - tricks + 1
        found = self._counter.solved(self._seat, position, cards, range(enough, enough + 1), enough)
        chosen = found.cards if found else []
        return chosen if self._is_ours(position) else [card for card in cards if card not in chosen]


def double_dummy(position: Position, seat: Seat) -> int:
    """The tricks of that seat's side."""
    return Solver(seat, Counter(position.trump, Budget())).tricks(position)
