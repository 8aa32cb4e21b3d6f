"""The calls that a notebook makes."""

from os import PathLike
from typing import TYPE_CHECKING, Any

from casebook.cases.case import Case
from casebook.cases.files import load
from casebook.language import LANGUAGES, CaseError, Language
from casebook.views.mistakes import explained

if TYPE_CHECKING:
    from casebook.views.drawables import Diagram, RulingMap
    from casebook.views.widget import CaseView
    from casebook.views.workbench.bench import Workbench

# Each view is imported when it is asked for, so that `import casebook` stays quick.


@explained
def show(case: Case | str | PathLike[str], lang: Language = "en", **facts: Any) -> "CaseView":
    """The interactive case, given a case, a shipped name or a path. Keywords override its facts."""
    from casebook.views.widget import CaseView

    return CaseView(opened(case, lang).with_facts(**facts), lang)


@explained
def diagram(case: Case | str | PathLike[str], lang: Language = "en", *, face_down: bool = False) -> "Diagram":
    """The four hands; `face_down` hides a hand that was not shown. `.save(path)` writes PNG, SVG or PDF."""
    from casebook.views.drawables import Diagram

    return Diagram(opened(case, lang), lang, face_down)


@explained
def ruling_map(case: Case | str | PathLike[str], lang: Language = "en") -> "RulingMap":
    """The rulings over the few facts that matter most. `.save(path)` writes PNG, SVG or PDF."""
    from casebook.views.drawables import RulingMap

    return RulingMap(opened(case, lang), lang)


@explained
def workbench(lang: Language = "en") -> "Workbench":
    """A form for ruling on a claim of your own: from a link, a file or the hands."""
    from casebook.views.workbench.bench import Workbench

    check_language(lang)
    return Workbench(lang)


def opened(case: Case | str | PathLike[str], lang: Language) -> Case:
    check_language(lang)
    return case if isinstance(case, Case) else load(case)


def check_language(lang: Language) -> None:
    if lang not in LANGUAGES:
        raise CaseError("course.error.language", text=lang, known=LANGUAGES)
