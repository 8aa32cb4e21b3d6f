"""Which questions go on a paper, as plain text."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from math import ceil
from random import Random
from secrets import randbelow
from typing import NamedTuple

from casebook.bridge.cards import holding
from casebook.cases.case import Case, in_language
from casebook.course import generator, posing
from casebook.course.check import disagreements
from casebook.course.generator.evidence import Hearing, verdict
from casebook.course.generator.fairness import guessed, if_likely
from casebook.course.generator.layout import NoRoomError
from casebook.course.generator.procedure import raised
from casebook.course.plan import read_plan
from casebook.course.scheme import EVIDENCE, FINDING, PARAGRAPH, REASON, RESULT, Scheme, deciding
from casebook.language import ENGLISH, CaseError, Language, Message, paragraph, say
from casebook.laws.guidance import GUIDANCE
from casebook.laws.ruling import PointKind
from casebook.play import Verb
from casebook.publish.exam.plan import Slot, slots
from casebook.publish.exam.saved import is_numbered, was_dealt
from casebook.views import wording
from casebook.views.switches import finding, findings, switches, value_of

MAX_QUESTIONS, MAX_VERSIONS, MAX_SEED, MAX_MINUTES = 40, 4, 40, 600
MARKS_A_PART = RESULT + PARAGRAPH + REASON
MARKS_A_FINDING = FINDING + EVIDENCE
_TRIES_FOR_A_VARIANT, _TRIES_FOR_A_NEW_POINT = 2, 3
_ALL_DIFFERENT = 12
_MOST_OF_A_KIND = 2
"""A longer paper must come back to some points, and dealing again would only slow it."""


class ExamChoices(NamedTuple):
    """What the instructor asks for. No `topics` means the course's, and no `difficulty` a mixture."""

    topics: Sequence[str] = ()
    difficulty: str | None = None
    guidance: str = "default"
    minutes: int | None = None

    def check(self) -> None:
        offered = [
            ("topic", self.topics, generator.THEMES),
            ("difficulty", [] if self.difficulty is None else [self.difficulty], generator.DIFFICULTIES),
            ("guidance", [self.guidance], tuple(GUIDANCE)),
        ]
        for what, chosen, names in offered:
            for name in chosen:
                if name not in names:
                    raise CaseError(f"exam.error.{what}", name=name, names=names)
        if self.minutes is not None and not 1 <= self.minutes <= MAX_MINUTES:
            raise CaseError("exam.error.minutes", limit=MAX_MINUTES)


class QuestionPart(NamedTuple):
    letter: str
    asks: str
    scheme: Scheme
    own: bool = False


class ExamQuestion(NamedTuple):
    topic: str
    """For the key alone, since it hints at the law."""
    title: str
    story: list[str]
    parts: list[QuestionPart]
    verdict: Hearing | None = None
    """What the candidate must find, in a part (a) that comes before `parts`."""
    file: str = ""
    """The name of the instructor's file, if it came from one."""

    @property
    def case(self) -> Case:
        return self.parts[0].scheme.case

    @property
    def marks(self) -> int:
        return MARKS_A_PART * len(self.parts) + (MARKS_A_FINDING if self.verdict else 0)


class Paper(NamedTuple):
    seed: str
    version: str
    lang: Language
    questions: list[ExamQuestion]
    choices: ExamChoices
    minutes: int

    @property
    def marks(self) -> int:
        return sum(question.marks for question in self.questions)

    @property
    def terms(self) -> str:
        """What a candidate may take for granted."""
        guidance = Message(f"exam.guidance.{self.choices.guidance}")
        return say("exam.terms", self.lang, guidance=guidance)


def lettered(letter: str, lang: Language) -> str:
    return f"({paragraph(letter, lang)})"


def new_seed() -> str:
    return str(100_000 + randbelow(900_000))


def set_papers(
    questions: int,
    seed: str,
    lang: Language,
    versions: int = 1,
    own: Sequence[tuple[str, Case]] = (),
    choices: ExamChoices | None = None,
    progress: Callable[[Message], None] | None = None,
) -> list[Paper]:
    """The instructor's `own` cases, by file name, and fresh ones to make up the number."""
    seed = unicodedata.normalize("NFC", seed.strip())
    _check_limits(questions, versions, seed)
    choices = choices or ExamChoices()
    choices.check()
    plan = _plan(questions, own, choices, lang, Random(seed))
    dealt: set[object] = set()
    asked: dict[str, list[ExamQuestion]] = {version: [] for version in "ABCD"[:versions]}
    for version, so_far in asked.items():
        for n, slot in enumerate(plan):
            if progress:
                done = sum(map(len, asked.values()))
                progress(Message("exam.dealing", n=done + 1, total=questions * versions))
            if isinstance(slot, Slot):
                so_far.append(_fresh(slot, f"{seed}/{version}/{n}", choices, lang, dealt, so_far))
            else:
                so_far.append(slot)
    if progress:
        progress(Message("exam.setting"))
    minutes = choices.minutes or _minutes(asked["A"])
    return [Paper(seed, version, lang, each, choices, minutes) for version, each in asked.items()]


def _check_limits(questions: int, versions: int, seed: str) -> None:
    if not 1 <= questions <= MAX_QUESTIONS:
        raise CaseError("exam.error.questions", limit=MAX_QUESTIONS)
    if not 1 <= versions <= MAX_VERSIONS:
        raise CaseError("exam.error.versions", limit=MAX_VERSIONS)
    if not (seed and seed.isprintable() and len(seed) <= MAX_SEED):
        raise CaseError("exam.error.seed", limit=MAX_SEED)


def _plan(
    questions: int, own: Sequence[tuple[str, Case]], choices: ExamChoices, lang: Language, draw: Random
) -> list[ExamQuestion | Slot]:
    """What all versions share: the instructor's questions, and a slot for each fresh one, in order."""
    set_again = len(own) == questions and all(is_numbered(name) for name, _ in own)
    chosen = own if set_again else draw.sample(own, min(questions, len(own)))
    fixed = [_own(*each, choices, lang) for each in chosen]
    # The EBU and the ACBL mean nothing to a candidate abroad, unless his instructor has chosen one.
    regional = lang == ENGLISH or choices.guidance != "default"
    fresh = slots(
        questions - len(fixed),
        choices.topics,
        read_plan().themes,
        draw,
        findings=choices.difficulty != "easy",
        regional=regional,
    )
    plan: list[ExamQuestion | Slot] = [*fixed, *fresh]
    if not set_again:
        draw.shuffle(plan)
    return plan


def _minutes(questions: list[ExamQuestion]) -> int:
    """Three for a part, six for a finding and half a minute for a card of a hand; up to the next five."""
    needed = sum(3 * len(each.parts) + each.case.position.tricks_left / 2 for each in questions)
    needed += sum(6 for each in questions if each.verdict)
    return 5 * ceil(needed / 5)


def _fresh(
    slot: Slot,
    seed: str,
    choices: ExamChoices,
    lang: Language,
    dealt: set[object],
    earlier: list[ExamQuestion],
) -> ExamQuestion:
    """On new cards; and if a few deals allow, in two parts and on a point that the paper has not made."""
    guidance = None if choices.guidance == "default" else choices.guidance
    made = [_point(each) for each in earlier] if len(earlier) < _ALL_DIFFERENT else []
    played_on = bool(made) and any(map(_ends_in_playing_on, earlier))
    pose = _with_a_finding if slot.to_find else _with_a_variant
    for attempt in count(1):
        question = pose(slot.theme, f"{seed}/{attempt}", choices.difficulty, guidance, lang)
        if question.case.deal in dealt or not all(_explained(part.scheme) for part in question.parts):
            continue
        asked_before = _point(question) in made or (played_on and _ends_in_playing_on(question))
        asked_before = asked_before or (
            bool(made) and not slot.to_find and _has_had_enough_of(question, earlier)
        )
        repeats = asked_before and attempt < _TRIES_FOR_A_NEW_POINT
        if not repeats and (question.marks > MARKS_A_PART or attempt >= _TRIES_FOR_A_VARIANT):
            break
    dealt.add(question.case.deal)
    return question._replace(parts=[_without_its_search(part) for part in question.parts])


def _has_had_enough_of(question: ExamQuestion, earlier: list[ExamQuestion]) -> bool:
    """Many topics can be set on a forgotten trump or a guess, and a paper needs few of each."""
    kinds = [each.parts[0].scheme.ruling.point for each in (question, *earlier)]
    kind, *before = (point.kind if point else None for point in kinds)
    return kind in (PointKind.TRUMP, PointKind.GUESS) and before.count(kind) >= _MOST_OF_A_KIND


def _ends_in_playing_on(question: ExamQuestion) -> bool:
    """Such a part (b) has the same answer whatever the cards."""
    return any("68D2b" in part.scheme.ruling.laws for part in question.parts[1:])


def _without_its_search(part: QuestionPart) -> QuestionPart:
    """A ruling keeps its tables for later questions, and the key has only two."""
    ruling = part.scheme.ruling
    line, point = ruling.line, ruling.point
    kept = replace(
        ruling,
        find_line=lambda: line,
        find_point=(lambda: point) if point else None,
        find_questions=tuple,
        find_undecided=tuple,
        try_out=None,
    )
    return part._replace(scheme=replace(part.scheme, ruling=kept))


def _with_a_variant(
    theme: str, seed: str, difficulty: str | None, guidance: str | None, lang: Language
) -> ExamQuestion:
    case = generator.question(theme, seed, difficulty, guidance)
    return _in_two_parts(say(f"theme.{theme}", lang), _scheme(case), lang)


def _in_two_parts(topic: str, scheme: Scheme, lang: Language) -> ExamQuestion:
    other = generator.variant(scheme.case, scheme.ruling)
    variant = (in_language(other.story, lang), other) if other else None
    return _question(topic, "", scheme, [], variant, lang)


def _with_a_finding(
    theme: str, seed: str, difficulty: str | None, guidance: str | None, lang: Language
) -> ExamQuestion:
    case = generator.with_a_finding(theme, seed, difficulty or "medium", guidance)
    return _finding_first(say(f"theme.{theme}", lang), _scheme(case), lang)


def _finding_first(topic: str, scheme: Scheme, lang: Language) -> ExamQuestion:
    case = scheme.case
    found = verdict(case, scheme.ruling)
    if found.other_view:
        scheme = replace(scheme, arguable=found.other_view.ruling.tricks)
    part = QuestionPart(lettered("b", lang), say("exam.ask", lang), scheme)
    return ExamQuestion(topic, "", [in_language(case.story, lang)], [part], found)


def _scheme(case: Case, first: Case | None = None) -> Scheme:
    """`first` is the case of part (a), whose story still stands."""
    ruling = case.rule()
    return Scheme(case, ruling, if_likely(case, ruling), raised(case, ruling, first))


def _explained(scheme: Scheme) -> bool:
    """Whether the key's reason and line would be about what the question asks."""
    return _shows_the_guess(scheme) and not _blames_a_break(scheme) and not _guard_thrown(scheme)


def _blames_a_break(scheme: Scheme) -> bool:
    """A claim that rests on a ruff fails for want of a trump, however the suits lie."""
    point = scheme.ruling.point
    return point is not None and point.kind is PointKind.BREAK and scheme.case.as_claim().says(Verb.RUFF)


def _guard_thrown(scheme: Scheme) -> bool:
    """The line for a good claim proves nothing if an opponent throws, unforced, the suit in question."""
    point, position = scheme.ruling.point, scheme.case.position
    if point is None or point.kind is not PointKind.SOUND:
        return False
    for play in scheme.ruling.line:
        suit = play.card.suit
        discards = position.trick and suit not in (position.trick[0].suit, position.trump)
        if discards and play.seat.side is not scheme.case.claim.by.side:
            named = holding(position.hands[play.seat].intersection(point.cards), suit)
            if named and any(card.suit is not suit for card in position.legal()):
                return True
        position = position.play(play.card)
    return False


def _shows_the_guess(scheme: Scheme) -> bool:
    """The key cannot cite a guess as its paragraph and give something else as its reason, or as its line."""
    ruling = scheme.ruling
    if not (suits := {card.suit for card in guessed(ruling)}):
        return True
    if ruling.point is None or ruling.point.kind is not PointKind.GUESS:
        return False
    position, side = scheme.case.position, scheme.case.claim.by.side
    for play in ruling.line:
        if not position.trick and play.card.suit in suits:
            return True
        position = position.play(play.card)
        if not position.trick and position.leader.side is not side:
            break
    return False


def _point(question: ExamQuestion) -> tuple[str, list[str]]:
    if question.verdict:
        return question.verdict.found.key, [question.verdict.opposite.key]
    return question.topic, [deciding(part.scheme.ruling)[0] for part in question.parts]


def _own(name: str, case: Case, choices: ExamChoices, lang: Language) -> ExamQuestion:
    for disagreement in disagreements(case):
        raise CaseError("exam.error.disagrees", why=disagreement).at(file=name)
    scheme = _scheme(case)
    if wording.only_proposed(scheme.ruling):
        raise CaseError("exam.error.unsettled").at(file=name)
    asked = _as_dealt(scheme, lang) or _with_its_facts(name, scheme, lang)
    story = asked.story
    if case.facts.guidance == "default" != choices.guidance:
        story = [*story[:-1], " ".join([*story[-1:], posing.stated(case, "guidance", lang)])]
    return asked._replace(story=story, parts=[part._replace(own=True) for part in asked.parts], file=name)


def _as_dealt(scheme: Scheme, lang: Language) -> ExamQuestion | None:
    """A question saved from an earlier paper, put as it was there."""
    case = scheme.case
    if not was_dealt(case) or not case.story:
        return None
    topic = in_language(case.title, lang)
    if case.toggles:
        return _question(topic, "", scheme, [], next(_flips(case, lang), None), lang)
    # The generator presumes the kinds of position that it deals, and a mended one may be none of them.
    with suppress(NoRoomError, ValueError, LookupError):
        if case.auction and case.play:
            return _finding_first(topic, scheme, lang)
        return _in_two_parts(topic, scheme, lang)
    return None


def _with_its_facts(name: str, scheme: Scheme, lang: Language) -> ExamQuestion:
    """An instructor's story need not state the claim or the facts, and the candidate must have them."""
    case = scheme.case
    unusual = {
        finding(case, fact, lang)[0]
        for fact in case.facts.model_dump(exclude_defaults=True, exclude={"directors_result"})
    }
    facts = [f"{fact}: {found}." for fact, found in findings(case, lang) if fact in unusual]
    told = [" ".join([wording.claim(case, lang), *facts])]
    # A dealt question's title is its topic, which hints at the law.
    title = "" if was_dealt(case) else in_language(case.title, lang)
    return _question(name, title, scheme, told, next(_flips(case, lang), None), lang)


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
                    is_ticked = switch.tick_box and value == switch.options[1][1]
                    yield f"{switch.label}." if is_ticked else f"{switch.label}: {answer}.", other


def _question(
    topic: str, title: str, scheme: Scheme, told: list[str], variant: tuple[str, Case] | None, lang: Language
) -> ExamQuestion:
    story = [each.strip() for each in in_language(scheme.case.story, lang).split("\n\n") if each.strip()]
    parts = [QuestionPart(lettered("a", lang) if variant else "", say("exam.ask", lang), scheme)]
    if variant:
        change, other = variant
        asks = say("exam.ask.variant", lang, change=change)
        parts.append(QuestionPart(lettered("b", lang), asks, _scheme(other, scheme.case)))
    return ExamQuestion(topic, title, story + told, parts)
