"""A step of the statement, built from a list."""

from collections.abc import Callable, Mapping, Sequence

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.bridge.cards import SUITS, Card
from casebook.language import Language, say
from casebook.play import Claim
from casebook.views import wording
from casebook.views.parts import box, button, display, offer

STEPS: dict[str, tuple[str, ...]] = {
    "draw_trumps": (),
    "play": ("card",),
    "cash": ("suit",),
    "finesse": ("target",),
    "ruff": ("side_suit",),
    "ruff_high": ("side_suit",),
    "ruff_low": ("side_suit",),
    "crossruff": (),
    "discard": ("own", "own"),
    "give_up": ("suit",),
    "give_up_trick": (),
    "dummy_is_good": (),
    "hand_is_good": (),
    "winners": ("card",),
    "squeeze": (),
    "endplay": (),
}
"""Each step of the list, and what fills its blanks."""
_NEED_TRUMPS = ("draw_trumps", "ruff", "ruff_high", "ruff_low", "crossruff")


def phrase(step: str, blanks: Sequence[str], lang: Language) -> str:
    return say(f"bench.step.{step}", lang, **dict(zip(("first", "second"), blanks, strict=False)))


class StepList:
    def __init__(self, lang: Language, on_add: Callable[[str], None]) -> None:
        self._lang, self._on_add = lang, on_add
        self._fillers: dict[str, list[tuple[str, str]]] = {}
        self.step = widgets.Dropdown(description=say("bench.pick_step", lang))
        self.step.observe(lambda _: self._draw_blanks(), "value")
        self.blanks = [widgets.Dropdown(description=say(f"bench.blank.{n}", lang)) for n in (1, 2)]
        self.add = button(say("bench.add_step", lang), self._add)
        self.box = box("cb-row", self.step, *self.blanks, self.add)

    def set(self, claim: Claim, filled: Mapping[Card, Card]) -> None:
        """Offer the steps, cards and suits that fit this claimer."""
        position, lang = claim.position, self._lang
        seats = [claim.by] if claim.by_defender else [claim.by, claim.dummy]
        own = [card for seat in seats for card in position.hands[seat]]
        cards = [(card.worded(), repr(card)) for card in wording.in_order(own) if card not in filled]
        held = {card.suit for card in own}
        suits = [(suit.symbol, suit.symbol) for suit in sorted(held)]
        targets = wording.in_order(card for card in {*own, *claim.opposing_cards} if card.suit in held)
        self._fillers = {
            "card": cards,
            "suit": suits,
            "own": cards + suits,
            "target": suits + [(card.worded(), repr(card)) for card in targets if card not in filled],
            "side_suit": [(suit.symbol, suit.symbol) for suit in SUITS if suit is not position.trump],
        }
        steps = [step for step in STEPS if position.trump is not None or step not in _NEED_TRUMPS]
        offer(self.step, [(phrase(step, "……", lang), step) for step in steps], self.step.value)
        self._draw_blanks()

    def _draw_blanks(self) -> None:
        kinds = STEPS.get(self.step.value, ())
        for n, blank in enumerate(self.blanks):
            display(blank, n < len(kinds))
            if n < len(kinds):
                offer(blank, self._fillers[kinds[n]], blank.value)

    def _add(self) -> None:
        self._on_add(phrase(self.step.value, [blank.value for blank in self.blanks], self._lang))
