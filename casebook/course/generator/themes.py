"""A theme for each chapter: the kinds of claim and the stories that it puts together."""

from collections.abc import Callable
from typing import NamedTuple

from casebook.cases.case import Case
from casebook.course.generator import endings as e
from casebook.course.generator import stories as s
from casebook.course.generator.speech import in_each_language
from casebook.language import Message
from casebook.laws.ruling import Ruling

HOLDS, ONE, SEVERAL, FAILS, MORE = range(1), range(1, 2), range(2, 4), range(1, 4), range(-13, 0)
"""How many tricks fewer than were claimed."""


class Scene(NamedTuple):
    kinds: tuple[e.EndingKind, ...]
    short: range
    """If the claim is simply contested at once."""
    setting: s.Telling = s.at_once
    teaches: Callable[[Case, Ruling], bool] = lambda case, ruling: True
    """Is the scene's point at stake, once the setting is added?"""
    tricky: bool = False
    silent: bool = False
    to_find: bool = False
    """The story gives the evidence, and leaves the finding to the candidate."""


class Theme(NamedTuple):
    paragraphs: tuple[str, ...]
    scenes: tuple[Scene, ...]
    sizes: dict[str, tuple[int, ...]] = {"easy": (3, 4), "medium": (5, 5, 6, 6), "hard": (6, 7, 7, 8, 9)}  # noqa: RUF012
    shortest: int = 3
    to_find: tuple[Scene, ...] = ()
    """Further scenes, for exams."""


def title(theme: str) -> dict[str, str]:
    return in_each_language([Message(f"theme.{theme}")])


def _cites(law: str) -> Callable[[Case, Ruling], bool]:
    return lambda case, ruling: any(each.startswith(law) for each in ruling.laws)


def _as_claimed(case: Case, ruling: Ruling) -> bool:
    return ruling.tricks == case.claim.tricks


def _one_back(case: Case, ruling: Ruling) -> bool:
    return ruling.tricks == case.claim.tricks - 1


def _no_finesse(case: Case, ruling: Ruling) -> bool:
    return "70E1" not in ruling.laws


def _guidance_matters(case: Case, ruling: Ruling) -> bool:
    return any(case.rule(guidance=name).tricks != ruling.tricks for name in ("ebu", "acbl"))


def _poll_matters(case: Case, ruling: Ruling) -> bool:
    return _one_back(case, case.rule(likely=True, round_ended=True))


_DOUBTFUL = (e.forgotten_trump, e.finesse, e.long_suit, e.forgotten_stopper)
_CERTAIN_LOSER = (e.long_suit, e.conditional, e.stated_finesse)
_GUESS = (e.forgotten_trump, e.finesse)
_BLIND = (e.finesse, e.discard)

_FORGOT = Scene((e.forgotten_trump,), ONE, teaches=_cites("70C"), to_find=True)
_KNEW = Scene((e.drawing_trumps,), HOLDS, to_find=True)
_MARKED = Scene((e.finesse,), HOLDS, teaches=_cites("70E1"), to_find=True)
_UNMARKED = _MARKED._replace(short=ONE)
_OVERLOOKED = Scene((e.forgotten_stopper, e.forgotten_card), FAILS, to_find=True)


def _set_in(setting: s.Telling, *scenes: Scene) -> tuple[Scene, ...]:
    return tuple(scene._replace(setting=setting) for scene in scenes)


THEMES = {
    "claim_or_not": Theme(
        ("68", "68A"),
        (
            Scene(_DOUBTFUL, FAILS, s.no_claim, silent=True),
            Scene((e.trick_in_progress,), FAILS, s.this_trick, silent=True),
            Scene((e.trick_in_progress,), FAILS, tricky=True),
            Scene(_DOUBTFUL, FAILS, s.spread, silent=True),
            Scene((e.thrown_in,), MORE, s.abandoned, silent=True),
        ),
    ),
    "at_the_table": Theme(
        ("68B2", "68D2b"),
        (
            Scene(_DOUBTFUL, FAILS, s.play_on),
            Scene((e.defenders_winners,), FAILS, s.partner_objects),
            Scene(_DOUBTFUL, FAILS, s.no_play_on),
            Scene((e.forgotten_stopper,), SEVERAL, s.no_play_on, tricky=True),
        ),
        to_find=_set_in(s.no_play_on, _FORGOT, _MARKED, _OVERLOOKED),
    ),
    "forgotten_trump": Theme(
        ("70C",),
        (
            Scene((e.forgotten_trump,), HOLDS, teaches=_cites("70C")),
            Scene((e.known_trump,), HOLDS),
            Scene((e.forgotten_trump,), ONE, teaches=_cites("70C")),
            Scene((e.forgotten_trump, e.ruff_to_find, e.defenders_trump), ONE, teaches=_cites("70C")),
            Scene((e.forgotten_master, e.forgotten_trump), FAILS, teaches=_cites("70C"), tricky=True),
        ),
        to_find=(_FORGOT, _KNEW),
    ),
    "finesse": Theme(
        ("70E1", "70D1", "70A"),
        (
            Scene((e.finesse,), HOLDS, teaches=_cites("70E1")),
            Scene((e.finesse,), ONE, teaches=_cites("70E1")),
            Scene((e.stated_finesse,), HOLDS),
            Scene((e.long_suit,), FAILS),
        ),
        to_find=(_MARKED, _UNMARKED),
    ),
    "discard": Theme(
        ("70D1", "70A"),
        (
            Scene((e.discard, e.forgotten_card), HOLDS),
            Scene((e.discard,), FAILS, teaches=_cites("70D1")),
            Scene((e.forgotten_stopper,), SEVERAL, tricky=True),
            Scene((e.forgotten_card,), FAILS),
        ),
        to_find=(_OVERLOOKED,),
    ),
    "defender": Theme(
        ("70D2",),
        (
            Scene((e.defenders_winners,), HOLDS),
            Scene((e.defenders_winners,), FAILS, teaches=_cites("70D2")),
            Scene((e.defenders_winners,), SEVERAL, teaches=_cites("70D2"), tricky=True),
        ),
    ),
    "withdrawal": Theme(
        ("69B2", "79C"),
        (
            Scene(_BLIND, FAILS, s.late, _as_claimed),
            Scene((e.long_suit, e.forgotten_master), ONE, s.late, _one_back),
            Scene((e.forgotten_stopper,), SEVERAL, s.just_in_time, tricky=True),
            Scene(_GUESS, FAILS, s.just_in_time),
            Scene(_CERTAIN_LOSER, FAILS, s.too_late),
        ),
        # Once the board is over, his saying that he knew of a trump is no evidence that he did.
        to_find=_set_in(s.just_in_time, _FORGOT, _UNMARKED),
    ),
    "concession": Theme(
        ("71B",),
        (
            Scene((e.conceded_finesse,), HOLDS),
            Scene((e.conceded_long_card,), MORE),
            Scene((e.conceded_long_card, e.thrown_in), MORE),
        ),
    ),
    "revoke": Theme(
        ("64A", "64B"),
        (
            Scene((e.long_suit, e.stated_finesse), HOLDS, s.revoke),
            Scene(_CERTAIN_LOSER, ONE, s.revoke),
            Scene((e.forgotten_stopper, e.ruff_in_dummy), FAILS, s.revoke, tricky=True),
            Scene(_CERTAIN_LOSER, FAILS, s.dummys_revoke),
        ),
    ),
    "early": Theme(
        ("70A", "70C", "70E1"),
        (
            Scene((e.long_suit, e.stated_finesse, e.known_trump), HOLDS),
            Scene((e.forgotten_trump, e.ruff_in_dummy), ONE),
            Scene((e.finesse, e.long_suit), FAILS),
        ),
        {"easy": (7,), "medium": (7, 8), "hard": (8, 9)},
        7,
        to_find=(_FORGOT, _KNEW, _MARKED),
    ),
    "words": Theme(
        ("70A", "70D1"),
        (
            Scene((e.counted_suit, e.conditional, e.ruff_in_dummy, e.crossruff), HOLDS),
            Scene((e.counted_suit, e.conditional), FAILS),
            Scene((e.ruff_in_dummy,), FAILS),
            Scene((e.crossruff,), FAILS, teaches=_no_finesse, tricky=True),
        ),
    ),
    "penalty_card": Theme(
        ("50", "64B"),
        (
            Scene((e.opponent_on_lead,), FAILS, s.penalty_card(minor=False), _as_claimed),
            Scene((e.opponent_on_lead,), FAILS, s.penalty_card(minor=True), _cites("50C")),
            Scene(_CERTAIN_LOSER, ONE, s.second_revoke, tricky=True),
        ),
    ),
    "online": Theme(
        ("68D2b", "69B2"),
        (
            Scene(_DOUBTFUL, FAILS, s.online("bbo", "rejected")),
            Scene(_GUESS, FAILS, s.online("bbo", "rejected", director_called=True)),
            Scene(_BLIND, FAILS, s.online("bbo", "accepted"), _as_claimed),
            Scene(_GUESS, FAILS, s.online("bbo", "unanswered", round_ended=True), tricky=True),
            Scene(_DOUBTFUL, FAILS, s.online("realbridge", "rejected", director_called=True)),
            Scene((e.conceded_long_card,), MORE, s.online("bbo", "accepted"), tricky=True),
        ),
    ),
    "prompting": Theme(
        ("70D1", "70D2"),
        (
            Scene(_GUESS, FAILS, s.prompted),
            Scene((e.forgotten_trump,), HOLDS, s.prompted, tricky=True),
            Scene((e.defenders_winners,), FAILS, s.prompted_by_partner),
            Scene((e.stated_finesse, e.long_suit), HOLDS, s.mixed_cards),
            Scene(_DOUBTFUL, FAILS, s.mixed_cards),
        ),
        to_find=_set_in(s.prompted, _FORGOT, _UNMARKED),
    ),
    "guidance": Theme(
        ("70E2",),
        (
            Scene((e.small_trumps,), range(2), teaches=_guidance_matters),
            Scene((e.spare_trump,), range(1, 5), teaches=_guidance_matters),
        ),
    ),
    "poll": Theme(
        ("69B2",),
        (
            Scene((e.ruff_to_find,), ONE, s.poll(likely=True), _poll_matters),
            Scene((e.ruff_to_find,), ONE, s.poll(likely=False), _poll_matters),
            Scene((e.ruff_to_find,), ONE, s.poll(likely=False, in_time=True), _poll_matters, tricky=True),
        ),
    ),
}
