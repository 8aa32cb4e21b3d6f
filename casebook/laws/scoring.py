"""Law 77: from the claiming side's tricks to the result of the board."""

from typing import NamedTuple

from casebook.bridge.score import Contract
from casebook.language import Message
from casebook.laws.ruling import Score
from casebook.play import Claim


class Scoring(NamedTuple):
    """What scoring needs: the contract, declarer's vulnerability, and his tricks before the claim."""

    contract: Contract
    vulnerable: bool
    tricks_won: int

    def score(self, claim: Claim, tricks: int) -> Score:
        """`tricks` is what the claiming side is given, after any transfer."""
        totals = self._total(claim, claim.tricks), self._total(claim, tricks)
        return Score(*(self.contract.score(total, self.vulnerable) for total in totals))

    def result(self, claim: Claim, tricks: int) -> Message:
        """As it goes on the score sheet, and then as it was claimed, if that differs."""
        claimed, ruled = self._total(claim, claim.tricks), self._total(claim, tricks)
        score = self.score(claim, tricks)
        result = Message(
            "result.board",
            contract=self._entry(ruled),
            declarer=claim.declarer,
            total=ruled,
            vulnerable=Message("result.vulnerable" if self.vulnerable else "result.not_vulnerable"),
            score=signed(score.as_ruled),
            side=claim.declarer.side,
        )
        if claimed == ruled:
            return result
        return Message("result.was", result=result, was=self._entry(claimed), score=signed(score.as_claimed))

    def _total(self, claim: Claim, tricks: int) -> int:
        declarers = claim.position.tricks_left - tricks if claim.by_defender else tricks
        return min(13, max(0, self.tricks_won + declarers))

    def _entry(self, total: int) -> Message:
        over = total - self.contract.level - 6
        return Message("result.entry", contract=self.contract, over=signed(over) if over else "=")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
