"""Contracts and their scores (Law 77)."""

from typing import NamedTuple

from casebook.bridge.cards import Suit
from casebook.language import Message


class Contract(NamedTuple):
    level: int
    trump: Suit | None
    doubles: int = 0

    def worded(self, form: str) -> Message:
        strain = Message("strain.NT") if self.trump is None else self.trump.symbol
        return Message("contract", level=self.level, strain=strain, doubles="×" * self.doubles)

    def __repr__(self) -> str:
        return f"{self.level}{'NT' if self.trump is None else self.trump.name}{'X' * self.doubles}"

    def score(self, tricks: int, vulnerable: bool) -> int:
        """Declarer's score for taking that many of the thirteen tricks."""
        over = tricks - self.level - 6
        if over < 0:
            return -self._penalty(-over, vulnerable)
        each = 20 if self.trump in (Suit.D, Suit.C) else 30
        bid = (each * self.level + (10 if self.trump is None else 0)) << self.doubles
        game = (500 if vulnerable else 300) if bid >= 100 else 50
        slam = ({6: 750, 7: 1500} if vulnerable else {6: 500, 7: 1000}).get(self.level, 0)
        overtrick = self.doubles * (200 if vulnerable else 100) or each
        return bid + game + slam + 50 * self.doubles + over * overtrick

    def _penalty(self, down: int, vulnerable: bool) -> int:
        if not self.doubles:
            return down * (100 if vulnerable else 50)
        first = [200] if vulnerable else [100, 200, 200]
        return self.doubles * sum((first + [300] * down)[:down])
