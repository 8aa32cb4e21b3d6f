"""Law 68: what a claim or concession is, and when play goes on in spite of one."""

from casebook.analysis.claim import Claim
from casebook.laws import finding
from casebook.laws.facts import Facts, Information, Stoppage
from casebook.laws.finding import step
from casebook.laws.ruling import Kind, Step


def current_trick_only(claim: Claim, facts: Facts) -> list[Step]:
    """The preamble: words about the trick in progress are no claim."""
    if not facts.current_trick_only:
        return []
    return [
        step("68", Kind.FACT, "step.68.current_trick", claim, decisive=True),
        *exposed_cards("68", claim, facts),
    ]


def no_claim_intended(claim: Claim, facts: Stoppage) -> list[Step]:
    """68A: showing cards is a claim, unless the player evidently meant none."""
    if not facts.no_claim_intended:
        return []
    steps = [step("68A", Kind.JUDGMENT, "step.68A.none", claim, decisive=True)]
    if claim.by_defender and facts.cards_shown:
        steps.append(step("49", Kind.FACT, "step.49", claim))
    return steps


def claim_or_concession(claim: Claim) -> list[Step]:
    """68A and 68B1: a claim of some tricks concedes the rest."""
    conceded = claim.position.tricks_left - claim.tricks
    steps = [step("68A", Kind.FACT, "step.68A", claim)] if claim.tricks else []
    if conceded:
        steps.append(
            step(
                "68B1", Kind.FACT, "step.68B1" if claim.tricks else "step.68B1.all", claim, conceded=conceded
            )
        )
    return steps


def partner_objects(claim: Claim, facts: Facts) -> list[Step]:
    """68B2: a defender's concession falls, and his claim with it, if his partner objects at once."""
    if not facts.partner_objects_at_once:
        return []
    if not claim.by_defender:
        return [step("68B2", Kind.FACT, "step.68B2.dummy", claim)]
    if claim.tricks == claim.position.tricks_left:
        return [step("68B2", Kind.FACT, "step.68B2.nothing_conceded", claim)]
    return [
        step("68B2", Kind.FACT, "step.68B2", claim, decisive=True),
        step("68B2", Kind.FACT, "step.68B2.warning", claim),
        *exposed_cards("68B2", claim, facts),
    ]


def statement(claim: Claim, facts: Stoppage) -> list[Step]:
    """68C: the claimer should state his line and face his hand."""
    key = "step.68C.line" if claim.statement else "step.68C.silent"
    steps = [step("68C", Kind.FACT, key, claim, words=finding.statement(claim))]
    return steps if facts.cards_shown else [*steps, step("68C", Kind.FACT, "step.68C.not_shown", claim)]


def playing_on(claim: Claim, facts: Stoppage) -> list[Step]:
    """68D2(b): play resumes only at the other side's request, and with all four agreeing."""
    if facts.play_on_asked_by is None:
        return []
    if facts.play_on_asked_by == "claimer":
        return [step("68D2b", Kind.FACT, "step.68D2.claimer_asked", claim)]
    if not facts.all_four_agree:
        return [step("68D2b", Kind.FACT, "step.68D2.refused", claim)]
    return [
        step("68D2b", Kind.FACT, "step.68D2.play_on", claim, decisive=True),
        step("68D2b", Kind.FACT, "step.68D2.no_suggestion", claim),
    ]


def suspension(claim: Claim, agreed: bool) -> Step:
    """68D1 and 68D2(a): an agreed claim goes to Law 69, and a doubted one to Law 70."""
    return (
        step("68D1", Kind.FACT, "step.68D1", claim)
        if agreed
        else step("68D2a", Kind.FACT, "step.68D2a", claim)
    )


def exposed_cards(law: str, claim: Claim, facts: Facts) -> list[Step]:
    """A defender's exposed cards are no penalty cards, but his partner may not use them (Law 16)."""
    if not claim.by_defender:
        return []
    steps = [step(law, Kind.FACT, "step.exposed" if facts.cards_shown else "step.spoken", claim)]
    if score_is_adjusted(claim, facts):
        return [*steps, step("16B1", Kind.JUDGMENT, "step.16.adjust", claim, decisive=True)]
    if not facts.partner_chose_suggested_play:
        return [*steps, step("16B1", Kind.FACT, "step.16.not_used", claim)]
    if not facts.logical_alternative:
        return [*steps, step("16B1", Kind.JUDGMENT, "step.16.no_alternative", claim)]
    return [*steps, step("16B1", Kind.JUDGMENT, "step.16.no_damage", claim)]


def score_is_adjusted(claim: Claim, facts: Information) -> bool:
    used = facts.partner_chose_suggested_play and facts.logical_alternative
    return claim.by_defender and used and facts.declarer_damaged
