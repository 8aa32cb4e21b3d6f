"""The order in which a director takes the Laws, from the claim to the score."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from casebook import play
from casebook.language import Message
from casebook.laws import guidance, law50, law66, law68, law69, law70, law71, revoke, speech
from casebook.laws.facts import Facts
from casebook.laws.finding import Finding, about, as_agreed, step
from casebook.laws.line import worded_line, worded_trial
from casebook.laws.open_questions import OpenQuestions
from casebook.laws.revoke import Transfer
from casebook.laws.ruling import Kind, Ruling, Stage, Step
from casebook.laws.scoring import Scoring
from casebook.play import Claim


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
    return _rule(claim, as_he_saw_it(claim, facts), facts, scoring)


def _proposed(as_made: Claim, facts: Facts) -> int | None:
    return rule(as_made, facts).proposed


def _rule(as_made: Claim, claim: Claim, facts: Facts, scoring: Scoring | None) -> Ruling:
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
        return _award(
            claim,
            Stage.CLOSED,
            _Dispute.CLOSED,
            as_agreed(claim, [*steps, too_late], "closed"),
            None,
            0,
            scoring,
        )
    return _adjudicate(as_made, claim, facts, steps, scoring)


class _Hearing(NamedTuple):
    """The dispute, and what the law that governs it finds."""

    dispute: _Dispute
    steps: list[Step]
    """Those that lead to the finding."""
    finding: Finding
    moved: int
    """Tricks that had been miscounted, for the claiming side."""
    doubt_to_claimer: bool = False


def _adjudicate(
    as_made: Claim, claim: Claim, facts: Facts, steps: list[Step], scoring: Scoring | None
) -> Ruling:
    facts, mixed = law66.as_found(claim, facts)
    steps += mixed
    if facts.revoke_by is not None:
        steps += revoke.establishment(claim, facts, facts.revoke_by)
    hearing = _concession(claim, facts) if law68.wants_concession_back(claim, facts) else _claim(claim, facts)
    finding, own = hearing.finding, facts.directors_result
    steps += hearing.steps + _penalty_cards(as_made, claim, facts, finding.outcome.tricks) + finding.steps
    if own is not None:
        steps.append(_own_result(claim, hearing, own))
    transfer = _transfers(
        claim, facts, finding.outcome.tricks if own is None else own, hearing.moved, scoring
    )
    stage = Stage.AFTER_AGREEMENT if facts.agreed else Stage.BEFORE_AGREEMENT
    reasoned = replace(finding, steps=steps + transfer.steps)
    ruling = _award(claim, stage, hearing.dispute, reasoned, own, transfer.tricks, scoring)
    opening = speech.opening(claim, facts, steps, doubt_to_claimer=hearing.doubt_to_claimer)
    ruling = replace(ruling, opening=opening, speech=(*ruling.speech, *speech.closing(transfer.steps)))
    if own is not None:
        return ruling
    asking = OpenQuestions(claim, facts, finding, partial(_proposed, as_made))
    return replace(ruling, find_questions=asking.others, find_undecided=asking.about_trumps)


def _concession(claim: Claim, facts: Facts) -> _Hearing:
    """Law 71."""
    steps = law71.trick_already_won(claim, facts)
    finding = law71.trick_that_cannot_be_lost(claim, facts)
    return _Hearing(_Dispute.CONCESSION, steps, finding, facts.tricks_already_won)


def _claim(claim: Claim, facts: Facts) -> _Hearing:
    """Law 69B once agreement is established, and Law 70 until then."""
    steps = [law68.suspension(claim, facts)]
    steps += law68.agreement_online(claim, facts) or [law69.agreement(claim, facts)]
    steps += law69.trick_already_won(claim, facts)
    if facts.agreed:
        dispute, doubt_to_claimer = _Dispute.AGREED, False
        finding = law69.likely_trick(claim, facts)
    else:
        dispute, (doubt_to_claimer, why) = _Dispute.CLAIM, _whose_doubt(claim, facts)
        steps += why
        finding = law70.contested(claim, facts, doubt_to_claimer=doubt_to_claimer)
    if not claim.tricks:
        dispute = _Dispute.ALL_CONCEDED
    return _Hearing(dispute, steps, finding, -facts.tricks_already_won, doubt_to_claimer)


def _whose_doubt(claim: Claim, facts: Facts) -> tuple[bool, list[Step]]:
    """Does a revoke or a penalty card give the claimer the benefit of the doubt, and why?"""
    steps = []
    if (offender := facts.revoke_by) is not None:
        steps = revoke.whose_doubt(claim, facts, offender)
        if revoke.doubt_to_claimer(claim, facts, offender):
            return True, steps
    turned = law50.whose_doubt(claim, facts)
    return bool(turned), steps + turned


def _penalty_cards(as_made: Claim, claim: Claim, facts: Facts, tricks: int) -> list[Step]:
    if not claim.penalty_cards:
        return []
    they_matter = any(_proposed(as_made, other) != tricks for other in law50.otherwise(facts))
    return law50.restrictions(claim, they_matter)


def _own_result(claim: Claim, hearing: _Hearing, own: int) -> Step:
    finding = hearing.finding
    law = finding.steps[-1].law if hearing.dispute in (_Dispute.AGREED, _Dispute.CONCESSION) else "70A"
    return step(
        law, Kind.JUDGMENT, "step.own", claim, decisive=True, own=own, proposed=finding.outcome.tricks
    )


def _transfers(claim: Claim, facts: Facts, tricks: int, moved: int, scoring: Scoring | None) -> Transfer:
    """Those already `moved`, with any for a revoke and then for a penalty card."""
    steps = []
    if facts.revoke_by is not None:
        for_revoke = revoke.transfer(claim, facts, facts.revoke_by, tricks)
        moved, steps = moved + for_revoke.tricks, for_revoke.steps
    gain = law50.gain(claim, facts, tricks + moved, scoring.tricks_won if scoring else 0)
    return Transfer(moved + gain.tricks, steps + gain.steps)


def as_he_saw_it(claim: Claim, facts: Facts) -> Claim:
    """A card that is on the table has been seen."""
    beliefs = play.Beliefs(
        forgotten=frozenset(facts.forgotten).difference(claim.position.trick),
        still_out=frozenset(facts.thought_still_out),
        masters=frozenset(facts.thought_master),
        trumps_out=facts.trumps_thought_out,
        breaks=frozenset(facts.assumed_to_break),
    )
    claim = replace(
        claim,
        known_voids=frozenset((seat, suit) for seat, suits in facts.known_voids.items() for suit in suits),
        beliefs=beliefs,
        penalties=law50.penalties(facts),
        wrong_hand=facts.lead_thought_in_other_hand,
        knew_of_trumps=facts.knew_of_trumps,
        overlooks="forgotten" not in facts.ruled_out,
        expects_breaks="assumed_to_break" not in facts.ruled_out,
    )
    if not facts.thought_good:
        return claim
    return replace(claim, beliefs=play.thinking_good(claim, facts.thought_good, guidance.standard(facts)))


def _play_goes_on(claim: Claim, steps: list[Step], why: _Resumption) -> Ruling:
    summary, announcement = (about(claim, f"{kind}.{why.name.lower()}") for kind in ("summary", "table"))
    return Ruling(None, Stage.PLAY_GOES_ON, summary, tuple(steps), (announcement,), unread=claim.unread)


def _award(
    claim: Claim,
    stage: Stage,
    dispute: _Dispute,
    finding: Finding,
    own: int | None,
    moved: int,
    scoring: Scoring | None,
) -> Ruling:
    """`own` is the director's own result, if he has given one."""
    found = finding.outcome
    tricks = found.tricks if own is None else own
    key, result = _fate(claim, dispute, tricks), _result(claim, tricks, moved)
    summary = about(
        claim, "summary.moved" if moved and tricks == claim.tricks else f"summary.{key}", result=result
    )
    if own is not None:
        summary = Message("summary.own", ruling=summary, proposed=found.tricks)
    elif not found.settled:
        summary = Message("summary.proposed", ruling=summary)
    return Ruling(
        tricks if found.settled or own is not None else None,
        stage,
        _with_doubts_about_the_words(claim, summary),
        tuple(finding.steps),
        (about(claim, f"table.{key}", result=result),),
        proposed=found.tricks,
        double_dummy=found.double_dummy,
        bounds=None if found.settled else (found.least, found.most),
        borderline=finding.borderline,
        transferred=moved,
        score=scoring and scoring.score(claim, tricks + moved),
        score_if_vulnerable=scoring and scoring.score_if_vulnerable(claim, tricks + moved),
        result=scoring and scoring.result(claim, tricks + moved),
        unread=claim.unread,
        find_point=finding.point,
        find_line=partial(worded_line, claim, found.line),
        try_out=found.trial and partial(worded_trial, claim, found.trial),
    )


def _fate(claim: Claim, dispute: _Dispute, tricks: int) -> str:
    """The key of the summary and of the announcement."""
    if tricks == claim.tricks:
        return f"{dispute.name.lower()}.stands"
    # Only the director can give more than a claim asked for, or less than a concession kept.
    as_the_law_allows = tricks > claim.tricks if dispute is _Dispute.CONCESSION else tricks < claim.tricks
    return f"{dispute.name.lower()}.changed" if as_the_law_allows else "otherwise"


def _result(claim: Claim, tricks: int, moved: int) -> Message:
    share = "all" if tricks == claim.position.tricks_left else "some" if tricks else "none"
    result = about(claim, f"result.{share}", tricks=tricks, who=claim.by.side)
    if not moved:
        return result
    gains = claim.by.side if moved > 0 else claim.by.side.other
    return Message("result.moved", result=result, moved=abs(moved), gains=gains)


def _with_doubts_about_the_words(claim: Claim, summary: Message) -> Message:
    if claim.tricks_said is not None:
        summary = about(claim, "summary.other_number", ruling=summary, said=claim.tricks_said)
    if claim.unread:
        pieces = [Message("quoted", words=words) for words in claim.unread]
        summary = Message("summary.unread", ruling=summary, pieces=pieces)
    return summary
