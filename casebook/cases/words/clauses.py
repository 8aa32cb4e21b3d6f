"""The meaning of one clause. Each public method of `Clause` is named by a rule of `grammar.lark`."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from lark import Lark, Tree, UnexpectedInput
from lark import Token as Leaf
from lark.lexer import Lexer

from casebook.bridge.cards import RANKS, Suit
from casebook.cases.words.phrases import VOID, Condition, Phrase, Result, Tally, Test, Thing
from casebook.cases.words.tokens import Token
from casebook.play import Verb

_LONGEST_CLAUSE = 20
_NOUNS = ("LAST", "GROUP", "HONOURS", "ROUND", "LOSER", "TRICK", "WINNER")


class UnclearError(Exception):
    """The words parse, but do not say enough."""


class _Kinds(Lexer):
    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, kinds: Any) -> Iterator[Leaf]:  # type: ignore[override]
        return (Leaf(kind, str(place)) for place, kind in enumerate(kinds))


@cache
def _parser() -> Lark:
    return Lark(Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8"), lexer=_Kinds)


@lru_cache(maxsize=4096)
def parse(kinds: tuple[str, ...]) -> Tree[Leaf] | None:
    """Each leaf holds its place among the tokens."""
    try:
        return _parser().parse(kinds) if len(kinds) <= _LONGEST_CLAUSE else None
    except UnexpectedInput:
        return None


class Named(NamedTuple):
    """A card, or an amount of a suit or of tricks."""

    thing: Thing
    number: int | None = None
    plural: bool | None = None
    noun: str = ""
    each: int | None = None


@dataclass
class Context:
    """What earlier clauses leave for "the king", "they" and a clause with no verb to refer to."""

    trump: Suit | None
    card: Thing = Thing()  # noqa: RUF009 - a tuple is immutable
    suit: Suit | None = None
    rule: str = ""
    join: str = "STOP"
    last: Phrase | None = None
    asides: Collection[str] = ()
    has_won: bool = False
    """He has spoken of winning a trick, and named no card for it."""


class Clause:
    def __init__(self, tree: Tree[Leaf], tokens: list[Token], context: Context) -> None:
        self.rule, self.context, self._tokens = str(tree.data), context, tokens
        self._own = [tokens[int(child)] for child in tree.children if isinstance(child, Leaf)]
        self._groups = [self._named(child) for child in tree.children if isinstance(child, Tree)]
        self.things = self._groups[0] if self._groups else []

    def _value(self, kind: str, tokens: list[Token] | None = None) -> str | None:
        return next((t.value for t in (self._own if tokens is None else tokens) if t.kind == kind), None)

    def _has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self._own)

    def _suit(self, tokens: list[Token] | None = None) -> Named:
        name, _, form = (self._value("SUIT", tokens) or "").partition(" ")
        if name == "trumps" and self.context.trump is None and self.rule != "draw":
            raise UnclearError
        suit = Suit[name] if len(name) == 1 else self.context.trump if name else None
        self.context.suit = self.context.suit if suit is None else suit
        return Named(Thing(suit), plural={"one": False, "many": True}.get(form))

    def _named(self, tree: Tree[Leaf]) -> list[Named]:
        tokens = [self._tokens[int(leaf)] for leaf in tree.scan_values(lambda _: True)]
        suit = self._suit(tokens)
        cards = [Thing(Suit[t.value[0]], RANKS[t.value[1]]) for t in tokens if t.kind == "CARD"]
        cards += [suit.thing._replace(rank=RANKS[t.value]) for t in tokens if t.kind == "RANK"]
        if cards:
            before = self.context.card
            if (
                cards[0].suit is None
                and cards[0].rank != before.rank
                and self.rule not in ("ruff", "finesse")
            ):
                cards = [card._replace(suit=before.suit) for card in cards]
            self.context.card, self.context.suit = cards[-1], cards[-1].suit
            return [Named(card, 1, False) for card in cards]
        number, noun = (
            self._value("NUMBER", tokens),
            next((kind for kind in _NOUNS if self._value(kind, tokens) is not None), ""),
        )
        # "The red aces" are not all of them.
        each = self._value("HONOURS", tokens) if number or noun == "HONOURS" else None
        so_many = int(number) if number else 1 if noun == "LAST" else None
        return [suit._replace(number=so_many, noun=noun, each=RANKS[each] if each else None)]

    def _number(self) -> int | None:
        return None if (number := self._value("NUMBER")) is None else int(number)

    def _rounds(self, whole: bool) -> list[Phrase]:
        """The cards named, so many rounds of a suit, or if it is to be taken `whole` all of it."""
        thing, number, plural, noun, each = self.things[0]
        if thing.rank:
            return [Phrase(Verb.PLAY, named.thing, later=self.context.has_won) for named in self.things]
        if thing.suit is None and noun == "ROUND":
            thing = Thing(self.context.trump if self.rule == "draw" else self.context.suit)
        if each and number == 1 and self.rule != "cash":
            # To play or run "a king" is not to call it a winner.
            raise UnclearError
        if thing.suit is None and (each or noun in ("WINNER", "HONOURS", "TRICK")):
            return [Phrase(Verb.CASH, number=number if each else None, each=each)]
        if thing.suit is None:
            raise UnclearError
        if number is None and (plural or (whole and plural is None) or self._has("TOP")):
            return [Phrase(Verb.CASH, thing, unblocks=self._value("CASH") == "unblock")]
        return [Phrase(Verb.LEAD, thing, later=self.context.has_won)] * (number or 1)

    def draw(self) -> list[Phrase]:
        thing, number, _, noun, _ = self.things[0] if self.things else Named(Thing(self.context.trump))
        the_last = thing == Thing() and (noun == "LAST" or not noun) and self.rule == "draw"
        if the_last or (thing == Thing(self.context.trump) and number is None and not noun):
            return [Phrase(Verb.DRAW_TRUMPS)]
        return self._rounds(whole=True)

    def cash(self) -> list[Phrase]:
        if self._has("TOP") and self.things and self.things[0].noun == "TRICK":
            return self.count()
        return self._rounds(whole=True) if self.things else [Phrase(Verb.CASH)]

    def lead(self) -> list[Phrase]:
        return self._rounds(whole=False)

    def run(self) -> list[Phrase]:
        if not self.things:
            if self.context.suit is None:
                raise UnclearError
            return [Phrase(Verb.CASH, Thing(self.context.suit))]
        if len(self.things) == 1 and self.things[0].thing.rank:
            return [Phrase(Verb.FINESSE, self.things[0].thing, runs=True)]
        if self.things[0].plural is False and not self.things[0].number:
            return [Phrase(Verb.FINESSE, self.things[0].thing)]
        return self._rounds(whole=True)

    def take(self) -> list[Phrase]:
        """To take two spades is a count; to take the spades, or the ace, is a play."""
        first = self.things[0]
        counted = first.number or first.noun not in ("", "HONOURS", "WINNER")
        self.rule = "count" if counted and not first.thing.rank else "cash"
        return self.count() if self.rule == "count" else self.draw()

    def cross(self) -> list[Phrase]:
        """With no card named, he crosses when the next step needs it."""
        return self._rounds(whole=False)[:1] if self.things else []

    def win(self) -> list[Phrase]:
        if not self.things:
            self.context.has_won = True
        return self.cross()

    def ruff(self) -> list[Phrase]:
        by_itself = (
            self._has("WITH")
            and self._groups
            and self._groups[-1][0].thing.rank
            and self._own[0].kind == "RUFF"
        )
        other = self._groups[-1][0].thing if by_itself else Thing()
        groups = self._groups[: -1 if by_itself else None]
        noun_form = bool(self._own) and self._own[-1].kind == "RUFF"
        named = groups[0][0] if groups else self._suit() if noun_form else Named(Thing())
        if noun_form and self.context.rule == "count" and self.context.join != "THEN":
            return self.ruffs_counted()
        if noun_form and self._has("NUMBER") and (self.context.rule, self.context.join) == ("lose", "AND"):
            # In "you get a heart and a ruff", the ruff may be theirs.
            raise UnclearError
        if groups and named.thing == Thing() and not named.noun:
            named = named._replace(thing=Thing(self.context.suit))
        number = named.number or (self._number() if not self._has("WITH") or noun_form else None)
        verb = Verb.CROSSRUFF if number is None and (named.plural or named.noun == "LOSER") else Verb.RUFF
        other = other._replace(suit=self.context.trump) if other.rank else other
        return [Phrase(verb, Thing(named.thing.suit), None, other, None if noun_form else self._height())] * (
            number or 1
        )

    def ruffs_counted(self) -> list[Phrase]:
        self.rule = "count"
        return [Phrase(Tally.RUFFS, number=self._number() or 1)]

    def _height(self) -> bool | None:
        return True if self._has("HIGH") else False if self._has("LOW") else None

    def crossruff(self) -> list[Phrase]:
        return [Phrase(Verb.CROSSRUFF, high=self._height())]

    def finesse(self) -> list[Phrase]:
        suit, cards = self._suit().thing.suit, [group[0].thing for group in self._groups]
        suits = {each for each in (suit, *(card.suit for card in cards)) if each is not None}
        if len(suits) > 1:
            raise UnclearError
        through = self._value("SEAT") or {"dummy": "RHO", "hand": "LHO"}.get(self._value("FROM") or "", "")
        what = Thing(next(iter(suits), None), cards[0].rank if cards else None)
        return [Phrase(Verb.FINESSE, what, through=through)]

    def ruffing_finesse(self) -> list[Phrase]:
        return [phrase._replace(runs=True, through="") for phrase in self.finesse()]

    def discard(self) -> list[Phrase]:
        last = self.context.last
        if len(self._groups) == 2:
            on = [named.thing for named in self._groups[1]]
        elif last and last.verb in (Verb.PLAY, Verb.CASH, Verb.LEAD):
            on = [last.what]
        else:
            on = [Thing()]
        thing, number, plural, *_ = self.things[0]
        if len(self._groups) == 1 and thing == Thing(self.context.trump) and plural:
            self.rule = "draw"
            return self.draw()
        if on[0] == Thing():
            raise UnclearError
        if thing == Thing():
            return [Phrase(Verb.PLAY if each.rank else Verb.CASH, each) for each in on] * (
                len(self._groups) == 2
            )
        if len(on) > 1 and (plural or (number or 1) > 1):
            return [Phrase(Verb.DISCARD, each, 1, thing) for each in on]
        first = [Phrase(Verb.PLAY, each) for each in on[:-1]]
        if number is None and plural:
            return [*first, Phrase(Verb.DISCARD, on[-1], None, thing)]
        thrown = [named.thing for named in self.things] * (number or 1)
        return [
            *first,
            *(Phrase(Verb.DISCARD, Thing(on[-1].suit) if len(thrown) > 1 else on[-1], 1, t) for t in thrown),
        ]

    def ride(self) -> list[Phrase]:
        last = self.context.last
        if not last or last.verb is not Verb.PLAY:
            raise UnclearError
        return [Phrase(Verb.FINESSE, last.what, runs=True)]

    def nothing(self) -> list[Phrase]:
        return []

    def total(self) -> list[Phrase]:
        self.rule = "count"
        total = int([token.value for token in self._own if token.kind == "NUMBER"][-1])
        return [*(self.count() if self.things else ()), Phrase(Result.TRICKS, number=total)]

    def takes_care(self) -> list[Phrase]:
        if len(self._groups) == 1:
            # "The fifth" is of the suit that he has just spoken of.
            last = self.context.last
            self._groups.insert(0, [Named(Thing(last.what.suit if last else None))])
        self._groups.reverse()
        self.things = self._groups[0]
        return self.discard()

    def bare(self) -> list[Phrase]:
        """A clause with no verb borrows the one before it, where a player would."""
        before, join = self.context.rule, self.context.join
        if not self.things:
            if before != "ruff":
                raise UnclearError
            return [Phrase(Verb.RUFF)]
        thing, number, plural, noun, _ = self.things[0]
        is_suit, listed = (
            thing.suit is not None and not thing.rank,
            join in ("AND", "COMMA") and (thing != Thing() or noun == "HONOURS"),
        )
        borrows = {
            "count": True,
            "lose": join == "AND" or number == 1,
            "give_up": join == "AND" or (is_suit and number == 1),
            "ruff": join == "AND" and is_suit and number is not None and thing.suit is not self.context.trump,
            "cash": True,
            "lead": True,
        }
        if listed and borrows.get(before) and noun != "ROUND":
            self.rule = before
        elif noun != "ROUND" and not thing.rank and (number or noun):
            self.rule = "count"
        elif thing == Thing(self.context.trump) and not noun:
            self.rule = "draw"
        else:
            return self._rounds(whole=plural is not False)
        found: list[Phrase] = getattr(self, self.rule)()
        return found

    def count(self) -> list[Phrase]:
        thing, number, plural, noun, each = (
            self.things[0] if self.things else self._suit()._replace(number=self._number())
        )
        if noun == "LOSER":
            return self.lose()
        if thing.rank:
            return [Phrase(Verb.WINNERS, named.thing) for named in self.things]
        if thing.suit is not None:
            return [Phrase(Verb.WINNERS, thing, number or (1 if plural is False else None))]
        if each:
            return [Phrase(Verb.WINNERS, number=number, each=each)]
        if number is None or noun in ("HONOURS", "ROUND", "GROUP"):
            return [Phrase(Verb.WINNERS)]
        return [Phrase(Result.LAST_TRICKS if noun == "LAST" else Result.TRICKS, number=number)]

    def good(self) -> list[Phrase]:
        self.rule = "count"
        return self.count()

    def rest(self) -> list[Phrase]:
        if not self._has("GOOD", "HIGH", "WINNER"):
            return [Phrase(Result.REST)]
        if "IN_DUMMY" in self.context.asides:
            return [Phrase(Verb.DUMMY_IS_GOOD)]
        return [Phrase(Verb.HAND_IS_GOOD if "IN_HAND" in self.context.asides else Verb.ALL_GOOD)]

    def hand_good(self) -> list[Phrase]:
        return [Phrase(Verb.DUMMY_IS_GOOD if self._has("DUMMY") else Verb.HAND_IS_GOOD)]

    def _lost(self) -> list[Named]:
        """The card that a trick is lost to says more than the trick does."""
        suit = self._suit().thing.suit
        named = self._groups[-1]
        suit = self.things[0].thing.suit if suit is None else suit
        return [
            each._replace(thing=each.thing._replace(suit=suit)) if each.thing.suit is None else each
            for each in named
        ]

    def give_up(self) -> list[Phrase]:
        if not self.things:
            return (
                [Phrase(Verb.GIVE_UP, self._suit().thing)] if self._has("SUIT", "KNOCK") else self.lose_rest()
            )
        _, number, plural, noun, _ = self.things[0]
        if "AT_END" in self.context.asides or noun == "LAST" or (number or 1) > 1 or plural:
            return self.lose()
        if len(self.things) > 1:
            return self.lose()
        return [Phrase(Verb.GIVE_UP, named.thing) for named in self._lost()]

    def lose(self) -> list[Phrase]:
        if not self.things:
            return [Phrase(Verb.LOSE, number=1)]
        return [
            Phrase(Verb.LOSE, each.thing, each.number or (None if each.plural else 1))
            for each in self._lost()
        ]

    yours = lose

    def lose_rest(self) -> list[Phrase]:
        return [Phrase(Result.NONE)]

    def down(self) -> list[Phrase]:
        return [Phrase(Result.OVERTRICKS, number=-(self._number() or 1))]

    def plus(self) -> list[Phrase]:
        return [Phrase(Result.OVERTRICKS, number=self._number() or 1)]

    def making(self) -> list[Phrase]:
        if (number := self._number()) is None:
            return [Phrase(Result.OVERTRICKS, number=0)]
        return [Phrase(Result.TRICKS if number > 7 or self._has("TRICK") else Result.MAKING, number=number)]

    def score(self) -> list[Phrase]:
        return [Phrase(Result.SCORE, number=int(self._value("SCORE") or 0))]

    def squeeze(self) -> list[Phrase]:
        return [Phrase(Verb.TECHNIQUE, runs=True)]

    def endplay(self) -> list[Phrase]:
        return [Phrase(Verb.TECHNIQUE)]

    def set_up(self) -> list[Phrase]:
        return [Phrase(Verb.SET_UP, self._some_suit())]

    def know(self) -> list[Phrase]:
        return [Phrase(Verb.KNOW, self._some_suit())]

    def _some_suit(self) -> Thing:
        if self.things[0].thing.suit is None:
            raise UnclearError
        return Thing(self.things[0].thing.suit)

    def no_finesse(self) -> list[Phrase]:
        said_already = self.context.last and self.context.last.verb is Verb.CASH
        return [] if said_already else [Phrase(Verb.NO_FINESSE)]

    def condition(self) -> Condition:
        what = self.things[0].thing if self.things else self._suit().thing
        against = [
            t for t in self._own if t.kind in ("UNLESS", "NOT", "BREAK_BADLY", "OFFSIDE", "OFF", "LOSE")
        ]
        holds, last = len(against) % 2 == 0, self.context.last
        if self._has("RUFF", "FOLLOW") and what == Thing():
            return Condition(Test.UNRUFFED, holds=holds is self._has("FOLLOW"))
        if self._has("RUFF", "FOLLOW"):
            # To ruff a suit, or not to follow to it, an opponent must be void.
            return Condition(Test.BREAKS, what, holds is self._has("RUFF"), split=VOID)
        if self._has("BREAK", "BREAK_BADLY", "SPLIT", "VOID") or (self._has("DROP") and not what.rank):
            if self.context.suit is None:
                raise UnclearError
            split = VOID if self._has("VOID") else self._value("SPLIT") or ""
            return Condition(Test.BREAKS, Thing(self.context.suit), holds, split=split)
        if what == Thing() and last and last.condition and not self._has("FINESSE"):
            what = last.condition.what
        elif what == Thing() and last and last.verb is Verb.FINESSE:
            what = last.what
        elif what == Thing() and not self._has("FINESSE"):
            raise UnclearError
        if seat := self._value("SEAT"):
            return Condition(Test.HELD_BY, what, holds, seat)
        return Condition(Test.DROPS if self._has("DROP") else Test.ONSIDE, what, holds)
