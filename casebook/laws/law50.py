"""Law 50: penalty cards that lay on the table at the claim."""

from casebook.language import CaseError
from casebook.laws.facts import Facts, PenaltyCards
from casebook.laws.finding import step
from casebook.laws.revoke import Transfer
from casebook.laws.ruling import Kind, Step
from casebook.play import Claim, Penalties


def penalties(facts: PenaltyCards) -> Penalties:
    """50B: a defender's second penalty card makes them all major."""
    minor = frozenset(
        cards[0].card for cards in facts.penalty_cards.values() if len(cards) == 1 and cards[0].minor
    )
    return Penalties(
        frozenset(each.card for cards in facts.penalty_cards.values() for each in cards) - minor, minor
    )


def otherwise(facts: Facts) -> list[Facts]:
    """Law 50 decides if the result would differ with no penalty card, or if a minor one were major."""
    major = {
        seat: tuple(each._replace(minor=False) for each in cards)
        for seat, cards in facts.penalty_cards.items()
    }
    others = [{}, major] if penalties(facts).minor else [{}]
    return [facts.model_copy(update={"penalty_cards": cards}) for cards in others]


def restrictions(claim: Claim, decisive: bool) -> list[Step]:
    """50C and 50D. The claimer is given his choices, but no unstated plan to make use of the card."""
    kinds = (("50C", claim.penalties.minor), ("50D", claim.penalties.major))
    return [
        step(law, Kind.FACT, f"step.{law}", claim, decisive=decisive, cards=sorted(cards)[::-1])
        for law, cards in kinds
        if cards
    ]


def whose_doubt(claim: Claim, facts: Facts) -> list[Step]:
    """White Book 8.70.3 turns the doubt after any infraction, unless the claiming side has offended too."""
    offended = claim.by_defender or facts.by_both_sides or facts.revoke_by in (claim.by, claim.dummy)
    if facts.guidance != "ebu" or not claim.penalty_cards or offended:
        return []
    return [step("70A", Kind.JUDGMENT, "step.doubt.penalty", claim)]


def gain(claim: Claim, facts: PenaltyCards, tricks: int, tricks_won: int) -> Transfer:
    """50E4: what the defenders gained by the card goes back. The claiming side has `tricks` so far."""
    gained, left = facts.tricks_gained_by_penalty_card, claim.position.tricks_left
    if not gained:
        return Transfer(0, [])
    most = 13 - tricks_won - (left - tricks if claim.by_defender else tricks)
    if gained > most:
        raise CaseError("impossible.more_than_taken", most=most).at("facts.tricks_gained_by_penalty_card")
    found = step("50E4", Kind.JUDGMENT, "step.50E4", claim, decisive=True, moved=gained)
    return Transfer(-gained if claim.by_defender else gained, [found])
