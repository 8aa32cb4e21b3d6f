"""What must hold of every ruling, on seeded random endings."""

import random

import pytest
from endings import ending, random_claim
from properties import PROPERTIES

from casebook.bridge.cards import PACK, SUITS, holding
from casebook.bridge.notation import write_deal
from casebook.play.budget import Budget
from casebook.play.solver import Solver


def endings(seed, number=25):
    rng = random.Random(seed)
    return [(rng, random_claim(rng)) for _ in range(number)]


def double_dummy(case):
    """endplay's result, for the claiming side."""
    types = pytest.importorskip("endplay.types", reason="endplay has no wheel for this Python")
    from endplay.dds import solve_board

    deal = types.Deal(write_deal(case.deal))
    deal.trump = types.Denom.find("NT" if case.strain is None else case.strain.name)
    deal.first = types.Player.find(case.leader.name)
    for card in case.trick:
        deal.play(str(card))
    position = case.position
    if position.tricks_left == 1:
        while position.tricks_left:
            position = position.play(position.legal()[0])
        return int(position.leader.side is case.claim.by.side)
    best = max(tricks for _, tricks in solve_board(deal))
    return best if position.turn.side is case.claim.by.side else position.tricks_left - best


@pytest.mark.parametrize("holds", PROPERTIES, ids=lambda holds: holds.__name__)
def test_property(holds):
    assert sum(holds(case, rng) for rng, case in endings(holds.__name__, 60)) >= 20


@pytest.mark.parametrize("seed", [453, 1417, 1846])
def test_the_properties_hold_where_equal_cards_and_side_questions_are_hardest(seed):
    case = random_claim(random.Random(seed))
    assert sum(holds(case, random.Random(seed)) for holds in PROPERTIES[:2]) == 2


@pytest.mark.parametrize("seed", range(10, 13))
def test_law_70_gives_no_more_than_the_claim_or_double_dummy(seed):
    for _, case in endings(seed):
        ruling, best = case.rule(), double_dummy(case)
        assert ruling.tricks <= min(case.claim.tricks, best), case.to_fields()
        assert Solver(case.strain, case.claim.by.side, Budget()).tricks(case.position) == best


@pytest.mark.parametrize("seed", range(20, 22))
def test_the_clock_only_ever_helps_the_claimer(seed):
    for _, case in endings(seed):
        hidden, shown = (case.rule(round_ended=True, cards_shown=shown).tricks for shown in (False, True))
        assert case.rule().tricks <= hidden <= shown <= case.claim.tricks, case.to_fields()


@pytest.mark.parametrize("seed", range(40, 43))
def test_plain_top_tricks_stand(seed):
    rng = random.Random(seed)
    for _ in range(40):
        size = rng.randint(1, 13)
        tops = rng.randint(1, size)
        lengths = [rng.choice(SUITS) for _ in range(tops)]
        winners = {card for suit in SUITS for card in holding(PACK, suit)[: lengths.count(suit)]}
        rest = rng.sample(sorted(PACK - winners), 4 * size - tops)
        north, east, west = (frozenset(rest[n * size : (n + 1) * size]) for n in range(3))
        south = frozenset(rest[3 * size :]) | winners
        assert ending(write_deal([north, east, south, west])[2:], tricks=tops).rule().tricks == tops
