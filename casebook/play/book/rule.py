"""What a rule is. Each is declared once, where its function stands, and its docstring is its sentence."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

from casebook.play.claim import PlayAt

P = ParamSpec("P")
R = TypeVar("R")


class Effect(Enum):
    """The parts of the book, in its order. The rules of a part apply in the order of their declaration."""

    PRESUMES = auto()
    """Finds a belief in his words."""
    IMAGINES = auto()
    """Changes the cards that he takes to be out."""
    EXPECTS = auto()
    """Gives the longest holding that he allows for."""
    SEES = auto()
    """Settles one point of his picture of the hand, or of his count."""
    BINDS = auto()
    """Gives the cards that a step of the statement allows."""
    CONSTRUES = auto()
    """Settles one point of what a step means, or whether it still binds."""
    BARS = auto()
    """Takes cards out of all consideration."""
    DECIDES = auto()
    """Gives the line that he follows. He looks no further than the first."""
    PLANS = auto()
    """Gives lines that might make the claim. All of them are normal."""
    NARROWS = auto()
    """Chooses among the cards of each line."""
    ADMITS = auto()
    """Adds a careless card."""
    OPPOSES = auto()
    """Changes the cards open to the other side."""


class Setting(Enum):
    """Who is playing, and under whose guidance."""

    EBU = auto()
    ACBL = auto()
    BEGINNER = auto()
    EXPERT = auto()
    CAREFUL = auto()
    """He makes no slip."""
    FAVOURED = auto()
    """He has the benefit of the doubt."""


class Example:
    """A position that needs the rule: the ruling is `tricks`, and `without` if the rule is left out.

    The hands run from North. Unless `case` says otherwise, South declares at no trumps, leads, and claims the
    rest. Its other names are facts.
    """

    def __init__(self, deal: str, *, tricks: int, without: int, **case: Any) -> None:
        self.deal, self.tricks, self.without, self.case = deal, tricks, without, case


@dataclass(frozen=True, eq=False)
class Rule(Generic[P, R]):
    apply: Callable[P, R]
    effect: Effect
    source: str
    example: Example
    only_for: tuple[Setting, ...]
    not_for: tuple[Setting, ...]
    risks: Callable[[Any], bool] | None
    """Given a turn: may the rule yet cost him a trick that he is sure of?"""

    @property
    def name(self) -> str:
        return self.apply.__name__

    @property
    def sentence(self) -> str:
        return " ".join((self.apply.__doc__ or "").split())

    def __repr__(self) -> str:
        return self.name


AnyRule = Rule[..., Any]
RULES: list[AnyRule] = []


def rule(
    effect: Effect,
    source: str,
    example: Example,
    *,
    only_for: tuple[Setting, ...] = (),
    not_for: tuple[Setting, ...] = (),
    risks: Callable[[Any], bool] | None = None,
) -> Callable[[Callable[P, R]], Rule[P, R]]:
    def declare(function: Callable[P, R]) -> Rule[P, R]:
        declared = Rule(function, effect, source, example, only_for, not_for, risks)
        RULES.append(declared)
        return declared

    return declare


class Book:
    """The rules in force."""

    def __init__(self, rules: list[AnyRule]) -> None:
        self._rules = frozenset(rules)
        self._parts = {effect: [each for each in rules if each.effect is effect] for effect in Effect}
        self.risks = [each.risks for each in rules if each.risks]

    def __contains__(self, rule: AnyRule) -> bool:
        return rule in self._rules

    def __getitem__(self, effect: Effect) -> list[AnyRule]:
        return self._parts[effect]

    def says(self, rule: Rule[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R | None:
        """What the rule gives, if it is in force."""
        return rule.apply(*args, **kwargs) if rule in self._rules else None


class Standard(NamedTuple):
    """What passes for normal play, with the director's own last word."""

    settings: frozenset[Setting] = frozenset()
    struck_out: tuple[PlayAt, ...] = ()
    allowed: tuple[PlayAt, ...] = ()
    left_out: frozenset[AnyRule] = frozenset()

    def given(self, *settings: Setting) -> "Standard":
        return self._replace(settings=self.settings.union(settings))

    def without(self, rule: AnyRule) -> "Standard":
        return self._replace(left_out=self.left_out | {rule})

    @property
    def book(self) -> Book:
        return _book(self.settings, self.left_out)


@cache
def _book(settings: frozenset[Setting], left_out: frozenset[AnyRule]) -> Book:
    def in_force(each: AnyRule) -> bool:
        wanted = not each.only_for or not settings.isdisjoint(each.only_for)
        return wanted and settings.isdisjoint(each.not_for) and each not in left_out

    return Book(list(filter(in_force, RULES)))
