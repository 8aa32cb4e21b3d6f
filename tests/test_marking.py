"""The marking scheme, and what a learner's record makes of it."""

from itertools import product

import pytest

import casebook
from casebook.course import posing
from casebook.course.marking import Answer, Marker, mark
from casebook.course.record import entry
from casebook.course.scheme import PARAGRAPH, PART, Scheme
from casebook.language import say
from casebook.laws.paragraphs import CHOICES

LATE = {"call_made_on_next_board": True}


def ruled(name, **facts):
    case = casebook.load(name).with_facts(**facts)
    return case, case.rule()


@pytest.mark.parametrize(
    ("name", "facts", "full", "part"),
    [
        ("example-50", {}, ["70D1"], ["70A"]),
        ("example-50", LATE, ["69B2"], ["69A"]),
        ("bare-king", {}, ["70E1"], ["70D1", "70A"]),
        ("ruffing-home", {}, ["70C"], ["70D1", "70A", "70E2"]),
        ("over-dummys-king", {}, ["70D2"], ["70A"]),
        ("guarded-king-of-trumps", {}, ["70A"], []),
        ("one-for-the-queen", {}, ["71B"], []),
        ("club-on-the-diamond-ace", {}, ["63A", "64A"], ["70A", "70D1"]),
        # Good claims: by declarer, by a defender, and with a marked finesse.
        ("one-entry", {}, ["70A", "70D1"], []),
        ("ace-opposite-ace-king", {}, ["70A", "70D1", "70D2"], []),
        ("king-jack", {}, ["70E1"], ["70A", "70D1"]),
    ],
)
def test_the_paragraph_that_decides_earns_more_than_one_that_only_applies(name, facts, full, part):
    scheme = Scheme(*ruled(name, **facts))
    assert (scheme.laws_worth(PARAGRAPH), scheme.laws_worth(PART)) == (full, part)


def test_a_good_claim_with_a_known_trump_earns_full_marks_for_the_test_that_it_passed():
    scheme = Scheme(*ruled("he-swears-that-he-knew", forgotten=[], knew_of_trumps=True))
    assert scheme.laws_worth(PARAGRAPH) == ["70C", "70D1"]


def test_local_guidance_earns_full_marks_only_where_it_changes_the_result():
    assert Scheme(*ruled("seven-five-four", guidance="ebu")).for_law("70E2") == PARAGRAPH
    assert Scheme(*ruled("seven-five-four", guidance="acbl")).for_law("70E2") == PARAGRAPH
    assert Scheme(*ruled("example-50", guidance="ebu")).for_law("70E2") == PART
    assert Scheme(*ruled("example-50")).for_law("70E2") == 0


def test_a_wrong_number_in_the_right_direction_earns_a_part_mark():
    scheme = Scheme(*ruled("example-50"))
    assert [scheme.for_tricks(n) for n in (0, 1, 2, 3, 4, None)] == [1, 3, 1, 0, 0, 0]
    assert [Scheme(*ruled("example-51")).for_tricks(n) for n in range(5)] == [0, 0, 1, 3, 2]


def test_after_a_revoke_most_of_the_result_is_the_transfer():
    case, ruling = ruled("club-on-the-diamond-ace")
    answers = [(3, -1), (2, 0), (1, -1), (3, 0), (1, 0)]
    assert [mark(case, ruling, Answer(n, "64A", moved)).result_marks for n, moved in answers] == [
        3,
        3,
        2,
        1,
        0,
    ]


def test_a_general_paragraph_is_neither_right_nor_shown_as_a_mistake():
    case, ruling = ruled("example-50", **LATE)
    general = mark(case, ruling, Answer(3, "69A"))
    assert (general.marks, general.law_right, general.right) == (4, True, False)
    shown = posing.feedback(case, ruling, general, "en")
    assert say("study.grade.inexact", "en") + " Marks: 4 of 7." in shown
    assert "decides is 69B2" in shown
    assert "cb-mistaken" not in shown


def test_the_record_credits_only_the_paragraph_chosen():
    def kept(name, law):
        case, ruling = ruled(name)
        return entry(ruling, mark(case, ruling, Answer(ruling.tricks, law, ruling.transferred)))[1:3]

    assert kept("bare-king", "70A") == ("70E1", False)
    assert kept("one-entry", "70D1") == ("70D1", True)
    assert kept("two-mistakes-one-board", "64A") == ("64A", True)


@pytest.mark.parametrize("facts", [LATE, {"guidance": "ebu"}])
def test_marking_every_answer_repeats_no_ruling(facts, monkeypatch):
    case, ruling = ruled("example-50", **facts)
    marker, calls, rule = Marker(case, ruling), [], casebook.Case.rule
    monkeypatch.setattr(
        casebook.Case, "rule", lambda *case, **facts: calls.append(facts) or rule(*case, **facts)
    )
    for tricks, law in product([None, *range(5)], CHOICES):
        marker.mark(Answer(tricks, law))
    assert calls
    assert all(calls.count(each) == 1 for each in calls)
