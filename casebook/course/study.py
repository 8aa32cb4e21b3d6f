"""Rule first, then look: a case whose ruling stays hidden until the learner has given his own."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.cases.case import Case
from casebook.course import posing
from casebook.course.marking import Answer, Marked, mark
from casebook.course.record import RECORD, Entry, after_an_answer, entry, marked_again
from casebook.language import CaseError, Language, paragraph, say
from casebook.laws.paragraphs import CHOICES
from casebook.views import markup, wording
from casebook.views.parts import UNCHOSEN, Part, anchor, box, button, display, refill
from casebook.views.text import ruling_text
from casebook.views.widget import CaseView

SHEETS = ("diagram", "ruling", "controls", "study", "record")
PLAY_GOES_ON = "play goes on"
MOST_TRANSFERRED = 3


class AnswerForm:
    """Tricks, paragraph and, where tricks may move for another reason, the transfer."""

    def __init__(
        self, case: Case, lang: Language, transfers: int, on_answer: Callable[[Answer], None]
    ) -> None:
        """`transfers` is the largest transfer to offer."""
        self._lang, self._on_answer = lang, on_answer
        side, blank = case.claim.by.side, (say("study.choose", lang), UNCHOSEN)
        tricks = [(say("view.tricks", lang, n=n), n) for n in range(case.position.tricks_left + 1)]
        self.tricks = widgets.Dropdown(
            description=say("study.tricks", lang, side=side),
            options=[blank, *tricks, (say("view.play_goes_on", lang), PLAY_GOES_ON)],
        )
        moves = [
            (say("study.transfer.to", lang, n=n, side=gaining), sign * n)
            for sign, gaining in ((1, side), (-1, side.other))
            for n in range(1, transfers + 1)
        ]
        self.transferred = widgets.Dropdown(
            description=say("study.transfer", lang), options=[(say("study.transfer.none", lang), 0), *moves]
        )
        display(self.transferred, bool(transfers))
        laws = [(f"{paragraph(law, lang)}: {say(f'study.paragraph.{law}', lang)}", law) for law in CHOICES]
        self.law = widgets.Dropdown(description=say("study.law", lang), options=[blank, *laws])
        self.law.add_class("cb-paragraphs")
        self.submit = button(say("study.submit", lang), self._submit)
        self.fault = Part(lang)
        self._menus = (self.tricks, self.transferred, self.law)
        self.box = box("cb-stack", Part(lang, posing.task(case, lang)), *self._menus, self.fault)
        self.box.add_class("cb-answer")

    def fill(self, answer: Answer) -> bool:
        """False if the menus do not offer that answer, as after a change to the case."""
        values = (PLAY_GOES_ON if answer.tricks is None else answer.tricks, answer.transferred, answer.law)
        chosen = list(zip(self._menus, values, strict=True))
        if not all(value in dict(menu.options).values() for menu, value in chosen):
            return False
        for menu, value in chosen:
            menu.value, menu.disabled = value, True
        return True

    def clear(self) -> None:
        for menu in self._menus:
            menu.index, menu.disabled = 0, False
        self.tricks.focus()

    def _submit(self) -> None:
        if self.tricks.disabled:
            return
        if not (self.tricks.index and self.law.index):
            self.fault.draw(markup.fault(say("study.incomplete", self._lang)))
            return
        self.fault.draw("")
        for menu in self._menus:
            menu.disabled = True
        tricks = None if self.tricks.value == PLAY_GOES_ON else self.tricks.value
        self._on_answer(Answer(tricks, self.law.value, self.transferred.value))


class Study(widgets.Box):  # type: ignore[misc]
    """`changed` names the facts that are no longer as the story has them.

    With a `name`, the answer goes into the learner's record, and comes back from it.
    """

    def __init__(
        self,
        case: Case,
        lang: Language = "en",
        changed: Collection[str] = (),
        name: str = "",
    ) -> None:
        self.case, self.ruling = case, case.rule()
        if wording.only_proposed(self.ruling):
            raise CaseError("study.error.unsettled")
        self._lang, self._changed, self.name = lang, changed, name
        self.marked: Marked | None = None
        self.form = AnswerForm(case, lang, self._transfers(), self._answered)
        self.top, self.cards = Part(lang, markup.style(*SHEETS) + self._opening()), Part(lang, self._cards())
        self.feedback, self.reasons, self.lesson = (Part(lang) for _ in range(3))
        self.explore = button(say("study.explore", lang), self._explore).add_class("cb-explore")
        self.again = button(say("record.again", lang), self._again)
        self._submit = box("cb-buttons", self.form.submit)
        self._more = box("cb-row", self.again, self.explore)
        self.explored: CaseView | None = None
        self._below = box("cb-stack")
        display(self._more, False)
        # A button that is pressed here goes away, so the focus moves on to what it brought.
        self._at_feedback, self._at_case = anchor(), anchor()
        answered = self._at_feedback, self.feedback, self.reasons
        right = box("cb-right", *self._given(), self.form.box, self._submit, *answered)
        columns = box("cb-columns", box("cb-left", self.cards), right)
        super().__init__(
            [self.top, columns, self.lesson, self._more, self._at_case, self._below],
            _dom_classes=["cb", "cb-live", "cb-study"],
        )
        self.recall()

    def recall(self) -> None:
        """Show the answer that stands in his record, marked by today's ruling."""
        if not (earlier := RECORD.standing.get(self.name)):
            return
        marked = mark(self.case, self.ruling, earlier.answer)
        earlier = RECORD.mark_again(self.name, entry(self.ruling, marked))
        if self.form.fill(earlier.answer):
            notice = marked_again(self._lang) if earlier.corrected else ""
            self._reveal(marked, notice, self._debrief_again(earlier))

    def _opening(self) -> str:
        return markup.story(self.case, self._lang)

    def _cards(self) -> str:
        return markup.diagram(self.case, self._lang) + markup.claim(self.case, self._lang)

    def _given(self) -> Sequence[widgets.Widget]:
        return [Part(self._lang, self._given_in_print())]

    def _given_in_print(self) -> str:
        return posing.facts(self.case, self._lang, self._changed)

    def _transfers(self) -> int:
        facts = self.case.facts
        if facts.revoke_by is None and not facts.tricks_already_won:
            return 0
        return max(MOST_TRANSFERRED, abs(self.ruling.transferred))

    def _debrief(self) -> str:
        return ""

    def _debrief_again(self, earlier: Entry) -> str:
        return ""

    def _afterword(self) -> str:
        return markup.lesson(self.case, self._lang)

    def _answered(self, answer: Answer) -> None:
        marked = mark(self.case, self.ruling, answer)
        on_saving = after_an_answer(self._lang) if self.name else ""
        self._reveal(marked, "", self._debrief() + on_saving)
        self._at_feedback.focus()
        self._record(marked)

    def _record(self, marked: Marked) -> None:
        if self.name:
            RECORD.add(self.name, self._entry(marked))

    def _entry(self, marked: Marked) -> Entry:
        return entry(self.ruling, marked)

    def _reveal(self, marked: Marked, notice: str, debrief: str) -> None:
        case, ruling, lang = self.case, self.ruling, self._lang
        self.marked = marked
        self.feedback.draw(notice + posing.feedback(case, ruling, marked, lang) + debrief)
        self.reasons.draw(posing.reasons(case, ruling, lang))
        in_feedback = any(comment.shows == "line" for comment in marked.comments)
        self.cards.draw(Study._cards(self) + ("" if in_feedback else markup.rulings_line(case, ruling, lang)))
        self.lesson.draw(self._afterword())
        display(self._submit, False)
        display(self._more, True)
        display(self.explore, True)

    def _again(self) -> None:
        self.stop()
        self.marked = self.explored = None
        refill(self._below, [])
        for part in (self.feedback, self.reasons, self.lesson):
            part.draw("")
        self.cards.draw(self._cards())
        display(self._submit, True)
        display(self._more, False)
        self.form.clear()

    def _explore(self) -> None:
        if self.explored is None:
            self.explored = CaseView(self.case, self._lang)
            display(self.explore, False)
            refill(self._below, [self.explored])
            self._at_case.focus()

    def stop(self) -> None:
        if self.explored:
            self.explored.stop()

    def __repr__(self) -> str:
        return ruling_text(self.case, self.ruling, self._lang)

    def page(self) -> str:
        case, ruling, lang = self.case, self.ruling, self._lang
        answer = (
            posing.reasons(case, ruling, lang) + markup.rulings_line(case, ruling, lang) + self._afterword()
        )
        given = self._given_in_print() + posing.task(case, lang)
        return posing.page(self._opening(), self._cards(), given, answer, lang)

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, Any]:
        """The plain text, which no browser shows, has the ruling for the notebook tests to guard."""
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self), "text/html": self.page()}
