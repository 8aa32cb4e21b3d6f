"""What a case is made of, and in what order: for the live widget, the plain page and the saved picture."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from casebook.cases.case import Case
from casebook.language import Language
from casebook.laws.ruling import Ruling
from casebook.views import markup, wording
from casebook.views.history import history
from casebook.views.switches import Switch

Drawn = TypeVar("Drawn")

_CARDS = ("diagram", "claim", "face_down", "history", "objection", "line", "last_word")
_RULING = ("facts", "verdict", "grounds", "progress", "questions", "remarks", "guidances", "reasons")


def arranged(parts: Mapping[str, Sequence[Drawn]], box: Callable[..., Drawn]) -> list[Drawn]:
    """Each in its place. A view leaves out the parts that it lacks, and `box` takes a class and children."""

    def pieces(*names: str) -> list[Drawn]:
        return [piece for name in names for piece in parts.get(name, ())]

    columns = box("cb-columns", box("cb-left", *pieces(*_CARDS)), box("cb-right", *pieces(*_RULING)))
    return [*pieces("story"), columns, *pieces("clock", "afterword")]


def as_html(parts: Mapping[str, str], lang: Language) -> str:
    pieces = arranged({name: [html] for name, html in parts.items()}, markup.box)
    return markup.part("\n".join(pieces), lang)


def ruled(case: Case, ruling: Ruling, lang: Language, before: Ruling | None = None) -> dict[str, str]:
    """The parts that tell the ruling, set against the one `before` the last change."""
    remarks = markup.remarks(wording.remarks(case, ruling, lang))
    return {
        "grounds": markup.grounds(ruling, lang),
        "remarks": remarks + markup.presumptions(ruling, lang),
        "clock": markup.timeline(ruling.stage, lang),
        **compared(case, ruling, lang, before),
    }


def compared(case: Case, ruling: Ruling, lang: Language, before: Ruling | None) -> dict[str, str]:
    """Those of them that depend on what came before."""
    return {
        "verdict": markup.verdict(case, ruling, lang, before),
        "reasons": markup.steps(ruling, lang, before) + markup.announcement(ruling, lang),
    }


def picture(
    case: Case, ruling: Ruling, offered: Sequence[Switch], lang: Language, guidances: str, finished: bool
) -> str:
    """The whole case with nothing to click."""
    parts = ruled(case, ruling, lang) | {
        "story": markup.story(case, lang),
        "diagram": markup.diagram(case, lang, point=ruling.point),
        "claim": markup.claim(case, lang),
        "history": history(case, lang),
        "line": markup.box("cb-played", markup.rulings_line(case, ruling, lang)),
        "facts": markup.facts(case, offered, lang) if offered else "",
        "questions": markup.open_questions(ruling, lang, finished),
        # Its steps are never folded away, and say what is presumed.
        "remarks": markup.remarks(wording.remarks(case, ruling, lang)),
        "guidances": markup.remarks([guidances]),
        "afterword": markup.lesson(case, lang),
    }
    return as_html(parts, lang)
