"""A ruling, as data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Any, NamedTuple

from casebook.bridge.cards import Card
from casebook.language import Language, Message
from casebook.play import Play as Play
from casebook.play import Trial as Trial


class Kind(Enum):
    """Where a step comes from: the director's findings, the cards, or a view that he may overrule."""

    FACT = "fact"
    ANALYSIS = "analysis"
    JUDGMENT = "judgment"


class Stage(Enum):
    """How far the clock has run."""

    PLAY_GOES_ON = "play_goes_on"
    BEFORE_AGREEMENT = "before_agreement"
    AFTER_AGREEMENT = "after_agreement"
    CLOSED = "closed"


_ROUTINE = (
    "step.68A",
    "step.68B1",
    "step.68C.words",
    "step.68C.silent",
    "step.68D",
    "step.69A",
    "step.70B",
    "step.winners",
    "step.71B.reminder",
)


class Step(NamedTuple):
    """One link in the reasoning. A step that is not `decisive` is background, and stays out of `laws`."""

    law: str
    kind: Kind
    reason: Message
    decisive: bool = False

    @property
    def is_routine(self) -> bool:
        """Is it a step of procedure that goes the same way in nearly every claim?"""
        return not self.decisive and self.reason.key.startswith(_ROUTINE)


class PointKind(StrEnum):
    SOUND = auto()
    TRUMP = auto()
    OVERRUFF = auto()
    BREAK = auto()
    GUESS = auto()
    BLOCKAGE = auto()
    DISCARD = auto()
    COUNT = auto()
    ORDER = auto()
    TECHNIQUE = auto()
    PARTNER = auto()


class Point(NamedTuple):
    """The bridge reason for a ruling, with the cards on which it turns."""

    kind: PointKind
    cards: tuple[Card, ...]
    words: Message
    trick: int | None = None
    """The trick of the line at which it shows, counted from the claim."""
    is_authors: bool = False
    """It is the model answer in the case's file."""

    def text(self, lang: Language = "en") -> str:
        return self.words.text(lang)


class Question(NamedTuple):
    """Something that nobody has found, and that would change the number."""

    fact: str
    otherwise: int
    """The tricks, if the answer is not the one presumed."""
    words: Message
    yes: Mapping[str, Any]
    no: Mapping[str, Any]
    """The facts to set for each answer."""

    def text(self, lang: Language = "en") -> str:
        return self.words.text(lang)


class Score(NamedTuple):
    """Declarer's score."""

    as_claimed: int
    as_ruled: int


@dataclass(frozen=True, repr=False)
class Ruling:
    """Every number of tricks is for the claiming side, out of those left at the claim."""

    tricks: int | None
    """The result, if it is proved or is the director's own."""
    stage: Stage
    award: Message
    """The summary, on what the ruling presumes."""
    steps: tuple[Step, ...]
    speech: tuple[Message, ...]
    """The announcement, after the point."""
    opening: tuple[Message, ...] = ()
    """The announcement, before the point."""
    proposed: int | None = None
    """The program's result, proved or not."""
    double_dummy: int | None = None
    """A solver's result, worked out only when there is a losing line."""
    bounds: tuple[int, int] | None = None
    """The least and most tricks, when the result is not proved."""
    borderline: int | None = None
    """The other result, when the ruling hangs on a play that another director might not call normal."""
    transferred: int = 0
    """Tricks moved to (+) or from (-) the claiming side on top of `tricks`, for a revoke or a miscount."""
    score: Score | None = None
    score_if_vulnerable: Score | None = None
    """Only when the vulnerability was not given. `score` is then the score if not vulnerable."""
    result: Message | None = None
    """The contract with its over- or undertricks, the vulnerability and the score."""
    unread: tuple[str, ...] = ()
    """The pieces of his words that were not understood, and so had no say."""
    find_line: Callable[[], tuple[Play, ...]] = field(default=tuple, compare=False)
    find_questions: Callable[[], tuple[Question, ...]] = field(default=tuple, compare=False)
    find_undecided: Callable[[], tuple[Question, ...]] = field(default=tuple, compare=False)
    find_point: Callable[[], Point] | None = field(default=None, compare=False)
    try_out: Callable[[Sequence[Card]], Trial] | None = field(default=None, compare=False)
    """Plays those cards for the opponents, and normal ones for the claiming side."""

    @cached_property
    def line(self) -> tuple[Play, ...]:
        """The line that gives the program's result, from the claim to the last card."""
        return self.find_line()

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return (*self.undecided, *self.find_questions())

    @cached_property
    def undecided(self) -> tuple[Question, ...]:
        """The question of 70C2, if nobody has answered it and it would change the number."""
        return self.find_undecided()

    @cached_property
    def point(self) -> Point | None:
        """None when play goes on."""
        return self.find_point() if self.find_point else None

    @property
    def reason(self) -> Point | None:
        """The program's point is no reason for another number."""
        if self.point and (self.point.is_authors or self.awarded == self.proposed):
            return self.point
        return None

    def answered_by(self, words: Message) -> "Ruling":
        """With an author's model answer for its point."""

        def point() -> Point:
            found = self.point if self.point and self.awarded == self.proposed else None
            if found is None:
                return Point(self.point.kind if self.point else PointKind.SOUND, (), words, is_authors=True)
            return found._replace(words=words, is_authors=True)

        return replace(self, find_point=point)

    @cached_property
    def announcement(self) -> Message:
        """What the director tells the table."""
        said = list(self.opening)
        if self.reason:
            said += [Message(f"table.presuming.{q.words.key}", **q.words.values) for q in self.undecided]
            if self.tricks is None:
                said.append(Message("table.proposed"))
            said.append(self.reason.words)
        return Message("point.sentences", parts=[*said, *self.speech])

    @cached_property
    def summary(self) -> Message:
        summary = self.award
        for question in self.undecided:
            summary = Message(f"summary.or.{question.words.key}", ruling=summary, **question.words.values)
        return summary

    @property
    def awarded(self) -> int | None:
        """The number that the score and the announcement use."""
        return self.proposed if self.tricks is None else self.tricks

    @property
    def laws(self) -> list[str]:
        return list(dict.fromkeys(step.law for step in self.steps if step.decisive))

    @property
    def settled(self) -> bool:
        return self.bounds is None

    def __repr__(self) -> str:
        return f"Ruling(tricks={self.tricks}, laws={self.laws}, settled={self.settled})"
