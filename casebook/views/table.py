"""The diagram of a live case, and the two ways of playing on it."""

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.cases.case import Case
from casebook.language import Language, say
from casebook.laws.ruling import Ruling
from casebook.views import markup, wording
from casebook.views.history import history
from casebook.views.last_word import LastWord
from casebook.views.layout import unseen_hands
from casebook.views.objection import Objection
from casebook.views.parts import Part, box, detail, display


class Table:
    """It shows the ruling's line a card at a time, unless an objection is being tried."""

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
        self.heading = Part(lang)
        self.objection = Objection(case, lang, self._draw)
        self._stepper = detail("view.fold.line", lang, self.heading, buttons, self.caption, self.line)
        self.parts = {
            "diagram": [self.diagram],
            "claim": [self.claim],
            "face_down": [self.face_down],
            "history": [Part(lang, folded)] if (folded := history(case, lang)) else [],
            "objection": [self.objection.fold],
            "line": [self._stepper],
            "last_word": [last_word.fold],
        }

    def set(self, case: Case, ruling: Ruling | None) -> None:
        if not (ruling and self._ruling and ruling.line == self._ruling.line):
            self.shown = 0
        self._case, self._ruling = case, ruling
        self.claim.draw(markup.claim(case, self._lang))
        display(self.face_down, bool(unseen_hands(case)))
        self.objection.set(case, ruling)
        self._last_word.set(case, ruling)
        self._draw()

    def go_to(self, shown: int) -> None:
        self.shown = max(0, min(shown, len(self._ruling.line) if self._ruling else 0))
        self._last_word.follow(self.shown - 1)
        self._draw()

    def _draw(self) -> None:
        case, ruling, lang = self._case, self._ruling, self._lang
        plays = ruling.line[: self.shown] if ruling else ()
        if trial := self.objection.trial:
            plays = trial.line
        display(self._stepper, bool(ruling and ruling.line and not trial))
        self.diagram.draw(
            markup.diagram(case, lang, plays, self.face_down.value, ruling.point if ruling else None)
        )
        if ruling and ruling.line and not trial:
            self.heading.draw(markup.headed(wording.line_heading(case, ruling, lang)))
            self.caption.draw(markup.caption(case, plays, lang))
            self.line.draw(markup.line(case, ruling.line, lang, self.shown, ruling.point))
