"""Law 77: from the claiming side's tricks to the result of the board."""

from typing import NamedTuple

from casebook.bridge.cards import Side
from casebook.bridge.score import Contract
from casebook.language import Message
from casebook.laws.ruling import Score
from casebook.play import Claim


class Scoring(NamedTuple):
    """What scoring needs: the contract, declarer's vulnerability, and his tricks before the claim."""

    contract: Contract
    vulnerable: bool | None
    """None when nobody has given it."""
    tricks_won: int

    def score(self, claim: Claim, tricks: int) -> Score:
        """`tricks` is what the claiming side is given, after any transfer."""
        return self._score(claim, tricks, bool(self.vulnerable))

    def score_if_vulnerable(self, claim: Claim, tricks: int) -> Score | None:
        """The other score, when the vulnerability is not known."""
        return self._score(claim, tricks, True) if self.vulnerable is None else None

    def scores(self, total: int) -> list[int]:
        """What declarer may score for that many tricks in all: two scores, if it hangs on an unknown."""
        ways = (False, True) if self.vulnerable is None else (self.vulnerable,)
        return list(dict.fromkeys(self.contract.score(total, vulnerable) for vulnerable in ways))

    def result(self, claim: Claim, tricks: int) -> Message:
        """As it goes on the score sheet, and then as it was claimed, if that differs."""
        claimed, ruled = self._total(claim, claim.tricks), self._total(claim, tricks)
        result = Message(
            "result.board",
            contract=self._entry(ruled),
            declarer=claim.declarer,
            total=ruled,
            score=self._worded(ruled, claim.declarer.side),
        )
        if claimed == ruled:
            return result
        scores = [signed(score) for score in self.scores(claimed)]
        return Message("result.was", result=result, was=self._entry(claimed), scores=scores)

    def _score(self, claim: Claim, tricks: int, vulnerable: bool) -> Score:
        totals = self._total(claim, claim.tricks), self._total(claim, tricks)
        return Score(*(self.contract.score(total, vulnerable) for total in totals))

    def _worded(self, total: int, side: Side) -> Message:
        score, *other = (signed(score) for score in self.scores(total))
        if other:
            return Message("result.both", score=score, other=other[0], side=side)
        if self.vulnerable is None:
            return Message("result.either", score=score, side=side)
        key = "result.vulnerable" if self.vulnerable else "result.not_vulnerable"
        return Message(key, score=score, side=side)

    def _total(self, claim: Claim, tricks: int) -> int:
        declarers = claim.position.tricks_left - tricks if claim.by_defender else tricks
        return min(13, max(0, self.tricks_won + declarers))

    def _entry(self, total: int) -> Message:
        over = total - self.contract.level - 6
        return Message("result.entry", contract=self.contract, over=signed(over) if over else "=")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
