"""Cards that the program filled in, marked wherever a ruling speaks of them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from casebook.bridge.cards import Card
from casebook.language import Message
from casebook.laws.ruling import Ruling, Trial


class Small(Card):
    """Written as x. It equals the card that stands in for it."""

    __slots__ = ()

    @property
    def face(self) -> str:
        return "x"


class Supplied(Card):
    """Not written at all."""

    __slots__ = ()

    @property
    def face(self) -> str:
        return f"({Card(*self).face})"


def marked(value: Any, filled: Mapping[Card, Card]) -> Any:
    """The same message, play or list, with each card as `filled` has it."""
    if isinstance(value, Card):
        return filled.get(value, value)
    if isinstance(value, Message):
        return Message(value.key, **{name: marked(each, filled) for name, each in value.values.items()})
    if isinstance(value, list | tuple):
        return getattr(value, "_make", type(value))([marked(each, filled) for each in value])
    return value


def marked_ruling(ruling: Ruling, filled: Mapping[Card, Card]) -> Ruling:
    def try_out(cards: Sequence[Card]) -> Trial:
        assert ruling.try_out
        # The engine's caches go by equality, so a marked card must never get in.
        trial: Trial = marked(ruling.try_out([Card(*card) for card in cards]), filled)
        return trial

    return replace(
        ruling,
        award=marked(ruling.award, filled),
        steps=marked(ruling.steps, filled),
        speech=marked(ruling.speech, filled),
        find_line=lambda: marked(ruling.line, filled),
        find_questions=lambda: marked(ruling.find_questions(), filled),
        find_undecided=lambda: marked(ruling.undecided, filled),
        find_point=ruling.find_point and (lambda: marked(ruling.point, filled)),
        try_out=ruling.try_out and try_out,
    )
