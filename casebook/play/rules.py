"""The rule book: normal play as an ordered list of named rules.

A rule's sentence and source are in the catalogue under its name, and `rule-book.yaml` has a position
that needs it.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from casebook.bridge.cards import Card
from casebook.play import habits, plans
from casebook.play.plans import Ways
from casebook.play.turn import Turn


class Effect(Enum):
    BARS = auto()
    """Takes cards out of all consideration."""
    DECIDES = auto()
    """Gives a line that is sure of the claim. He follows the first such line, and looks for no other."""
    PLANS = auto()
    """Gives lines that might make it. All of them are normal."""
    NARROWS = auto()
    """Chooses among the cards of each line."""
    ADMITS = auto()
    """Adds a careless card."""


class Rule(NamedTuple):
    """No rule can leave a player without a card: one that would is passed over."""

    effect: Effect
    apply: Callable[[Turn, list[Card]], Any]
    """From the cards open, to those that are left or to the `Ways` that it adds."""
    usual: bool = True
    """In force unless guidance or class of player says otherwise."""

    @property
    def name(self) -> str:
        return self.apply.__name__


RULES = (
    Rule(Effect.BARS, habits.statement),
    Rule(Effect.BARS, habits.partner_plays_low),
    Rule(Effect.BARS, habits.no_foresight),
    Rule(Effect.DECIDES, plans.safe_line),
    Rule(Effect.DECIDES, plans.safety_play, usual=False),
    Rule(Effect.DECIDES, plans.stated_technique),
    Rule(Effect.DECIDES, plans.usual_line),
    Rule(Effect.PLANS, plans.top_tricks),
    Rule(Effect.PLANS, plans.even_break),
    Rule(Effect.PLANS, plans.finesse),
    Rule(Effect.NARROWS, habits.trumps_first),
    Rule(Effect.NARROWS, habits.work_first),
    Rule(Effect.NARROWS, habits.one_suit_at_a_time),
    Rule(Effect.NARROWS, habits.keeps_what_he_named),
    Rule(Effect.NARROWS, habits.hopes_for_partner),
    Rule(Effect.NARROWS, habits.winners_first),
    Rule(Effect.NARROWS, habits.from_the_top),
    Rule(Effect.NARROWS, habits.no_spare_trump, usual=False),
    Rule(Effect.NARROWS, habits.wins_cheaply),
    Rule(Effect.NARROWS, habits.ruffs_low),
    Rule(Effect.NARROWS, habits.losers_first),
    Rule(Effect.ADMITS, habits.any_small_card, usual=False),
    Rule(Effect.ADMITS, habits.blocks_a_suit, usual=False),
    Rule(Effect.ADMITS, habits.partner_loses_count),
)
USUAL = frozenset(rule.name for rule in RULES if rule.usual)


class Verdict(NamedTuple):
    normal: dict[Card, Rule | None]
    """Each normal card, with the rule that admits it."""
    removed: dict[Card, Rule]


def consult(turn: Turn, cards: list[Card], in_force: frozenset[str]) -> Verdict:
    """Which of the cards are normal."""
    ways: list[tuple[Rule | None, list[Card]]] = []
    removed: dict[Card, Rule] = {}

    def narrowed(rule: Rule, before: list[Card]) -> list[Card]:
        after: list[Card] = (len(before) > 1 and rule.apply(turn, before)) or before
        if len(after) < len(before):
            removed.update({card: rule for card in before if card not in after})
        return after

    decided = False
    for rule in RULES:
        if rule.name not in in_force or (len(cards) == 1 and rule.effect is not Effect.ADMITS):
            continue
        if rule.effect is Effect.BARS:
            cards = narrowed(rule, cards)
        elif rule.effect is Effect.NARROWS:
            ways = [(ground, narrowed(rule, way)) for ground, way in ways or [(None, cards)]]
        elif rule.effect is Effect.ADMITS or not decided:
            found: Ways = rule.apply(turn, cards)
            ways = (ways or [(None, cards)] * (len(cards) == 1)) + [(rule, way) for way in found]
            decided = decided or (rule.effect is Effect.DECIDES and bool(found))
    normal: dict[Card, Rule | None] = {}
    for ground, way in ways or [(None, cards)]:
        for card in way:
            normal.setdefault(card, RULES[0] if card in turn.stated else ground)
    return Verdict(normal, removed)
