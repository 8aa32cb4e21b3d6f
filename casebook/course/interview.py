"""What a director may ask at the table, and which questions the ruling needs."""

from contextlib import suppress

from casebook.bridge.cards import Seat
from casebook.cases.case import Case
from casebook.course.testimony import MISTAKES, told
from casebook.language import CaseError, Message
from casebook.laws.facts import Changes, Facts
from casebook.laws.finding import about
from casebook.laws.ruling import Ruling, Stage
from casebook.views.switches import switches, value_of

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
    "belief": (*MISTAKES, "knew_of_trumps"),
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
        (each.speaker, about(claim, f"interview.reply.{each.key}", **each.values))
        for each in told(case, name)
    ]


def needed(case: Case, ruling: Ruling, name: str) -> bool:
    """Those that every such ruling needs, and any whose other answer would change this one."""
    if _is_always_asked(case, ruling, name):
        return True
    for facts in _other_answers(case, name):
        with suppress(CaseError):
            if _upshot(case.rule(**facts)) != _upshot(ruling):
                return True
    return False


def _is_always_asked(case: Case, ruling: Ruling, name: str) -> bool:
    if name in ("objection", "clock"):
        return ruling.stage is not Stage.PLAY_GOES_ON
    if name == "belief":
        trump_is_out = any(step.law.startswith("70C") for step in ruling.steps)
        return trump_is_out and not case.as_claim().mentions_trumps
    return name == "said"


def _other_answers(case: Case, name: str) -> list[Changes]:
    """The usual one, and any that the case has a switch for."""
    usual = Facts().model_dump(mode="json")
    answers: list[Changes] = [{fact: usual[fact] for fact in QUESTIONS[name]}]
    for switch in switches(case, "en") if case.toggles else ():
        if switch.fact in QUESTIONS[name]:
            answers += [{switch.fact: value} for _, value in switch.options]
    return [each for each in answers if any(value != value_of(case, fact) for fact, value in each.items())]


def _upshot(ruling: Ruling) -> tuple[object, ...]:
    why_play_goes_on = ruling.laws if ruling.stage is Stage.PLAY_GOES_ON else None
    return ruling.awarded, ruling.transferred, ruling.stage, why_play_goes_on
