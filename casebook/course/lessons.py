"""What the open course holds, from the contents that `casebook build` saves with its notebooks."""

import ast
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from casebook.cases.names import NOTEBOOKS
from casebook.course.plan import course_folder
from casebook.language import CaseError, Language

CONTENTS = "contents.json"
START = "00-start"
TOOLS = ("practice", "workbench", "chart", "index", "instructors")
SELF_TESTS = ("study", "at_the_table")
WITH_A_RULING = ("show", *SELF_TESTS)
ON_A_CASE = (*WITH_A_RULING, "diagram", "ruling_map")
LESSON_CELL = re.compile(r"cell-\d+")
"""The Jupyter extension protects the cells that have such an id."""

Address = Callable[[str], str]
"""The link to a lesson, given its name."""


def notebook_address(name: str) -> str:
    return f"{quote(name)}.ipynb"


def heading_anchor(heading: str) -> str:
    """As Jupyter names it."""
    return heading.replace(" ", "-")


def lesson_cells_of(file: Path) -> dict[str, Any]:
    """The notebook with no others: a cell that was added in Jupyter may be a private note."""
    notebook: dict[str, Any] = json.loads(file.read_bytes())
    notebook["cells"] = [cell for cell in notebook["cells"] if LESSON_CELL.fullmatch(cell.get("id", ""))]
    return notebook


class Call(NamedTuple):
    function: str
    case: str
    facts: Mapping[str, Any]

    @property
    def question(self) -> str:
        """Its name in the learner's record: the same in every language, and wherever it stands."""
        facts = (f"{fact}={json.dumps(value, default=str)}" for fact, value in sorted(self.facts.items()))
        return "/".join([self.function, self.case, *facts])


def casebook_call(statement: ast.stmt) -> tuple[str, ast.Call] | None:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name("casebook"), function)) as call):
            return function, call
    return None


def call_in(source: str) -> Call | None:
    """Nothing, unless the cell is one call with its arguments written out. Some calls have no case."""
    try:
        (statement,) = ast.parse(source).body
        if not (found := casebook_call(statement)):
            return None
        function, call = found
        given = [ast.literal_eval(each) for each in call.args]
        facts = {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
    except (SyntaxError, ValueError):
        return None
    facts.pop("lang", None)
    if function not in ON_A_CASE:
        return Call(function, "", facts)
    return Call(function, str(given[0] if given else facts.pop("case", "")), facts)


@dataclass(frozen=True, eq=False)
class Lesson:
    name: str
    lang: Language
    title: str
    number: int
    """Its place among the chapters, or 0 for another page."""
    written_in: Language
    """Another language stands in where it has not been translated."""
    calls: dict[str, Call]
    """Those on a case, by cell."""
    attachments: list[str]
    """Pictures and other files that it links to, by their path from the notebook."""

    @property
    def is_chapter(self) -> bool:
        return self.number > 0


class Contents(NamedTuple):
    lessons: dict[Language, dict[str, Lesson]]
    cards: dict[str, dict[str, Any]]
    """Each case's entry in the index: to rule on them all would keep a browser busy for minutes."""
    keys: dict[str, dict[str, Any]]
    """The right answers to each question, as `keys.py` gives them."""

    @property
    def languages(self) -> list[Language]:
        return list(self.lessons)

    def nearest(self, lang: Language) -> Language:
        return lang if lang in self.lessons else self.languages[0]


def contents(folder: Path | None = None) -> Contents:
    """Of that course, or of the one that is open."""
    folder = folder or course_folder()
    try:
        return _parsed((folder / NOTEBOOKS / CONTENTS).read_bytes())
    except (OSError, ValueError, LookupError, TypeError):
        raise CaseError("toolkit.not_built", folder=folder) from None


@cache
def _parsed(content: bytes) -> Contents:
    saved = json.loads(content)
    lessons: dict[Language, dict[str, Lesson]] = {}
    for each in saved["lessons"]:
        calls = {cell: Call(*call) for cell, call in each.pop("calls").items()}
        lessons.setdefault(each["lang"], {})[each["name"]] = Lesson(**each, calls=calls)
    cards = {card.pop("name"): card for card in saved["cards"]}
    return Contents(lessons, cards, {key.pop("question"): key for key in saved.get("keys", [])})


def lessons(lang: Language) -> dict[str, Lesson]:
    """The start page, the chapters in order, and the tools."""
    course = contents()
    return course.lessons[course.nearest(lang)]


def chapters(lang: Language) -> list[Lesson]:
    return [lesson for lesson in lessons(lang).values() if lesson.is_chapter]


def taught(lang: Language) -> dict[str, Lesson]:
    """Each case, in the course's order, with the first chapter that shows it."""
    found: dict[str, Lesson] = {}
    for chapter in chapters(lang):
        for call in chapter.calls.values():
            found.setdefault(call.case, chapter)
    return found
