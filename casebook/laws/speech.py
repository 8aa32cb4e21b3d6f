"""What the director tells the table before the point and after the result."""

from casebook.language import Message
from casebook.laws import revoke
from casebook.laws.facts import Facts
from casebook.laws.ruling import Step
from casebook.play import Claim

_NO_PLAYING_ON = ("claimer_asked", "refused", "called")
_TOLD_AT_THE_START = ("64B2", "64B6", "64B7", "64B8")


def opening(claim: Claim, facts: Facts, steps: list[Step], *, doubt_to_claimer: bool) -> tuple[Message, ...]:
    """Why they may not play on, and what went wrong before the claim."""
    keys = {step.reason.key for step in steps}
    said = [Message(f"table.68D2.{why}") for why in _NO_PLAYING_ON if f"step.68D2.{why}" in keys]
    if any(step.law == "66D" and step.decisive for step in steps):
        said.append(Message("table.mixed"))
    if (offender := facts.revoke_by) is not None:
        fate = revoke.fate(claim, facts, offender)
        said.append(Message(f"table.revoke.{_kind_of_revoke(fate, facts)}", offender=offender))
    if doubt_to_claimer:
        said.append(Message("table.doubt"))
    if facts.tricks_already_won:
        said.append(Message("table.miscount"))
    if facts.tricks_gained_by_penalty_card:
        said.append(Message("table.penalty_gain"))
    if facts.tricks_already_won or facts.tricks_gained_by_penalty_card:
        said.append(Message("table.rest"))
    return tuple(said)


def _kind_of_revoke(fate: revoke.Fate, facts: Facts) -> str:
    if fate is revoke.Fate.ESTABLISHED and facts.by_both_sides:
        return "both"
    if fate is revoke.Fate.ESTABLISHED and facts.revoke_repeated:
        return "repeated"
    return fate.name.lower()


def closing(transfer: list[Step]) -> list[Message]:
    """Why a revoke moves so many tricks, or none, and the right to appeal."""
    of_a_revoke = [step for step in transfer if step.decisive and step.law.startswith("64")]
    reasons = [step.reason for step in of_a_revoke if step.law not in _TOLD_AT_THE_START]
    if any(step.law.startswith("64C") and step.reason.key.endswith(".check") for step in transfer):
        reasons.append(Message("table.damage"))
    return [*reasons, Message("table.appeal")]
