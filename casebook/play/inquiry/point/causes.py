"""Why a claim falls short. Each cause is found in the line, and kept only if to remove it gains a trick."""

from collections.abc import Iterator

from casebook.play.inquiry.point import entries, lie, slips, trumps
from casebook.play.inquiry.point.evidence import Cause, Evidence, Why

_IN_ORDER = (
    trumps.forgotten_trump,
    slips.partner,
    slips.miscount,
    slips.forgotten_card,
    trumps.overruff,
    trumps.draws_his_ruff,
    entries.stranded_as_stated,
    slips.stated_order,
    lie.plain_break,
    entries.blockage,
    slips.technique,
    lie.guess,
    lie.offside,
    lie.bad_break,
    slips.presumed_card,
    lie.finesse_needed,
    slips.own_slip,
    trumps.ruff,
    trumps.ruff_that_is_overruffed,
    lie.finessed,
    entries.too_few_entries_to_finesse,
)
_ON_THEIR_OWN = (
    trumps.forgotten_trump,
    slips.forgotten_card,
    trumps.overruff,
    lie.guess,
    lie.offside,
    lie.bad_break,
    entries.never_in_reach,
)
"""Those that can be a second thing to go wrong, and not another way to tell the first."""


def causes(found: Evidence) -> list[Cause]:
    """The first that a director would name, and another if it costs a trick of its own."""
    lost = found.story.lost
    first = next((cause for find in _IN_ORDER for cause in find(found)), Cause(Why.TOO_FEW, lost[0]))
    if len(lost) > 1 and first.why is not Why.TOO_FEW:
        for cause in _second_causes(found, first):
            if _is_another(cause, first):
                return [first, cause]
    return [first]


def _second_causes(found: Evidence, first: Cause) -> Iterator[Cause]:
    """A break that takes no trick itself counts only in another suit, and if he has made no slip."""
    for cause in (cause for find in _ON_THEIR_OWN for cause in find(found)):
        if cause.why is Why.BREAK_STOPS:
            if first.slip is None and cause.cards[0].suit is not first.lost.led.suit:
                # The trick that the suit does not give is missed at the end.
                yield cause._replace(lost=found.story.lost[-1])
        elif cause.why is not Why.BREAK_COSTS:
            yield cause


def _is_another(cause: Cause, first: Cause) -> bool:
    if cause.why.kind == first.why.kind and first.why.kind in ("blockage", "break"):
        return False
    if cause.why is Why.BREAK_STOPS:
        return cause.lost != first.lost and cause.cards[0].suit is not first.lost.card.suit
    shares_a_slip = cause.slip is not None and cause.slip == first.slip
    return cause.lost.card.suit is not first.lost.card.suit and not shares_a_slip
