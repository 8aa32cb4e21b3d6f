"""What a director may ask at the table, what he is told, and which questions the ruling needs."""

from collections.abc import Iterator
from contextlib import suppress

from casebook.bridge.cards import Seat, holding
from casebook.cases.case import Case
from casebook.language import CaseError, Message
from casebook.laws.facts import Facts
from casebook.laws.finding import about, statement
from casebook.laws.law50 import penalties
from casebook.laws.ruling import Ruling, Stage
from casebook.views.switches import switches, value_of

_MISTAKES = (
    *("forgotten", "trumps_thought_out", "thought_good", "thought_still_out", "thought_master"),
    *("assumed_to_break", "lead_thought_in_other_hand"),
)
QUESTIONS: dict[str, tuple[str, ...]] = {
    "said": ("words", "line", "current_trick_only", "no_claim_intended"),
    "other_tables": (),
    "shown": ("cards_shown",),
    "objection": ("disputed_by", "tricks_already_won"),
    "how_now": (),
    "clock": (
        "call_made_on_next_board",
        "round_ended",
        "correction_period_over",
        "claimer_called_on_next_board",
    ),
    "belief": (*_MISTAKES, "knew_of_trumps"),
    "show_outs": ("known_voids", "ruled_out"),
    "partner": ("partner_objects_at_once", "partner_suggested_line"),
    "play_on": ("play_on_asked_by", "all_four_agree", "director_called"),
    "since": ("partner_chose_suggested_play", "logical_alternative", "declarer_damaged"),
    "standing": (),
    "revoke": (
        *("revoke_by", "offenders_played_to_next_trick", "revoke_trick_won_by", "offenders_won_later_trick"),
        *("revoke_at_trick_12", "revoke_repeated", "both_sides_revoked", "both_revoked_on_one_trick"),
        "tricks_lost_to_revoke",
    ),
    "mixed": ("cards_mixed_by",),
    "penalty": ("penalty_cards", "tricks_gained_by_penalty_card"),
    "log": ("platform", "online_answer"),
    "class": ("player_class",),
    "guidance": ("guidance",),
}
"""Each question with the facts that it brings out. One that brings out none has no bearing on any ruling."""

Reply = tuple[Seat | None, Message]
"""Who speaks; nobody, for what the director sees or judges himself."""


def question(case: Case, name: str) -> Message:
    return about(case.as_claim(), f"interview.ask.{name}")


def replies(case: Case, name: str) -> list[Reply]:
    claim = case.as_claim()
    return [
        (seat, about(claim, f"interview.reply.{key}", **values)) for seat, key, values in _said(case, name)
    ]


def _said(case: Case, name: str) -> Iterator[tuple[Seat | None, str, dict[str, object]]]:
    facts, by = case.facts, case.claim.by
    # Dummy keeps out of it where he can.
    opponent = by.after(1) if by is case.declarer else case.declarer
    match name:
        case "said" if facts.current_trick_only or facts.no_claim_intended:
            yield by, "current_trick" if facts.current_trick_only else "no_claim", {}
        case "said":
            share = "all" if case.claim.tricks == case.position.tricks_left else "some"
            yield by, f"claim.{share if case.claim.tricks else 'none'}", {}
            if case.claim.words:
                yield by, "words", {"words": case.words}
            elif not case.claim.line:
                yield by, "no_line", {}
            if case.claim.line:
                # A reading is nobody's words, so nobody speaks it.
                yield None, "line", {"line": statement(case.as_claim())}
        case "shown":
            yield opponent, "shown" if facts.cards_shown else "not_shown", {}
        case "objection":
            speaker, key = (by, "wants_back") if facts.disputed_by == "claimer" else (opponent, "doubts")
            yield speaker, "unsure" if case.rule().awarded is None else key, {}
            if facts.tricks_already_won:
                yield speaker, "already_won", {"n": facts.tricks_already_won}
        case "clock":
            yield opponent, "called" if facts.call_made_on_next_board else "not_called", {}
            if facts.claimer_called_on_next_board:
                yield by, "we_called", {}
            yield (
                None,
                "round_ended"
                if facts.round_ended
                else "closed"
                if facts.correction_period_over
                else "same_round",
                {},
            )
            if facts.round_ended:
                yield None, "closed" if facts.correction_period_over else "still_open", {}
        case "belief":
            mistakes = [fact for fact in _MISTAKES if fact in facts.model_dump(exclude_defaults=True)]
            yield from ((by, fact, {"what": getattr(facts, fact)}) for fact in mistakes)
            if not mistakes:
                yield by, "no_belief", {}
            if facts.knew_of_trumps:
                yield None, "knew_of_trumps", {}
            elif holding(case.as_claim().opposing_cards, case.strain) and not (
                case.as_claim().mentions_trumps or mistakes
            ):
                yield None, "trumps_presumed", {}
            yield from ((None, f"ruled_out.{fact}", {}) for fact in facts.ruled_out if fact in _MISTAKES)
        case "show_outs":
            yield from ((by, "void", {"seat": s, "suits": suits}) for s, suits in facts.known_voids.items())
            if not facts.known_voids:
                yield by, "no_void", {}
            if "known_voids" in facts.ruled_out:
                yield None, "ruled_out.known_voids", {}
        case "partner":
            if facts.partner_objects_at_once or not facts.partner_suggested_line:
                yield by.partner, "objected" if facts.partner_objects_at_once else "kept_quiet", {}
            if facts.partner_suggested_line:
                yield by.partner, "prompted", {}
        case "play_on" if facts.online_answer == "rejected" and not facts.play_on_asked_by:
            yield opponent, "director_called" if facts.director_called else "went_on_online", {}
        case "play_on":
            # The players tell what they did: a director who is called to rule collects no consents.
            speaker = by if facts.play_on_asked_by == "claimer" else opponent
            yield speaker, "asked_to_play" if facts.play_on_asked_by else "nobody_asked", {}
            if facts.play_on_asked_by:
                yield speaker, "all_agree" if facts.all_four_agree else "one_refuses", {}
            if facts.play_on_asked_by or facts.director_called:
                yield speaker, "director_called" if facts.director_called else "before_the_call", {}
        case "since" if facts.partner_chose_suggested_play:
            yield opponent, "suggested", {}
            yield None, "alternative" if facts.logical_alternative else "no_alternative", {}
            yield None, "damaged" if facts.declarer_damaged else "not_damaged", {}
        case "revoke" if (offender := facts.revoke_by) is not None:
            if facts.cards_mixed_by:
                accuser = opponent if offender.side is by.side else by
                yield accuser, "accuses_at_12" if facts.revoke_at_trick_12 else "accuses", {"seat": offender}
                yield offender, "denies", {}
            else:
                yield offender, "revoked_at_12" if facts.revoke_at_trick_12 else "revoked", {}
            yield offender, f"won_by.{facts.revoke_trick_won_by}", {}
            yield offender, "played_on" if facts.offenders_played_to_next_trick else "not_played_on", {}
            if facts.offenders_played_to_next_trick or facts.offenders_won_later_trick:
                yield offender, "won_later" if facts.offenders_won_later_trick else "none_later", {}
            if facts.revoke_repeated:
                yield offender, "revoked_again", {}
            if facts.both_revoked_on_one_trick:
                yield None, "both_on_one_trick", {}
            if facts.both_sides_revoked:
                yield None, "both_revoked", {}
            if facts.tricks_lost_to_revoke:
                against = ".both" if facts.by_both_sides else ".again" if facts.revoke_repeated else ""
                cost: dict[str, object] = {"n": facts.tricks_lost_to_revoke, "gains": offender.side.other}
                yield None, f"revoke_cost{against}", cost
        case "mixed" if facts.cards_mixed_by:
            mixed = by.side if facts.cards_mixed_by == "claimer" else by.side.other
            yield None, "mixed_by", {"mixed": mixed}
        case "penalty" if facts.penalty_cards or facts.tricks_gained_by_penalty_card:
            minor = penalties(facts).minor
            faced = [
                Message("interview.minor" if card in minor else "interview.major", card=card, seat=seat)
                for seat, cards in facts.penalty_cards.items()
                for card, _ in cards
            ]
            if faced:
                yield None, "penalty_cards", {"what": faced}
            if facts.tricks_gained_by_penalty_card:
                yield None, "penalty_gain", {"n": facts.tricks_gained_by_penalty_card}
        case "class":
            yield by, f"class.{facts.player_class}", {}
        case "guidance":
            yield None, f"guidance.{facts.guidance}", {}
        case "log":
            yield None, f"platform.{facts.platform}", {}
            if facts.online_answer:
                yield None, f"online.{facts.online_answer}", {}
        case "how_now" | "standing":
            yield by, name, {}
        case _:
            yield opponent, name, {}


def needed(case: Case, ruling: Ruling, name: str) -> bool:
    """Those that every such ruling needs, and any whose other answer would change this one."""
    if name == "said":
        return True
    if ruling.stage is not Stage.PLAY_GOES_ON and name in ("objection", "clock"):
        return True
    if (
        name == "belief"
        and any(step.law.startswith("70C") for step in ruling.steps)
        and not case.as_claim().mentions_trumps
    ):
        return True
    usual = Facts().model_dump(mode="json")
    others = [{fact: usual[fact] for fact in QUESTIONS[name]}]
    for switch in switches(case, "en") if case.toggles else ():
        if switch.fact in QUESTIONS[name]:
            others += [{switch.fact: value} for _, value in switch.options]
    for facts in others:
        if any(value != value_of(case, fact) for fact, value in facts.items()):
            with suppress(CaseError):
                if _upshot(case.rule(**facts)) != _upshot(ruling):
                    return True
    return False


def _upshot(ruling: Ruling) -> tuple[object, ...]:
    why_play_goes_on = ruling.laws if ruling.stage is Stage.PLAY_GOES_ON else None
    return ruling.awarded, ruling.transferred, ruling.stage, why_play_goes_on
