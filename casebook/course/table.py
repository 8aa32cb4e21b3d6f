"""A course's role-play: the facts start hidden, and the learner must ask for them."""

from collections.abc import Collection, Sequence
from functools import partial

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.cases.case import Case
from casebook.course import interview, posing
from casebook.course.interview import QUESTIONS
from casebook.course.marking import Marked
from casebook.course.record import Entry
from casebook.course.study import MOST_TRANSFERRED, Study
from casebook.language import Language, say
from casebook.views import markup
from casebook.views.parts import Part, box, button
from casebook.views.switches import OVERRULES


class AtTheTable(Study):
    """The title and the story would give the facts away, so they wait until the ruling is made."""

    def __init__(
        self, case: Case, lang: Language = "en", changed: Collection[str] = (), name: str = ""
    ) -> None:
        self.asked: list[str] = []
        self.questions = {
            each: button(interview.question(case, each).text(lang), partial(self.ask, each))
            for each in QUESTIONS
        }
        self.replies = {each: Part(lang) for each in QUESTIONS}
        super().__init__(case, lang, changed, name)

    def ask(self, name: str) -> None:
        if name not in self.asked:
            self.asked.append(name)
            self.questions[name].add_class("cb-asked")
            self.replies[name].draw(posing.reply(self.case, name, self._lang))

    def _again(self) -> None:
        while self.asked:
            self.questions[name := self.asked.pop()].remove_class("cb-asked")
            self.replies[name].draw("")
        super()._again()

    def _opening(self) -> str:
        case, lang = self.case, self._lang
        title = f'<p class="cb-title"><b>{markup.text(say("interview.title", lang))}</b></p>'
        scene = [say("interview.scene", lang, seat=case.claim.by)]
        own = case.facts.model_dump(exclude_defaults=True, include=set(OVERRULES) - {"directors_result"})
        scene += [posing.stated(case, fact, lang) for fact in own]
        return f'{title}<p class="cb-story">{markup.text(" ".join(scene))}</p>'

    def _cards(self) -> str:
        # The diagram would otherwise label a hand that was not shown.
        return markup.diagram(self.case.with_facts(cards_shown=True), self._lang)

    def _given(self) -> Sequence[widgets.Widget]:
        rows = [part for name in QUESTIONS for part in (self.questions[name], self.replies[name])]
        questions = box("cb-stack", *rows)
        questions.add_class("cb-questions")
        return [Part(self._lang, markup.heading("interview.questions", self._lang)), questions]

    def _given_in_print(self) -> str:
        folds = [
            posing.folded(self.questions[name].description, posing.reply(self.case, name, self._lang))
            for name in QUESTIONS
        ]
        return "\n".join([markup.heading("interview.questions", self._lang), *folds])

    def _transfers(self) -> int:
        # Always offered, or the form would give a revoke away.
        return max(MOST_TRANSFERRED, abs(self.ruling.transferred))

    def missed(self) -> list[str]:
        unasked = (name for name in QUESTIONS if name not in self.asked)
        return [name for name in unasked if interview.needed(self.case, self.ruling, name)]

    def _debrief(self) -> str:
        missed = [posing.unasked(self.case, name, self._lang) for name in self.missed()]
        return posing.debrief(missed, self.asked, self._lang)

    def _debrief_again(self, earlier: Entry) -> str:
        if earlier.asked is None:
            return ""
        for name in earlier.asked:
            if name in QUESTIONS:
                self.ask(name)
        return self._debrief()

    def _entry(self, marked: Marked) -> Entry:
        return super()._entry(marked)._replace(asked=tuple(self.asked))

    def _afterword(self) -> str:
        # The story tells of the file's facts, so it is left out once they have been changed.
        story = "" if self._changed else markup.story(self.case, self._lang)
        return story + super()._afterword()
