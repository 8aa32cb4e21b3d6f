"""The interactive case."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from threading import Event, RLock
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.cases.case import Case
from casebook.language import CaseError, Language, say
from casebook.laws.ruling import Ruling
from casebook.play import Report, Watcher, watching
from casebook.views import markup, wording
from casebook.views.answers import Answers
from casebook.views.arrangement import arranged, picture, ruled
from casebook.views.background import THREADS, Job, StopSearchError, impatiently, later
from casebook.views.last_word import LastWord
from casebook.views.parts import Control, Part, box, detail
from casebook.views.progress import SearchProgress, Work
from casebook.views.switches import Changes, Variations, switches, value_of
from casebook.views.table import Table
from casebook.views.text import ruling_text

_EFFORTS = (0.1, 1) if THREADS else (0.1, 0.3, 1)
"""With no threads, Stop is heard only between two searches."""
_HEAD_START = 0.15
"""Seconds for the ruling to reach the screen, before the lesser parts compete with it for the processor."""


class CaseView(widgets.Box):  # type: ignore[misc]
    """Flip a fact and the ruling follows. `case` has the facts as they now stand."""

    def __init__(
        self,
        case: Case,
        lang: Language = "en",
        on_change: Callable[[Changes], None] = lambda changed: None,
        on_ruling: Callable[[Case | None, Ruling | None, Work], None] = lambda case, ruling, work: None,
        explain: Callable[[CaseError, Language], str] = CaseError.text,
    ) -> None:
        """`on_ruling` gets no ruling until there is one, and no case if the facts cannot all be true."""
        self.case, self._lang = case, lang
        self._variations = Variations(case)
        self._changes: Changes = {}
        self._before: Ruling | None = None
        self._ruled: Ruling | None = None
        self._notice = ""
        self._on_change, self._on_ruling, self._explain = on_change, on_ruling, explain
        self._work = Work.UNDER_WAY
        self._drawing = RLock()
        self.finished = Event()
        """Set once the ruling, its questions and every mark are drawn, or the search is stopped."""

        self.controls = [Control(switch, lang, self.switch) for switch in switches(case, lang)]
        self.last_word = LastWord(case, lang, self.change)
        self.table = Table(case, lang, self.last_word)
        self.progress = SearchProgress(lang, self._stop_search, self._go_on)
        self.answers = Answers(case, lang, self.change)
        self.verdict, self.grounds, self.remarks, self.guidances, self.reasons, self.timeline = (
            Part(lang) for _ in range(6)
        )
        self._told = {
            "verdict": self.verdict,
            "grounds": self.grounds,
            "remarks": self.remarks,
            "reasons": self.reasons,
            "clock": self.timeline,
        }
        self.verdict.add_class("cb-in-view")
        self.guidances.add_class("cb-guidances")
        self.timeline.add_class("cb-clock")
        parts = {
            **self.table.parts,
            **{name: [part] for name, part in self._told.items()},
            "story": [Part(lang, markup.style() + markup.story(case, lang))],
            "facts": [Part(lang, markup.heading("view.facts", lang)), *(each.row for each in self.controls)],
            "progress": [self.progress.box],
            "questions": [self.answers.box],
            "guidances": [self.guidances],
            "reasons": [detail("view.fold.why", lang, self.reasons).add_class("cb-reasons")],
            "afterword": [Part(lang, markup.afterword(case, lang))],
        }
        super().__init__(arranged(parts, box), _dom_classes=["cb", "cb-live"])
        self._refresh({})

    @property
    def ruling(self) -> Ruling:
        """The ruling on the facts as they stand, waiting for it if need be; or the one that Stop left."""
        if self._work is Work.STOPPED and self._ruled:
            return self._ruled
        return self._variations.rule(self._changes)[1]

    def switch(self, fact: str, value: object) -> None:
        self.change({fact: value})

    def change(self, changed: Changes) -> None:
        self._on_change(changed)
        self._refresh({**self._changes, **changed})

    def _refresh(self, changes: Changes) -> None:
        with self._drawing:
            # Work for earlier facts sees that `_changes` is no longer its own, and stops.
            self._changes, self._work = changes, Work.UNDER_WAY
            self._before = self._ruled or self._before
            self.finished.clear()
            self.progress.hide()
        for control in self.controls:
            fact = control.switch.fact
            control.set(changes.get(fact, value_of(self._variations.case, fact)))
        try:
            with impatiently():
                drawn = self._draw_ruling(changes)
        except StopSearchError:
            self._draw_notice(say("view.working", self._lang))
            self._deepen(changes, _EFFORTS)
        else:
            if drawn:
                self._ask_later(changes)

    def _deepen(self, changes: Changes, efforts: Sequence[float]) -> None:
        """Rule with each effort in turn, so that there is always a whole ruling to stop at."""
        share, *greater = efforts
        if ruling := self._draw_ruling(changes, share):
            if greater:
                self._if_current(changes, partial(self.progress.searching, ruling))
                self._later(
                    changes, partial(self._deepen, changes, greater), self.progress.report, _HEAD_START
                )
            else:
                self._if_current(changes, self.progress.asking)
                self._ask_later(changes)

    def _draw_ruling(self, changes: Changes, share: float = 1) -> Ruling | None:
        lang = self._lang
        try:
            case, ruling = self._variations.rule(changes, share)
        except CaseError as error:
            self._if_current(changes, partial(self._draw_notice, self._explain(error, lang), possible=False))
            self._if_current(changes, self.finished.set)
            return None
        # These are searches too, and must not be broken off with the page half drawn.
        _ = ruling.line, ruling.point, ruling.summary
        with self._drawing:
            if changes is not self._changes:
                return None
            self.case, self._ruled = case, ruling
            for name, html in ruled(case, ruling, lang, self._before).items():
                self._told[name].draw(html)
            self.answers.set(case)
            self.table.set(case, ruling)
            self._on_ruling(case, ruling, self._work)
        return ruling

    def _ask_later(self, changes: Changes) -> None:
        def slow(report: Report) -> None:
            self._clear_marks()
            self.progress.asking()

        self._later(changes, partial(self._draw_questions, changes), slow, _HEAD_START)

    def _draw_questions(self, changes: Changes) -> None:
        case, ruling = self._variations.rule(changes)
        _ = ruling.questions
        with self._drawing:
            if changes is not self._changes:
                return
            self._work = Work.FINISHED
            self.progress.hide()
            self.answers.set(case, ruling)
            self._on_ruling(case, ruling, self._work)
            if not ruling.settled:
                # Each mark would take as long again, and would only compare two proposals.
                self._clear_marks()
                self.finished.set()
                return
        self._mark_later(changes, 0)

    def _stop_search(self) -> None:
        with self._drawing:
            if self._work is Work.UNDER_WAY and self._ruled:
                self.stop()
                self._work = Work.STOPPED
                self._clear_marks()
                self.progress.stopped()
                self._on_ruling(self.case, self._ruled, self._work)
                self.finished.set()

    def _go_on(self) -> None:
        with self._drawing:
            if self._work is Work.STOPPED and self._ruled:
                changes, self._work = self._changes, Work.UNDER_WAY
                self.finished.clear()
                self.progress.searching(self._ruled)
                self._on_ruling(self.case, self._ruled, self._work)
                self._later(changes, partial(self._deepen, changes, [1]), self.progress.report)

    def _mark_later(self, changes: Changes, index: int) -> None:
        # Old marks stay up for a moment, to spare a flicker, but not through a long search.
        self._later(changes, partial(self._draw_mark, changes, index), lambda _: self._clear_marks(index))

    def _draw_mark(self, changes: Changes, index: int) -> None:
        """One mark at a time, so that a click can come between two."""
        if index < len(self.controls):
            control = self.controls[index]
            self._if_current(changes, partial(control.mark, self._variations.effect(changes, control.switch)))
            self._mark_later(changes, index + 1)
        else:
            disagreement = markup.remarks([self._variations.disagreement(changes, self._lang)])
            self._if_current(changes, partial(self.guidances.draw, disagreement))
            self._if_current(changes, self.finished.set)

    def _draw_notice(self, words: str, possible: bool = True) -> None:
        """Leave nothing on the page that belongs to other facts."""
        self._notice = words
        with suppress(CaseError):
            self.case = self._variations.case.with_facts(**self._changes)
        for part in self._told.values():
            part.draw(markup.notice(words) if part is self.verdict else "")
        self.progress.hide()
        self.answers.set(self.case)
        self._clear_marks()
        self.table.set(self.case, None)
        self._ruled = None
        self._on_ruling(self.case if possible else None, None, self._work)

    def _clear_marks(self, first: int = 0) -> None:
        self.guidances.draw("")
        for control in self.controls[first:]:
            control.mark(None)

    def _later(self, changes: Changes, job: Job, on_report: Watcher, wait: float = 0) -> None:
        def watch(report: Report) -> None:
            with self._drawing:
                if changes is not self._changes:
                    raise StopSearchError
                on_report(report)

        def run() -> None:
            if changes is self._changes:
                with suppress(StopSearchError), watching(watch):
                    job()

        later(run, wait)

    def _if_current(self, changes: Changes, draw: Callable[[], None]) -> None:
        with self._drawing:
            if changes is self._changes:
                draw()

    def stop(self) -> None:
        """Give up any search, and draw nothing more."""
        with self._drawing:
            self._changes = dict(self._changes)

    def _has_questions_at_hand(self, ruling: Ruling) -> bool:
        """Whether the ruling is the full one, and its questions are known or quick to find."""
        if self._work is Work.UNDER_WAY and not self.progress.showing:
            with suppress(StopSearchError), impatiently():
                _ = ruling.questions
                return True
        return self._work is Work.FINISHED

    def __repr__(self) -> str:
        with self._drawing:
            case, ruling, lang = self.case, self._ruled, self._lang
        if ruling is None:
            return f"{wording.claim(case, lang)} {self._notice}"
        return ruling_text(case, ruling, lang, self._has_questions_at_hand(ruling))

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, Any]:
        """The live widget, and the ruling for readers and tests that cannot run one."""
        with self._drawing:
            case, ruling, lang = self.case, self._ruled, self._lang
        if ruling is None:
            words = repr(self)
            page = markup.part(markup.diagram(case, lang) + markup.notice(words), lang)
        else:
            guidances, finished = "", self._has_questions_at_hand(ruling)
            if finished:
                with suppress(StopSearchError), impatiently():
                    guidances = Variations(case).disagreement({}, lang)
            words = ruling_text(case, ruling, lang, finished)
            page = picture(case, ruling, [each.switch for each in self.controls], lang, guidances, finished)
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": words, "text/html": page}
