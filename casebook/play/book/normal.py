"""Going through the book at one turn: which cards are normal, and whether he is bound to keep his tricks."""

from typing import NamedTuple

from casebook.bridge.cards import Card
from casebook.play.book import habits
from casebook.play.book.beliefs import Breaks
from casebook.play.book.node import Plan
from casebook.play.book.picture import View
from casebook.play.book.plans import Way, unaided
from casebook.play.book.rule import AnyRule, Book, Effect
from casebook.play.book.turn import Turn


class Verdict(NamedTuple):
    normal: dict[tuple[Card, Plan | None], AnyRule | None]
    """Each normal card and the plan behind it, with the rule that admits it."""
    removed: dict[Card, AnyRule]


def consult(turn: Turn, cards: list[Card], book: Book, *, every_plan: bool) -> Verdict:
    """No rule can leave a player without a card: one that would is passed over."""
    removed: dict[Card, AnyRule] = {}

    def narrowed(effect: Effect, cards: list[Card]) -> list[Card]:
        for rule in book[effect]:
            if len(cards) == 1:
                break
            kept = rule.apply(turn, cards)
            if 0 < len(kept) < len(cards):
                removed.update({card: rule for card in cards if card not in kept})
                cards = kept
        return cards

    cards = narrowed(Effect.BARS, cards)
    normal: dict[tuple[Card, Plan | None], AnyRule | None] = {}
    for ground, way in _ways(turn, cards, book, every_plan):
        for card in turn.claim.in_order(narrowed(Effect.NARROWS, way.cards)):
            normal.setdefault((card, way.plan), habits.statement if card in turn.stated else ground)
    found = {card for card, _ in normal}
    for rule in book[Effect.ADMITS]:
        for card in turn.claim.in_order(rule.apply(turn, cards)):
            if card not in found:
                normal.setdefault((card, turn.progress.plan), rule)
    return Verdict(normal, removed)


def _ways(turn: Turn, cards: list[Card], book: Book, every_plan: bool) -> list[tuple[AnyRule | None, Way]]:
    as_before: list[tuple[AnyRule | None, Way]] = [(None, Way(cards, turn.progress.plan))]
    if len(cards) == 1 or turn.are_equals(cards):
        return as_before
    for rule in book[Effect.DECIDES]:
        if ways := rule.apply(turn, cards):
            return [(rule, way) for way in ways]
    found: list[tuple[AnyRule | None, Way]] = []
    for rule in book[Effect.PLANS]:
        if every_plan or not found:
            found += [(rule, way) for way in rule.apply(turn, cards)]
    return found or as_before


def is_assured(turn: Turn, tricks: int) -> bool:
    """Is he sure of the tricks on a lie that is really there, with no rule to let him risk them?

    It holds only once the statement is done with.
    """
    picture, plan, usual = turn.picture, turn.progress.plan, View(Breaks.USUAL)
    if not picture.holds(View(Breaks.ANY)) or any(risks(turn) for risks in turn.book.risks):
        return False
    if turn.claim.by_defender:
        return turn.makes(turn.need, View(Breaks.ANY), unaided(turn))
    planned = plan.tricks - turn.node.won if plan else 0
    has_settled = plan is not None and not plan.is_a_gamble and planned >= tricks
    if not picture.holds(usual):
        return turn.makes(planned if has_settled else turn.need, View(Breaks.ANY))
    if plan and (has_settled or planned >= turn.need) and picture.holds(plan.view):
        return turn.makes(planned, plan.view)
    return turn.makes(min(turn.need, turn.left), usual)
