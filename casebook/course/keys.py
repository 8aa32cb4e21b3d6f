"""The right answers to a course's questions, by which the start page marks a learner's answers again."""

from collections.abc import Iterable
from typing import Any

from casebook.cases.case import Case
from casebook.cases.files import load
from casebook.cases.names import named
from casebook.course.lessons import SELF_TESTS, Call, Lesson
from casebook.course.scheme import PARAGRAPH, Scheme, deciding
from casebook.laws.ruling import Ruling
from casebook.views import wording


def key(case: Case, ruling: Ruling) -> dict[str, Any]:
    """An answer is right if it has one of the `results`, as tricks and transfer, and one of the `laws`."""
    results = [(ruling.tricks, ruling.transferred)]
    if ruling.tricks is not None and ruling.transferred:
        results.append((ruling.tricks + ruling.transferred, 0))
    laws = Scheme(case, ruling).laws_worth(PARAGRAPH)
    return {"results": results, "laws": laws, "paragraph": deciding(ruling)[0]}


def keys(lessons: Iterable[Lesson]) -> dict[str, dict[str, Any]]:
    """Of each self-test, and of each case as a call to the table."""
    known = named()
    calls = [call for lesson in lessons for call in lesson.calls.values() if call.case in known]
    tests = [call for call in calls if call.function in SELF_TESTS]
    tables = [Call("at_the_table", call.case, {}) for call in calls]
    found = {}
    for question, call in sorted({call.question: call for call in tests + tables}.items()):
        case = load(call.case).with_facts(**call.facts)
        ruling = case.rule()
        if not wording.only_proposed(ruling):
            found[question] = key(case, ruling)
    return found
