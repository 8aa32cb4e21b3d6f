"""The rules on what he takes to be out, and on how he thinks that it may lie."""

from enum import IntEnum
from typing import NamedTuple

from casebook.bridge.cards import PACK, Card, Hand, Seat, holding
from casebook.play.book.rule import Effect, Example, rule
from casebook.play.claim import Beliefs, Claim, Voids

_ABOVE_THE_ACE = 15


class Seen(NamedTuple):
    """How the play stands for one player."""

    claim: Claim
    unseen: tuple[Seat, ...]
    hidden: Hand
    """The cards that those seats really hold."""
    voids: Voids
    beliefs: Beliefs


@rule(
    Effect.IMAGINES,
    "Laws 70A and 70C",
    Example(".432.. T...AK 7..AK. .765..", strain="S", forgotten=["ST"], tricks=0, without=2),
)
def overlooks(pool: Hand, seen: Seen) -> Hand:
    """He plays as if a card that he has forgotten were not there."""
    return pool - seen.beliefs.forgotten


@rule(
    Effect.IMAGINES,
    "WBF Laws Committee, 30 October 2001; White Book 8.70.8",
    Example(".32.432. 87...987 AK.AKQ.. .987.98.", strain="S", forgotten=["S8", "S7"], tricks=4, without=3),
)
def wakes_to_the_suit(pool: Hand, seen: Seen) -> Hand:
    """A forgotten card that appears wakes him to the whole of its suit."""
    awake = {card.suit for card in seen.beliefs.forgotten - seen.hidden}
    return pool | {card for card in seen.hidden if card.suit in awake}


@rule(
    Effect.IMAGINES,
    "Law 70C2; our reading",
    Example(".A.43.2 87...98 AK.K.2. .98.98.", strain="S", trumps_thought_out=1, tricks=2, without=3),
)
def miscounts_trumps(pool: Hand, seen: Seen) -> Hand:
    """If he has miscounted the trumps, those that he misses or imagines are the lowest."""
    claim, thought = seen.claim, seen.beliefs.trumps_out
    if thought is None:
        return pool
    trump = claim.position.trump
    at_the_claim = sum(len(holding(claim.position.hands[seat], trump)) for seat in seen.unseen)
    if thought > at_the_claim:
        gone = holding(PACK.difference(*claim.dealt), trump)[::-1]
        return pool | _still_possible(frozenset(gone[: thought - at_the_claim]), seen)
    believed = len(holding(seen.hidden, trump)) - (at_the_claim - thought)
    return pool.difference(holding(pool, trump)[believed:]) if believed >= 0 else pool


@rule(
    Effect.IMAGINES,
    "Law 70A",
    Example("AQ..8. 76..9. 54.A.. 83.2..", thought_still_out=["SK"], tricks=2, without=3),
)
def fears_a_card(pool: Hand, seen: Seen) -> Hand:
    """He fears a card that he takes for a master until it appears, and one that he thinks still out until
    both opponents have shown out."""
    raised = pool & seen.beliefs.masters
    feared = {Card(card.suit, _ABOVE_THE_ACE + card.rank) for card in raised}
    return (pool - raised) | feared | _still_possible(seen.beliefs.still_out, seen)


def _still_possible(cards: Hand, seen: Seen) -> Hand:
    return frozenset(c for c in cards if not all((seat, c.suit) in seen.voids for seat in seen.unseen))


class Breaks(IntEnum):
    """The breaks that he allows for."""

    ANY = 0
    USUAL = 1
    EVEN = 2


class Split(NamedTuple):
    """One suit, as it stood at the claim."""

    out: int
    his_longest: int
    is_trump: bool
    assumed: bool

    @property
    def even(self) -> int:
        return (self.out + 1) // 2


@rule(
    Effect.EXPECTS,
    "White Book 8.70.9",
    Example(
        "AKQ2...K JT98.8.. 543.A.2. 76.76.A.", trick=["HA", "H6"], assumed_to_break=["S"], tricks=4, without=5
    ),
)
def takes_a_break_for_granted(split: Split, breaks: Breaks) -> int | None:
    """A suit that he has assumed to break, he takes to split as evenly as it can, whether you find that or
    his words show it."""
    return split.even if split.assumed else None


@rule(
    Effect.EXPECTS, "Law 70E1; our reading", Example("A432... J87.A.. KQ5.2.. T96.K..", tricks=4, without=3)
)
def long_suits_may_break(split: Split, breaks: Breaks) -> int | None:
    """To play for a break is to hope for one in every suit where he has a long card to set up."""
    return split.even if breaks is Breaks.EVEN and split.his_longest > split.even else None


@rule(
    Effect.EXPECTS,
    "Law 70E1; our reading",
    Example("A.T.A4.Q 9.75.7.T JT.Q.QT. 83.J6..8", strain="S", tricks=5, without=4),
)
def trumps_may_break(split: Split, breaks: Breaks) -> int | None:
    """It is also to hope that trumps break, however few he holds."""
    return split.even if breaks is Breaks.EVEN and split.is_trump else None


@rule(
    Effect.EXPECTS,
    "White Book 8.70.1; the limits are ours",
    Example("J.Q.K.A7 A.6.83.3 .K.T9.Q5 3.32.62.", strain="S", claims=4, tricks=4, without=3),
)
def no_freak_break(split: Split, breaks: Breaks) -> int | None:
    """A usual break is any but a freak: a void when four or more cards are out, or a singleton when eight or
    more are."""
    if breaks is Breaks.ANY or split.out < 4:
        return None
    return split.out - 1 if split.out < 8 else split.out - 2
