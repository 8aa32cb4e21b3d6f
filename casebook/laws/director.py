"""The order in which a director takes the Laws, from the claim to the score."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from casebook import play
from casebook.language import Message
from casebook.laws import guidance, law50, law66, law68, law69, law70, law71, revoke
from casebook.laws.facts import Facts
from casebook.laws.finding import Finding, about, as_agreed, step
from casebook.laws.line import worded_line, worded_trial
from casebook.laws.open_questions import OpenQuestions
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


def _adjudicate(
    as_made: Claim, claim: Claim, facts: Facts, steps: list[Step], scoring: Scoring | None
) -> Ruling:
    facts, mixed = law66.as_found(claim, facts)
    steps += mixed
    offender, doubt_to_claimer = facts.revoke_by, False
    if offender is not None:
        steps += revoke.establishment(claim, facts, offender)
    if law68.wants_concession_back(claim, facts):
        dispute, moved = _Dispute.CONCESSION, facts.tricks_already_won
        steps += law71.trick_already_won(claim, facts)
        finding = law71.trick_that_cannot_be_lost(claim, facts)
    else:
        dispute, moved = _Dispute.AGREED if facts.agreed else _Dispute.CLAIM, -facts.tricks_already_won
        steps.append(law68.suspension(claim, facts))
        steps += law68.agreement_online(claim, facts) or [law69.agreement(claim, facts)]
        steps += law69.trick_already_won(claim, facts)
        if facts.agreed:
            finding = law69.likely_trick(claim, facts)
        else:
            if offender is not None:
                doubt_to_claimer = revoke.doubt_to_claimer(claim, facts, offender)
                steps += revoke.whose_doubt(claim, facts, offender)
            if not doubt_to_claimer and (turned := law50.whose_doubt(claim, facts)):
                doubt_to_claimer, steps = True, steps + turned
            finding = law70.contested(claim, facts, doubt_to_claimer=doubt_to_claimer)
        if not claim.tricks:
            dispute = _Dispute.ALL_CONCEDED
    if claim.penalty_cards:
        others = (_proposed(as_made, other) for other in law50.otherwise(facts))
        steps += law50.restrictions(claim, any(other != finding.outcome.tricks for other in others))
    steps += finding.steps
    found, own = finding.outcome, facts.directors_result
    if own is not None:
        law = finding.steps[-1].law if dispute in (_Dispute.AGREED, _Dispute.CONCESSION) else "70A"
        steps.append(
            step(law, Kind.JUDGMENT, "step.own", claim, decisive=True, own=own, proposed=found.tricks)
        )
    tricks = found.tricks if own is None else own
    if offender is not None:
        transfer = revoke.transfer(claim, facts, offender, tricks)
        moved, steps = moved + transfer.tricks, steps + transfer.steps
    transfer = law50.gain(claim, facts, tricks + moved, scoring.tricks_won if scoring else 0)
    moved, steps = moved + transfer.tricks, steps + transfer.steps
    stage = Stage.AFTER_AGREEMENT if facts.agreed else Stage.BEFORE_AGREEMENT
    ruling = _award(claim, stage, dispute, replace(finding, steps=steps), own, moved, scoring)
    words = _earlier_first(claim, facts, ruling.speech, doubt_to_claimer)
    if "66D" in ruling.laws:
        words = Message("table.mixed", rest=words)
    ruling = replace(ruling, speech=words)
    if own is not None:
        return ruling
    asking = OpenQuestions(claim, facts, finding, partial(_proposed, as_made))
    return replace(ruling, find_questions=asking.others, find_undecided=asking.about_trumps)


def _earlier_first(claim: Claim, facts: Facts, words: Message, doubt_to_claimer: bool) -> Message:
    """The director tells the table first of what went wrong before the claim."""
    if facts.tricks_gained_by_penalty_card:
        words = Message("table.penalty_gain", rest=words)
    if doubt_to_claimer:
        words = Message("table.doubt", rest=words)
    if (offender := facts.revoke_by) is not None:
        key = revoke.fate(claim, facts, offender).name.lower()
        if key == "established":
            key = "both" if facts.by_both_sides else "repeated" if facts.revoke_repeated else key
        words = Message(f"table.revoke.{key}", rest=words, offender=offender)
    return Message("table.miscount", rest=words) if facts.tricks_already_won else words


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
    return Ruling(None, Stage.PLAY_GOES_ON, summary, tuple(steps), announcement, unread=claim.unread)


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
    found, left = finding.outcome, claim.position.tricks_left
    tricks = found.tricks if own is None else own
    key = f"{dispute.name.lower()}.{'stands' if tricks == claim.tricks else 'changed'}"
    # Only the director can give more than a claim asked for, or less than a concession kept.
    if tricks != claim.tricks and (tricks > claim.tricks) is not (dispute is _Dispute.CONCESSION):
        key = "otherwise"
    share = "all" if tricks == left else "some" if tricks else "none"
    result = about(claim, f"result.{share}", tricks=tricks, who=claim.by.side)
    if moved:
        gains = claim.by.side if moved > 0 else claim.by.side.other
        result = Message("result.moved", result=result, moved=abs(moved), gains=gains)
    summary = about(
        claim, "summary.moved" if moved and tricks == claim.tricks else f"summary.{key}", result=result
    )
    if own is not None:
        summary = Message("summary.own", ruling=summary, proposed=found.tricks)
    elif not found.settled:
        summary = Message("summary.proposed", ruling=summary)
    if claim.tricks_said is not None:
        summary = about(claim, "summary.other_number", ruling=summary, said=claim.tricks_said)
    if claim.unread:
        summary = Message(
            "summary.unread", ruling=summary, pieces=[Message("quoted", words=w) for w in claim.unread]
        )
    return Ruling(
        tricks if found.settled or own is not None else None,
        stage,
        summary,
        tuple(finding.steps),
        about(claim, f"table.{key}", result=result),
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
