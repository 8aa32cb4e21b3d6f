"""The form as it stood, whether or not that made a case, and the text in which it is kept."""

import json
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, field_validator

from casebook.bridge.cards import SUITS, Seat
from casebook.language import CaseError, Language, say
from casebook.laws.facts import Facts

_LONGEST_PART_OF_A_NAME = 40


class Origin(BaseModel):
    """Enough to offer a pasted record's boards and moments again. Of a file, only the name is kept."""

    file: str = ""
    pasted: str = ""
    board: int = Field(default=0, ge=0)
    played: int = Field(default=0, ge=0)


class Draft(BaseModel):
    """With no arguments, an empty form."""

    casebook_draft: Literal[1] = 1
    at: int = Field(default=0, ge=0, lt=10**13)
    """When it last changed, in milliseconds from 1970."""
    worked_on: bool = False
    """The director has done more than open it."""
    origin: Origin = Origin()
    as_recorded: bool = False
    """The position is still that of the record or file."""
    entries: dict[str, Any] = {}
    claimed: tuple[int | None, int | None] = (None, None)
    number_chosen: bool = False
    facts: dict[str, Any] = {}

    @field_validator("facts")
    @classmethod
    def _unusual(cls, facts: dict[str, Any]) -> dict[str, Any]:
        return Facts.model_validate(facts).model_dump(mode="json", exclude_defaults=True)

    @classmethod
    def from_text(cls, text: str | bytes) -> Self:
        try:
            return cls.model_validate(json.loads(text))
        except (ValueError, RecursionError):
            raise CaseError("bench.draft.damaged") from None

    def text(self) -> str:
        return json.dumps(self.model_dump())

    def name(self, lang: Language) -> str:
        """Its title, or else a hand to know it by; and how the statement starts."""
        name = self._start_of("title") or self._a_hand(lang) or say("view.untitled", lang)
        if words := self._start_of("words"):
            name += " · " + say("quoted", lang, words=words)
        return name

    def _a_hand(self, lang: Language) -> str:
        for seat in (Seat.S, Seat.N, Seat.W, Seat.E):
            suits = {suit: self._start_of(seat.name + suit.name).replace(" ", "") for suit in SUITS}
            if held := [suit.symbol + cards for suit, cards in suits.items() if cards]:
                return " ".join([say("view.seat", lang, seat=seat), *held])
        return ""

    def _start_of(self, entry: str) -> str:
        text = " ".join(str(self.entries.get(entry, "")).split())
        return text if len(text) <= _LONGEST_PART_OF_A_NAME else text[:_LONGEST_PART_OF_A_NAME] + "…"
