"""What words can mean, and the one English spelling of each meaning."""

from enum import Enum, auto
from typing import NamedTuple

from casebook.bridge.cards import Card, Suit
from casebook.language import say
from casebook.play import UNORDERED, Verb

VOID = "13-0"


class Result(Enum):
    """Ways to say how many tricks are claimed."""

    REST = auto()
    NONE = auto()
    TRICKS = auto()
    LAST_TRICKS = auto()
    OVERTRICKS = auto()
    MAKING = auto()
    SCORE = auto()


class Counted(Enum):
    """Tricks counted that are not simply cards of his."""

    RUFFS = auto()
    EXCEPTED = auto()
    """Until its sentence is read to the end."""


ALL_HIS = (Result.REST, Verb.ALL_GOOD, Verb.DUMMY_IS_GOOD, Verb.HAND_IS_GOOD)
_BELIEFS = (*ALL_HIS, Verb.TRUMPS_DRAWN)


class Test(Enum):
    BREAKS = auto()
    ONSIDE = auto()
    DROPS = auto()
    HELD_BY = auto()
    UNRUFFED = auto()


class Thing(NamedTuple):
    """A card, a suit, or a rank whose suit the table has in mind."""

    suit: Suit | None = None
    rank: int | None = None

    @property
    def card(self) -> Card | None:
        return Card(self.suit, self.rank) if self.suit is not None and self.rank else None


class Condition(NamedTuple):
    test: Test
    what: Thing = Thing()
    holds: bool = True
    seat: str = ""
    split: str = ""
    """A break that he names, such as 4-1. With none, an even one is meant."""


class Phrase(NamedTuple):
    verb: Verb | Result | Counted
    what: Thing = Thing()
    number: int | None = None
    other: Thing = Thing()
    """The card discarded, or ruffed with."""
    high: bool | None = None
    runs: bool = False
    through: str = ""
    condition: Condition | None = None
    each: int | None = None
    """The rank, where he speaks of so many aces or kings and names no suit."""
    unblocks: bool = False
    later: bool = False
    """He has spoken of winning the trick in progress, so this is for the next."""
    among_others: bool = False
    """He calls these cards good, and may well claim more."""
    for_the_rest: bool = False

    @property
    def has_a_place(self) -> bool:
        """In the order of play. "Dummy is good" has one: it is so once the steps before it are done."""
        return isinstance(self.verb, Verb) and self.verb not in UNORDERED

    @property
    def is_played(self) -> bool:
        return self.has_a_place and self.verb not in _BELIEFS


_RANKS = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
_SEATS = {"N": "North", "E": "East", "S": "South", "W": "West", "LHO": "LHO", "RHO": "RHO"}
_FIXED = {
    Verb.DRAW_TRUMPS: "draw trumps",
    Verb.DUMMY_IS_GOOD: "dummy is good",
    Verb.HAND_IS_GOOD: "my hand is good",
    Verb.ALL_GOOD: "the rest are good",
    Verb.TRUMPS_DRAWN: "trumps are drawn",
    Verb.NO_FINESSE: "no finesse",
    Result.REST: "the rest are mine",
    Result.NONE: "the rest are yours",
}


def spelt(phrases: list[Phrase]) -> list[str]:
    """Cards of one suit played in a row are one step, as are winners named in a row."""
    steps: list[str] = []
    for before, phrase in zip([None, *phrases], phrases, strict=False):
        if before and _goes_on_from(before, phrase):
            steps[-1] += f" {phrase.what.card}"
        elif (
            steps[-1:] == ["winners"]
            and phrase.verb is Verb.WINNERS
            and phrase.what.rank
            and not phrase.condition
        ):
            steps[-1] = _spell(phrase)
        elif phrase != before or phrase.verb not in (Verb.TECHNIQUE, Verb.WINNERS, Verb.DRAW_TRUMPS):
            steps.append(f"{_if(phrase.condition)}, {_spell(phrase)}" if phrase.condition else _spell(phrase))
    return steps


def _goes_on_from(before: Phrase, phrase: Phrase) -> bool:
    if not before.what.card or not phrase.what.card:
        return False
    if (before.verb, before.condition) != (phrase.verb, phrase.condition):
        return False
    return phrase.verb is Verb.WINNERS or (phrase.verb is Verb.PLAY and before.what.suit is phrase.what.suit)


def _name(thing: Thing, number: int | None = 1) -> str:
    """A card, or else so many of a suit; all of it with no number."""
    if thing.rank:
        return repr(thing.card) if thing.card else f"the {_RANKS[thing.rank - 2]}"
    noun = "trick" if thing.suit is None else say(f"suit.{thing.suit.name}", "en").removesuffix("s")
    return _so_many(noun, number)


def _so_many(noun: str, number: int | None) -> str:
    article = "an" if noun == "ace" else "a"
    return f"{noun}s" if number is None else f"{article} {noun}" if number == 1 else f"{number} {noun}s"


def _spell(phrase: Phrase) -> str:
    if phrase.verb in _FIXED:
        return _FIXED[phrase.verb]
    if isinstance(phrase.verb, Result):
        return _result(phrase.verb, phrase.number or 0)
    return _play(phrase) if phrase.is_played else _remark(phrase)


def _play(phrase: Phrase) -> str:
    what, named = phrase.what, phrase.what != Thing()
    match phrase.verb:
        case Verb.PLAY if what.card:
            return _name(what)
        case Verb.PLAY | Verb.LEAD:
            return f"play {_name(what)}"
        case Verb.CASH if phrase.each:
            return f"cash {_so_many(_RANKS[phrase.each - 2], phrase.number)}"
        case Verb.CASH:
            return f"cash {_name(what, None)}" if named else "cash winners"
        case Verb.FINESSE:
            return _finesse(phrase)
        case Verb.RUFF:
            return (f"ruff {_name(what)}" if named else "ruff") + _height(phrase)
        case Verb.CROSSRUFF:
            return (f"ruff {_name(what, None)}" if named else "crossruff") + _height(phrase)
        case Verb.DISCARD:
            return f"discard {_name(phrase.other, phrase.number)} on {_name(what)}"
    return f"give up {_name(what)}"


def _height(phrase: Phrase) -> str:
    if phrase.high is not None:
        return " high" if phrase.high else " low"
    return f" with {_name(phrase.other)}" if phrase.other.rank else ""


def _remark(phrase: Phrase) -> str:
    what, number = phrase.what, phrase.number
    match phrase.verb:
        case Counted.RUFFS:
            return f"count {_so_many('ruff', number)}"
        case Verb.SET_UP:
            return f"set up {_name(what, None)}"
        case Verb.LOSE:
            return f"lose {_name(what, number)}"
        case Verb.KNOW:
            return f"I know about {_name(what, None)}"
        case Verb.TECHNIQUE:
            return "squeeze" if phrase.runs else "endplay"
    if phrase.each:
        honours = _so_many(_RANKS[phrase.each - 2], number)
        return f"count {honours}" if number else f"{honours} are good"
    if what == Thing():
        return "winners"
    if what.rank:
        return f"winners {_name(what)}"
    return f"{_name(what, None)} are good" if number is None else f"count {_name(what, number)}"


def _result(kind: Result, number: int) -> str:
    tricks = "1 trick" if number == 1 else f"{number} tricks"
    match kind:
        case Result.TRICKS:
            return f"count {tricks}"
        case Result.LAST_TRICKS:
            return f"count the last {tricks}"
        case Result.OVERTRICKS if number:
            return f"plus {number}" if number > 0 else f"down {-number}"
        case Result.OVERTRICKS:
            return "just made"
    return f"{kind.name.lower()} {number}"


def _finesse(phrase: Phrase) -> str:
    what, through = phrase.what, f" through {_SEATS[phrase.through]}" if phrase.through else ""
    suit = "" if what.suit is None else _name(what._replace(rank=None))[2:] + " "
    if phrase.runs and what.rank:
        return f"run {_name(what)}"
    if phrase.runs:
        return f"ruffing finesse in {suit.strip()}s" if suit else "ruffing finesse"
    return (f"finesse {_name(what)}" if what.rank else f"{suit}finesse") + through


def _if(condition: Condition) -> str:
    test, what, holds, seat, split = condition
    subject = "the finesse" if what == Thing() else _name(what, None)
    if test is Test.ONSIDE and what.suit is not None and not what.rank:
        subject = f"the {_name(what)[2:]} finesse"
    said = {
        Test.BREAKS: f"somebody is void in {subject}"
        if split == VOID
        else f"{subject} break {split}".strip(),
        Test.ONSIDE: f"{subject} is onside",
        Test.DROPS: f"{subject} drops",
        Test.HELD_BY: f"{_SEATS.get(seat)} has {subject}",
        Test.UNRUFFED: "nobody ruffs",
    }
    return f"{'if' if holds else 'unless'} {said[test]}"
