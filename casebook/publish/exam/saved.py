"""A paper's questions as case files, and knowing them again when they come back."""

import re
from collections.abc import Sequence
from textwrap import fill

from casebook.cases.case import Case, in_language
from casebook.cases.files import dumps
from casebook.language import ENGLISH, Language, say


def case_files(cases: Sequence[Case], lang: Language) -> dict[str, bytes]:
    advice = fill(say("exam.saved.advice", lang), 100, initial_indent="# ", subsequent_indent="# ") + "\n"
    files = {}
    for n, case in enumerate(cases, 1):
        text = advice + dumps(case) if was_dealt(case) else dumps(case)
        files[f"question-{n:02}.yaml"] = text.encode()
    return files


def is_numbered(name: str) -> bool:
    """A browser adds to the name of a file that it downloads twice, and Notepad to its ending."""
    return bool(re.match(r"question-\d\d\b", name))


def was_dealt(case: Case) -> bool:
    """Then its title is its topic, and its story states the claim and the facts."""
    note = in_language(case.source.note, ENGLISH) if case.source else ""
    return note == say("view.by_program", ENGLISH)
