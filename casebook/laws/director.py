"""The order in which a director takes the Laws, from the claim to the score."""

from dataclasses import replace
from typing import NamedTuple

from casebook.analysis.claim import Claim
from casebook.analysis.lines import Played
from casebook.bridge.cards import holding
from casebook.bridge.score import Contract
from casebook.language import Message
from casebook.laws import law68, law69, law70, law71, revoke
from casebook.laws.facts import Beliefs, Facts
from casebook.laws.finding import Finding, about, as_agreed, step
from casebook.laws.ruling import Kind, Play, Ruling, Stage, Step


class Scoring(NamedTuple):
    """What scoring needs: the contract, declarer's vulnerability, and his tricks before the claim."""

    contract: Contract
    vulnerable: bool
    tricks_won: int


def rule(claim: Claim, facts: Facts, scoring: Scoring | None = None) -> Ruling:
    claim = _as_he_saw_it(claim, facts)
    if steps := law68.current_trick_only(claim, facts) or law68.no_claim_intended(claim, facts):
        return _play_goes_on(claim, facts, steps, "current_trick" if facts.current_trick_only else "no_claim")
    steps = law68.claim_or_concession(claim)
    for paragraph, why in ((law68.partner_objects, "partner_objects"), (law68.playing_on, "play_on")):
        steps += paragraph(claim, facts)
        if any(step.decisive for step in steps):
            return _play_goes_on(claim, facts, steps, why)
    steps += law68.statement(claim, facts)
    if facts.correction_period_over:
        too_late = step("79C", Kind.FACT, "step.79C", claim, decisive=True)
        return _award(claim, Stage.CLOSED, "closed", as_agreed(claim, [*steps, too_late]), 0, scoring)
    return _adjudicate(claim, facts, steps, scoring)


def _adjudicate(claim: Claim, facts: Facts, steps: list[Step], scoring: Scoring | None) -> Ruling:
    agreed, offender = law69.established(facts), facts.revoke_by
    if offender is not None:
        steps += revoke.establishment(claim, facts, offender)
    if facts.disputed_by == "claimer":
        question, moved = "concession", facts.tricks_already_won
        steps += law71.trick_already_won(claim, facts)
        finding = law71.trick_that_cannot_be_lost(claim, facts)
    else:
        question, moved = "agreed" if agreed else "claim", -facts.tricks_already_won
        steps += [law68.suspension(claim, agreed), law69.agreement(claim, facts)]
        steps += law69.trick_already_won(claim, facts)
        if agreed:
            finding = law69.likely_trick(claim, facts)
        else:
            corrected = offender is not None and not revoke.established_by(claim, facts, offender)
            finding = law70.contested(claim, facts, doubt_to_claimer=corrected)
    steps += finding.steps
    if offender is not None and finding.outcome.settled:
        for_revoke, revoke_steps = revoke.transfer(claim, facts, offender, finding.outcome.most)
        moved, steps = moved + for_revoke, steps + revoke_steps
    if (offender is not None or facts.tricks_already_won) and finding.outcome.least == claim.tricks:
        # The dispute was about an earlier trick, and nothing else comes back.
        steps = [s._replace(decisive=False) if s.law in ("69B2", "71B") else s for s in steps]
    stage = Stage.AFTER_AGREEMENT if agreed else Stage.BEFORE_AGREEMENT
    ruling = _award(claim, stage, question, replace(finding, steps=steps), moved, scoring)
    first = _earlier_trick(claim, facts)
    if first is None or not ruling.settled:
        return ruling
    announcement = Message(f"table.{first}", rest=ruling.announcement, offender=offender)
    return replace(ruling, announcement=announcement)


def _earlier_trick(claim: Claim, facts: Facts) -> str | None:
    """What the director tells the table of first, when something went wrong before the claim."""
    if facts.revoke_by is None:
        return "miscount" if facts.tricks_already_won else None
    if not revoke.established_by(claim, facts, facts.revoke_by):
        return "revoke_corrected"
    return "revoke_at_12" if facts.revoke_at_trick_12 else "revoke"


def _as_he_saw_it(claim: Claim, facts: Beliefs) -> Claim:
    """To think a card good is to have forgotten those that beat it. One on the table has been seen."""
    unseen = claim.opposing_cards - claim.position.hands[claim.dummy]
    higher = {card for good in facts.thought_good for card in holding(unseen, good.suit) if card > good}
    return replace(
        claim,
        known_voids=frozenset((seat, suit) for seat, suits in facts.known_voids.items() for suit in suits),
        forgotten=(frozenset(facts.forgotten) | higher).difference(claim.position.trick),
        assumed_to_break=frozenset(facts.assumed_to_break),
        wrong_hand=facts.lead_thought_in_other_hand,
    )


def _play_goes_on(claim: Claim, facts: Facts, steps: list[Step], why: str) -> Ruling:
    if why in ("current_trick", "partner_objects") and claim.by_defender:
        why = "adjusted" if law68.score_is_adjusted(claim, facts) else f"{why}.defender"
    return Ruling(
        None, Stage.PLAY_GOES_ON, about(claim, f"summary.{why}"), tuple(steps), about(claim, f"table.{why}")
    )


def _award(
    claim: Claim, stage: Stage, question: str, finding: Finding, moved: int, scoring: Scoring | None
) -> Ruling:
    found, steps, left = finding.outcome, tuple(finding.steps), claim.position.tricks_left
    if not found.settled:
        summary = about(claim, "summary.unsettled", least=found.least, most=found.most)
        return Ruling(
            None, stage, summary, steps, about(claim, "table.unsettled"), bounds=(found.least, found.most)
        )
    tricks = found.most
    key = f"{question}.{'stands' if tricks == claim.tricks else 'changed'}"
    share = "all" if tricks == left else "some" if tricks else "none"
    result = about(claim, f"result.{share}", tricks=tricks, who=claim.by.side)
    if moved:
        gains = claim.by.side if moved > 0 else claim.by.side.other
        result = Message("result.moved", result=result, moved=abs(moved), gains=gains)
    summary = about(
        claim, "summary.moved" if moved and tricks == claim.tricks else f"summary.{key}", result=result
    )
    return Ruling(
        tricks,
        stage,
        summary,
        steps,
        about(claim, f"table.{key}", result=result),
        line=tuple(_worded(claim, played) for played in found.line),
        double_dummy=found.double_dummy,
        borderline=finding.borderline,
        transferred=moved,
        score=scoring and (_score(claim, scoring, claim.tricks), _score(claim, scoring, tricks + moved)),
    )


def _worded(claim: Claim, played: Played) -> Play:
    reason = None
    if played.note:
        key = f"play.{played.note.name.lower()}"
        # Dummy's cards are declarer's choices.
        chooser = claim.declarer if played.seat is claim.dummy and not claim.by_defender else played.seat
        reason = Message(key, seat=chooser, card=played.card, cards=played.about)
    return Play(played.seat, played.card, played.trick, reason, played.also_normal, played.refused)


def _score(claim: Claim, scoring: Scoring, tricks: int) -> int:
    """Law 77, for declarer's side."""
    declarers = claim.position.tricks_left - tricks if claim.by_defender else tricks
    return scoring.contract.score(min(13, max(0, scoring.tricks_won + declarers)), scoring.vulnerable)
