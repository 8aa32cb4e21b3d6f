"""What the director is told at the table: a function for each of his questions."""

from collections.abc import Callable, Iterator

from casebook.bridge.cards import Seat, holding
from casebook.cases.case import Case
from casebook.language import Message
from casebook.laws.finding import statement
from casebook.laws.law50 import penalties

MISTAKES = (
    *("forgotten", "trumps_thought_out", "thought_good", "thought_still_out", "thought_master"),
    *("assumed_to_break", "lead_thought_in_other_hand"),
)
_NOBODY = None
"""The speaker of what the director sees or judges himself."""


class Says:
    """One sentence, by its key under `interview.reply`."""

    def __init__(self, speaker: Seat | None, key: str, **values: object) -> None:
        self.speaker, self.key, self.values = speaker, key, values


def told(case: Case, question: str) -> list[Says]:
    """Where there is nothing to tell, an opponent gives the question's stock reply."""
    said = list(_ANSWERS[question](case)) if question in _ANSWERS else []
    speaker = case.claim.by if question in ("how_now", "standing") else _opponent(case)
    return said or [Says(speaker, question)]


def _opponent(case: Case) -> Seat:
    """Dummy keeps out of it where he can."""
    return case.declarer.after() if case.claim.by is case.declarer else case.declarer


def _what_he_said(case: Case) -> Iterator[Says]:
    facts, claim = case.facts, case.claim
    if facts.current_trick_only or facts.no_claim_intended:
        yield Says(claim.by, "current_trick" if facts.current_trick_only else "no_claim")
        return
    share = "all" if claim.tricks == case.position.tricks_left else "some"
    yield Says(claim.by, f"claim.{share if claim.tricks else 'none'}")
    if claim.words:
        yield Says(claim.by, "words", words=case.words)
    elif not claim.line:
        yield Says(claim.by, "no_line")
    if claim.line:
        # A reading is nobody's words, so nobody speaks it.
        yield Says(_NOBODY, "line", line=statement(case.as_claim()))


def _cards_shown(case: Case) -> Iterator[Says]:
    yield Says(_opponent(case), "shown" if case.facts.cards_shown else "not_shown")


def _objection(case: Case) -> Iterator[Says]:
    facts = case.facts
    if facts.disputed_by == "claimer":
        speaker, complaint = case.claim.by, "wants_back"
    else:
        speaker, complaint = _opponent(case), "doubts"
    yield Says(speaker, "unsure" if case.rule().awarded is None else complaint)
    if facts.tricks_already_won:
        yield Says(speaker, "already_won", n=facts.tricks_already_won)


def _clock(case: Case) -> Iterator[Says]:
    facts = case.facts
    yield Says(_opponent(case), "called" if facts.call_made_on_next_board else "not_called")
    if facts.claimer_called_on_next_board:
        yield Says(case.claim.by, "we_called")
    if facts.round_ended:
        yield Says(_NOBODY, "round_ended")
    if facts.correction_period_over:
        yield Says(_NOBODY, "closed")
    else:
        yield Says(_NOBODY, "still_open" if facts.round_ended else "same_round")


def _belief(case: Case) -> Iterator[Says]:
    facts, claim = case.facts, case.as_claim()
    mistakes = [fact for fact in MISTAKES if fact in facts.model_dump(exclude_defaults=True)]
    for fact in mistakes:
        yield Says(claim.by, fact, what=getattr(facts, fact))
    if not mistakes:
        yield Says(claim.by, "no_belief")
    if facts.knew_of_trumps:
        yield Says(_NOBODY, "knew_of_trumps")
    elif holding(claim.opposing_cards, case.strain) and not claim.mentions_trumps and not mistakes:
        yield Says(_NOBODY, "trumps_presumed")
    for fact in facts.ruled_out:
        if fact in MISTAKES:
            yield Says(_NOBODY, f"ruled_out.{fact}")


def _show_outs(case: Case) -> Iterator[Says]:
    facts = case.facts
    for seat, suits in facts.known_voids.items():
        yield Says(case.claim.by, "void", seat=seat, suits=suits)
    if not facts.known_voids:
        yield Says(case.claim.by, "no_void")
    if "known_voids" in facts.ruled_out:
        yield Says(_NOBODY, "ruled_out.known_voids")


def _partner(case: Case) -> Iterator[Says]:
    facts, partner = case.facts, case.claim.by.partner
    if facts.partner_objects_at_once:
        yield Says(partner, "objected")
    if facts.partner_suggested_line:
        yield Says(partner, "prompted")
    if not facts.partner_objects_at_once and not facts.partner_suggested_line:
        yield Says(partner, "kept_quiet")


def _playing_on(case: Case) -> Iterator[Says]:
    """The players tell what they did: a director who is called to rule collects no consents."""
    facts = case.facts
    speaker = case.claim.by if facts.play_on_asked_by == "claimer" else _opponent(case)
    if facts.play_on_asked_by:
        yield Says(speaker, "asked_to_play")
        yield Says(speaker, "all_agree" if facts.all_four_agree else "one_refuses")
        yield Says(speaker, "director_called" if facts.director_called else "before_the_call")
    elif facts.online_answer == "rejected":
        yield Says(speaker, "director_called" if facts.director_called else "went_on_online")
    else:
        yield Says(speaker, "nobody_asked")
        if facts.director_called:
            yield Says(speaker, "director_called")


def _play_since(case: Case) -> Iterator[Says]:
    facts = case.facts
    if facts.partner_chose_suggested_play:
        yield Says(_opponent(case), "suggested")
        yield Says(_NOBODY, "alternative" if facts.logical_alternative else "no_alternative")
        yield Says(_NOBODY, "damaged" if facts.declarer_damaged else "not_damaged")


def _revoke(case: Case) -> Iterator[Says]:
    if (offender := case.facts.revoke_by) is not None:
        yield from _who_revoked(case, offender)
        yield from _since_the_revoke(case, offender)
        yield from _what_the_revoke_did(case, offender)


def _who_revoked(case: Case, offender: Seat) -> Iterator[Says]:
    at_12, claimer = case.facts.revoke_at_trick_12, case.claim.by
    if case.facts.cards_mixed_by:
        accuser = _opponent(case) if offender.side is claimer.side else claimer
        yield Says(accuser, "accuses_at_12" if at_12 else "accuses", seat=offender)
        yield Says(offender, "denies")
    else:
        yield Says(offender, "revoked_at_12" if at_12 else "revoked")


def _since_the_revoke(case: Case, offender: Seat) -> Iterator[Says]:
    facts = case.facts
    yield Says(offender, f"won_by.{facts.revoke_trick_won_by}")
    yield Says(offender, "played_on" if facts.offenders_played_to_next_trick else "not_played_on")
    if facts.offenders_won_later_trick:
        yield Says(offender, "won_later")
    elif facts.offenders_played_to_next_trick:
        yield Says(offender, "none_later")
    if facts.revoke_repeated:
        yield Says(offender, "revoked_again")


def _what_the_revoke_did(case: Case, offender: Seat) -> Iterator[Says]:
    facts = case.facts
    if facts.both_revoked_on_one_trick:
        yield Says(_NOBODY, "both_on_one_trick")
    if facts.both_sides_revoked:
        yield Says(_NOBODY, "both_revoked")
    if facts.tricks_lost_to_revoke:
        which = ".both" if facts.by_both_sides else ".again" if facts.revoke_repeated else ""
        yield Says(_NOBODY, f"revoke_cost{which}", n=facts.tricks_lost_to_revoke, gains=offender.side.other)


def _cards_mixed(case: Case) -> Iterator[Says]:
    if party := case.facts.cards_mixed_by:
        side = case.claim.by.side
        yield Says(_NOBODY, "mixed_by", mixed=side if party == "claimer" else side.other)


def _penalty_cards(case: Case) -> Iterator[Says]:
    facts = case.facts
    minor = penalties(facts).minor
    faced = [
        Message("interview.minor" if card in minor else "interview.major", card=card, seat=seat)
        for seat, cards in facts.penalty_cards.items()
        for card, _ in cards
    ]
    if faced:
        yield Says(_NOBODY, "penalty_cards", what=faced)
    if facts.tricks_gained_by_penalty_card:
        yield Says(_NOBODY, "penalty_gain", n=facts.tricks_gained_by_penalty_card)


def _online_log(case: Case) -> Iterator[Says]:
    yield Says(_NOBODY, f"platform.{case.facts.platform}")
    if answer := case.facts.online_answer:
        yield Says(_NOBODY, f"online.{answer}")


def _player_class(case: Case) -> Iterator[Says]:
    yield Says(case.claim.by, f"class.{case.facts.player_class}")


def _guidance(case: Case) -> Iterator[Says]:
    yield Says(_NOBODY, f"guidance.{case.facts.guidance}")


_ANSWERS: dict[str, Callable[[Case], Iterator[Says]]] = {
    "said": _what_he_said,
    "shown": _cards_shown,
    "objection": _objection,
    "clock": _clock,
    "belief": _belief,
    "show_outs": _show_outs,
    "partner": _partner,
    "play_on": _playing_on,
    "since": _play_since,
    "revoke": _revoke,
    "mixed": _cards_mixed,
    "penalty": _penalty_cards,
    "log": _online_log,
    "class": _player_class,
    "guidance": _guidance,
}
