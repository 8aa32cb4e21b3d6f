"""The claimer's words, how they are read, and the director's correction of that."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.cases.case import Case
from casebook.cases.words.fit import with_statement
from casebook.cases.words.number import tricks_claimed
from casebook.cases.words.phrases import spelt
from casebook.cases.words.reader import read
from casebook.language import CaseError, Language, say
from casebook.laws import Scoring
from casebook.laws.finding import worded
from casebook.play import Claim
from casebook.views import markup
from casebook.views.parts import Part, box, display
from casebook.views.workbench.faults import fault
from casebook.views.workbench.steps import StepList

NO_LINE = "no line"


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


class Statement:
    def __init__(self, lang: Language, on_change: Callable[[], None]) -> None:
        self._lang, self._on_change = lang, on_change
        self._read: Claim | None = None
        self._suggested = ""
        self.words = widgets.Textarea(description=say("bench.words", lang), rows=3)
        self.reading = Part(lang)
        self.corrected = widgets.Checkbox(description=say("bench.correct", lang), indent=False)
        self.line = widgets.Textarea(description=say("bench.line", lang), rows=4)
        self.steps = StepList(lang, self._add)
        self.inputs = self.words, self.corrected, self.line
        for each in (self.words, self.line):
            each.observe(lambda _: on_change(), "value")
        self.corrected.observe(self._switched, "value")
        hints = {
            name: Part(lang, markup.small(say(f"bench.{name}.hint", lang))) for name in ("words", "line")
        }
        self._editor = box("cb-stack", self.line, hints["line"], self.steps.box)
        display(self._editor, False)
        self.box = box("cb-stack", self.words, hints["words"], self.reading, self.corrected, self._editor)

    def fields(self) -> dict[str, Any]:
        words = self.words.value if self.words.value.strip() else ""
        line = [step.strip() for step in self.line.value.splitlines() if step.strip()]
        return {"words": words, "line": (line or [NO_LINE] * bool(words)) if self.corrected.value else []}

    def fill(self, case: Case) -> None:
        self.words.value, self.corrected.value = case.claim.words, bool(case.claim.line)
        self.line.value, self._suggested = "\n".join(case.claim.line), ""

    def show(self, case: Case, number: int | None) -> None:
        """The reading of `case`, which has this statement."""
        lang, claim = self._lang, case.as_claim()
        self._read = None if case.claim.line else claim
        if not (case.claim.words or case.claim.line):
            self.reading.draw("")
            return
        steps = "".join(f"<li>{markup.text(worded(stated).text(lang))}</li>" for stated in claim.statement)
        title = say("bench.read.yours" if case.claim.line else "bench.read", lang)
        body = f"<p><b>{markup.text(title)}</b></p>"
        body += f"<ol>{steps}</ol>" if steps else f"<p>{markup.text(say('bench.read.nothing', lang))}</p>"
        if number is not None:
            body += f"<p>{markup.text(say('bench.read.number', lang, n=number))}</p>"
        if claim.unread:
            marks = " ".join(f"<mark>{markup.text(piece)}</mark>" for piece in claim.unread)
            body += f"<p><b>{markup.text(say('bench.read.unread', lang))}</b> {marks}</p>"
            if number is None:
                body += f"<p>{markup.text(say('bench.read.check', lang))}</p>"
        self.reading.draw(f'<div class="cb-reading">{body}</div>')

    def refuse(self, error: CaseError) -> None:
        self._read = None
        self.reading.draw(fault(error, self._lang))

    def _switched(self, change: Any) -> None:
        """A correction that was typed waits in its box while the program's reading is used."""
        display(self._editor, change.new)
        if change.new and self._read and self.line.value in ("", self._suggested):
            self.line.value = self._suggested = "\n".join(as_steps(self._read, self._lang))
        self._on_change()

    def _add(self, step: str) -> None:
        before = self.line.value.strip()
        self.line.value = step if before in ("", NO_LINE) else f"{before}\n{step}"
