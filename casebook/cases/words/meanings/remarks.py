"""Clauses that show what he intends or believes, and conditions."""

from casebook.cases.words.meanings.clause import Clause, UnclearError
from casebook.cases.words.phrases import VOID, Condition, Phrase, Test, Thing
from casebook.play import Verb


def nothing(clause: Clause) -> list[Phrase]:
    return []


def idle(clause: Clause) -> list[Phrase]:
    """Whom he speaks to, or the bare word "claim" or "good"."""
    if clause.value("HAVE") not in (None, "claims"):
        raise UnclearError
    return []


def squeeze(clause: Clause) -> list[Phrase]:
    return [Phrase(Verb.TECHNIQUE, runs=True)]


def endplay(clause: Clause) -> list[Phrase]:
    return [Phrase(Verb.TECHNIQUE)]


def set_up(clause: Clause) -> list[Phrase]:
    return [Phrase(Verb.SET_UP, _some_suit(clause))]


def know(clause: Clause) -> list[Phrase]:
    """ "A trump is out" means that they hold one, and "trumps are out" that they do not."""
    suit, (_, number, plural, *_) = _some_suit(clause), clause.things[0]
    if clause.value("OUT") in ("", "are") and not number and not clause.has("THERE", "YOU", "YOU_TAKE"):
        # With no verb, "trumps out" may be what he is about to do.
        if not plural or suit != Thing(clause.context.trump) or clause.value("OUT") != "are":
            raise UnclearError
        return _trumps_drawn(clause)
    return [Phrase(Verb.KNOW, suit)]


def _trumps_drawn(clause: Clause) -> list[Phrase]:
    """ "Once trumps are drawn" is still to come."""
    return [Phrase(Verb.DRAW_TRUMPS if "AFTER" in clause.context.asides else Verb.TRUMPS_DRAWN)]


def _some_suit(clause: Clause) -> Thing:
    if clause.things[0].thing.suit is None:
        raise UnclearError
    return Thing(clause.things[0].thing.suit)


def none_out(clause: Clause) -> list[Phrase]:
    if clause.suit.thing != Thing(clause.context.trump):
        raise UnclearError
    return [Phrase(Verb.TRUMPS_DRAWN)]


def history(clause: Clause) -> list[Phrase]:
    """What has happened binds him to nothing. That trumps have gone is a belief."""
    if clause.has("AT", "ON") and clause.own[-1].kind in ("AT", "ON"):
        raise UnclearError
    topics = [token for token in clause.own if token.kind not in ("PAST", "YOUR", "EARLIER")]
    if len(topics) == 1 and topics[0].value == "trumps many" and clause.context.trump is not None:
        if clause.value("PAST") not in ("DRAW", "DRAWN", "gone"):
            raise UnclearError
        return _trumps_drawn(clause)
    if not topics or "AFTER" in clause.context.asides:
        raise UnclearError
    return []


def no_finesse(clause: Clause) -> list[Phrase]:
    said_already = clause.context.last and clause.context.last.verb is Verb.CASH
    return [] if said_already else [Phrase(Verb.NO_FINESSE)]


def condition(clause: Clause) -> Condition:
    what = clause.things[0].thing if clause.things else clause.suit.thing
    against = [t for t in clause.own if t.kind in ("UNLESS", "NOT", "BREAK_BADLY", "OFFSIDE", "OFF", "LOSE")]
    holds = len(against) % 2 == 0
    if clause.has("RUFF", "FOLLOW") and what == Thing():
        return Condition(Test.UNRUFFED, holds=holds is clause.has("FOLLOW"))
    if clause.has("RUFF", "FOLLOW"):
        # To ruff a suit, or not to follow to it, an opponent must be void.
        return Condition(Test.BREAKS, what, holds is clause.has("RUFF"), split=VOID)
    if clause.has("BREAK", "BREAK_BADLY", "SPLIT", "VOID") or (clause.has("DROP") and not what.rank):
        return _on_a_break(clause, holds)
    what = _card_in_mind(clause) if what == Thing() else what
    if seat := clause.value("SEAT"):
        return Condition(Test.HELD_BY, what, holds, seat)
    return Condition(Test.DROPS if clause.has("DROP") else Test.ONSIDE, what, holds)


def _on_a_break(clause: Clause, holds: bool) -> Condition:
    if clause.context.suit is None:
        raise UnclearError
    split = VOID if clause.has("VOID") else clause.value("SPLIT") or ""
    return Condition(Test.BREAKS, Thing(clause.context.suit), holds, split=split)


def _card_in_mind(clause: Clause) -> Thing:
    last = clause.context.last
    if last and last.condition and not clause.has("FINESSE"):
        return last.condition.what
    if last and last.verb is Verb.FINESSE:
        return last.what
    if not clause.has("FINESSE"):
        raise UnclearError
    return Thing()
