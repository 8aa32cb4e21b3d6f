"""A learner's ruling set against the program's, and the mistake behind any difference."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Literal, NamedTuple

from casebook.cases.case import Case
from casebook.course.scheme import PARAGRAPH, RESULT, Scheme, covers
from casebook.course.scheme import deciding as deciding
from casebook.language import Message
from casebook.laws.finding import about
from casebook.laws.ruling import Ruling, Stage

OUT_OF = RESULT + PARAGRAPH
_MOVE_TRICKS = ("50E4", "62A", "64", "66D", "69B1", "71A", "79A")


class Answer(NamedTuple):
    """No `tricks` means that play goes on."""

    tricks: int | None
    law: str
    transferred: int = 0


class Comment(NamedTuple):
    words: Message
    shows: Literal["line", "clock"] | None = None


class Marked(NamedTuple):
    answer: Answer
    result_marks: int
    law_marks: int
    comments: tuple[Comment, ...]
    arguable: bool = False
    """The result is the one that a director would give who judged a borderline play the other way."""

    @property
    def marks(self) -> int:
        return self.result_marks + self.law_marks

    @property
    def tricks_right(self) -> bool:
        return self.result_marks == RESULT

    @property
    def law_right(self) -> bool:
        """The paragraph applies, though another may be more exact."""
        return self.law_marks > 0

    @property
    def right(self) -> bool:
        return self.marks == OUT_OF


def mark(case: Case, ruling: Ruling, answer: Answer) -> Marked:
    return Marker(case, ruling).mark(answer)


class Marker(Scheme):
    """Marks any number of answers to one question, and makes each further ruling on it only once."""

    def mark(self, answer: Answer) -> Marked:
        ruling = self.ruling
        result, on_result = self._result_once(answer._replace(law=""))
        law, on_law = self._law_once(answer.law)
        other_view = (answer.tricks, answer.transferred) == (ruling.borderline, ruling.transferred)
        arguable = other_view and answer.tricks is not None and result < RESULT
        return Marked(answer, result, law, (*on_result, *on_law), arguable)

    def _result(self, answer: Answer) -> tuple[int, list[Comment]]:
        case, ruling = self.case, self.ruling
        if answer.tricks is None or ruling.tricks is None:
            if answer.tricks == ruling.tricks:
                return RESULT, []
            return 0, [_comment(case, "play_stops" if answer.tricks is None else "play_goes_on")]
        if ruling.transferred and answer == Answer(ruling.tricks + ruling.transferred, answer.law):
            return RESULT, [_comment(case, "transfer_included")]
        marks, comments = self.for_tricks(answer.tricks) + self.for_transfer(answer.transferred), []
        if answer.tricks != ruling.tricks:
            comments.append(self._on_tricks(answer.tricks, ruling.tricks))
        if answer.transferred != ruling.transferred:
            marks = min(marks, RESULT - 1)
            comments.append(_on_transfer(case, ruling))
        return marks, comments

    def _law(self, law: str) -> tuple[int, list[Comment]]:
        case, marks, found = self.case, self.for_law(law), deciding(self.ruling)
        if not marks:
            return marks, [_on_law(case, self.ruling, law)]
        if marks < PARAGRAPH:
            topic = Message(f"study.paragraph.{found[0]}")
            return marks, [_comment(case, "more_exact", None, law=law, exact=found[0], topic=topic)]
        if law in self.tests_passed and law not in found:
            return marks, [_comment(case, "test_passed", law=law)]
        return marks, []

    @cached_property
    def _result_once(self) -> Callable[[Answer], tuple[int, list[Comment]]]:
        return cache(self._result)

    @cached_property
    def _law_once(self) -> Callable[[str], tuple[int, list[Comment]]]:
        return cache(self._law)

    @cached_property
    def _if_in_time(self) -> int | None:
        return self.case.rule(call_made_on_next_board=False, round_ended=False).awarded

    def _on_tricks(self, given: int, due: int) -> Comment:
        case, ruling = self.case, self.ruling
        line: Literal["line"] | None = "line" if ruling.line else None
        claimed = case.claim.tricks
        if ruling.stage is Stage.CLOSED:
            return _comment(case, "closed", "clock")
        if due != ruling.proposed:
            return _comment(case, "authors_result", due=due)
        if given == ruling.borderline:
            return _comment(case, "borderline", line)
        if case.facts.disputed_by == "claimer":
            return self._on_a_concession(given, due, line)
        if given > claimed:
            return _comment(case, "above_claim", line)
        if ruling.stage is Stage.AFTER_AGREEMENT:
            return self._after_agreement(given, due, line)
        if given < due:
            return _comment(case, "claim_good" if due == claimed else "harsh", line)
        if given == ruling.double_dummy:
            return _comment(case, "double_dummy", line)
        return _comment(case, "as_claimed" if given == claimed else "kind", line)

    def _on_a_concession(self, given: int, due: int, line: Literal["line"] | None) -> Comment:
        case = self.case
        if given < due:
            return _comment(case, "below_concession" if given < case.claim.tricks else "concession_harsh")
        if given == self.ruling.double_dummy:
            return _comment(case, "concession_double_dummy", line)
        return _comment(case, "concession_kind", line)

    def _after_agreement(self, given: int, due: int, line: Literal["line"] | None) -> Comment:
        if given > due:
            return _comment(self.case, "likely", line)
        if given == self._if_in_time:
            return _comment(self.case, "as_if_in_time", "clock")
        return _comment(self.case, "not_likely")


def _on_transfer(case: Case, ruling: Ruling) -> Comment:
    reasons = [step.reason for step in ruling.steps if step.decisive and step.law.startswith(_MOVE_TRICKS)]
    return _comment(case, "transfer", why=_run_on(reasons)) if reasons else _comment(case, "no_transfer")


def _run_on(sentences: list[Message]) -> Message:
    first, *rest = sentences
    return Message("study.run_on", first=first, rest=_run_on(rest)) if rest else first


def _on_the_wrong_stage(case: Case, ruling: Ruling, law: str) -> Comment | None:
    """If the paragraph is for another time, or for the other side's dispute."""
    number, exact = law[:2], deciding(ruling)[0]
    if ruling.stage is Stage.PLAY_GOES_ON:
        return _comment(case, "law.nothing_to_judge", exact=exact) if number in ("69", "70", "71") else None
    if ruling.stage is Stage.CLOSED:
        return _comment(case, "law.closed", "clock")
    if law == "79C":
        return _comment(case, "law.still_open", "clock")
    if case.facts.disputed_by == "claimer":
        return _comment(case, "law.concession") if number in ("69", "70") else None
    if number == "71":
        return _comment(case, "law.no_concession", exact=exact)
    if number == "70" and case.facts.agreed:
        return _comment(case, "law.agreed", "clock")
    if number == "69" and not case.facts.agreed:
        return _comment(case, "law.not_agreed", "clock")
    return None


def _on_law(case: Case, ruling: Ruling, law: str) -> Comment:
    if comment := _on_the_wrong_stage(case, ruling, law):
        return comment
    exact = deciding(ruling)[0]
    if reasons := [step.reason for step in ruling.steps if covers(law, step.law)]:
        return _comment(case, "law.background", law=law, exact=exact, why=_run_on(reasons))
    topics = {"topic": Message(f"study.paragraph.{law}"), "exact_topic": Message(f"study.paragraph.{exact}")}
    return _comment(case, "law.other", None, law=law, exact=exact, **topics)


def _comment(
    case: Case, key: str, shows: Literal["line", "clock"] | None = None, /, **values: object
) -> Comment:
    return Comment(about(case.as_claim(), f"study.mark.{key}", **values), shows)
