"""Which questions go on a paper, and their model answers, as plain text."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, cycle, islice
from random import Random
from secrets import randbelow
from typing import NamedTuple

from casebook.cases.case import Case, in_language
from casebook.course import generator
from casebook.course.check import disagreements
from casebook.language import CaseError, Language, paragraph, say
from casebook.laws.ruling import Ruling
from casebook.views import wording
from casebook.views.switches import findings, switches, value_of

MAX_QUESTIONS, MAX_VERSIONS, MAX_SEED = 40, 4, 40
_TRIES_FOR_A_VARIANT = 8


class Part(NamedTuple):
    letter: str
    asks: str
    case: Case
    ruling: Ruling

    def answer(self, lang: Language) -> tuple[str, list[str]]:
        """Tricks and law in one line, and then the reasons."""
        ruling, outcome = self.ruling, wording.outcome(self.ruling, lang)
        if ruling.tricks is not None:
            left = self.case.position.tricks_left
            outcome += " " + say("view.for_side", lang, side=self.case.claim.by.side, left=left)
        reasons = wording.open_questions(ruling, lang) + [
            f"{paragraph(step.law, lang)}: {step.reason.text(lang)}" for step in ruling.steps if step.decisive
        ]
        if ruling.line:
            tricks = (
                "\N{NO-BREAK SPACE}".join(play.card.worded() for play in t)
                for t in wording.tricks_of(ruling.line)
            )
            why = [play.reason.text(lang) for play in ruling.line if play.reason]
            heading = wording.line_heading(self.case, ruling, lang)
            line = say(
                "exam.line", lang, heading=heading, seat=ruling.line[0].seat, tricks=" / ".join(tricks)
            )
            reasons.append(" ".join([line, *dict.fromkeys(why)]))
        remarks = wording.remarks(self.case, replace(ruling, double_dummy=None), lang)
        if closing := " ".join([*remarks, wording.final_result(ruling, lang)]).strip():
            reasons.append(closing)
        return f"{outcome}. {wording.laws(ruling, lang)}.", reasons


class Question(NamedTuple):
    topic: str
    """For the key alone, since it hints at the law."""
    title: str
    story: list[str]
    parts: list[Part]

    @property
    def case(self) -> Case:
        return self.parts[0].case


class Paper(NamedTuple):
    seed: str
    version: str
    lang: Language
    questions: list[Question]


def new_seed() -> str:
    return str(100_000 + randbelow(900_000))


def set_papers(
    questions: int, seed: str, lang: Language, versions: int = 1, own: Sequence[tuple[str, Case]] = ()
) -> list[Paper]:
    """The instructor's `own` cases, by file name, and fresh ones to make up the number."""
    seed = unicodedata.normalize("NFC", seed.strip())
    if not 1 <= questions <= MAX_QUESTIONS:
        raise CaseError("exam.error.questions", limit=MAX_QUESTIONS)
    if not 1 <= versions <= MAX_VERSIONS:
        raise CaseError("exam.error.versions", limit=MAX_VERSIONS)
    if not (seed and seed.isprintable() and len(seed) <= MAX_SEED):
        raise CaseError("exam.error.seed", limit=MAX_SEED)
    draw = Random(seed)
    fixed = [_own(name, case, lang) for name, case in draw.sample(own, min(questions, len(own)))]
    themes = cycle(draw.sample(generator.THEMES, len(generator.THEMES)))
    plan: list[Question | str] = [*fixed, *islice(themes, questions - len(fixed))]
    draw.shuffle(plan)
    dealt: set[object] = set()
    return [
        Paper(
            seed,
            version,
            lang,
            [
                _fresh(slot, f"{seed}/{version}/{number}", lang, dealt) if isinstance(slot, str) else slot
                for number, slot in enumerate(plan)
            ],
        )
        for version in "ABCD"[:versions]
    ]


def _fresh(theme: str, seed: str, lang: Language, dealt: set[object]) -> Question:
    for attempt in count():
        case = generator.question(theme, f"{seed}/{attempt}")
        if case.deal not in dealt and ((other := generator.variant(case)) or attempt >= _TRIES_FOR_A_VARIANT):
            break
    dealt.add(case.deal)
    variant = (in_language(other.story, lang), other) if other else None
    return _question(say(f"theme.{theme}", lang), "", case, [], variant, lang)


def _own(name: str, case: Case, lang: Language) -> Question:
    for disagreement in disagreements(case):
        raise CaseError("exam.error.disagrees", why=disagreement).at(file=name)
    if wording.only_proposed(case.rule()):
        raise CaseError("exam.error.unsettled").at(file=name)
    # An instructor's story need not state the claim or the facts, and the candidate must have them.
    unusual = {say(f"fact.{fact}", lang) for fact in case.facts.model_dump(exclude_defaults=True)}
    facts = [f"{fact}: {found}." for fact, found in findings(case, lang) if fact in unusual]
    told = [" ".join([wording.claim(case, lang), *facts])]
    return _question(name, in_language(case.title, lang), case, told, next(_flips(case, lang), None), lang)


def _flips(case: Case, lang: Language) -> Iterator[tuple[str, Case]]:
    """The author's toggles that change the number of tricks, each with its wording."""
    before = case.rule()
    for switch in switches(case, lang) if case.toggles else ():
        for answer, value in switch.options:
            if value == value_of(case, switch.fact):
                continue
            with suppress(CaseError):
                other = case.with_facts(**{switch.fact: value})
                after = other.rule()
                differs = (after.tricks, after.transferred) != (before.tricks, before.transferred)
                if differs and not wording.only_proposed(after):
                    yield f"{switch.label}: {answer}.", other


def _question(
    topic: str, title: str, case: Case, told: list[str], variant: tuple[str, Case] | None, lang: Language
) -> Question:
    story = [each.strip() for each in in_language(case.story, lang).split("\n\n") if each.strip()]
    parts = [Part(f"({paragraph('a', lang)})" if variant else "", say("exam.ask", lang), case, case.rule())]
    if variant:
        change, other = variant
        asks = say("exam.ask.variant", lang, change=change)
        parts.append(Part(f"({paragraph('b', lang)})", asks, other, other.rule()))
    return Question(topic, title, story + told, parts)
