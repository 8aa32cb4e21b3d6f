"""The order in which a director takes the Laws, from the claim to the score."""

from dataclasses import replace
from enum import Enum, auto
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


class Score(NamedTuple):
    """Declarer's score."""

    as_claimed: int
    as_ruled: int


class _Resumption(Enum):
    """Why play goes on. Like `_Dispute`, each has a summary and an announcement under its name."""

    CURRENT_TRICK = auto()
    DEFENDERS_CURRENT_TRICK = auto()
    NO_CLAIM = auto()
    PARTNER_OBJECTS = auto()
    ADJUSTED = auto()
    PLAY_ON = auto()


class _Dispute(Enum):
    """What the director is asked to rule on."""

    CLAIM = auto()
    AGREED = auto()
    CONCESSION = auto()
    """The side that conceded wants a trick back."""
    ALL_CONCEDED = auto()
    """The other side calls him, though nothing was claimed."""
    CLOSED = auto()


def rule(claim: Claim, facts: Facts, scoring: Scoring | None = None) -> Ruling:
    claim = _as_he_saw_it(claim, facts)
    adjusted = _Resumption.ADJUSTED if law68.score_is_adjusted(claim, facts) else None
    if steps := law68.current_trick_only(claim, facts):
        why = _Resumption.DEFENDERS_CURRENT_TRICK if claim.by_defender else _Resumption.CURRENT_TRICK
        return _play_goes_on(claim, steps, adjusted or why)
    if steps := law68.no_claim_intended(claim, facts):
        return _play_goes_on(claim, steps, _Resumption.NO_CLAIM)
    steps = law68.claim_or_concession(claim) + law68.partner_objects(claim, facts)
    if any(each.decisive for each in steps):
        return _play_goes_on(claim, steps, adjusted or _Resumption.PARTNER_OBJECTS)
    steps += law68.playing_on(claim, facts)
    if any(each.decisive for each in steps):
        return _play_goes_on(claim, steps, _Resumption.PLAY_ON)
    steps += law68.statement(claim, facts)
    if facts.correction_period_over:
        too_late = step("79C", Kind.FACT, "step.79C", claim, decisive=True)
        return _award(claim, Stage.CLOSED, _Dispute.CLOSED, as_agreed(claim, [*steps, too_late]), 0, scoring)
    return _adjudicate(claim, facts, steps, scoring)


def _adjudicate(claim: Claim, facts: Facts, steps: list[Step], scoring: Scoring | None) -> Ruling:
    offender, doubt_to_claimer = facts.revoke_by, False
    if offender is not None:
        steps += revoke.establishment(claim, facts, offender)
    if law68.wants_concession_back(claim, facts):
        dispute, moved = _Dispute.CONCESSION, facts.tricks_already_won
        steps += law71.trick_already_won(claim, facts)
        finding = _beside_an_earlier_trick(claim, facts, law71.trick_that_cannot_be_lost(claim, facts))
    else:
        dispute, moved = _Dispute.AGREED if facts.agreed else _Dispute.CLAIM, -facts.tricks_already_won
        steps.append(law68.suspension(claim, facts))
        steps += law68.agreement_online(claim, facts) or [law69.agreement(claim, facts)]
        steps += law69.trick_already_won(claim, facts)
        if facts.agreed:
            finding = _beside_an_earlier_trick(claim, facts, law69.likely_trick(claim, facts))
        else:
            if offender is not None:
                doubt_to_claimer = revoke.doubt_to_claimer(claim, facts, offender)
                steps += revoke.whose_doubt(claim, facts, offender)
            finding = law70.contested(claim, facts, doubt_to_claimer=doubt_to_claimer)
        if not claim.tricks:
            dispute = _Dispute.ALL_CONCEDED
    steps += finding.steps
    if offender is not None and finding.outcome.settled:
        transfer = revoke.transfer(claim, facts, offender, finding.outcome.most)
        moved, steps = moved + transfer.tricks, steps + transfer.steps
    stage = Stage.AFTER_AGREEMENT if facts.agreed else Stage.BEFORE_AGREEMENT
    ruling = _award(claim, stage, dispute, replace(finding, steps=steps), moved, scoring)
    if not ruling.settled:
        return ruling
    return replace(ruling, announcement=_earlier_first(claim, facts, ruling.announcement, doubt_to_claimer))


def _beside_an_earlier_trick(claim: Claim, facts: Facts, finding: Finding) -> Finding:
    """After a revoke or a miscount, a finding that gives nothing back is only background."""
    if (facts.revoke_by is None and not facts.tricks_already_won) or finding.outcome.least != claim.tricks:
        return finding
    return replace(finding, steps=[each._replace(decisive=False) for each in finding.steps])


def _earlier_first(claim: Claim, facts: Facts, words: Message, doubt_to_claimer: bool) -> Message:
    """The director tells the table first of what went wrong before the claim."""
    if doubt_to_claimer:
        words = Message("table.doubt", rest=words)
    if (offender := facts.revoke_by) is not None:
        fate = revoke.fate(claim, facts, offender)
        words = Message(f"table.revoke.{fate.name.lower()}", rest=words, offender=offender)
    return Message("table.miscount", rest=words) if facts.tricks_already_won else words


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


def _play_goes_on(claim: Claim, steps: list[Step], why: _Resumption) -> Ruling:
    summary, announcement = (about(claim, f"{kind}.{why.name.lower()}") for kind in ("summary", "table"))
    return Ruling(None, Stage.PLAY_GOES_ON, summary, tuple(steps), announcement)


def _award(
    claim: Claim, stage: Stage, dispute: _Dispute, finding: Finding, moved: int, scoring: Scoring | None
) -> Ruling:
    found, steps, left = finding.outcome, tuple(finding.steps), claim.position.tricks_left
    if not found.settled:
        summary = about(claim, "summary.unsettled", least=found.least, most=found.most)
        return Ruling(
            None, stage, summary, steps, about(claim, "table.unsettled"), bounds=(found.least, found.most)
        )
    tricks = found.most
    key = f"{dispute.name.lower()}.{'stands' if tricks == claim.tricks else 'changed'}"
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
        score=scoring and Score(_score(claim, scoring, claim.tricks), _score(claim, scoring, tricks + moved)),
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
