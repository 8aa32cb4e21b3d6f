"""Law 71: cancelling a concession."""

from functools import partial

from casebook.laws import guidance, point
from casebook.laws.facts import Complaint, Facts
from casebook.laws.finding import Finding, analysis, as_agreed, overrides, step
from casebook.laws.ruling import Kind, Step
from casebook.play import Claim, Inquiry


def trick_already_won(claim: Claim, facts: Complaint) -> list[Step]:
    """71A: a trick that the conceding side had in fact won goes back to it."""
    won = facts.tricks_already_won
    return [step("71A", Kind.FACT, "step.71A", claim, decisive=True, won=won)] if won else []


def trick_that_cannot_be_lost(claim: Claim, facts: Facts) -> Finding:
    """71B: a conceded trick comes back only if no normal play loses it."""
    left, alone = claim.position.tricks_left, not facts.earlier_trick
    if claim.tricks == left:
        return as_agreed(
            claim,
            [step("71B", Kind.FACT, "step.71B.nothing_conceded", claim, decisive=alone)],
            "nothing_conceded",
        )
    inquiry = Inquiry(claim, guidance.standard(facts), aim=left, floor=claim.tricks)
    tricks, back = inquiry.tricks, inquiry.tricks - claim.tricks
    key = "stands" if not back else "cancelled" if inquiry.outcome.settled else "proposed"
    steps = [
        step("71", Kind.FACT, "step.71", claim),
        *overrides("71B", claim, facts),
        *analysis("71B", inquiry),
        step(
            "71B",
            Kind.ANALYSIS,
            f"step.71B.{key}",
            claim,
            decisive=alone or back > 0,
            tricks=tricks,
            back=back,
        ),
    ]
    return Finding(steps, inquiry.outcome, partial(point.conceded, inquiry))
