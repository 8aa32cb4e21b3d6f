"""Regional guidance (70E2) and class of player (the footnote to Laws 70 and 71), as switches on the rules."""

from dataclasses import replace
from typing import NamedTuple

from casebook.laws.facts import Facts
from casebook.play.claim import Standard
from casebook.play.rules import USUAL


class Overlay(NamedTuple):
    on: frozenset[str] = frozenset()
    off: frozenset[str] = frozenset()
    heeds_bad_breaks: bool = True

    def laid_on(self, standard: Standard) -> Standard:
        heeds = standard.heeds_bad_breaks and self.heeds_bad_breaks
        return replace(standard, rules=(standard.rules | self.on) - self.off, heeds_bad_breaks=heeds)


GUIDANCE = {
    "default": Overlay(),
    "ebu": Overlay(on=frozenset({"any_small_card"}), heeds_bad_breaks=False),
    "acbl": Overlay(on=frozenset({"no_spare_trump"})),
}
CLASSES = {
    "beginner": Overlay(on=frozenset({"blocks_a_suit"})),
    "club": Overlay(),
    "expert": Overlay(on=frozenset({"safety_play"}), off=frozenset({"partner_loses_count"})),
}
NO_SLIPS = Overlay(
    on=frozenset({"safety_play"}),
    off=frozenset({"no_foresight", "blocks_a_suit", "partner_loses_count"}),
)
"""For a claimer who has the benefit of the doubt, and to tell whether a ruling is borderline."""


def standard(facts: Facts) -> Standard:
    usual = Standard(USUAL, struck_out=facts.struck_out, allowed=facts.allowed)
    return CLASSES[facts.player_class].laid_on(GUIDANCE[facts.guidance].laid_on(usual))
