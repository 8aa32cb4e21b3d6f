"""Every shipped case gets the rulings that it expects."""

import pytest

import casebook
from casebook.cases.names import shipped
from casebook.course import index
from casebook.course.lessons import contents, lessons


@pytest.mark.parametrize("name", shipped())
def test_expected_rulings(name):
    case = casebook.load(name)
    assert case.expected
    rulings = [(expected, case.rule(**expected.facts)) for expected in case.expected]
    assert [(expected, ruling) for expected, ruling in rulings if not expected.met_by(ruling)] == []
    calls = index.calls_by_case(lessons("en").values())[name]
    assert contents().cards[name] == index.card(case, calls), "run casebook build"


@pytest.mark.parametrize("name", shipped())
def test_says_where_its_ruling_comes_from(name):
    source = casebook.load(name).source
    assert bool(source.published) != source.model_labelled


def test_the_cases_are_as_varied_as_real_claims():
    cases = [casebook.load(name) for name in shipped()]
    assert list(contents().cards) == list(shipped())
    assert len(cases) >= 90
    assert sum(case.position.tricks_left >= 7 for case in cases) >= 20
    assert sum(bool(case.claim.words) for case in cases) >= 30
    assert sum(bool(case.source.published) for case in cases) >= 18
    assert sum(bool(case.play) for case in cases) >= 3
