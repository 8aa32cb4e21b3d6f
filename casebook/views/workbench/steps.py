"""The director's reading as a list of steps, which he picks from menus and puts in order."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.bridge.cards import SUITS, Card, Suit
from casebook.cases.marks import marked
from casebook.cases.words.fit import with_statement
from casebook.language import ENGLISH, CaseError, Language, Message, say
from casebook.laws.finding import statement
from casebook.play import Claim
from casebook.views import markup, wording
from casebook.views.parts import Part, box, button, display, offer, refill

STEPS: dict[str, tuple[str, ...]] = {
    "draw_trumps": ("draw trumps",),
    "play": ("{}", "card"),
    "lead": ("play {}", "one"),
    "cash": ("cash {}", "suit"),
    "finesse": ("{}", "finesse"),
    "finesse_run": ("run {}", "card"),
    "ruff": ("ruff {}", "side_card"),
    "ruff_high": ("ruff {} high", "side_card"),
    "ruff_low": ("ruff {} low", "side_card"),
    "crossruff": ("crossruff",),
    "discard": ("discard {} on {}", "own", "own"),
    "give_up": ("give up {}", "one"),
    "give_up_trick": ("give up a trick",),
    "lose": ("lose {}", "theirs"),
    "dummy_is_good": ("dummy is good",),
    "hand_is_good": ("my hand is good",),
    "all_good": ("the rest are good",),
    "winners": ("winners {}", "card"),
    "winners_suit": ("{} are good", "suit"),
    "set_up": ("set up {}", "suit"),
    "know": ("I know about {}", "any_suit"),
    "no_finesse": ("no finesse",),
    "squeeze": ("squeeze",),
    "endplay": ("endplay",),
}
"""Each step as `claim.line` has it, whatever the language of the menu, and what fills its blanks."""
_NEED_TRUMPS = ("draw_trumps", "ruff", "ruff_high", "ruff_low", "crossruff")


def _plural(suit: Suit) -> str:
    return say(f"suit.{suit.name}", ENGLISH)


def _singular(suit: Suit) -> str:
    return _plural(suit).removesuffix("s")


def _fillers(claim: Claim, filled: Mapping[Card, Card]) -> dict[str, list[tuple[str, str]]]:
    """For each kind of blank, the cards and suits that fit this claimer: as shown, and as written."""
    position = claim.position
    seats = [claim.by] if claim.by_defender else [claim.by, claim.dummy]
    own = {card for seat in seats for card in position.hands[seat]}
    held = sorted({card.suit for card in own})

    def cards(some: set[Card], written: str = "{}") -> list[tuple[str, str]]:
        return [(card.worded(), written.format(card)) for card in wording.in_order(some - filled.keys())]

    def one_of(suits: Sequence[Suit]) -> list[tuple[str, str]]:
        return [(suit.symbol, f"a {_singular(suit)}") for suit in suits]

    targets = {card for card in own | claim.opposing_cards if card.suit in held}
    finesses = [(suit.symbol, f"{_singular(suit)} finesse") for suit in held]
    return {
        "card": cards(own),
        "one": one_of(held),
        "suit": [(suit.symbol, _plural(suit)) for suit in held],
        "any_suit": [(suit.symbol, _plural(suit)) for suit in SUITS],
        "own": cards(own) + one_of(held),
        "theirs": one_of(SUITS) + cards(set(claim.opposing_cards)),
        "finesse": finesses + cards(targets, "finesse {}"),
        "side_card": one_of([suit for suit in SUITS if suit is not position.trump]),
    }


class StepMenus:
    def __init__(self, lang: Language, on_add: Callable[[str], None]) -> None:
        self._lang, self._on_add = lang, on_add
        self._fillers: dict[str, list[tuple[str, str]]] = {}
        self.step = widgets.Dropdown(description=say("bench.pick_step", lang))
        self.step.observe(lambda _: self._draw_blanks(), "value")
        self.blanks = [widgets.Dropdown(description=say(f"bench.blank.{n}", lang)) for n in (1, 2)]
        self.add = button(say("bench.add_step", lang), self._add)
        self.box = box("cb-row", self.step, *self.blanks, self.add)

    def set(self, claim: Claim, filled: Mapping[Card, Card]) -> None:
        self._fillers = _fillers(claim, filled)
        options = [
            (say(f"bench.step.{step}", self._lang), step)
            for step, (_, *kinds) in STEPS.items()
            if all(self._fillers[kind] for kind in kinds)
            and (claim.position.trump is not None or step not in _NEED_TRUMPS)
        ]
        offer(self.step, options, self.step.value)
        self._draw_blanks()

    def _draw_blanks(self) -> None:
        _, *kinds = STEPS.get(self.step.value, ("",))
        for n, blank in enumerate(self.blanks):
            display(blank, n < len(kinds))
            if n < len(kinds):
                offer(blank, self._fillers[kinds[n]], blank.value)

    def _add(self) -> None:
        if self.step.value:
            self._on_add(STEPS[self.step.value][0].format(*(blank.value for blank in self.blanks)))


class StepRows:
    """Each step in the page's language, with buttons to move it up and to take it out."""

    def __init__(self, lang: Language, on_change: Callable[[list[str]], None]) -> None:
        self._lang, self._on_change = lang, on_change
        self._steps: list[str] = []
        self._worded: list[str] = []
        self.box = box("cb-stack")

    def set(self, steps: list[str], claim: Claim, filled: Mapping[Card, Card]) -> None:
        worded = [self._word(step, claim, filled) for step in steps]
        self._steps = steps
        if worded != self._worded:
            self._worded = worded
            refill(self.box, [self._row(n, words) for n, words in enumerate(worded)])

    def _word(self, step: str, claim: Claim, filled: Mapping[Card, Card]) -> str:
        with suppress(CaseError):
            if (stated := with_statement(claim, "", [step])).statement:
                words: Message = marked(statement(stated), filled)
                return words.text(self._lang)
        return step

    def _row(self, n: int, words: str) -> widgets.Box:
        lang = self._lang
        buttons = [button(say("bench.step_up", lang), partial(self._move_up, n))] if n else []
        buttons.append(button(say("bench.step_out", lang), partial(self._take_out, n)))
        return box("cb-made", Part(lang, markup.text(f"{n + 1}. {words}")), *buttons)

    def _move_up(self, n: int) -> None:
        steps = list(self._steps)
        steps.insert(n - 1, steps.pop(n))
        self._on_change(steps)

    def _take_out(self, n: int) -> None:
        self._on_change(self._steps[:n] + self._steps[n + 1 :])
