"""The claimer's statement, typed or built from a list."""

import re
from collections.abc import Callable, Mapping, Sequence

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.bridge.cards import SUITS, Card
from casebook.cases.words.reader import read
from casebook.language import Language, say
from casebook.play.claim import Claim, Verb
from casebook.views import markup, wording
from casebook.views.parts import Part, box, button, display, offer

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


def steps_of(text: str) -> list[str]:
    """A step to a line or between commas, except that commas do not end a list of winners."""
    steps: list[str] = []
    for line in re.split(r"(?i)[\n;;··]|\b(?:and )?then\b|\b(?:και )?μετ[άα]\b", text):
        first = len(steps)
        for part in filter(None, (part.strip(" .\r\t") for part in line.split(","))):
            if len(steps) > first and _lists_winners(f"{steps[-1]} {part}"):
                steps[-1] += f" {part}"
            else:
                steps.append(part)
    return steps


def _lists_winners(words: str) -> bool:
    pieces = read(words, None)
    return all(piece.phrases and all(p.verb is Verb.WINNERS for p in piece.phrases) for piece in pieces)


def phrase(step: str, blanks: Sequence[str], lang: Language) -> str:
    return say(f"bench.step.{step}", lang, **dict(zip(("first", "second"), blanks, strict=False)))


class Statement:
    def __init__(self, lang: Language, on_change: Callable[[], None]) -> None:
        self._lang = lang
        self._fillers: dict[str, list[tuple[str, str]]] = {}
        self.text = widgets.Textarea(description=say("bench.statement", lang), rows=3)
        self.text.observe(lambda _: on_change(), "value")
        self.step = widgets.Dropdown(description=say("bench.pick_step", lang))
        self.step.observe(lambda _: self._draw_blanks(), "value")
        self.blanks = [widgets.Dropdown(description=say(f"bench.blank.{n}", lang)) for n in (1, 2)]
        self.add = button(say("bench.add_step", lang), self._add)
        hint = Part(lang, markup.small(say("bench.statement.hint", lang)))
        self.box = box("cb-stack", self.text, hint, box("cb-row", self.step, *self.blanks, self.add))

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
        step = phrase(self.step.value, [blank.value for blank in self.blanks], self._lang)
        self.text.value = f"{self.text.value.rstrip()}\n{step}".lstrip()
