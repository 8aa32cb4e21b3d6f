"""A class's answers counted by paragraph, and the words for the count."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from casebook.language import Language, paragraph, say
from casebook.laws.paragraphs import CHOICES
from casebook.publish.report.learners import Learner


class ClassTally(NamedTuple):
    law: str
    wrong: int
    answered: int
    missed_by: int
    """How many learners have a wrong answer, since one who practises a lot can give most of them."""
    met_by: int

    def text(self, lang: Language) -> str:
        return say("report.tally", lang, **self._asdict())


def by_paragraph(learner: Learner) -> tuple[Counter[str], Counter[str]]:
    """His right answers, and all his answers."""
    answers = learner.answers.values()
    right = Counter(answer.paragraph for answer in answers if answer.right)
    return right, Counter(answer.paragraph for answer in answers)


def most_missed(learners: Sequence[Learner]) -> list[ClassTally]:
    """Each paragraph that was met: the most wrong answers first, and then the largest share."""
    counts = [by_paragraph(learner) for learner in learners]
    tallies = []
    for law in CHOICES:
        met = [answered[law] for _, answered in counts if answered[law]]
        missed = [answered[law] - right[law] for right, answered in counts if right[law] < answered[law]]
        if met:
            tallies.append(ClassTally(law, sum(missed), sum(met), len(missed), len(met)))
    return sorted(tallies, key=lambda tally: (-tally.wrong, tally.answered))


def title(law: str, lang: Language) -> str:
    return f"{paragraph(law, lang)}: {say(f'study.paragraph.{law}', lang)}"


def headline(tallies: Sequence[ClassTally], lang: Language) -> str:
    if not tallies:
        return say("report.no_answers", lang)
    return say("report.most_missed" if tallies[0].wrong else "report.none_missed", lang)


def roll_call(learners: Sequence[Learner], lang: Language) -> list[str]:
    """Names every joining of records, since two learners may have one name."""
    said = [say("report.read", lang, records=sum(len(each.files) for each in learners), n=len(learners))]
    for learner in learners:
        if len(learner.files) > 1:
            said.append(say("report.joined", lang, name=learner.name, files=learner.files))
    return said
