"""Facts that are entered by ticking cards."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.bridge.cards import TEN, Card, Seat
from casebook.language import Language, say
from casebook.views import markup
from casebook.views.parts import Part, box, display


class Picker:
    """Tick boxes for things in the position. A tick outlasts a moment when its box is not on offer."""

    def __init__(self, label: str, lang: Language, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._ticked: set[str] = set()
        self._offered: list[str] = []
        self.boxes: dict[str, widgets.Checkbox] = {}
        self._chips = box("cb-chips")
        self.input = box("cb-picker", Part(lang, markup.text(say(label, lang) + ":")), self._chips)

    @property
    def value(self) -> list[str]:
        return [name for name in self._offered if name in self._ticked]

    @property
    def ticked(self) -> list[str]:
        """On offer or not."""
        return sorted(self._ticked)

    def set(self, names: Iterable[str]) -> None:
        self._ticked = set(names)
        for name, tick in self.boxes.items():
            tick.value = name in self._ticked

    def offer(self, labels: dict[str, str]) -> None:
        for name in labels.keys() - self.boxes.keys():
            tick = widgets.Checkbox(name in self._ticked, description=labels[name], indent=False)
            tick.observe(partial(self._tick, name), "value")
            if labels[name][0] in "♥♦":
                tick.add_class("cb-red-card")
            self.boxes[name] = tick
        for name, label in labels.items():
            self.boxes[name].description = label
        self._offered = list(labels)
        self._chips.children = [self.boxes[name] for name in labels]
        display(self.input, bool(labels))

    def _tick(self, name: str, change: Any) -> None:
        (self._ticked.add if change.new else self._ticked.discard)(name)
        self._on_change()


def _by_seat(names: Sequence[str], minor: Sequence[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name in names:
        found.setdefault(name[0], []).append(f"{name[1:]} minor" if name in minor else name[1:])
    return found


class PenaltyPicker:
    """The defenders' cards that lie face up; a small one that is ticked may then be called minor."""

    def __init__(self, lang: Language, on_change: Callable[[], None]) -> None:
        self._lang = lang
        self.cards = Picker("fact.penalty_cards", lang, on_change)
        self.minor = Picker("bench.minor", lang, on_change)
        self.input = box("cb-stack", self.cards.input, self.minor.input)

    @property
    def value(self) -> dict[str, list[str]]:
        return _by_seat(self.cards.value, self.minor.value)

    @property
    def ticked(self) -> dict[str, list[str]]:
        return _by_seat(self.cards.ticked, self.minor.ticked)

    def set(self, found: Mapping[str, Sequence[str]]) -> None:
        names = [seat + card for seat, cards in found.items() for card in cards]
        self.cards.set(name.removesuffix(" minor") for name in names)
        self.minor.set(name.removesuffix(" minor") for name in names if name.endswith(" minor"))

    def offer(self, held: Mapping[Seat, Sequence[Card]]) -> None:
        cards = {f"{seat.name}{Card(*card)}": (seat, card) for seat, hand in held.items() for card in hand}
        labels = {
            name: say("bench.held", self._lang, card=card, seat=seat) for name, (seat, card) in cards.items()
        }
        self.cards.offer(labels)
        self.minor.offer({name: labels[name] for name in self.cards.value if cards[name][1].rank < TEN})
