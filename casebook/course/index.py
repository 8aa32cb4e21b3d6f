"""The course's cases by paragraph, as the engine's rulings on them cite it."""

from html import escape
from typing import Any, NamedTuple
from urllib.parse import quote

from casebook.cases.case import Case, in_language
from casebook.course.lessons import Address, contents, notebook_address, taught
from casebook.language import Language, say
from casebook.laws.paragraphs import FOOTNOTE, NEIGHBOURS, ON_CLAIMS, gist, label
from casebook.laws.ruling import Step
from casebook.views import markup

_FOLD_ABOVE = 5


class Entry(NamedTuple):
    """Cases that the paragraph decides in some expected variation, and those in which it is background."""

    decides: list[str]
    shapes: list[str]


def card(case: Case) -> dict[str, Any]:
    rulings = [case.rule(**expected.facts) for expected in case.expected] or [case.rule()]
    cited = {(_row(step), step.decisive) for ruling in rulings for step in ruling.steps}
    decides = {law for law, decisive in cited if decisive}
    return {
        "title": case.title,
        "decides": sorted(decides),
        "shapes": sorted({law for law, _ in cited} - decides),
    }


def entries() -> dict[str, Entry]:
    cards = contents().cards
    return {
        law: Entry(*([name for name, each in cards.items() if law in each[kind]] for kind in Entry._fields))
        for law in (*ON_CLAIMS, *NEIGHBOURS)
    }


def _row(step: Step) -> str:
    if step.reason.key.startswith(("step.careless.", "step.technique")):
        return FOOTNOTE
    return next((law for law in NEIGHBOURS if step.law.startswith(law)), step.law)


class Index:
    def __init__(self, lang: Language, address: Address = notebook_address) -> None:
        self._lang, self._address, self._taught = lang, address, taught(lang)

    def _link(self, name: str) -> str:
        chapter, title = self._taught[name], in_language(contents().cards[name]["title"], self._lang) or name
        where = say("index.chapter", self._lang, n=chapter.number)
        address = escape(f"{self._address(chapter.name)}#{quote(name)}")
        return f'<p><a href="{address}">{markup.text(title)}</a> <small>{where}</small></p>'

    def _repr_html_(self) -> str:
        lang = self._lang

        def cell(names: list[str]) -> str:
            listed = "".join(map(self._link, sorted(names, key=lambda name: self._taught[name].number)))
            if len(names) > _FOLD_ABOVE:
                count = say("index.cases", lang, n=len(names))
                listed = f"<details><summary>{count}</summary>{listed}</details>"
            return f"<td>{listed or '–'}</td>"

        head = "".join(f'<th scope="col">{say(f"index.{key}", lang)}</th>' for key in ("law", *Entry._fields))
        rows = "".join(
            f"<tr><td><b>{label(law, lang)}</b> {markup.text(gist(law, lang))}</td>"
            f"{cell(entry.decides)}{cell(entry.shapes)}</tr>"
            for law, entry in entries().items()
            if any(entry)
        )
        table = f'<table class="cb-index"><tr>{head}</tr>{rows}</table>'
        return markup.part(markup.style("index") + table, lang)

    def __repr__(self) -> str:
        return "\n".join(
            f"{label(law, self._lang)}: {', '.join(entry.decides) or '–'} (+{len(entry.shapes)})"
            for law, entry in entries().items()
        )
