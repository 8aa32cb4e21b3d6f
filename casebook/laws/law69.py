"""Law 69: agreement, and taking it back."""

from casebook.laws import guidance, point
from casebook.laws.facts import Complaint, Facts
from casebook.laws.finding import Finding, analysis, as_agreed, overrides, step
from casebook.laws.ruling import Kind, Point, Step
from casebook.play import Claim, Defence, Inquiry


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
    standard = guidance.standard(facts)
    # Regional guidance says what is normal, which is not what 69B2 asks.
    careful = guidance.with_the_benefit_of_the_doubt(facts.model_copy(update={"guidance": "default"}))

    def probable(defence: Defence, floor: int = 0) -> Inquiry:
        return Inquiry(claim, careful, floor=floor, defence=defence)

    def possible() -> Inquiry:
        return Inquiry(claim, standard, floor=claim.tricks - 1)

    def proposal(key: str, tricks: int) -> Step:
        back = claim.tricks - tricks
        return step(
            "69B2",
            Kind.JUDGMENT,
            f"step.69B2.{key}",
            claim,
            decisive=back > 0 or not facts.earlier_trick,
            back=back,
        )

    if facts.likely is False:
        return as_agreed(claim, [proposal("overruled_no", claim.tricks)], "not_likely")
    inquiry, why = probable(Defence.NATURAL), "hidden"
    natural = inquiry
    if facts.likely:
        # The director takes the least far-fetched way to a trick as likely.
        if inquiry.tricks == claim.tricks:
            inquiry = probable(Defence.BEST)
        if inquiry.tricks == claim.tricks:
            inquiry = possible()
        why = "overruled_yes" if inquiry.tricks < claim.tricks else "no_trick"
    elif inquiry.tricks == claim.tricks:
        why = "no_trick" if possible().surely_takes(claim.tricks) else "far_fetched"
    elif facts.cards_shown:
        inquiry = probable(Defence.AUTOMATIC, inquiry.outcome.least)
        why = "any_defence" if inquiry.tricks < claim.tricks else "shown"
    steps = [*overrides("69B2", claim, facts), *analysis("69B2", inquiry)]
    if inquiry.tricks < claim.tricks:
        steps.append(step("69B2", Kind.ANALYSIS, "step.69B2.line", claim, tricks=inquiry.tricks))

    def the_point() -> Point:
        """Where the agreement stands, it is about the line that they would not likely have had."""
        if why == "far_fetched" and (unlikely := Inquiry(claim, standard)).tricks < claim.tricks:
            return point.likely(unlikely, why)
        return point.likely(natural if why == "shown" else inquiry, why)

    return Finding([*steps, proposal(why, inquiry.tricks)], inquiry.outcome, the_point)
