"""The meaning of one clause. Each alias in `grammar.lark` names a function here."""

from collections.abc import Callable

from casebook.cases.words.meanings import counts, plays, remarks
from casebook.cases.words.meanings.clause import Clause, UnclearError
from casebook.cases.words.phrases import Phrase, Thing
from casebook.play import Verb


def meaning(clause: Clause) -> list[Phrase]:
    if clause.rule == "bare":
        return _bare(clause)
    home = next(module for module in (plays, counts, remarks) if hasattr(module, clause.rule))
    function: Callable[[Clause], list[Phrase]] = getattr(home, clause.rule)
    return function(clause)


def _bare(clause: Clause) -> list[Phrase]:
    """A clause with no verb borrows the one before it, where a player would."""
    context = clause.context
    if _needs_its_own_verb(clause):
        raise UnclearError
    if not clause.things:
        if context.rule != "ruff":
            raise UnclearError
        return [Phrase(Verb.RUFF)]
    thing, number, plural, noun, _ = clause.things[0]
    if _borrows_the_verb(clause):
        clause.rule = "lose" if context.rule == "they_take" else context.rule
    elif noun != "ROUND" and not thing.rank and (number is not None or noun):
        clause.rule = "count"
    elif thing == Thing(context.trump) and not noun:
        clause.rule = "draw"
    else:
        return plays.rounds(clause, whole=plural is not False)
    return meaning(clause)


def _needs_its_own_verb(clause: Clause) -> bool:
    """After a doubt, a contrast or something unread, there is no telling what it means."""
    context = clause.context
    if "UNSURE" in context.asides and not (clause.things and clause.things[0].noun in ("TRICK", "LAST")):
        return True
    return context.join == "BUT" or (context.join, context.rule) == ("AND", "unread")


def _borrows_the_verb(clause: Clause) -> bool:
    (thing, number, _, noun, _), context = clause.things[0], clause.context
    if context.join not in ("AND", "COMMA") or noun == "ROUND" or (thing == Thing() and noun != "HONOURS"):
        return False
    is_suit, joined = thing.suit is not None and not thing.rank, context.join == "AND"
    match context.rule:
        case "count" | "cash" | "lead":
            return True
        case "exception":
            return joined
        case "lose" | "they_take":
            return joined or number == 1
        case "give_up":
            return joined or (is_suit and number == 1)
        case "ruff":
            return joined and is_suit and number is not None and thing.suit is not context.trump
    return False
