"""The ways of losing a trick, and the evidence in which `causes` looks for them."""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import NamedTuple

from casebook.bridge.cards import Card, Hand
from casebook.play.claim import Claim
from casebook.play.inquiry.lines import Play
from casebook.play.inquiry.point.remedy import Remedy
from casebook.play.inquiry.point.story import LineTrick, Story


class Why(Enum):
    """Each way of losing a trick, with the kind of point that it makes."""

    FORGOTTEN_RUFFS = "trump", 1
    FORGOTTEN_OVERRUFFS = "trump", 2
    FORGOTTEN_WINS = "trump", 3
    FORGOTTEN_MISLEADS = "trump", 4
    FORGOTTEN_LED_TO = "trump", 7
    FORGOTTEN_UNDRAWN = "trump", 8
    RUFF = "trump", 5
    THEIR_RUFF = "trump", 6
    RUFF_KILLS_A_WINNER = "trump", 9
    OVERRUFF = "overruff", 1
    PROMOTION = "overruff", 2
    BREAK = "break", 1
    BREAK_RUFF = "break", 2
    BREAK_COSTS = "break", 3
    BREAK_STOPS = "break", 4
    WRONG_FINESSE = "guess", 1
    NO_FINESSE = "guess", 2
    STATED_GUESS = "guess", 3
    FINESSE_NEEDED = "guess", 4
    LOSING_TRY = "guess", 6
    OFFSIDE = "guess", 5
    GUESS_ON_THEIR_LEAD = "guess", 7
    FINESSED = "guess", 8
    BLOCKS = "blockage", 1
    STRANDS = "blockage", 4
    BLOCKED = "blockage", 2
    NO_ENTRY = "blockage", 3
    NO_ENTRY_TO_FINESSE = "blockage", 5
    STATED_STRANDS = "blockage", 6
    DISCARD = "discard", 1
    MISTAKEN_DISCARD = "discard", 2
    WINNER_THROWN = "discard", 3
    ORDER = "order", 1
    MISTAKEN_ORDER = "order", 2
    STATED_ORDER = "order", 3
    WRONG_CARD = "order", 4
    SQUEEZE = "technique", 1
    ENDPLAY = "technique", 4
    HOLD_UP = "technique", 5
    CAREFUL_PLAY = "technique", 2
    BEYOND_PLAIN_PLAY = "technique", 3
    INTO_A_RUFF = "order", 5
    NOT_A_WINNER = "order", 6
    DRAWS_HIS_RUFF = "order", 7
    PARTNER = "partner", 1
    PARTNERS_LEAD = "partner", 2
    OVERLOOKED = "count", 1
    TOO_FEW = "count", 2
    MISCOUNT = "count", 3

    @property
    def kind(self) -> str:
        return str(self.value[0])


class Cause(NamedTuple):
    """In the trick `lost`, their card wins. `slip` is the claiming side's play that let it, if one did."""

    why: Why
    lost: LineTrick
    slip: Play | None = None
    cards: tuple[Card, ...] = ()
    """Others that it speaks of: what he had overlooked, a guarded holding, or winners out of reach."""
    earlier: LineTrick | None = None
    """The trick that does the harm, if he wins it."""


class Evidence(NamedTuple):
    """What the inquiry has found already."""

    story: Story
    gains: Callable[[Claim], bool]
    """Does that changed claim take more tricks?"""
    solver_gains: Callable[[Claim], bool]
    """Would it, with every card in view?"""
    overlooked: Hand
    guesses: list[Card]
    """Cards that the line loses by guessing wrong."""
    finessable: Hand
    tricks_are_there: bool
    """With every card in view."""
    needs_partner: bool
    skill_makes_it: bool
    needs_technique: bool
    plain_play_gains: Callable[[], bool]
    """Has he a trick more by plain play, once he knows how the suits divide?"""

    remedy: Callable[[], Remedy | None]

    def any_gains(self, claims: Iterable[Claim]) -> bool:
        return any(map(self.gains, claims))
