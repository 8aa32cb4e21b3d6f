"""The course's cases by paragraph, as the engine's rulings on them cite it."""

from collections.abc import Iterable, Iterator
from html import escape
from typing import Any, NamedTuple

from casebook.cases.case import Case, in_language
from casebook.course.lessons import (
    SELF_TESTS,
    WITH_A_RULING,
    Address,
    Call,
    Lesson,
    chapters,
    contents,
    notebook_address,
)
from casebook.language import ENGLISH, Language, say
from casebook.laws.paragraphs import FOOTNOTE, NEIGHBOURS, ON_CLAIMS, gist, label
from casebook.laws.ruling import Step
from casebook.views import markup
from casebook.views.switches import Changes, Variations, switches, value_of

_FOLD_ABOVE = 5

Moves = list[list[int]]
"""Switches to set: the place of each among its case's, and of the option to choose."""


class Place(NamedTuple):
    """A case as a chapter shows it, once the `moves` are made."""

    chapter: Lesson
    cell: str
    moves: Moves

    @property
    def anchor(self) -> str:
        """The extension's linked.js reads it."""
        return ".".join([self.cell, "ruling", *(f"{switch}-{option}" for switch, option in self.moves)])


class IndexEntry(NamedTuple):
    """By name, the cases that the paragraph decides in some state, and those in which it is background."""

    decides: dict[str, Place]
    shapes: dict[str, Place]


def calls_by_case(lessons: Iterable[Lesson]) -> dict[str, list[Call]]:
    """Those in the chapters."""
    found: dict[str, list[Call]] = {}
    for lesson in lessons:
        if lesson.is_chapter:
            for call in lesson.calls.values():
                found.setdefault(call.case, []).append(call)
    return found


def card(case: Case, calls: Iterable[Call]) -> dict[str, Any]:
    """What is cited in the states that those calls on the case can be brought to."""
    variations = Variations(case)
    distinct = {call.question: call for call in calls}
    states = [state for name in sorted(distinct) for state in _states(variations, distinct[name])]
    return {"title": case.title, "states": states}


def _states(variations: Variations, call: Call) -> Iterator[dict[str, Any]]:
    """The call's own, and each expected variation that its switches reach, if that cites anything more."""
    case, met = variations.case, set[tuple[str, bool]]()
    wanted = [call.facts]
    if call.function in WITH_A_RULING:
        wanted += [expected.facts for expected in case.expected]
    reached = filter(None, (_reach(case, call.facts, facts) for facts in wanted))
    for moves, changes in sorted(reached, key=lambda each: len(each[0])):
        steps = variations.rule({**call.facts, **changes})[1].steps
        new = {(_row(step), step.decisive) for step in steps} - met
        met |= new
        if new:
            yield {
                "call": call.question,
                "moves": moves,
                "decides": sorted(law for law, decisive in new if decisive),
                "shapes": sorted(law for law, decisive in new if not decisive),
            }


def _reach(case: Case, start: Changes, end: Changes) -> tuple[Moves, Changes] | None:
    """The moves from one set of facts to another, and what they change; nothing if a switch is lacking."""
    told, wanted = case.with_facts(**start), case.with_facts(**end)
    changes = {
        fact: value_of(wanted, fact)
        for fact in sorted({*start, *end})
        if value_of(wanted, fact) != value_of(told, fact)
    }
    moves: dict[str, list[int]] = {}
    for n, switch in enumerate(switches(told, ENGLISH)):
        values = [value for _, value in switch.options]
        if switch.fact in changes and changes[switch.fact] in values:
            moves.setdefault(switch.fact, [n, values.index(changes[switch.fact])])
    return (list(moves.values()), changes) if moves.keys() == changes.keys() else None


def _row(step: Step) -> str:
    if step.reason.key.startswith(("step.careless.", "step.technique")):
        return FOOTNOTE
    return next((law for law in NEIGHBOURS if step.law.startswith(law)), step.law)


def entries(lang: Language = ENGLISH) -> dict[str, IndexEntry]:
    found = {law: IndexEntry({}, {}) for law in (*ON_CLAIMS, *NEIGHBOURS)}
    for call, place, state in sorted(_shown(lang), key=lambda each: _directness(*each[:2])):
        for law in found.keys() & state["decides"]:
            found[law].decides.setdefault(call.case, place)
            found[law].shapes.pop(call.case, None)
        for law in found.keys() & state["shapes"]:
            if call.case not in found[law].decides:
                found[law].shapes.setdefault(call.case, place)
    return found


def _shown(lang: Language) -> Iterator[tuple[Call, Place, dict[str, Any]]]:
    cards = contents().cards
    for chapter in chapters(lang):
        for cell, call in chapter.calls.items():
            for state in cards[call.case]["states"]:
                if state["call"] == call.question:
                    yield call, Place(chapter, cell, state["moves"]), state


def _directness(call: Call, place: Place) -> tuple[bool, bool, int]:
    """A ruling comes before a picture, a worked case before a self-test, and fewer moves before more."""
    return call.function not in WITH_A_RULING, call.function in SELF_TESTS, len(place.moves)


def anchors(lesson: Lesson) -> dict[str, list[str]]:
    """Those that the index links to, by cell."""
    found: dict[str, set[str]] = {}
    for entry in entries(lesson.lang).values():
        for place in (*entry.decides.values(), *entry.shapes.values()):
            if place.chapter.name == lesson.name:
                found.setdefault(place.cell, set()).add(place.anchor)
    return {cell: sorted(names) for cell, names in found.items()}


class Index:
    def __init__(self, lang: Language, address: Address = notebook_address) -> None:
        self._lang, self._address = lang, address
        self._entries, self._cards = entries(lang), contents().cards

    def _link(self, name: str, place: Place) -> str:
        title = in_language(self._cards[name]["title"], self._lang) or name
        where = say("index.chapter", self._lang, n=place.chapter.number)
        address = escape(f"{self._address(place.chapter.name)}#{place.anchor}")
        return f'<p><a href="{address}">{markup.text(title)}</a> <small>{where}</small></p>'

    def _cell(self, kind: str, places: dict[str, Place]) -> str:
        names = sorted(places, key=lambda name: (places[name].chapter.number, name))
        listed = "".join(self._link(name, places[name]) for name in names)
        if len(names) > _FOLD_ABOVE:
            count = say("index.cases", self._lang, n=len(names))
            listed = f"<details><summary>{count}</summary>{listed}</details>"
        # A phone has no room for columns, so each list says there what it is.
        return f'<td data-heading="{escape(say(f"index.{kind}", self._lang))}">{listed}</td>'

    def _repr_html_(self) -> str:
        lang = self._lang
        head = "".join(
            f'<th scope="col">{say(f"index.{key}", lang)}</th>' for key in ("law", *IndexEntry._fields)
        )
        rows = "".join(
            f"<tr><td><b>{label(law, lang)}</b> {markup.text(gist(law, lang))}</td>"
            f"{self._cell('decides', entry.decides)}{self._cell('shapes', entry.shapes)}</tr>"
            for law, entry in self._entries.items()
            if any(entry)
        )
        table = f'<table class="cb-index"><tr>{head}</tr>{rows}</table>'
        return markup.part(markup.style("index") + table, lang)

    def __repr__(self) -> str:
        return "\n".join(
            f"{label(law, self._lang)}: {', '.join(sorted(entry.decides)) or '–'} (+{len(entry.shapes)})"
            for law, entry in self._entries.items()
        )
