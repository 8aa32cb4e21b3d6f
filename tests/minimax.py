"""Two independent checks on the compiled count: plain minimax over real cards, and endplay."""

from functools import lru_cache
from itertools import permutations

import pytest

from casebook.bridge.cards import SEATS
from casebook.bridge.notation import write_deal


@lru_cache(maxsize=1 << 16)
def plain_minimax(position, side):
    """That side's tricks, with every card in view."""
    results = []
    for card in position.legal():
        after = position.play(card)
        won = 1 if not after.trick and after.leader.side is side else 0
        results.append(won + plain_minimax(after, side))
    if not results:
        return 0
    return max(results) if position.turn.side is side else min(results)


def double_dummy(position, side):
    """The same, by endplay."""
    types = pytest.importorskip("endplay.types", reason="endplay has no wheel for this Python")
    from endplay.dds import solve_board

    if position.tricks_left == 1:
        return plain_minimax(position, side)
    hands = list(position.hands)
    for seat, card in position.played:
        hands[seat] |= {card}
    deal = types.Deal(write_deal(hands))
    deal.trump = types.Denom.find("NT" if position.trump is None else position.trump.name)
    deal.first = types.Player.find(position.leader.name)
    for card in position.trick:
        deal.play(str(card))
    best = max(tricks for _, tricks in solve_board(deal))
    return best if position.turn.side is side else position.tricks_left - best


def some_layouts(position, unseen, voids, rng, number=8):
    """The position itself, and others with the unseen cards dealt again in keeping with the show-outs."""
    yield position
    first, second = unseen
    cards = sorted(position.hands[first] | position.hands[second])
    marked = [card for card in cards if (second, card.suit) in voids]
    free = [card for card in cards if card not in marked and (first, card.suit) not in voids]
    for _ in range(number):
        hands = list(position.hands)
        hands[first] = frozenset(marked + rng.sample(free, len(hands[first]) - len(marked)))
        hands[second] = frozenset(cards) - hands[first]
        yield position._replace(hands=tuple(hands))


def kinder_layouts(position, claimer, cards):
    """Each exchange of two cards in the suit of a card named; the other lead; a swap of hands."""
    suits = {card.suit for card in cards} | {position.trump}
    holders = {card: seat for seat in SEATS for card in position.hands[seat]}
    for one, other in permutations(holders, 2):
        same_side = holders[one].partner is holders[other]
        if (one.suit in suits and one.suit is other.suit) or same_side:
            hands = [
                hand ^ {one, other} if len(hand & {one, other}) == 1 else hand for hand in position.hands
            ]
            yield position._replace(hands=tuple(hands))
    if not position.trick and position.leader.side is claimer.side:
        yield position._replace(leader=position.leader.partner)
    if not position.trick:
        ours = (claimer, claimer.partner)
        yield position._replace(hands=tuple(position.hands[s.partner if s in ours else s] for s in SEATS))
