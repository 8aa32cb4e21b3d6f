"""Rulings on claims and concessions under the 2017 Laws of Duplicate Bridge."""

from typing import TYPE_CHECKING

from casebook import records as records
from casebook.cases.case import Case
from casebook.cases.files import load
from casebook.cases.words import read_words
from casebook.course.practice import at_the_table, drill, progress, study, table_series
from casebook.course.reference import chart, index
from casebook.language import CaseError
from casebook.laws.ruling import Ruling
from casebook.publish.calls import class_report, exam_form, write_exam
from casebook.views.calls import diagram, ruling_map, show, workbench
from casebook.views.mistakes import no_such_call

__all__ = [
    "Case",
    "CaseError",
    "Ruling",
    "at_the_table",
    "chart",
    "class_report",
    "diagram",
    "drill",
    "exam_form",
    "index",
    "load",
    "progress",
    "read_words",
    "ruling_map",
    "show",
    "study",
    "table_series",
    "workbench",
    "write_exam",
]

# Hidden from type checkers, which would then accept any name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        raise no_such_call(name, __all__)
