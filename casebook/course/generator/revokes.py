"""Whether the cards and tricks that have gone leave room for the revoke in a story."""

from itertools import product

from casebook.bridge.cards import PACK, SUITS, holding
from casebook.cases.case import Case

_REVOKE_TRICK, _FULL_ROUND = 3, 4
"""The cards of the suit in each. The card that was held back went on a later round."""


def possible(case: Case) -> bool:
    return case.facts.revoke_by is None or (_enough_cards(case) and _enough_tricks(case))


def _enough_cards(case: Case) -> bool:
    facts, played = case.facts, PACK.difference(*case.deal)
    gone = {suit: len(holding(played, suit)) for suit in SUITS}
    ruffed = facts.revoke_trick_won_by == "offender"
    for suit, second in product(SUITS, repeat=2):
        needed = dict.fromkeys(SUITS, 0)
        needed[suit] = _REVOKE_TRICK + _FULL_ROUND
        if facts.revoke_repeated:
            needed[suit] += _REVOKE_TRICK
        if facts.both_sides_revoked:
            needed[second] += _REVOKE_TRICK if second is suit else _REVOKE_TRICK + _FULL_ROUND
        if ruffed:
            if case.strain is None or suit is case.strain:
                continue
            needed[case.strain] += 1
        if all(needed[each] <= gone[each] for each in SUITS):
            return True
    return False


def _enough_tricks(case: Case) -> bool:
    facts = case.facts
    if facts.revoke_by is None or case.tricks_won is None:
        return True
    side, played = facts.revoke_by.side, 13 - case.position.tricks_left
    own = case.tricks_won if side is case.declarer.side else played - case.tricks_won
    others_need = 1 if facts.revoke_trick_won_by == "other_side" else 0
    if case.leader.side is not side:
        # Whoever is on lead won the last trick.
        others_need += 1
    return own >= facts.offenders_tricks and played - own >= others_need
