"""The calls with which a notebook asks the learner to rule."""

from collections.abc import Iterable
from os import PathLike
from typing import TYPE_CHECKING, Any

from casebook.cases.case import Case
from casebook.cases.names import named
from casebook.course.lessons import Call
from casebook.language import Language
from casebook.views.calls import check_language, opened
from casebook.views.mistakes import explained
from casebook.views.switches import value_of

if TYPE_CHECKING:
    from casebook.course.drill import Drill
    from casebook.course.progress import Progress
    from casebook.course.series import Series
    from casebook.course.study import Study
    from casebook.course.table import AtTheTable


@explained
def study(case: Case | str | PathLike[str], lang: Language = "en", **facts: Any) -> "Study":
    """The case as a question: the ruling is hidden until you give yours. Keywords override its facts."""
    from casebook.course.study import Study

    told = opened(case, lang)
    asked = told.with_facts(**facts)
    return Study(asked, lang, _differing(asked, told, facts), _name("study", case, facts))


@explained
def at_the_table(case: Case | str | PathLike[str], lang: Language = "en", **facts: Any) -> "AtTheTable":
    """The case as a director meets it: ask the players for the facts, then rule. Keywords override them."""
    from casebook.course.table import AtTheTable

    told = opened(case, lang)
    asked = told.with_facts(**facts)
    return AtTheTable(asked, lang, _differing(asked, told, facts), _name("at_the_table", case, facts))


@explained
def table_series(lang: Language = "en") -> "Series":
    """Table mode on any case of the course, or on one after another."""
    from casebook.course.series import Series

    check_language(lang)
    return Series(lang)


@explained
def drill(lang: Language = "en") -> "Drill":
    """Fresh questions without end, which return to the paragraphs that you get wrong."""
    from casebook.course.drill import Drill

    check_language(lang)
    return Drill(lang)


@explained
def progress(lang: Language = "en") -> "Progress":
    """Your scores by chapter and by paragraph, the questions that you missed, and your record to download."""
    from casebook.course.progress import Progress

    check_language(lang)
    return Progress(lang)


def _name(function: str, case: object, facts: dict[str, Any]) -> str:
    """Only answers on cases with a name are remembered: a file may hold other cards tomorrow."""
    return Call(function, case, facts).question if isinstance(case, str) and case in named() else ""


def _differing(asked: Case, told: Case, facts: Iterable[str]) -> list[str]:
    return [fact for fact in facts if value_of(asked, fact) != value_of(told, fact)]
