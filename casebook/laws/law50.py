"""Law 50: penalty cards that lay on the table at the claim."""

from casebook.laws.facts import PenaltyCards
from casebook.laws.finding import step
from casebook.laws.ruling import Kind, Step
from casebook.play.claim import Claim
from casebook.play.penalty import Penalties


def penalties(facts: PenaltyCards) -> Penalties:
    """50B: a defender's second penalty card makes them all major."""
    minor = frozenset(
        cards[0].card for cards in facts.penalty_cards.values() if len(cards) == 1 and cards[0].minor
    )
    return Penalties(
        frozenset(each.card for cards in facts.penalty_cards.values() for each in cards) - minor, minor
    )


def restrictions(claim: Claim, decisive: bool) -> list[Step]:
    """50C and 50D. The claimer is given his choices, but no unstated plan to make use of the card."""
    kinds = (("50C", claim.penalties.minor), ("50D", claim.penalties.major))
    return [
        step(law, Kind.FACT, f"step.{law}", claim, decisive=decisive, cards=sorted(cards)[::-1])
        for law, cards in kinds
        if cards
    ]
