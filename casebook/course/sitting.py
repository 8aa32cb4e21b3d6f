"""One sitting of the drill: what to ask next, and how the learner has fared."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from casebook.cases.case import Case
from casebook.course import generator
from casebook.course.marking import Marked, deciding
from casebook.course.record import Entry, entry
from casebook.laws.paragraphs import CHOICES
from casebook.laws.ruling import Ruling

_PRACTICE = "practice"
_SHARE_WITH_TWO_PARTS = 0.4
_TRIES = 6
"""Deals to look through for one that turns on a given paragraph."""


def question_name(theme: str, seed: str) -> str:
    """In the learner's record. It is enough to deal the question again."""
    return f"{_PRACTICE}/{theme}/{seed}"


class PracticeQuestion(NamedTuple):
    number: int
    theme: str
    seed: str
    case: Case
    part: str = ""
    """'a' or 'b', when the same cards are asked about twice."""
    first: Case | None = None
    """Part (a), for its part (b)."""
    revisits: str | None = None

    @property
    def name(self) -> str:
        name = question_name(self.theme, self.seed)
        return f"{name}/b" if self.first else name


class Attempt(NamedTuple):
    question: PracticeQuestion
    ruling: Ruling
    marked: Marked


@lru_cache(maxsize=4)
def _parts(theme: str, seed: str) -> tuple[Case, Case | None]:
    case = generator.question(theme, seed)
    return case, generator.variant(case) if Random(seed).random() < _SHARE_WITH_TWO_PARTS else None


class Sitting:
    def __init__(
        self,
        seed: int | str | None = None,
        earlier: Mapping[str, Entry] | None = None,
        themes: Sequence[str] = generator.THEMES,
    ) -> None:
        """With no seed, every sitting is different. The score carries on from the `earlier` answers."""
        self._rng, self.themes = Random(seed), themes
        self.attempts: list[Attempt] = []
        self.results: dict[str, Entry] = {}
        """Of this sitting and those before, oldest first."""
        self.owed: dict[str, tuple[int, str]] = {}
        """The paragraphs got wrong and not since got right, each with that question's number and theme."""
        for name, result in (earlier or {}).items():
            if name.startswith(f"{_PRACTICE}/"):
                self._note(name, result, 0)
        self._revisited = 0
        self._second_part: PracticeQuestion | None = None
        self._unseen = self._shuffled()
        self._series = self._rng.getrandbits(48)
        self._dealt = Counter[str]()

    @property
    def _number(self) -> int:
        return self.attempts[-1].question.number + 1 if self.attempts else 1

    def next(self, theme: str | None = None) -> PracticeQuestion:
        """A question on `theme`, or on any."""
        waiting, self._second_part = self._second_part, None
        if waiting and waiting.number < self._number and theme in (None, waiting.theme):
            return waiting
        for law, (number, missed_in) in self.owed.items():
            # A fresh question comes between, so that the answer is recalled and new themes get their turn.
            if self._number > max(number, self._revisited) + 1 and theme in (None, missed_in):
                # To the back of the queue, so that a paragraph that is hard to deal does not block the rest.
                self.owed[law], self._revisited = self.owed.pop(law), self._number
                return self._revisit(law, missed_in, theme)
        dealing, seed = self._upcoming(theme)
        self._dealt[dealing] += 1
        if theme is None:
            self._unseen = self._unseen[1:] or self._shuffled()
        case, second = _parts(dealing, seed)
        question = PracticeQuestion(self._number, dealing, seed, case)
        return self._in_two_parts(question, second) if second else question

    def prepare(self, theme: str | None = None) -> None:
        """Work out the next fresh question ahead of time. What is asked stays the same."""
        _parts(*self._upcoming(theme))

    def missed(self) -> PracticeQuestion | None:
        """The very question that was missed longest ago."""
        for name, result in self.results.items():
            match name.split("/"):
                case [_, theme, seed, *part] if not result.right and theme in generator.THEMES:
                    question = self._deal(theme, seed)
                    if not part:
                        return question
                    if second := generator.variant(question.case):
                        return question._replace(case=second, part="b", first=question.case)
        return None

    def record(self, question: PracticeQuestion, ruling: Ruling, marked: Marked) -> None:
        self.attempts.append(Attempt(question, ruling, marked))
        self._note(question.name, entry(ruling, marked), question.number)
        if marked.right:
            self.owed.pop(question.revisits or "", None)

    def tally(self) -> list[tuple[str, int, int]]:
        """Each paragraph met, with the number right and the number asked."""
        asked = Counter(result.paragraph for result in self.results.values())
        right = Counter(result.paragraph for result in self.results.values() if result.right)
        return [(law, right[law], asked[law]) for law in CHOICES if asked[law]]

    def _note(self, name: str, result: Entry, number: int) -> None:
        self.results.pop(name, None)
        self.results[name] = result
        if result.right:
            self.owed.pop(result.paragraph, None)
        elif (theme := name.split("/")[1]) in generator.THEMES:
            self.owed[result.paragraph] = number, theme

    def _revisit(self, law: str, missed_in: str, chosen: str | None) -> PracticeQuestion:
        homes = [theme for theme in self.themes if law in generator.paragraphs(theme)]
        theme = missed_in if chosen or missed_in in homes or not homes else homes[0]
        for _ in range(_TRIES):
            question = self._deal(theme, generator.seed_for(theme, "easy", self._rng))
            if law in deciding(question.case.rule()):
                return question._replace(revisits=law)
            second = None if theme in homes else generator.variant(question.case)
            if second and law in deciding(second.rule()):
                return self._in_two_parts(question, second, law)
        return question

    def _in_two_parts(
        self, first: PracticeQuestion, second: Case, revisits: str | None = None
    ) -> PracticeQuestion:
        self._second_part = first._replace(case=second, part="b", first=first.case, revisits=revisits)
        return first._replace(part="a")

    def _deal(self, theme: str, seed: str) -> PracticeQuestion:
        return PracticeQuestion(self._number, theme, seed, generator.question(theme, seed))

    def _upcoming(self, chosen: str | None) -> tuple[str, str]:
        """Theme and seed. A sitting or a chosen theme opens with an easy one, quick to deal."""
        theme = chosen or self._unseen[0]
        rng = Random(f"{self._series}/{theme}/{self._dealt[theme]}")
        opens = not self._dealt[theme] if chosen else not self._dealt.total()
        return theme, generator.seed_for(theme, "easy", rng) if opens else str(rng.getrandbits(48))

    def _shuffled(self) -> list[str]:
        """Every theme comes once before any comes again."""
        return self._rng.sample(self.themes, len(self.themes))
