"""What must hold of every ruling, on seeded random endings."""

import random

import pytest
from endings import ending, long_claim, random_claim
from minimax import double_dummy
from properties import PROPERTIES

from casebook.bridge.cards import PACK, SUITS, holding
from casebook.bridge.notation import write_deal


def endings(seed, number=25):
    rng = random.Random(seed)
    return [(rng, random_claim(rng)) for _ in range(number)]


@pytest.mark.parametrize("holds", PROPERTIES, ids=lambda holds: holds.__name__)
def test_property(holds):
    assert sum(holds(case, rng) for rng, case in endings(holds.__name__, 60)) >= 10


@pytest.mark.parametrize("holds", PROPERTIES[:8], ids=lambda holds: holds.__name__)
def test_property_of_long_claims(holds):
    rng = random.Random(holds.__name__)
    assert sum(holds(long_claim(rng), rng) for _ in range(6))


@pytest.mark.parametrize("seed", [453, 1417, 1846])
def test_the_properties_hold_where_equal_cards_and_side_questions_are_hardest(seed):
    case = random_claim(random.Random(seed))
    assert sum(holds(case, random.Random(seed)) for holds in PROPERTIES[:2]) == 2


@pytest.mark.parametrize("seed", range(10, 13))
def test_law_70_gives_no_more_than_the_claim_or_double_dummy(seed):
    for _, case in endings(seed):
        best = double_dummy(case.position, case.claim.by.side)
        assert case.rule().tricks <= min(case.claim.tricks, best), case.to_fields()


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
