"""Laws 62 to 64: a revoke that comes to light with a claim."""

from enum import Enum, auto
from typing import NamedTuple

from casebook.bridge.cards import Seat
from casebook.laws.facts import Facts, Revoke
from casebook.laws.finding import step
from casebook.laws.ruling import Kind, Step
from casebook.play import Claim


class Fate(Enum):
    """What becomes of a revoke."""

    CORRECTED = auto()
    BOTH_CORRECTED = auto()
    CORRECTED_AT_12 = auto()
    ESTABLISHED = auto()


class Transfer(NamedTuple):
    """Tricks that move to (+) or from (-) the claiming side, and why."""

    tricks: int
    steps: list[Step]


def established_by(claim: Claim, facts: Facts, offender: Seat) -> str | None:
    """63A: the paragraph that establishes the revoke, if any does."""
    if facts.offenders_played_to_next_trick:
        return "63A1"
    if offender.side is claim.by.side:
        return "63A3"
    return "63A4" if facts.agreed else None


def fate(claim: Claim, facts: Facts, offender: Seat) -> Fate:
    """62A, 62C3 and 62D1: the revokes that are corrected. Any other stands as played (63B)."""
    if facts.both_revoked_on_one_trick and not facts.agreed:
        return Fate.BOTH_CORRECTED
    if established_by(claim, facts, offender) is None:
        return Fate.CORRECTED
    hands_put_away = facts.agreed or facts.claimer_called_on_next_board
    return Fate.CORRECTED_AT_12 if facts.revoke_at_trick_12 and not hands_put_away else Fate.ESTABLISHED


def establishment(claim: Claim, facts: Facts, offender: Seat) -> list[Step]:
    def cite(law: str, *, decisive: bool = True) -> Step:
        return step(law, Kind.FACT, f"step.{law}", claim, decisive=decisive, offender=offender)

    found, law = fate(claim, facts, offender), established_by(claim, facts, offender)
    if found is Fate.BOTH_CORRECTED:
        return [cite("62C3")]
    if law is None:
        defender = offender.side is not claim.declarer.side
        return [cite("62A"), cite("62B1", decisive=False)] if defender else [cite("62A")]
    return [cite(law), cite("62D1")] if found is Fate.CORRECTED_AT_12 else [cite(law)]


def doubt_to_claimer(claim: Claim, facts: Facts, offender: Seat) -> bool:
    """The WBF's minute turns the doubt after a corrected revoke, and White Book 8.70.3 after any."""
    if offender.side is claim.by.side or facts.by_both_sides:
        return False
    return facts.guidance == "ebu" or fate(claim, facts, offender) is Fate.CORRECTED


def whose_doubt(claim: Claim, facts: Facts, offender: Seat) -> list[Step]:
    """Said where the WBF's minute does not settle it."""
    if facts.by_both_sides:
        return [step("70A", Kind.JUDGMENT, "step.doubt.both", claim)]
    if doubt_to_claimer(claim, facts, offender) and fate(claim, facts, offender) is not Fate.CORRECTED:
        return [step("70A", Kind.JUDGMENT, "step.doubt.ebu", claim)]
    return []


def won_before_the_claim(claim: Claim, facts: Revoke, offender: Seat) -> bool:
    """Whether the offenders won a trick between the revoke and the claim. Their lead may show it."""
    on_lead = claim.position.leader.side is offender.side and not facts.revoke_at_trick_12
    shown = on_lead and facts.offenders_played_to_next_trick and facts.revoke_trick_won_by == "other_side"
    return facts.offenders_won_later_trick or shown


def share(claim: Claim, offender: Seat, tricks: int) -> int:
    """The offenders' part of the tricks left, when the claiming side takes `tricks`."""
    return tricks if offender.side is claim.by.side else claim.position.tricks_left - tricks


def exemption(claim: Claim, facts: Facts, offender: Seat) -> str | None:
    """64B3 to 64B7: the paragraph that bars an automatic transfer, if any does."""
    by_claimers = offender.side is claim.by.side
    bars = {
        # Whichever revoke was named, the other must not go unmentioned.
        "64B7": facts.by_both_sides,
        "64B3": offender is claim.dummy,
        "64B4": facts.call_made_on_next_board if by_claimers else facts.claimer_called_on_next_board,
        "64B5": facts.round_ended,
        "64B6": facts.revoke_at_trick_12,
    }
    return next((law for law, applies in bars.items() if applies), None)


def transfer(claim: Claim, facts: Facts, offender: Seat, tricks: int) -> Transfer:
    """Law 64, when the claiming side takes `tricks` of those left."""

    def cite(law: str, moved: int = 0) -> Step:
        key = f"step.{law}{_as_it_happened(law, facts, moved)}"
        return step(law, Kind.FACT, key, claim, decisive=True, offender=offender)

    match fate(claim, facts, offender):
        case Fate.CORRECTED:
            return Transfer(0, damage_set_aside(claim, facts))
        case Fate.BOTH_CORRECTED:
            return Transfer(0, [cite("64B8"), *no_redress(claim, facts)])
    later = won_before_the_claim(claim, facts, offender) or share(claim, offender, tricks) > 0
    won_nothing = facts.revoke_trick_won_by == "other_side" and not later
    if law := exemption(claim, facts, offender):
        moved = 0
    elif won_nothing:
        law, moved = "64B1", 0
    elif facts.revoke_trick_won_by == "offender":
        law, moved = "64A1", 2 if later else 1
    else:
        law, moved = "64A2", 1
    steps = [cite(law, moved), cite("64B2")] if facts.revoke_repeated else [cite(law, moved)]
    if won_nothing and not facts.by_both_sides:
        if law != "64B1":
            steps.append(step("64B1", Kind.FACT, "step.64B1", claim))
        return Transfer(0, [*steps, *no_redress(claim, facts)])
    steps.append(redress(claim, facts, offender, moved))
    moved = max(moved, facts.tricks_lost_to_revoke)
    return Transfer(-moved if offender.side is claim.by.side else moved, steps)


def _as_it_happened(law: str, facts: Revoke, moved: int) -> str:
    """64A1 and 64A2 each cover two cases, which are worded apart."""
    if law == "64A1" and moved == 1:
        return ".only"
    return ".partner" if law == "64A2" and facts.revoke_trick_won_by == "partner" else ""


def redress(claim: Claim, facts: Revoke, offender: Seat, moved: int) -> Step:
    """64C: the damage that the director finds takes the place of a smaller automatic transfer."""
    law = "64C2b" if facts.by_both_sides else "64C2a" if facts.revoke_repeated else "64C1"
    lost = facts.tricks_lost_to_revoke
    key = f"step.{law}" if lost > moved else f"step.{law}.check"
    return step(law, Kind.JUDGMENT, key, claim, decisive=lost > moved, moved=lost, gains=offender.side.other)


def no_redress(claim: Claim, facts: Revoke) -> list[Step]:
    """The Commentary keeps 64C out of the cases of 64B1 and 64B8."""
    return [step("64C", Kind.FACT, "step.64C.excluded", claim), *damage_set_aside(claim, facts)]


def damage_set_aside(claim: Claim, facts: Revoke) -> list[Step]:
    lost = facts.tricks_lost_to_revoke
    return [step("64C", Kind.FACT, "step.64C.set_aside", claim, lost=lost)] if lost else []
