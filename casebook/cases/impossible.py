"""Facts that cannot have happened. A file that has them opens, to be mended, but gets no ruling."""

from casebook.bridge.cards import Seat, Side
from casebook.language import CaseError
from casebook.laws import law68, revoke
from casebook.laws.facts import Facts
from casebook.play import Claim


def check(claim: Claim, facts: Facts, tricks_won: int | None) -> None:
    _check_online(facts)
    left = claim.position.tricks_left
    if facts.revoke_at_trick_12 and left > 2:
        raise _refusal("revoke_at_trick_12", "before_12", left=left)
    if (facts.directors_result or 0) > left:
        raise _refusal("directors_result", "more_than_left", left=left)
    if both := [play for play in facts.struck_out if play in facts.allowed]:
        raise _refusal("allowed", "struck_out", card=both[0].card, trick=both[0].trick)
    gives_back = claim.by.side.other if law68.wants_concession_back(claim, facts) else claim.by.side
    if facts.tricks_already_won > (most := _credited(claim, gives_back, tricks_won)):
        raise _refusal("tricks_already_won", "more_than_won", side=gives_back, most=most)
    if (offender := facts.revoke_by) is not None:
        _check_revoke(claim, facts, offender)
        _check_tricks_since(claim, facts, offender, tricks_won)
        check_damage(claim, facts, tricks_won, None)


def check_damage(claim: Claim, facts: Facts, tricks_won: int | None, tricks: int | None) -> None:
    """A revoke cannot cost more than the offenders won from then on, given `tricks` to the claiming side."""
    if (offender := facts.revoke_by) is None:
        return
    most = claim.position.tricks_left if tricks is None else revoke.share(claim, offender, tricks)
    if facts.by_both_sides or revoke.won_before_the_claim(claim, facts, offender):
        most += _won(claim, facts, offender.side, tricks_won)
    elif facts.revoke_trick_won_by != "other_side":
        most += 1
    # With none at all, it is 64B1, and the ruling itself says that 64C does not apply.
    if facts.tricks_lost_to_revoke > most > 0:
        raise _refusal("tricks_lost_to_revoke", "more_than_since", side=offender.side, most=most)


def _check_online(facts: Facts) -> None:
    answer = facts.online_answer
    if facts.platform == "table" and answer:
        raise _refusal("online_answer", "no_platform")
    if facts.platform != "table" and facts.revoke_by is not None:
        raise _refusal("revoke_by", "revoke_online")
    late = facts.call_made_on_next_board or facts.round_ended or facts.correction_period_over
    if answer == "rejected" and late:
        raise _refusal("online_answer", "rejected_late")
    if facts.all_four_agree and (facts.accepted_on_bbo or answer == "unanswered"):
        raise _refusal("all_four_agree", "not_rejected")


def _check_revoke(claim: Claim, facts: Facts, offender: Seat) -> None:
    position, played_on = claim.position, facts.offenders_played_to_next_trick
    if position.tricks_left == 13 and not position.trick:
        raise _refusal("revoke_by", "no_play")
    if not played_on:
        _refuse_later_play(facts, "not_played_on")
    if facts.revoke_at_trick_12:
        _refuse_later_play(facts, "after_12")
    elif position.tricks_left == 1 and not played_on:
        raise _refusal("revoke_at_trick_12", "must_be_12")
    if facts.both_revoked_on_one_trick:
        _refuse_later_play(facts, "both_played_on")
    elif facts.both_sides_revoked and revoke.established_by(claim, facts, offender) is None:
        raise _refusal("both_sides_revoked", "one_established", offender=offender)
    # A defender can also revoke by leading a suit that he was forbidden, and win that trick.
    declaring = offender.side is claim.declarer.side
    if facts.revoke_trick_won_by == "offender" and position.trump is None and declaring:
        raise _refusal("revoke_trick_won_by", "discard_wins", offender=offender)


def _refuse_later_play(facts: Facts, why: str) -> None:
    for fact in ("offenders_won_later_trick", "revoke_repeated"):
        if getattr(facts, fact):
            raise _refusal(fact, why)


def _check_tricks_since(claim: Claim, facts: Facts, offender: Seat, tricks_won: int | None) -> None:
    """The revoke trick, and any won after it, must be among those played."""
    if facts.revoke_at_trick_12 and claim.position.tricks_left == 2:
        return
    won_it, later = facts.revoke_trick_won_by != "other_side", facts.offenders_won_later_trick
    if later and claim.position.tricks_left > 11:
        raise _refusal("offenders_won_later_trick", "too_early")
    if facts.offenders_tricks > (most := _won(claim, facts, offender.side, tricks_won)):
        fact = "offenders_won_later_trick" if later else "revoke_trick_won_by"
        raise _refusal(fact, "more_than_won", side=offender.side, most=most)
    others = offender.side.other
    if not won_it and facts.offenders_played_to_next_trick and not _won(claim, facts, others, tricks_won):
        raise _refusal("revoke_trick_won_by", "more_than_won", side=others, most=0)


def _credited(claim: Claim, side: Side, tricks_won: int | None) -> int:
    """The most tricks that a side can have in front of it, as counted at the table."""
    played = 13 - claim.position.tricks_left
    if tricks_won is None:
        return played
    return tricks_won if side is claim.declarer.side else played - tricks_won


def _won(claim: Claim, facts: Facts, side: Side, tricks_won: int | None) -> int:
    """The same, once a miscount is put right."""
    credited, moved = _credited(claim, side, tricks_won), facts.tricks_already_won
    if law68.wants_concession_back(claim, facts) != (side is claim.by.side):
        return credited - moved
    return min(credited + moved, 13 - claim.position.tricks_left)


def _refusal(fact: str, why: str, /, **values: object) -> CaseError:
    return CaseError(f"impossible.{why}", **values).at(f"facts.{fact}")
