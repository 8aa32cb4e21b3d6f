"""Clauses that count tricks, concede them, or give a result."""

from casebook.cases.words.meanings.clause import Clause, Named, UnclearError
from casebook.cases.words.phrases import Counted, Phrase, Result, Thing
from casebook.play import Verb


def count(clause: Clause) -> list[Phrase]:
    clause.rule = "count"
    first = clause.things[0] if clause.things else clause.suit._replace(number=clause.number)
    thing, number, plural, noun, each = first
    if noun == "LOSER":
        return lose(clause)
    if thing.rank:
        return [Phrase(Verb.WINNERS, named.thing) for named in clause.things]
    if thing.suit is not None:
        if clause.has("TRICK") and clause.number is not None:
            number = clause.number
        return [Phrase(Verb.WINNERS, thing, 1 if number is None and plural is False else number)]
    if each:
        return [Phrase(Verb.WINNERS, number=number, each=each)]
    if number is None or noun in ("HONOURS", "ROUND", "GROUP"):
        return [Phrase(Verb.WINNERS)]
    return [Phrase(Result.LAST_TRICKS if noun == "LAST" else Result.TRICKS, number=number)]


def good(clause: Clause) -> list[Phrase]:
    """To call a card good is not to say that it is all that he claims."""
    phrases = count(clause)
    if phrases[0].verb is Result.TRICKS:
        raise UnclearError
    return [phrase._replace(among_others=True) for phrase in phrases]


def ruffs_counted(clause: Clause) -> list[Phrase]:
    clause.rule = "count"
    return [Phrase(Counted.RUFFS, number=clause.number or 1)]


def total(clause: Clause) -> list[Phrase]:
    clause.rule = "count"
    if clause.things and clause.things[0].thing == Thing() and not clause.things[0].each:
        raise UnclearError
    tricks = int([token.value for token in clause.own if token.kind == "NUMBER"][-1])
    return [*(count(clause) if clause.things else ()), Phrase(Result.TRICKS, number=tricks)]


def rest(clause: Clause) -> list[Phrase]:
    asides = clause.context.asides
    _require_all(clause)
    if not clause.has("GOOD", "HIGH", "WINNER"):
        return [Phrase(Result.REST)]
    if "IN_DUMMY" in asides:
        return [Phrase(Verb.DUMMY_IS_GOOD)]
    return [Phrase(Verb.HAND_IS_GOOD if "IN_HAND" in asides else Verb.ALL_GOOD)]


def _require_all(clause: Clause) -> None:
    """ "That is mine" may be one trick, and "you do not get the rest" is not "you get no more"."""
    kinds = [token.kind for token in clause.own]
    if kinds in (["IT", "MINE"], ["IT", "YOURS"]) or clause.value("NUMBER") not in (None, "1"):
        raise UnclearError
    if "NOT" in kinds and "LOSER" not in kinds:
        says_none = clause.value("REST") == "any" or kinds[-1] in ("NOT", "TRICK", "NUMBER")
        if not says_none:
            raise UnclearError


def hand_good(clause: Clause) -> list[Phrase]:
    return [Phrase(Verb.DUMMY_IS_GOOD if clause.has("DUMMY") else Verb.HAND_IS_GOOD)]


def exception(clause: Clause) -> list[Phrase]:
    """Whose these tricks are depends on whose the rest are."""
    return [
        Phrase(Counted.EXCEPTED, named.thing, _so_many(named), each=named.each) for named in clause.things
    ]


def _so_many(named: Named) -> int | None:
    if named.number is not None:
        return named.number
    # "A club" is one; "clubs" and "the red aces" are no number.
    return None if named.plural or named.noun in ("HONOURS", "GROUP", "WINNER") else 1


def _lost(clause: Clause) -> list[Named]:
    """The card that a trick is lost to says more than the trick does."""
    suit = clause.suit.thing.suit
    if suit is None:
        suit = clause.things[0].thing.suit
    return [
        each._replace(thing=each.thing._replace(suit=suit)) if each.thing.suit is None else each
        for each in clause.groups[-1]
    ]


def give_up(clause: Clause) -> list[Phrase]:
    if not clause.things:
        if clause.has("SUIT", "KNOCK"):
            return [Phrase(Verb.GIVE_UP, clause.suit.thing)]
        if clause.value("GIVE") == "one trick":
            raise UnclearError
        return lose_rest(clause)
    thing, number, plural, noun, _ = clause.things[0]
    several = len(clause.things) > 1 or (number or 1) > 1 or plural
    # "I give you one" is a count, where "I give up a club" is a play.
    only_counts = thing == Thing() and clause.suit.thing == Thing() and clause.has("YOU")
    if several or only_counts or noun == "LAST" or "AT_END" in clause.context.asides:
        return lose(clause)
    return [Phrase(Verb.GIVE_UP, named.thing) for named in _lost(clause)]


def lose(clause: Clause) -> list[Phrase]:
    if not clause.things:
        if not clause.has("RUFF", "YOURS", "TO", "AT"):
            raise UnclearError
        return [Phrase(Verb.LOSE, number=clause.number or 1)]
    return [Phrase(Verb.LOSE, named.thing, _so_many(named)) for named in _lost(clause)]


yours = lose


def they_take(clause: Clause) -> list[Phrase]:
    holds = "holds" in (clause.value("HAVE"), clause.value("YOU_TAKE"))
    if holds and clause.things and clause.things[0].thing != Thing() and not clause.things[0].noun:
        # To say that they have the king is not to say that it wins.
        raise UnclearError
    return lose(clause)


def lose_rest(clause: Clause) -> list[Phrase]:
    _require_all(clause)
    return [Phrase(Result.NONE)]


def down(clause: Clause) -> list[Phrase]:
    return [Phrase(Result.OVERTRICKS, number=-(clause.number or 0))]


def plus(clause: Clause) -> list[Phrase]:
    numbers = [int(token.value) for token in clause.own if token.kind == "NUMBER"]
    if len(numbers) > 1 or not (numbers or clause.value("PLUS") == "one"):
        raise UnclearError
    return [Phrase(Result.OVERTRICKS, number=numbers[0] if numbers else 1)]


def making(clause: Clause) -> list[Phrase]:
    if (number := clause.number) is None:
        return [Phrase(Result.OVERTRICKS, number=0)]
    return [Phrase(Result.TRICKS if number > 7 or clause.has("TRICK") else Result.MAKING, number=number)]


def score(clause: Clause) -> list[Phrase]:
    return [Phrase(Result.SCORE, number=int(clause.value("SCORE") or 0))]
