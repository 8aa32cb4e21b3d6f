"""A point in the play, with the claimer's state of mind."""

from enum import Enum, auto
from typing import NamedTuple

from casebook.bridge.cards import Suit
from casebook.bridge.position import Position
from casebook.play.book.finesse import Finesse
from casebook.play.book.picture import Placed, View
from casebook.play.claim import Beliefs, Voids
from casebook.play.penalty import NO_PENALTIES, Penalties


class Lapse(Enum):
    """Why a step of the statement was not followed. The first four leave the later steps standing."""

    ILLEGAL = auto()
    NO_ENTRY = auto()
    WRONG_HAND = auto()
    CONCEDES_ONLY = auto()
    SURPRISE = auto()
    BAD_BREAK = auto()
    TRICK_LOST = auto()
    REVOKE = auto()


class Lapsed(NamedTuple):
    step: int
    trick: int
    why: Lapse


class Plan(NamedTuple):
    """A line that he has chosen, for `tricks` in all if the cards lie as in `view`."""

    view: View
    fallback: View
    """What he caters for too, where that costs nothing."""
    tricks: int
    is_a_gamble: bool


class Headway(NamedTuple):
    """How far he has got with his statement, and the way that he has set about the play."""

    step: int = 0
    lapses: tuple[Lapsed, ...] = ()
    cashing: bool = False
    """Third hand is to play from the top, on this trick."""
    finesse: Finesse | None = None
    running: Suit | None = None
    """The suit that he led last."""
    plan: Plan | None = None


class Node(NamedTuple):
    position: Position
    won: int
    voids: Voids
    beliefs: Beliefs
    progress: Headway
    unguarded: frozenset[Placed] = frozenset()
    """Guards that the opponents have thrown, unnoticed."""
    penalties: Penalties = NO_PENALTIES
