"""A player's picture of the two hands that he cannot see, and the rules on what he notices."""

from functools import lru_cache
from typing import NamedTuple

from casebook.bridge.cards import (
    PACK,
    SEATS,
    SUITS,
    Card,
    Hand,
    Lengths,
    Seat,
    Suit,
    by_suit,
    count_above,
    holding,
)
from casebook.play.book.beliefs import Breaks, Seen, Split
from casebook.play.book.rule import Book, Effect, Example, Setting, rule
from casebook.play.claim import Beliefs, Claim, Verb, Voids
from casebook.play.count import Unseen

UnseenShape = tuple[Lengths, Lengths]
"""For each of the two unseen hands, a number for each suit."""
Pair = tuple[int, int]
_NO_BELIEFS = Beliefs()
_NONE_OUT: Lengths = (0, 0, 0, 0)


class Placed(NamedTuple):
    """A card that he hopes to find in one hand."""

    card: Card
    seat: Seat


class View(NamedTuple):
    breaks: Breaks
    placed: tuple[Placed, ...] = ()


class Picture:
    """`own` has the cards of his that bear on it: those of the suits that he has taken to break."""

    def __init__(
        self,
        claim: Claim,
        book: Book,
        viewer: Seat,
        hands: tuple[Hand, Hand],
        voids: Voids,
        beliefs: Beliefs,
        own: Hand,
    ) -> None:
        self.claim, self.book, self.viewer, self.beliefs, self.own = claim, book, viewer, beliefs, own
        self.unseen = first, second = claim.unseen_by(viewer)
        self.hands, self.voids = hands, voids
        self.lengths = lengths(hands[0]), lengths(hands[1])
        self.dealt = lengths(claim.dealt[first]), lengths(claim.dealt[second])
        self.hidden = self.pool = hands[0] | hands[1]
        self._rounds: dict[Suit, int] = {}
        if beliefs != _NO_BELIEFS:
            self._take_as_believed()
        self._shapes: dict[Breaks, UnseenShape] = {}
        self._views: dict[View, Unseen] = {}
        self.most = self.shape(Breaks.ANY)

    def _take_as_believed(self) -> None:
        seen = Seen(self.claim, self.unseen, self.hidden, self.voids, self.beliefs)
        for each in self.book[Effect.IMAGINES]:
            self.pool = each.apply(self.pool, seen)
        for suit in self.beliefs.breaks:
            if (rounds := self.book.says(misses_a_bad_break, self, suit)) is not None:
                self.voids = frozenset(v for v in self.voids if v[1] is not suit or v in self.claim.voids)
                believed = max(0, self.dealt[0][suit] + self.dealt[1][suit] - 2 * rounds)
                self.pool = self.pool.difference(holding(self.pool, suit)[believed:])
                self._rounds[suit] = rounds

    @property
    def overlooked(self) -> Hand:
        return self.hidden - self.pool - self.beliefs.masters

    @property
    def imagined(self) -> Hand:
        """Cards that he fears for nothing: played already, or lower than he thinks."""
        return ((self.pool - self.hidden) & PACK) | (self.beliefs.masters & self.hidden)

    def gone(self, suit: Suit) -> Pair:
        """The cards of the suit that he has counted from each hand since the claim."""
        if suit in self._rounds:
            return self._rounds[suit], self._rounds[suit]
        return self.dealt[0][suit] - self.lengths[0][suit], self.dealt[1][suit] - self.lengths[1][suit]

    def his_longest(self, suit: Suit) -> int:
        dealt = self.claim.dealt
        return max(lengths(dealt[self.viewer])[suit], lengths(dealt[self.viewer.partner])[suit])

    def shape(self, breaks: Breaks) -> UnseenShape:
        """The most cards that each unseen hand has in each suit."""
        if breaks not in self._shapes:
            out = lengths(self.pool)
            first, second = zip(*[self._limits(suit, out[suit], breaks) for suit in SUITS], strict=True)
            spare = (
                0 if self.pool is self.hidden else max(0, len(self.pool) - len(self.hidden - self.overlooked))
            )
            sizes = len(self.hands[0]) + spare, len(self.hands[1]) + spare
            shape: UnseenShape | None = first, second
            if counts_the_hands in self.book:
                shape = _counted(out, (first, second), sizes)
            if shape is None:
                shape = self.shape(Breaks(breaks - 1)) if breaks else (out, out)
            self._shapes[breaks] = shape
        return self._shapes[breaks]

    def _limits(self, suit: Suit, out: int, breaks: Breaks) -> Pair:
        if not out:
            return 0, 0
        gone = self.gone(suit)
        room = self._room(0, suit, out), self._room(1, suit, out)
        is_trump, assumed = suit is self.claim.position.trump, suit in self.beliefs.breaks
        split = Split(out + gone[0] + gone[1], self.his_longest(suit), is_trump, assumed)
        return _longest(self.book, split, breaks, gone, room)

    def _room(self, hand: int, suit: Suit, out: int) -> int:
        if (self.unseen[hand], suit) not in self.voids:
            return out
        return 0 if not self.lengths[hand][suit] or self.book.says(trusts_a_revoke, self, hand, suit) else out

    def holds(self, view: View) -> bool:
        """Do the cards really lie as he allows for?"""
        if self.pool != self.hidden:
            return False
        for real, most in zip(self.lengths, self.shape(view.breaks), strict=True):
            if any(map(int.__gt__, real, most)):
                return False
        return all(card not in self.hands[1 - self.unseen.index(seat)] for card, seat in view.placed)

    def breaks_badly(self, suit: Suit) -> bool:
        """Has he seen that the suit does not divide evenly?"""
        gone = self.gone(suit)
        even = (len(by_suit(self.pool)[suit]) + sum(gone) + 1) // 2
        return suit not in self._rounds and any(
            n + most[suit] > even for n, most in zip(gone, self.most, strict=True)
        )

    def is_void(self, seat: Seat, suit: Suit) -> bool:
        return not self.most[self.unseen.index(seat)][suit]

    def has_shown_out(self, suit: Suit) -> bool:
        """Is either hand known to have none?"""
        return not self.most[0][suit] or not self.most[1][suit]

    def must_hold(self, seat: Seat, suit: Suit) -> bool:
        return len(by_suit(self.pool)[suit]) > self.most[1 - self.unseen.index(seat)][suit]

    def in_view(self, view: View) -> Unseen:
        if view not in self._views:
            shape = dict(zip(self.unseen, self.shape(view.breaks), strict=True))
            pool, most = self.pool, [shape.get(seat, _NONE_OUT) for seat in SEATS]
            hands: list[Hand | None] = [frozenset() if seat in shape else None for seat in SEATS]
            placed = [
                *view.placed,
                *(self.book.says(sees_penalty_cards, self) or ()),
                *(self.book.says(places_partners_cards, self) or ()),
            ]
            for card, seat in placed:
                if card in pool and most[seat][card.suit]:
                    pool, hands[seat] = pool - {card}, frozenset({card, *(hands[seat] or ())})
                    most[seat] = tuple(
                        n - 1 if s is card.suit else n for s, n in zip(SUITS, most[seat], strict=True)
                    )
            self._views[view] = Unseen(pool, tuple(most), tuple(hands))
        return self._views[view]


@rule(
    Effect.SEES,
    "White Book 8.70.9",
    Example(
        "2..AKQ2. 54.32.6. AK..543. 3..JT98.",
        leader="N",
        assumed_to_break=["D"],
        guidance="ebu",
        tricks=4,
        without=5,
    ),
    only_for=(Setting.EBU,),
)
def misses_a_bad_break(picture: Picture, suit: Suit) -> int | None:
    """In a suit that he took to break he counts the rounds and not the cards, until a card too many comes
    other than under his top cards. But one who said that he draws trumps is watching them."""
    if suit is picture.claim.position.trump and picture.claim.says(Verb.DRAW_TRUMPS):
        return None
    claim, dealt = picture.claim, [lengths[suit] for lengths in picture.dealt]
    rounds, even = max(picture.gone(suit)), (sum(dealt) + 1) // 2
    if max(dealt) <= even:
        return None
    best = holding(claim.dealt[picture.unseen[0]] | claim.dealt[picture.unseen[1]], suit)[0]
    played = (claim.dealt[picture.viewer] | claim.dealt[picture.viewer.partner]) - picture.own
    cashed = min(picture.his_longest(suit), count_above(best, holding(played, suit)))
    return rounds if rounds <= max(even, cashed) else None


@rule(
    Effect.SEES,
    "WBF Laws Committee, 30 October 2001",
    Example("2..AKQ2. 54.32.6. AK..543. 3..JT98.", leader="N", assumed_to_break=["D"], tricks=5, without=4),
)
def drops_an_assumption(limits: Pair, out: int) -> bool:
    """He gives up a break that he expected once the cards have disproved it."""
    return min(limits) < 0 or sum(limits) < out


@rule(
    Effect.SEES,
    "Law 70E1; our reading",
    Example(
        "...432 ...987 AQ.2.. K3.A..",
        claims=2,
        line=["endplay"],
        known_voids={"E": ["S", "H"]},
        tricks=2,
        without=1,
    ),
)
def counts_the_hands(out: Lengths, most: UnseenShape, sizes: Pair) -> UnseenShape | None:
    """He knows how many cards each hand has left, so one that is long in one suit has less room in the
    others."""
    tight = []
    for hand in (0, 1):
        least = [max(0, n - other) for n, other in zip(out, most[1 - hand], strict=True)]
        room = sizes[hand] - sum(least)
        if room < 0:
            return None
        tight.append(tuple([min(m, must + room) for m, must in zip(most[hand], least, strict=True)]))
    return tight[0], tight[1]


@rule(
    Effect.SEES,
    "Our reading",
    Example(
        "AQ.2.. K..98. 54.A.. J7...Q",
        claims=2,
        known_voids={"E": ["S"]},
        revoke_by="E",
        offenders_played_to_next_trick=True,
        tricks=0,
        without=2,
    ),
)
def trusts_a_revoke(picture: Picture, hand: int, suit: Suit) -> bool:
    """A player who revoked is thought void until he plays the suit again."""
    return not picture.gone(suit)[hand]


@rule(
    Effect.SEES,
    "Law 50E1",
    Example("AJ8... 54..T. K3..7. Q72...", penalty_cards={"W": ["SQ"]}, tricks=3, without=2),
)
def sees_penalty_cards(picture: Picture) -> list[Placed]:
    """He knows where a penalty card lies."""
    cards = picture.claim.penalty_cards
    return [
        Placed(c, seat)
        for seat, hand in zip(picture.unseen, picture.hands, strict=True)
        for c in cards & hand
    ]


@rule(
    Effect.SEES,
    "Law 70D2; our reading",
    Example("..2.63 A.A.Q. .K.54. 2...A4", leader="W", by="W", known_voids={"S": ["S"]}, tricks=3, without=2),
)
def places_partners_cards(picture: Picture) -> list[Placed]:
    """A defender knows that partner has whatever declarer has shown out of, and counts on him to play those
    cards well."""
    claim = picture.claim
    if not claim.by_defender:
        return []
    return [
        Placed(c, picture.viewer.partner) for c in picture.pool if picture.is_void(claim.declarer, c.suit)
    ]


@lru_cache(maxsize=1 << 14)
def lengths(cards: Hand) -> Lengths:
    return tuple(map(len, by_suit(cards)))


@lru_cache(maxsize=1 << 14)
def _longest(book: Book, split: Split, breaks: Breaks, gone: Pair, room: Pair) -> Pair:
    out = split.out - sum(gone)
    for each in book[Effect.EXPECTS]:
        if (most := each.apply(split, breaks)) is not None:
            limits = min(room[0], most - gone[0]), min(room[1], most - gone[1])
            if not book.says(drops_an_assumption, limits, out):
                return max(0, limits[0]), max(0, limits[1])
    return room if sum(room) >= out else (out, out)


_counted = lru_cache(maxsize=1 << 14)(counts_the_hands.apply)
