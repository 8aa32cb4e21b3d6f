"""Law 70: a contested claim. The claimer gets what his worst normal line takes."""

from functools import partial

from casebook import play
from casebook.bridge.cards import Card, holding
from casebook.laws import guidance, point
from casebook.laws.facts import BeliefFacts, Facts, Judgments, Yardstick
from casebook.laws.finding import Finding, analysis, overrides, step
from casebook.laws.ruling import Kind, Step
from casebook.play import Claim, Inquiry, Skill, Verb

_MOST_A_DEFENDER_OVERLOOKS = 2
"""No defender overlooks more of declarer's trumps than that."""


def contested(claim: Claim, facts: Facts, *, doubt_to_claimer: bool = False) -> Finding:
    standard = guidance.with_the_benefit_of_the_doubt(facts) if doubt_to_claimer else guidance.standard(facts)
    inquiry = Inquiry(claim, standard)
    other = inquiry.with_more_skill
    given_away = 0 if doubt_to_claimer else inquiry.tricks_given_away()
    steps = [
        procedure(claim),
        *beliefs(claim, facts),
        *overrides("70A", claim, facts),
        *analysis("70A", inquiry),
        *outstanding_trump(inquiry, facts),
        *unstated_line(inquiry),
        # A line that works against either opponent is a matter for 70D1.
        *(unstated_finesse(inquiry) if not inquiry.skill_makes_it else []),
        *order_within_a_suit(claim, facts, inquiry.outcome.presumed),
        *careless_play(claim, facts, other),
        *([] if doubt_to_claimer else likelihood(claim, facts)),
        doubtful_points(inquiry, doubt_to_claimer),
        *conceded_tricks(inquiry, given_away),
    ]
    return Finding(
        steps, inquiry.outcome, partial(point.point, inquiry), other.tricks if other else None, given_away
    )


def doubtful_points(inquiry: Inquiry, doubt_to_claimer: bool) -> Step:
    """70A: doubt goes against the claimer."""
    claim, tricks = inquiry.claim, inquiry.tricks
    key = "offenders" if doubt_to_claimer else "stands" if tricks == claim.tricks else "fails"
    if not claim.tricks:
        key = "conceded"
    elif not inquiry.outcome.settled:
        key += ".proposed"
    return step("70A", Kind.ANALYSIS, f"step.70A.{key}", claim, decisive=True, tricks=tricks)


def likelihood(claim: Claim, facts: Judgments) -> list[Step]:
    """A finding on what was likely belongs to 69B2, and must not seem to have counted here."""
    return [] if facts.likely is None else [step("70A", Kind.FACT, "step.doubt.likely", claim)]


def conceded_tricks(inquiry: Inquiry, given_away: int) -> list[Step]:
    """Law 70 gives no more than was claimed, so a reminder that Law 71 may."""
    claim = inquiry.claim
    if given_away:
        return [step("71B", Kind.ANALYSIS, "step.71B.given_away", claim, back=given_away)]
    conceded = inquiry.tricks == claim.tricks < claim.position.tricks_left
    return [step("71B", Kind.FACT, "step.71B.reminder", claim)] if conceded else []


def procedure(claim: Claim) -> Step:
    """70B: the statement again, then the objections, then perhaps the cards."""
    return step("70B", Kind.FACT, "step.70B", claim)


def beliefs(claim: Claim, facts: BeliefFacts) -> list[Step]:
    """Why he claimed when he did, which the Commentary asks the director to find out."""
    found = {
        "forgotten": [card for card in facts.forgotten if card.suit is not claim.position.trump],
        "thought_good": facts.thought_good,
        "thought_still_out": facts.thought_still_out,
        "thought_master": facts.thought_master,
        "assumed_to_break": facts.assumed_to_break,
    }
    steps = [
        step("70A", Kind.FACT, f"step.belief.{name}", claim, what=what)
        for name, what in found.items()
        if what
    ]
    if facts.trumps_thought_out is not None:
        steps.append(step("70A", Kind.FACT, "step.belief.trumps_out", claim, n=facts.trumps_thought_out))
    if facts.lead_thought_in_other_hand:
        steps.append(step("70A", Kind.FACT, "step.belief.wrong_hand", claim, leader=claim.position.leader))
    if claim.says(Verb.WINNERS) or claim.says(Verb.LOSE):
        steps.append(step("70D1", Kind.JUDGMENT, "step.winners", claim))
    return steps


def outstanding_trump(inquiry: Inquiry, facts: BeliefFacts) -> list[Step]:
    """70C: a trump that he did not mention, may not have known of, and could lose a trick to."""
    claim = inquiry.claim
    out = holding(claim.opposing_cards - claim.position.hands[claim.dummy], claim.position.trump)
    found = [card for card in out if card in claim.beliefs.forgotten]
    if facts.trumps_thought_out is not None and facts.trumps_thought_out < len(out):
        found = out
    unknown = found or [card for card in out if card in inquiry.outcome.presumed.forgotten]
    if not out or not claim.tricks:
        return []
    if not unknown:
        return _aware_of_trumps(inquiry, facts, out)
    costs = inquiry.loses_a_trick_to(frozenset(unknown))
    second = (Kind.FACT, "step.70C2") if found else (Kind.JUDGMENT, "step.70C2.presumed")
    first = "step.70C1"
    if facts.trumps_thought_out and facts.trumps_thought_out < len(out):
        first, second = "step.70C1.miscount", (Kind.FACT, "step.70C2.miscount")
    third = "step.70C3"
    if not costs:
        third += ".never" if inquiry.outcome.settled and inquiry.tricks == claim.tricks else ".safe"
    return [
        step("70C1", Kind.FACT, first, claim, cards=unknown, decisive=costs),
        step("70C2", *second, claim, cards=unknown, decisive=costs),
        step("70C3", Kind.ANALYSIS, third, claim, decisive=True),
    ]


def _aware_of_trumps(inquiry: Inquiry, facts: BeliefFacts, out: list[Card]) -> list[Step]:
    claim = inquiry.claim
    if claim.mentions_trumps:
        return [step("70C1", Kind.FACT, "step.70C.mentioned", claim, cards=out)]
    if facts.knew_of_trumps or facts.trumps_thought_out is not None:
        stands = inquiry.tricks == claim.tricks
        return [step("70C2", Kind.FACT, "step.70C.known", claim, cards=out, decisive=stands)]
    if claim.by_defender and len(out) > _MOST_A_DEFENDER_OVERLOOKS:
        return []
    return [step("70C", Kind.JUDGMENT, "step.70C.presumed", claim, cards=out)]


def unstated_line(inquiry: Inquiry) -> list[Step]:
    """70D1: a better line that he did not state is refused. 70D2: so is one that needs partner to find it."""
    claim = inquiry.claim
    if not inquiry.a_line_does_better():
        return []
    own = partners = True
    if claim.by_defender:
        own, partners = (inquiry.does_better_alone(seat) for seat in (claim.by, claim.by.partner))
    both = not own and not partners
    laws = ["70D1"] if own or both else []
    if claim.by_defender and (partners or both):
        laws.append("70D2")
    return [step(law, Kind.ANALYSIS, f"step.{law}", claim, decisive=True) for law in laws]


def unstated_finesse(inquiry: Inquiry) -> list[Step]:
    """70E1: no unstated finesse or drop, unless a show-out has marked it or is bound to."""
    claim = inquiry.claim
    if inquiry.tricks < claim.tricks:
        cards = inquiry.guesses
        return [step("70E1", Kind.ANALYSIS, "step.70E1", claim, decisive=True, cards=cards)] if cards else []
    shown = {suit for seat, suit in claim.voids if seat.side is not claim.by.side}
    for card in inquiry.marked_finesses():
        key = "step.70E1.marked" if card.suit in shown else "step.70E1.will_show"
        return [step("70E1", Kind.ANALYSIS, key, claim, decisive=True, card=card)]
    return []


def order_within_a_suit(claim: Claim, facts: Yardstick, presumed: play.Beliefs) -> list[Step]:
    """70E2: the Regulating Authority may say how a suit is deemed to be played."""
    overlooked = claim.beliefs.forgotten | presumed.forgotten
    if facts.guidance == "default" and not overlooked:
        return []
    key = "ebu.overlooked" if facts.guidance == "ebu" and overlooked else facts.guidance
    return [step("70E2", Kind.JUDGMENT, f"step.70E2.{key}", claim)]


def careless_play(claim: Claim, facts: Yardstick, other: Skill | None) -> list[Step]:
    """The footnote: normal play includes what is careless or inferior for the class of player."""
    if other is None:
        return []
    key = "step.technique" if other.needs_technique else f"step.careless.{facts.player_class}"
    return [step("70D1", Kind.JUDGMENT, key, claim, decisive=not claim.by_defender, other=other.tricks)]
