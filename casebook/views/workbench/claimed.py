"""Who claimed, and how many tricks."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.bridge.cards import Seat
from casebook.cases.case import Case
from casebook.language import Language, say
from casebook.views.parts import box, display, offer

_CLAIMERS = {0: "declarer", 1: "defender", 3: "defender"}
"""By how many seats after declarer he sits, so that the choice outlasts a change of declarer."""


class Claimed:
    def __init__(
        self, lang: Language, on_claimer: Callable[[Any], None], on_tricks: Callable[[], None]
    ) -> None:
        self._lang = lang
        self._left = 0
        self._said: tuple[int, int | None] | None = None
        self._unsaid: int | None = None
        self._waiting: tuple[int | None, int | None] | None = (None, None)
        """The choices, until there is a position to offer them in."""
        self.number_chosen = False
        """The director picked the number himself."""
        self.by = widgets.Dropdown(description=say("bench.by", lang))
        self.tricks = widgets.Dropdown(description=say("bench.tricks", lang))
        self.by.observe(on_claimer, "value")
        self.tricks.observe(lambda _: on_tricks(), "value")
        self.box = box("cb-row", self.by, self.tricks)

    @property
    def entered(self) -> tuple[int | None, int | None]:
        return self._waiting or (self.by.value, self.tricks.value)

    def wait_with(self, by: int | None, tricks: int | None) -> None:
        """Forget the position. These are chosen once there is another."""
        self._waiting = by, tricks
        display(self.box, False)

    def claimer(self, declarer: Seat) -> Seat:
        return declarer.after(self.by.value or 0)

    def set(self, case: Case) -> None:
        """Offer the seats and numbers of this position."""
        lang, left, won = self._lang, case.position.tricks_left, case.tricks_won
        claimers = [
            (say(f"bench.role.{role}", lang, seat=case.declarer.after(turns)), turns)
            for turns, role in _CLAIMERS.items()
        ]
        offer(self.by, claimers, self.entered[0])
        options = []
        for n in range(left, -1, -1):
            words = say("bench.tricks.some" if n else "bench.tricks.none", lang, n=n, left=left)
            if won is not None:
                total = n + (13 - left - won if self.by.value else won)
                words = say("bench.tricks.total", lang, tricks=words, total=total)
            options.append((words, n))
        # "The rest" stays the rest.
        offer(self.tricks, options, left if self.tricks.value == self._left else self.tricks.value)
        self._left = left
        if self._waiting:
            # As a file or a draft has it, whatever number the words give.
            offer(self.tricks, options, self._waiting[1])
            self._waiting = self._said = self._unsaid = None
            display(self.box, True)

    def listen_afresh(self) -> None:
        """The next number that the words give is taken, even if they gave it before."""
        self._said = self.by.value, None

    def change_sides(self) -> None:
        """The result stays the same."""
        self.tricks.value, self._unsaid = self._left - self.tricks.value, None

    def hear(self, number: int | None) -> None:
        """Follow the words when their number changes, and take back one that they no longer give."""
        before, self._said = self._said, (self.by.value, number)
        if before is None or before == self._said:
            return
        if before[1] != self.tricks.value or self._unsaid is None:
            self._unsaid = self.tricks.value
        offer(self.tricks, self.tricks.options, self._unsaid if number is None else number)
        if number is None:
            self._unsaid = None
        else:
            self.number_chosen = False
