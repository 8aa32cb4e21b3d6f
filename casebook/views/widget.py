"""The interactive case."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial
from itertools import count
from threading import Event, RLock
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.cases.case import Case
from casebook.language import CaseError, Language, say
from casebook.laws.ruling import Ruling
from casebook.play.budget import Report, watching
from casebook.views import markup, wording
from casebook.views.background import Job, later
from casebook.views.last_word import LastWord
from casebook.views.layout import unseen_hands
from casebook.views.parts import Control, Part, box, display
from casebook.views.switches import Changes, Variations, switches, value_of
from casebook.views.text import ruling_text

_PATIENCE = 3
"""Progress reports to sit through before a search moves to the background."""
_HEAD_START = 0.15
"""Seconds for the ruling to reach the screen, before the lesser parts compete with it for the processor."""


class _StopSearchError(Exception):
    pass


def _impatiently() -> AbstractContextManager[None]:
    reports = count(1)

    def lose_patience(report: Report) -> None:
        if next(reports) >= _PATIENCE:
            raise _StopSearchError

    return watching(lose_patience)


class Table:
    """The diagram, and the buttons that play the losing line out on it."""

    def __init__(self, case: Case, lang: Language, last_word: LastWord) -> None:
        self._case, self._lang, self._last_word = case, lang, last_word
        self._ruling: Ruling | None = None
        self.shown = 0
        self.diagram, self.claim, self.caption, self.line = (Part(lang) for _ in range(4))
        self.face_down = widgets.Checkbox(description=say("view.face_down", lang), indent=False)
        self.face_down.observe(lambda _: self._draw(), "value")
        self.start, self.back, self.next = (
            widgets.Button(description=say(f"view.{name}", lang)) for name in ("start", "back", "next")
        )
        # No button is ever disabled: that would drop the keyboard focus at the end of the line.
        self.start.on_click(lambda _: self.go_to(0))
        self.back.on_click(lambda _: self.go_to(self.shown - 1))
        self.next.on_click(lambda _: self.go_to(self.shown + 1))
        buttons = box("cb-buttons", self.start, self.back, self.next)
        heading = Part(lang, markup.heading("view.line", lang))
        self._stepper = box("cb-stack", heading, buttons, self.caption, self.line)
        self.box = box("cb-left", self.diagram, self.claim, self.face_down, self._stepper, last_word.fold)

    def set(self, case: Case, ruling: Ruling | None) -> None:
        if not (ruling and self._ruling and ruling.line == self._ruling.line):
            self.shown = 0
        self._case, self._ruling = case, ruling
        self.claim.draw(markup.claim(case, self._lang))
        display(self.face_down, bool(unseen_hands(case)))
        display(self._stepper, bool(ruling and ruling.line))
        self._last_word.set(case, ruling)
        self._draw()

    def go_to(self, shown: int) -> None:
        self.shown = max(0, min(shown, len(self._ruling.line) if self._ruling else 0))
        self._last_word.follow(self.shown - 1)
        self._draw()

    def _draw(self) -> None:
        case, ruling, lang = self._case, self._ruling, self._lang
        plays = ruling.line[: self.shown] if ruling else ()
        self.diagram.draw(markup.diagram(case, lang, plays, self.face_down.value))
        if ruling and ruling.line:
            self.caption.draw(markup.caption(case, plays, lang))
            self.line.draw(markup.line(case, ruling, lang, self.shown))


class CaseView(widgets.Box):  # type: ignore[misc]
    """Flip a fact and the ruling follows. `case` has the facts as they now stand."""

    def __init__(
        self,
        case: Case,
        lang: Language = "en",
        on_change: Callable[[Changes], None] = lambda changed: None,
        on_ruling: Callable[[Case | None, Ruling | None], None] = lambda case, ruling: None,
    ) -> None:
        """`on_ruling` gets no ruling during a search, and no case either if the facts cannot all be true."""
        self.case, self._lang = case, lang
        self._variations = Variations(case)
        self._changes: Changes = {}
        self._before: Ruling | None = None
        self._ruled: Ruling | None = None
        self._notice = ""
        self._on_change, self._on_ruling = on_change, on_ruling
        self._marked = 0
        self._drawing = RLock()
        self.finished = Event()
        """Set once the ruling and every mark are drawn for the facts as they stand."""

        self.controls = [Control(switch, lang, self.switch) for switch in switches(case, lang)]
        self.last_word = LastWord(case, lang, self.change)
        self.table = Table(case, lang, self.last_word)
        self.verdict, self.guidances, self.reasons, self.timeline = (Part(lang) for _ in range(4))
        self.guidances.add_class("cb-guidances")
        facts = [Part(lang, markup.heading("view.facts", lang)), *(control.row for control in self.controls)]
        right = box("cb-right", *facts, self.verdict, self.guidances, self.reasons)
        children = [
            Part(lang, markup.style() + markup.story(case, lang)),
            box("cb-columns", self.table.box, right),
            self.timeline,
            Part(lang, markup.lesson(case, lang)),
        ]
        super().__init__(children, _dom_classes=["cb", "cb-live"])
        self._refresh({})

    @property
    def ruling(self) -> Ruling:
        """The ruling on the facts as they stand, waiting for it if need be."""
        return self._variations.rule(self._changes)[1]

    def switch(self, fact: str, value: object) -> None:
        self.change({fact: value})

    def change(self, changed: Changes) -> None:
        self._on_change(changed)
        self._refresh({**self._changes, **changed})

    def _refresh(self, changes: Changes) -> None:
        with self._drawing:
            # Work for earlier facts sees that `_changes` is no longer its own, and stops.
            self._changes = changes
            self.finished.clear()
        for control in self.controls:
            fact = control.switch.fact
            control.set(changes.get(fact, value_of(self._variations.case, fact)))
        try:
            with _impatiently():
                self._draw_ruling(changes)
        except _StopSearchError:
            self.case = self._variations.case.with_facts(**changes)
            self._draw_notice(say("view.working", self._lang), 0)
            self._later(changes, partial(self._draw_ruling, changes), with_progress=True)

    def _draw_ruling(self, changes: Changes) -> None:
        lang = self._lang
        try:
            case, ruling = self._variations.rule(changes)
        except CaseError as error:
            self._if_current(changes, partial(self._draw_notice, error.text(lang)))
            self._if_current(changes, self.finished.set)
            return
        with self._drawing:
            if changes is not self._changes:
                return
            self.case, before, self._before = case, self._before, ruling
            remarks = markup.remarks(wording.remarks(case, ruling, lang))
            self.verdict.draw(markup.verdict(case, ruling, lang, before) + remarks)
            self.reasons.draw(markup.steps(ruling, lang, before) + markup.announcement(ruling, lang))
            self.table.set(case, ruling)
            self.timeline.draw(markup.timeline(ruling.stage, lang))
            self._ruled = ruling
            self._on_ruling(case, ruling)
        self._later(changes, partial(self._draw_mark, changes, 0), wait=_HEAD_START)

    def _draw_mark(self, changes: Changes, index: int) -> None:
        """One mark at a time, so that a click can come between two."""
        self._marked = index
        if index < len(self.controls):
            control = self.controls[index]
            self._if_current(changes, partial(control.mark, self._variations.effect(changes, control.switch)))
            self._later(changes, partial(self._draw_mark, changes, index + 1))
        else:
            disagreement = markup.remarks([self._variations.disagreement(changes, self._lang)])
            self._if_current(changes, partial(self.guidances.draw, disagreement))
            self._if_current(changes, self.finished.set)

    def _draw_notice(self, words: str, share: float | None = None) -> None:
        """Leave nothing on the page that belongs to other facts."""
        self._notice = words
        self.verdict.draw(markup.notice(words, share))
        for part in (self.reasons, self.timeline):
            part.draw("")
        self._clear_marks()
        self.table.set(self.case, None)
        self._ruled = None
        self._on_ruling(None if share is None else self.case, None)

    def _clear_marks(self, first: int = 0) -> None:
        self.guidances.draw("")
        for control in self.controls[first:]:
            control.mark(None)

    def _later(self, changes: Changes, job: Job, with_progress: bool = False, wait: float = 0) -> None:
        def watch(report: Report) -> None:
            with self._drawing:
                if changes is not self._changes:
                    raise _StopSearchError
                if with_progress:
                    self.verdict.draw(markup.notice(say("view.working", self._lang), report.share))
                else:
                    # Old marks stay up for a moment, to spare a flicker, but not through a long search.
                    self._clear_marks(self._marked)

        def run() -> None:
            if changes is self._changes:
                with suppress(_StopSearchError), watching(watch):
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

    def __repr__(self) -> str:
        if self._ruled is None:
            return f"{wording.claim(self.case, self._lang)} {self._notice}"
        return ruling_text(self.case, self._ruled, self._lang)

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, Any]:
        """The live widget, and the ruling for readers and tests that cannot run one, unless it is slow."""
        with self._drawing:
            case, ruling, lang = self.case, self._ruled, self._lang
        if ruling is None:
            page = markup.part(markup.diagram(case, lang) + markup.notice(repr(self)), lang)
        else:
            guidances = ""
            with suppress(_StopSearchError), _impatiently():
                guidances = Variations(case).disagreement({}, lang)
            page = markup.page(case, ruling, [control.switch for control in self.controls], lang, guidances)
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self), "text/html": page}
