"""Practice without end."""

from collections.abc import Callable, Sequence
from functools import partial
from threading import RLock
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.course import summary
from casebook.course.marking import Marked
from casebook.course.plan import read_plan
from casebook.course.record import RECORD
from casebook.course.sitting import PracticeQuestion, Sitting
from casebook.course.study import SHEETS, Study
from casebook.language import Language, say
from casebook.views import markup
from casebook.views.background import later
from casebook.views.parts import UNCHOSEN, Part, anchor, box, button, display, refill
from casebook.views.workbench.papers import link


class Dealt(Study):
    """A generated question, whose story states every fact."""

    def __init__(
        self, question: PracticeQuestion, lang: Language, on_marked: Callable[[Marked], None]
    ) -> None:
        self.question, self._on_marked = question, on_marked
        super().__init__(question.case, lang)
        self.name = question.name
        display(self.again, False)

    def _record(self, marked: Marked) -> None:
        super()._record(marked)
        self._on_marked(marked)

    def _opening(self) -> str:
        return summary.opening(self.question, self._lang)

    def _given(self) -> Sequence[widgets.Widget]:
        return []

    def _given_in_print(self) -> str:
        return ""

    def _afterword(self) -> str:
        return markup.small(say("drill.caveat", self._lang))

    def _debrief(self) -> str:
        law = self.question.revisits
        return markup.remarks([say("drill.revisited", self._lang, law=law)] if law else [])


class Drill(widgets.Box):  # type: ignore[misc]
    """No question is shown until the learner starts, so the first display is always the same."""

    def __init__(self, lang: Language = "en", seed: int | str | None = None) -> None:
        self._lang, self.sitting = lang, Sitting(seed, RECORD.entries, read_plan().themes)
        self.current: Dealt | None = None
        self._ahead: dict[str | None, PracticeQuestion] = {}
        """The next question, under the theme that was chosen when it was dealt."""
        self._dealing = RLock()
        themes = [(say(f"theme.{theme}", lang), theme) for theme in self.sitting.themes]
        self.theme = widgets.Dropdown(
            description=say("drill.theme", lang), options=[(say("drill.mixed", lang), UNCHOSEN), *themes]
        )
        self.theme.observe(self._theme_chosen, "index")
        self.finish = button(say("drill.finish", lang), self._finish)
        self.retry = button(say("drill.retry", lang), self._retry)
        self.next = button(say("drill.start", lang), self._ask)
        self.score, self.summary = Part(lang), Part(lang)
        self._top, bar = anchor(), box("cb-row", self.theme, self.score, self.finish)
        self._holder, self._onward = box("cb-stack"), box("cb-buttons", self.retry, self.next)
        self._draw_score()
        children = [
            Part(lang, markup.style(*SHEETS)),
            bar,
            self._top,
            self._holder,
            self.summary,
            self._onward,
        ]
        super().__init__(children, _dom_classes=["cb", "cb-live", "cb-drill"])
        if RECORD.linked == "missed":
            self._retry()
        later(self._prepare)

    def _theme_chosen(self, change: Any) -> None:
        if self.current and not self.current.marked:
            self._ask()
        else:
            later(self._prepare)

    def _prepare(self) -> None:
        with self._dealing:
            self.sitting.prepare(self.theme.value or None)

    def _deal_ahead(self) -> None:
        with self._dealing:
            if (theme := self.theme.value or None) not in self._ahead:
                self._ahead = {theme: self.sitting.next(theme)}

    def _while_he_reads(self, answered: Dealt) -> None:
        """Finding a question on a given paragraph may take several deals."""
        with self._dealing:
            if self.current is answered:
                self._deal_ahead()

    def _ask(self) -> None:
        with self._dealing:
            self._deal_ahead()
            self._pose(self._ahead.popitem()[1])

    def _retry(self) -> None:
        with self._dealing:
            self._ahead = {}
            if question := self.sitting.missed():
                self._pose(question)
            else:
                display(self.retry, False)

    def _pose(self, question: PracticeQuestion) -> None:
        self._show(Dealt(question, self._lang, self._marked))
        self.summary.draw("")
        display(self._onward, False)
        display(self.finish, bool(self.sitting.results))
        # Brings the top of the new question into view.
        self._top.focus()
        later(self._prepare)

    def _show(self, dealt: Dealt | None) -> None:
        if self.current:
            self.current.stop()
        self.current = dealt
        refill(self._holder, [dealt] if dealt else [])

    def _marked(self, marked: Marked) -> None:
        assert self.current
        self.sitting.record(self.current.question, self.current.ruling, marked)
        self._draw_score()
        self.next.description = say("drill.next", self._lang)
        display(self._onward, True)
        later(partial(self._while_he_reads, self.current))

    def _draw_score(self) -> None:
        results = self.sitting.results.values()
        score = f'<span class="cb-score">{markup.text(summary.score(self.sitting, self._lang))}</span>'
        self.score.draw(score if results else "")
        display(self.finish, bool(results))
        display(self.retry, not all(result.right for result in results))

    def _finish(self) -> None:
        lang = self._lang
        self._show(None)
        download = link(
            "drill.download", "casebook-practice.html", "text/html", summary.sheet(self.sitting, lang), lang
        )
        self.summary.draw(f'{summary.results(self.sitting, lang)}<p class="cb-download">{download}</p>')
        self.next.description = say("drill.carry_on", lang)
        display(self._onward, True)
        display(self.finish, False)
        self._top.focus()

    def __repr__(self) -> str:
        themes = [say(f"theme.{theme}", self._lang) for theme in self.sitting.themes]
        return say("drill.static", self._lang, themes=" · ".join(themes))

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, Any]:
        page = markup.part(f"<p>{markup.text(repr(self))}</p>", self._lang)
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self), "text/html": page}
