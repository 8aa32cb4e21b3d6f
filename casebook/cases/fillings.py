"""The ways to give a rank to each x, and cards to a defender whose hand is short."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import permutations, product
from typing import NamedTuple

from casebook.bridge.cards import PACK, SEATS, SUITS, TEN, Card, Hand, Lengths, Seat, Suit, holding
from casebook.language import CaseError

Distribution = tuple[Lengths, ...]
"""What each seat is given."""
Order = tuple[Seat, ...]
"""Whose small cards are lowest, and so on up."""
_MOST_PLACINGS = 64


class Filling(NamedTuple):
    hands: tuple[Hand, ...]
    ranks: Mapping[Card, Card]
    """What each written card has become."""
    added: Hand
    """The cards that fill the gaps."""


@dataclass(frozen=True)
class Blanks:
    """An ending as it was written, with what else is known of the missing cards."""

    hands: tuple[Hand, ...]
    trump: Suit | None
    claimer: Seat
    gone: Hand
    voids: frozenset[tuple[Seat, Suit]]
    spoken_of: Hand
    """Cards that the statement names. No x is one of them."""
    found: Hand
    """Cards that the facts name. They may be the program's own names for x's."""

    @cached_property
    def gaps(self) -> dict[Seat, int]:
        size = max(map(len, self.hands))
        return {seat: size - len(self.hands[seat]) for seat in SEATS if len(self.hands[seat]) < size}

    @cached_property
    def xs(self) -> Hand:
        return frozenset(card for hand in self.hands for card in hand if card.is_x)

    @cached_property
    def named(self) -> Hand:
        return frozenset().union(*self.hands) - self.xs

    @cached_property
    def _x_ranks(self) -> Hand:
        free, ranks = PACK - self.named - self.gone - self.spoken_of, []
        for suit in SUITS:
            wanted = len(holding(self.xs, suit))
            lowest = min(holding(self.named, suit), default=Card(suit, 15))
            room = [card for card in holding(free, suit)[::-1] if card < lowest or card.rank < TEN]
            if len(room) < wanted:
                raise CaseError("cards.too_many_xs", suit=suit, n=wanted, room=len(room))
            ranks += room[:wanted]
        return frozenset(ranks)

    @cached_property
    def crowded(self) -> Hand:
        """Named cards so low that the pack has too few below them for the x's."""
        return frozenset(c for c in self.named if any(x > c for x in holding(self._x_ranks, c.suit)))

    @cached_property
    def _known_out(self) -> list[Card]:
        """Cards that the case speaks of and no hand shows: they must be among the missing ones."""
        out = (self.spoken_of | self.found) - self.named - self.gone - self._x_ranks
        return sorted(out) if self.gaps else []

    @cached_property
    def _free(self) -> Hand:
        return (PACK - self.named - self.gone - self._x_ranks).difference(self._known_out)

    @cached_property
    def _orders(self) -> list[Order]:
        """Each side's x's below the other's, with either partner's the lower."""
        ours, theirs = (list(permutations([s, s.partner])) for s in (self.claimer, self.claimer.after()))
        return [order for a, b in product(ours, theirs) for order in ((*a, *b), (*b, *a))]

    def plain(self) -> Iterator[Filling]:
        """Fillings to show: low cards, evenly spread, and as few trumps as may be."""
        if not self._layouts:
            raise CaseError("cards.no_filling", seats=list(self.gaps))
        return (self._fill(*layout, [self._orders[0]] * 4) for layout in self._layouts)

    def telling(self) -> Iterator[Filling]:
        """Those that must agree for a ruling to stand. The most lopsided come early."""
        first, worst, best = self._layouts[0], *([order] * 4 for order in self._orders[:2])
        for order in self._orders:
            yield self._fill(*first, [order] * 4)
            yield self._fill(*first, [order] * 4, below=True)
        for layout in [first, *sorted(self._layouts[1:], key=lambda layout: -_spread(layout[1]))]:
            yield self._fill(*layout, worst)
            for high in permutations(self.gaps):
                yield self._fill(*layout, worst, high=high)
            if self.xs:
                yield self._fill(*layout, best, below=True)

    def further(self) -> Iterator[Filling]:
        """The x's of one suit in every order of the seats, with the other suits at either extreme."""
        for order, suit, rest in product(permutations(SEATS), SUITS, self._orders[:2]):
            yield self._fill(*self._layouts[0], [order if each is suit else rest for each in SUITS])

    @cached_property
    def _layouts(self) -> list[tuple[tuple[Seat, ...], Distribution]]:
        """Who has each card known to be out, and how long his suits are."""
        if len(self.gaps) ** len(self._known_out) > _MOST_PLACINGS:
            raise CaseError("cards.place_them", cards=self._known_out)
        room, layouts = tuple(len(holding(self._free, suit)) for suit in SUITS), []
        for holders in product(self.gaps, repeat=len(self._known_out)):
            gaps = tuple(self.gaps.get(seat, 0) - holders.count(seat) for seat in SEATS)
            placed = {(seat, card.suit) for seat, card in zip(holders, self._known_out, strict=True)}
            if min(gaps) >= 0 and not placed & self.voids:
                layouts += [(holders, shape) for shape in _shapes(gaps, room, self.voids, self.trump)]
        return layouts

    def _fill(
        self,
        holders: Sequence[Seat],
        shape: Distribution,
        orders: Sequence[Order],
        high: Sequence[Seat] = (),
        below: bool = False,
    ) -> Filling:
        """Gaps take low cards, or the highest for the seats in `high`.

        With `below`, x's go under a crowded card, and the missing cards under the x's.
        """
        ranks = {card: card for card in self.named}
        added = dict(zip(self._known_out, holders, strict=True))
        for suit, order in zip(SUITS, orders, strict=True):
            free = holding(self._free, suit)
            wanted = [seat for seat in high or order for _ in range(shape[seat][suit])]
            if high:
                added |= zip(free, wanted, strict=False)
                wanted = []
            small = [(seat, x) for seat in order for x in holding(self.hands[seat] & self.xs, suit)[::-1]]
            crowded = holding(self.crowded, suit)[::-1] if below else []
            pool = sorted([*holding(self._x_ranks, suit), *crowded])
            if below and wanted and small and free[-len(wanted)] < self._lowest_above(suit):
                # The missing cards may be the smallest of all.
                pool = sorted([*pool, *free[-len(wanted) :]])
                added |= zip(pool, wanted, strict=False)
                pool = pool[len(wanted) :]
            else:
                added |= zip(free[::-1], wanted, strict=False)
            ranks |= zip([*(x for _, x in small), *crowded], pool, strict=True)
        return Filling(
            tuple(self._filled_hand(seat, ranks, added) for seat in SEATS), ranks, frozenset(added)
        )

    def _filled_hand(self, seat: Seat, ranks: Mapping[Card, Card], added: Mapping[Card, Seat]) -> Hand:
        written = [ranks[card] for card in self.hands[seat]]
        return frozenset(written + [card for card, holder in added.items() if holder is seat])

    def _lowest_above(self, suit: Suit) -> Card:
        return min(holding(self.named - self.crowded, suit), default=Card(suit, 15))


def _spread(shape: Distribution) -> int:
    return sum(length * length for lengths in shape for length in lengths)


@lru_cache(maxsize=16)
def _shapes(
    gaps: tuple[int, ...], room: Lengths, voids: frozenset[tuple[Seat, Suit]], trump: Suit | None
) -> list[Distribution]:
    shapes: list[Distribution] = [()]
    for seat in SEATS:
        shapes = [
            (*shape, lengths)
            for shape in shapes
            for lengths in _splits(
                gaps[seat],
                tuple(0 if (seat, s) in voids else room[s] - sum(each[s] for each in shape) for s in SUITS),
            )
        ]
    return sorted(shapes, key=lambda s: (0 if trump is None else sum(each[trump] for each in s), _spread(s)))


def _splits(cards: int, room: Lengths) -> list[Lengths]:
    if not room:
        return [()]
    fewest, most = max(0, cards - sum(room[1:])), min(cards, room[0])
    return [(n, *rest) for n in range(fewest, most + 1) for rest in _splits(cards - n, room[1:])]
