"""Clauses that say what he will play."""

from casebook.cases.words.meanings import counts
from casebook.cases.words.meanings.clause import Clause, Named, UnclearError
from casebook.cases.words.phrases import Phrase, Thing
from casebook.play import Verb


def rounds(clause: Clause, *, whole: bool) -> list[Phrase]:
    """The cards named, so many rounds of a suit, or if it is to be taken `whole` all of it."""
    (thing, number, plural, noun, _), context = clause.things[0], clause.context
    if thing.rank:
        return [Phrase(Verb.PLAY, named.thing, later=context.has_won) for named in clause.things]
    if thing.suit is None and noun == "ROUND":
        thing = Thing(context.trump if clause.rule == "draw" else context.suit)
    if thing.suit is None:
        return _winners(clause)
    if noun == "LOSER" or number == 0:
        raise UnclearError
    if number is None and (plural or (whole and plural is None) or clause.has("TOP")):
        return [Phrase(Verb.CASH, thing, unblocks=clause.value("CASH") == "unblock")]
    return [Phrase(Verb.LEAD, thing, later=context.has_won)] * (number or 1)


def _winners(clause: Clause) -> list[Phrase]:
    _, number, _, noun, each = clause.things[0]
    # To play or run "a king" is not to call it a winner.
    if each and number == 1 and clause.rule != "cash":
        raise UnclearError
    if not each and noun not in ("WINNER", "HONOURS", "TRICK"):
        raise UnclearError
    return [Phrase(Verb.CASH, number=number if each else None, each=each)]


def draw(clause: Clause) -> list[Phrase]:
    trumps = Thing(clause.context.trump)
    thing, number, _, noun, _ = clause.things[0] if clause.things else Named(trumps)
    if not clause.things and clause.has("IT", "THEY") and clause.context.suit not in (None, trumps.suit):
        raise UnclearError
    the_last = thing == Thing() and noun in ("LAST", "") and clause.rule == "draw"
    if the_last or (thing == trumps and number is None and not noun):
        return [Phrase(Verb.DRAW_TRUMPS)]
    if clause.has("YOUR", "CLITIC") and thing.rank:
        return drop(clause)
    return rounds(clause, whole=True)


def cash(clause: Clause) -> list[Phrase]:
    if not clause.things:
        return [Phrase(Verb.CASH)]
    if clause.has("TOP") and clause.things[0].noun == "TRICK":
        return counts.count(clause)
    return rounds(clause, whole=True)


def lead(clause: Clause) -> list[Phrase]:
    return rounds(clause, whole=False)


def run(clause: Clause) -> list[Phrase]:
    if not clause.things:
        if clause.context.suit is None:
            raise UnclearError
        return [Phrase(Verb.CASH, Thing(clause.context.suit))]
    first = clause.things[0]
    if len(clause.things) == 1 and first.thing.rank:
        return [Phrase(Verb.FINESSE, first.thing, runs=True)]
    if first.plural is False and not first.number:
        return [Phrase(Verb.FINESSE, first.thing)]
    return rounds(clause, whole=True)


def take(clause: Clause) -> list[Phrase]:
    """To take two spades is a count; to take the spades, or the ace, is a play."""
    first = clause.things[0]
    if not first.thing.rank and (first.number or first.noun not in ("", "HONOURS", "WINNER")):
        return counts.count(clause)
    clause.rule = "cash"
    return draw(clause)


def cross(clause: Clause) -> list[Phrase]:
    """With no card named, he crosses when the next step needs it."""
    return rounds(clause, whole=False) if clause.things else []


def win(clause: Clause) -> list[Phrase]:
    if not clause.things:
        clause.context.has_won = True
    return cross(clause)


def drop(clause: Clause) -> list[Phrase]:
    """To drop a card is to play its suit from the top, unless he has just named the card that drops it."""
    last = clause.context.last
    suit = clause.things[0].thing.suit if clause.things else clause.suit.thing.suit
    if last and last.verb in (Verb.PLAY, Verb.CASH, Verb.DRAW_TRUMPS) and suit in (None, last.what.suit):
        return []
    if suit is None:
        raise UnclearError
    return [Phrase(Verb.CASH, Thing(suit))]


def ruff(clause: Clause) -> list[Phrase]:
    if clause.own and clause.own[-1].kind == "RUFF" and not clause.has("DUMMY") and len(clause.own) > 1:
        return _a_ruff(clause)
    named, card = _ruffed_and_ruffing(clause)
    number = named.number or (None if clause.has("WITH") else clause.number)
    verb = Verb.CROSSRUFF if number is None and (named.plural or named.noun == "LOSER") else Verb.RUFF
    return [Phrase(verb, Thing(named.thing.suit), None, card, _height(clause))] * (number or 1)


def _ruffed_and_ruffing(clause: Clause) -> tuple[Named, Thing]:
    """What he ruffs, and the trump that he names for it."""
    groups, context, card = clause.groups, clause.context, Thing()
    if clause.has("WITH") and groups and groups[-1][0].thing.rank:
        card, groups = groups[-1][0].thing._replace(suit=context.trump), groups[:-1]
    named = groups[0][0] if groups else Named(Thing())
    if groups and named.thing == Thing() and not named.noun:
        named = named._replace(thing=Thing(context.suit))
    return named, card


def _a_ruff(clause: Clause) -> list[Phrase]:
    """As in "a club ruff"."""
    context = clause.context
    if context.rule == "count" and context.join != "THEN":
        return counts.ruffs_counted(clause)
    if context.rule in ("lose", "they_take") and context.join == "AND":
        # In "you get a heart and a ruff", the ruff may be theirs.
        raise UnclearError
    named = clause.things[0] if clause.things else clause.suit
    return [Phrase(Verb.RUFF, Thing(named.thing.suit))] * (named.number or clause.number or 1)


def _height(clause: Clause) -> bool | None:
    if clause.has("HIGH", "LOW"):
        return clause.has("HIGH")
    return None


def crossruff(clause: Clause) -> list[Phrase]:
    step = Phrase(Verb.CROSSRUFF, high=_height(clause))
    return [step._replace(for_the_rest=True)] if clause.has("REST") else [step]


def finesse(clause: Clause) -> list[Phrase]:
    cards = [group[0].thing for group in clause.groups]
    suits = {thing.suit for thing in (clause.suit.thing, *cards)} - {None}
    if len(suits) > 1:
        raise UnclearError
    through = clause.value("SEAT") or {"dummy": "RHO", "hand": "LHO"}.get(clause.value("FROM") or "", "")
    what = Thing(next(iter(suits), None), cards[0].rank if cards else None)
    return [Phrase(Verb.FINESSE, what, through=through, for_the_rest=clause.has("REST"))]


def ruffing_finesse(clause: Clause) -> list[Phrase]:
    return [phrase._replace(runs=True, through="") for phrase in finesse(clause)]


def ride(clause: Clause) -> list[Phrase]:
    last = clause.context.last
    if not last or last.verb is not Verb.PLAY:
        raise UnclearError
    return [Phrase(Verb.FINESSE, last.what, runs=True)]


def discard(clause: Clause) -> list[Phrase]:
    thing, _, plural, *_ = clause.things[0]
    if len(clause.groups) == 1 and thing == Thing(clause.context.trump) and plural:
        # To get rid of the trumps is to draw them.
        clause.rule = "draw"
        return draw(clause)
    on = _thrown_on(clause)
    if thing == Thing():
        winners = on if len(clause.groups) == 2 else []
        return [Phrase(Verb.PLAY if each.rank else Verb.CASH, each) for each in winners]
    return _discards(clause, on)


def _discards(clause: Clause, on: list[Thing]) -> list[Phrase]:
    """Several go one on each winner named. A single one goes on the last."""
    thing, number, plural, *_ = clause.things[0]
    if len(on) > 1 and (plural or (number or 1) > 1):
        return [Phrase(Verb.DISCARD, each, 1, thing) for each in on]
    first = [Phrase(Verb.PLAY, each) for each in on[:-1]]
    if number is None and plural:
        return [*first, Phrase(Verb.DISCARD, on[-1], None, thing)]
    thrown = [named.thing for named in clause.things] * (number or 1)
    last = Thing(on[-1].suit) if len(thrown) > 1 else on[-1]
    return [*first, *(Phrase(Verb.DISCARD, last, 1, each) for each in thrown)]


def _thrown_on(clause: Clause) -> list[Thing]:
    last, on = clause.context.last, [Thing()]
    if len(clause.groups) == 2:
        on = [named.thing for named in clause.groups[1]]
    elif last and last.verb in (Verb.PLAY, Verb.CASH, Verb.LEAD):
        on = [last.what]
    if on[0] == Thing():
        raise UnclearError
    return on


def takes_care(clause: Clause) -> list[Phrase]:
    if len(clause.groups) == 1:
        # "The fifth" is of the suit that he has just spoken of.
        last = clause.context.last
        clause.groups.insert(0, [Named(Thing(last.what.suit if last else None))])
    clause.groups.reverse()
    return discard(clause)
