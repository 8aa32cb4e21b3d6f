"""Laws 65D and 66D: a dispute about earlier tricks, when one side has mixed its cards."""

from casebook.language import CaseError
from casebook.laws import law68
from casebook.laws.facts import Facts, Revoke
from casebook.laws.finding import step
from casebook.laws.ruling import Kind, Step
from casebook.play import Claim


def as_found(claim: Claim, facts: Facts) -> tuple[Facts, list[Step]]:
    """66D: a revoke or a miscount that can no longer be checked is decided against the side that mixed."""
    if facts.cards_mixed_by is None:
        return facts, []
    if facts.platform != "table":
        raise CaseError("impossible.mixed_online").at("facts.cards_mixed_by")
    if facts.by_both_sides:
        raise CaseError("impossible.mixed_both").at("facts.cards_mixed_by")
    mixed = claim.by.side if facts.cards_mixed_by == "claimer" else claim.by.side.other
    steps = [step("65D", Kind.FACT, "step.65D", claim, mixed=mixed)]

    def decide(point: str, upheld: bool) -> None:
        key = f"step.66D.{point}.{'upheld' if upheld else 'refused'}"
        steps.append(step("66D", Kind.FACT, key, claim, decisive=True, mixed=mixed))

    if facts.revoke_by is not None:
        decide("revoke", upheld := facts.revoke_by.side is mixed)
        facts = facts if upheld else facts.model_copy(update=dict(Revoke()))
    if facts.tricks_already_won:
        asking = claim.by.side if law68.wants_concession_back(claim, facts) else claim.by.side.other
        decide("count", upheld := asking is not mixed)
        facts = facts if upheld else facts.model_copy(update={"tricks_already_won": 0})
    return facts, steps
