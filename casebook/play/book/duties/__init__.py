"""The rules on what each kind of step in a statement binds the claimer to play."""

from casebook.play.book.duties import cards, finesses, trumps
from casebook.play.book.duties.steps import Demand
from casebook.play.book.turn import Turn
from casebook.play.claim import Stated, Verb

_RULES = {
    Verb.PLAY: cards.plays_a_card,
    Verb.LEAD: cards.leads_a_suit,
    Verb.DRAW_TRUMPS: trumps.draws_trumps,
    Verb.CASH: cards.cashes_a_suit,
    Verb.FINESSE: finesses.takes_a_finesse,
    Verb.RUFF: trumps.takes_a_ruff,
    Verb.CROSSRUFF: trumps.crossruffs,
    Verb.DISCARD: cards.makes_a_discard,
    Verb.GIVE_UP: cards.gives_up_a_trick,
}


def duty(step: Stated, turn: Turn) -> Demand:
    found = _RULES.get(step.verb)
    return None if found is None else turn.book.says(found, step, turn)
