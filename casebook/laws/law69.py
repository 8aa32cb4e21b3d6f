"""Law 69: agreement, and taking it back."""

from casebook.laws import guidance, point
from casebook.laws.facts import Complaint, Facts
from casebook.laws.finding import Finding, analysis, overrides, step
from casebook.laws.ruling import Kind, Point, Step
from casebook.play import Claim, Defence, Inquiry, Outcome


def agreement(claim: Claim, facts: Complaint) -> Step:
    """69A: the other side's call on a later board or the end of the round, whichever comes first."""
    if not facts.agreed:
        return step("69A", Kind.FACT, "step.69A.not_yet", claim)
    key = "step.69A.call" if facts.call_made_on_next_board else "step.69A.round"
    return step("69A", Kind.FACT, key, claim, decisive=True)


def trick_already_won(claim: Claim, facts: Complaint) -> list[Step]:
    """69B1: a trick that the agreeing side had in fact won goes back to it."""
    law = "69B1" if facts.agreed else "79A"
    won = facts.tricks_already_won
    return [step(law, Kind.FACT, "step.69B1", claim, decisive=True, won=won)] if won else []


def likely_trick(claim: Claim, facts: Facts) -> Finding:
    """69B2: would the agreeing side likely have won another trick? Doubt now favours the claimer."""
    if facts.likely is False:
        return _found_unlikely(claim, facts)
    natural = _probable(claim, facts, Defence.NATURAL)
    inquiry, why = _taken_as_likely(natural, facts) if facts.likely else _judged(natural, facts)
    steps = [*overrides("69B2", claim, facts), *analysis("69B2", inquiry)]
    if inquiry.tricks < claim.tricks:
        steps.append(step("69B2", Kind.ANALYSIS, "step.69B2.line", claim, tricks=inquiry.tricks))

    def the_point() -> Point:
        """Where the agreement stands, it is about the line that they would not likely have had."""
        if why == "far_fetched":
            unlikely = Inquiry(claim, guidance.standard(facts))
            if unlikely.tricks < claim.tricks:
                return point.far_fetched(natural, unlikely)
        return point.likely(natural if why == "shown" else inquiry, why)

    return Finding([*steps, _proposal(claim, facts, why, inquiry.tricks)], inquiry.outcome, the_point)


def _found_unlikely(claim: Claim, facts: Facts) -> Finding:
    """The point is the play that the director has found unlikely."""
    return Finding(
        [_proposal(claim, facts, "overruled_no", claim.tricks)],
        Outcome(claim.tricks, claim.tricks, claim.tricks),
        lambda: point.likely(Inquiry(claim, guidance.standard(facts)), "overruled_no"),
    )


def _judged(natural: Inquiry, facts: Facts) -> tuple[Inquiry, str]:
    """The play that is likely, and the key of the reason."""
    claim = natural.claim
    if natural.tricks == claim.tricks:
        return natural, "no_trick" if _possible(claim, facts).surely_takes(claim.tricks) else "far_fetched"
    if not facts.cards_shown:
        return natural, "hidden"
    automatic = _probable(claim, facts, Defence.AUTOMATIC, natural.outcome.least)
    return automatic, "any_defence" if automatic.tricks < claim.tricks else "shown"


def _taken_as_likely(natural: Inquiry, facts: Facts) -> tuple[Inquiry, str]:
    """The director takes the least far-fetched way to a trick as likely."""
    claim, inquiry = natural.claim, natural
    if inquiry.tricks == claim.tricks:
        inquiry = _probable(claim, facts, Defence.BEST)
    if inquiry.tricks == claim.tricks:
        inquiry = _possible(claim, facts)
    return inquiry, "overruled_yes" if inquiry.tricks < claim.tricks else "no_trick"


def _probable(claim: Claim, facts: Facts, defence: Defence, floor: int = 0) -> Inquiry:
    # Regional guidance says what is normal, which is not what 69B2 asks.
    careful = guidance.with_the_benefit_of_the_doubt(facts.model_copy(update={"guidance": "default"}))
    return Inquiry(claim, careful, floor=floor, defence=defence)


def _possible(claim: Claim, facts: Facts) -> Inquiry:
    return Inquiry(claim, guidance.standard(facts), floor=claim.tricks - 1)


def _proposal(claim: Claim, facts: Facts, why: str, tricks: int) -> Step:
    back = claim.tricks - tricks
    decisive = back > 0 or not facts.earlier_trick
    return step("69B2", Kind.JUDGMENT, f"step.69B2.{why}", claim, decisive=decisive, back=back)
