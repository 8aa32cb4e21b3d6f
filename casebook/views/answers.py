"""A ruling's open questions, each answered with one click, and the answers given so far."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.cases.case import Case
from casebook.language import Language, say
from casebook.laws.ruling import Question, Ruling
from casebook.views import markup, wording
from casebook.views.parts import Part, anchor, box, button, refill
from casebook.views.switches import Changes, finding, value_of


class QuestionAnswered(NamedTuple):
    """Two answers may add to the same list, so each keeps only its own part of it."""

    yes: bool
    added: Changes
    before: Changes

    def stands_in(self, case: Case) -> bool:
        now = {fact: value_of(case, fact) for fact in self.added}
        return all(
            set(value) <= set(now[fact]) if isinstance(value, list) else value == now[fact]
            for fact, value in self.added.items()
        )

    def taken_back(self, case: Case) -> Changes:
        return {
            fact: _less(value_of(case, fact), value) if isinstance(value, list) else self.before[fact]
            for fact, value in self.added.items()
        }


def _less(value: Any, part: Any) -> Any:
    return [each for each in value if each not in part] if isinstance(value, list) else value


class Answers:
    def __init__(self, case: Case, lang: Language, on_change: Callable[[Changes], None]) -> None:
        self._case, self._lang, self._on_change = case, lang, on_change
        self._answers: list[QuestionAnswered] = []
        self.asked, self.given = box("cb-stack"), box("cb-stack")
        # The button that is pressed goes away, and the keyboard's focus with it.
        self._anchor = anchor()
        self.box = box("cb-stack", self._anchor, self.given, self.asked)

    def set(self, case: Case, ruling: Ruling | None = None) -> None:
        """Pass the ruling once its questions have been worked out."""
        if case is not self._case:
            self._case = case
            self._answers = [answer for answer in self._answers if answer.stands_in(case)]
            refill(self.given, [self._given(answer) for answer in self._answers])
        asked = (
            zip(ruling.questions, wording.open_questions(ruling, self._lang), strict=True) if ruling else ()
        )
        refill(self.asked, [self._asked(question, words) for question, words in asked])

    def _asked(self, question: Question, words: str) -> widgets.Box:
        lang = self._lang
        yes = button(say("view.answer.yes", lang), partial(self._answer, True, question.yes))
        no = button(say("view.answer.no", lang), partial(self._answer, False, question.no))
        return box("cb-ask", Part(lang, markup.question(words, lang)), box("cb-row", yes, no))

    def _given(self, answer: QuestionAnswered) -> widgets.Box:
        lang, alone = self._lang, self._case.with_facts(**answer.added)
        found = [
            finding(alone, fact, lang)[: 1 if value is True else 2] for fact, value in answer.added.items()
        ]
        words = say(
            "view.answered",
            lang,
            answer=say("choice.true" if answer.yes else "choice.false", lang),
            found=". ".join(": ".join(each) for each in found),
        )
        undo = button(say("view.word.undo", lang), lambda: self._change(answer.taken_back(self._case)))
        return box("cb-made", Part(lang, markup.text(words)), undo)

    def _answer(self, yes: bool, facts: Changes) -> None:
        before = {fact: value_of(self._case, fact) for fact in facts}
        added = {fact: _less(value, before[fact]) for fact, value in facts.items()}
        self._answers.append(QuestionAnswered(yes, added, before))
        self._change(facts)

    def _change(self, facts: Changes) -> None:
        self._anchor.focus()
        self._on_change(facts)
