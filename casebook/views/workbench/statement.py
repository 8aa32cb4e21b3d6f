"""The claimer's words, how they are read, and the director's correction of that."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.cases.case import Case
from casebook.cases.marks import marked
from casebook.cases.words.fit import with_statement
from casebook.cases.words.number import tricks_claimed
from casebook.cases.words.phrases import spelt
from casebook.cases.words.reader import read
from casebook.language import CaseError, Language, say
from casebook.laws import Scoring
from casebook.laws.finding import worded
from casebook.play import Claim
from casebook.views import markup
from casebook.views.parts import Fold, Part, box, display
from casebook.views.switches import NO_LINE
from casebook.views.workbench.faults import fault
from casebook.views.workbench.steps import StepMenus, StepRows


def number_said(case: Case) -> int | None:
    """The tricks claimed, by the words or else by the director's reading, which often leaves a total out."""
    contract, won = case.contract, case.tricks_won
    scoring = Scoring(contract, case.vulnerable, won) if contract and won is not None else None
    for line in ((), case.claim.line):
        with suppress(CaseError):
            return tricks_claimed(case.as_claim(), case.claim.words, line, scoring)
    return None


def as_steps(claim: Claim, lang: Language) -> list[str]:
    """The program's reading, to be edited: in the page's language where that reads back the same."""

    def meaning(each: Claim) -> list[object]:
        return [stated._replace(words="") for stated in each.statement]

    steps = [worded(stated).text(lang) for stated in claim.statement]
    with suppress(CaseError):
        if meaning(with_statement(claim, "", steps)) == meaning(claim):
            return steps
    understood = [
        piece for piece in read(claim.words, claim.position.trump) if piece.text not in claim.unread
    ]
    return spelt([phrase for piece in understood for phrase in piece.phrases or ()])


class StatementForm:
    def __init__(self, lang: Language, on_change: Callable[[], None]) -> None:
        self._lang, self._on_change = lang, on_change
        self._read: Claim | None = None
        self._suggested = ""
        self.words = widgets.Textarea(description=say("bench.words", lang), rows=3)
        self.reading = Part(lang)
        self.corrected = widgets.Checkbox(description=say("bench.correct", lang), indent=False)
        self.line = widgets.Textarea(description=say("bench.line", lang), rows=4)
        self.steps = StepMenus(lang, self._add)
        self.rows = StepRows(lang, self._write)
        self.entries = {"words": self.words, "corrected": self.corrected, "line": self.line}
        for each in (self.words, self.line):
            each.observe(lambda _: on_change(), "value")
        self.corrected.observe(self._switched, "value")
        hints = {
            name: Part(lang, markup.small(say(f"bench.{name}.hint", lang))) for name in ("words", "line")
        }
        self._typed = Fold(say("bench.fold.line", lang), self.line, hints["line"])
        editor = self.rows.box, self.steps.box, self.corrected, self._typed
        self.box = box("cb-stack", self.words, hints["words"], self.reading, *editor)
        self.forget()

    def fields(self) -> dict[str, Any]:
        words = self.words.value if self.words.value.strip() else ""
        if not self.corrected.value:
            return {"words": words, "line": []}
        return {"words": words, "line": self._steps or ([NO_LINE] if words else [])}

    def fill(self, case: Case) -> None:
        self.forget()
        self.words.value, self.corrected.value = case.claim.words, bool(case.claim.line)
        self.line.value = "\n".join(case.claim.line)

    def follow(self, line: list[str]) -> None:
        """The statement was switched beside the ruling. His words stay."""
        self.corrected.value = bool(line)
        if line:
            self._write(line)

    def forget(self) -> None:
        """There is no position to read the words in."""
        self._read, self._suggested = None, ""
        self.reading.draw("")
        self._draw_editor()

    def set(self, case: Case) -> None:
        """Offer the steps that fit this position and claimer."""
        claim = case.as_claim()
        self.steps.set(claim, case.filled)
        self.rows.set(self._steps, claim, case.filled)

    def show(self, case: Case, number: int | None) -> None:
        """The reading of `case`, which has this statement."""
        lang, claim, words = self._lang, case.as_claim(), case.claim.words
        self._read = with_statement(claim, words, ()) if words else None
        self._draw_editor()
        if not (words or case.claim.line):
            self.reading.draw("")
            return

        def line(key: str, **values: object) -> str:
            return f"<p>{markup.text(say(f'bench.read.{key}', lang, **values))}</p>"

        title = say("bench.read.yours" if case.claim.line else "bench.read", lang)
        body = f"<p><b>{markup.text(title)}</b></p>"
        if not claim.statement:
            body += line("nothing")
        elif not case.claim.line:
            steps = (marked(worded(stated), case.filled).text(lang) for stated in claim.statement)
            body += f"<ol>{''.join(f'<li>{markup.text(step)}</li>' for step in steps)}</ol>"
        if number is not None:
            body += line("number", n=number)
        if claim.unread:
            body += markup.unread(claim.unread, lang) + line("pick")
            if number is None:
                body += line("check")
        self.reading.draw(f'<div class="cb-reading">{body}</div>')

    def refuse(self, error: CaseError) -> None:
        self._read = None
        self.reading.draw(fault(error, self._lang))

    @property
    def _steps(self) -> list[str]:
        steps = (step.strip() for step in self.line.value.splitlines())
        return [step for step in steps if step not in ("", NO_LINE)]

    def _draw_editor(self) -> None:
        correcting = self.corrected.value
        display(self.steps.box, correcting or bool(self._read and self._read.unread))
        display(self.rows.box, correcting)
        display(self._typed, correcting)

    def _switched(self, change: Any) -> None:
        """A correction that was made waits in its box while the program's reading is used."""
        self._draw_editor()
        if change.new and self._read and self.line.value in ("", self._suggested):
            self.line.value = self._suggested = "\n".join(as_steps(self._read, self._lang))
        self._on_change()

    def _add(self, step: str) -> None:
        """The first step that he picks starts a correction, from what was understood."""
        self.corrected.value = True
        self._write([*self._steps, step])

    def _write(self, steps: list[str]) -> None:
        self.line.value = "\n".join(steps)
