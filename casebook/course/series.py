"""Table mode on any case of the course, or on one after another."""

from random import Random
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.cases.files import load
from casebook.course.lessons import Call, Lesson, taught
from casebook.course.marking import Marked
from casebook.course.record import RECORD
from casebook.course.study import SHEETS
from casebook.course.table import AtTheTable
from casebook.language import Language, say
from casebook.views import markup, wording
from casebook.views.parts import UNCHOSEN, Part, anchor, box, button, display, offer, refill


def question(name: str) -> str:
    """As a lesson names it in the record, so that it counts in both places."""
    return Call("at_the_table", name, {}).question


def can_be_set(name: str) -> bool:
    return not wording.only_proposed(load(name).rule())


class SeriesTable(AtTheTable):
    """One call of the series. It starts unanswered."""

    def __init__(self, name: str, series: "Series") -> None:
        super().__init__(load(name), series.lang)
        self.name, self._series = question(name), series

    def _record(self, marked: Marked) -> None:
        super()._record(marked)
        self._series.note(self.name, marked.right)


class Series(widgets.Box):  # type: ignore[misc]
    """No fresh case is read until the learner asks, so the page opens quickly."""

    def __init__(self, lang: Language = "en", seed: int | None = None) -> None:
        self.lang, self._rng, self._taught = lang, Random(seed), taught(lang)
        self.current: SeriesTable | None = None
        names = set(map(question, self._taught))
        self.results = {name: entry.right for name, entry in RECORD.entries.items() if name in names}
        """Oldest first."""
        chapters = [(each.title, each) for each in dict.fromkeys(self._taught.values())]
        self.chapter = widgets.Dropdown(
            description=say("series.chapter", lang), options=[(say("series.all", lang), UNCHOSEN), *chapters]
        )
        self.case = widgets.Dropdown(description=say("series.case", lang))
        self.chapter.observe(lambda _: self._list_cases(), "index")
        self.case.observe(lambda _: self._picked(), "value")
        self.retry = button(say("drill.retry", lang), self._retry)
        self.next = button(say("series.next", lang), self._next)
        self.score, self._top, self._holder = Part(lang), anchor(), box("cb-stack")
        self._list_cases()
        self._draw_score()
        bar = box("cb-row", self.chapter, self.case, self.score)
        onward = box("cb-buttons", self.retry, self.next)
        super().__init__(
            [Part(lang, markup.style(*SHEETS)), bar, self._top, self._holder, onward],
            _dom_classes=["cb", "cb-live", "cb-series"],
        )
        if RECORD.linked == "table" and not all(self.results.values()):
            self._retry()
        else:
            self._recall()

    def _recall(self) -> None:
        """If his very last answer was at a table, it is there still, with its debrief."""
        last = next(reversed(RECORD.entries), None)
        for name in self._taught:
            if question(name) == last and can_be_set(name):
                self.current = SeriesTable(name, self)
                self.current.recall()
                refill(self._holder, [self.current])

    def note(self, name: str, right: bool) -> None:
        self.results.pop(name, None)
        self.results[name] = right
        self._draw_score()

    def _of(self, chapter: Lesson | str) -> list[str]:
        return [name for name, each in self._taught.items() if chapter in (each, UNCHOSEN)]

    def _list_cases(self) -> None:
        names = self._of(self.chapter.value) if self.chapter.value else []
        titles = [(wording.title(load(name), self.lang), name) for name in names]
        offer(self.case, [(say("series.any", self.lang), UNCHOSEN), *titles], UNCHOSEN)
        display(self.case, bool(names))

    def _picked(self) -> None:
        if self.case.value:
            self._pose([self.case.value])

    def _next(self) -> None:
        """Those never ruled on come first, in any order, and then those ruled on longest ago."""
        self.case.index = 0
        names = self._of(self.chapter.value)
        self._rng.shuffle(names)
        self._pose([name for name in self._oldest_first(names) if not self._is_current(name)] or names)

    def _retry(self) -> None:
        self.case.index = 0
        missed = [name for name in self._taught if self.results.get(question(name)) is False]
        self._pose(sorted(self._oldest_first(missed), key=self._is_current))

    def _oldest_first(self, names: list[str]) -> list[str]:
        order = {name: place for place, name in enumerate(self.results)}
        return sorted(names, key=lambda name: order.get(question(name), -1))

    def _is_current(self, name: str) -> bool:
        return self.current is not None and self.current.name == question(name)

    def _pose(self, names: list[str]) -> None:
        """The first of them that has a proved ruling."""
        if self.current:
            self.current.stop()
        name = next(filter(can_be_set, names), None)
        self.current = SeriesTable(name, self) if name else None
        refusal = markup.fault(say("series.unproved", self.lang))
        refill(self._holder, [self.current or Part(self.lang, refusal)])
        self._top.focus()

    def _draw_score(self) -> None:
        results = list(self.results.values())
        score = markup.text(say("drill.score", self.lang, right=results.count(True), asked=len(results)))
        self.score.draw(f'<span class="cb-score">{score}</span>' if results else "")
        display(self.retry, not all(results))

    def __repr__(self) -> str:
        return say("series.static", self.lang)

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, Any]:
        page = markup.part(f"<p>{markup.text(repr(self))}</p>", self.lang)
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self), "text/html": page}
