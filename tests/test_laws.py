"""Which law answers, and what it answers."""

import pytest
from endings import ending

from casebook import Case
from casebook.bridge.notation import parse_contract
from casebook.laws.ruling import Kind

PROMOTION = {"deal": "..8.6 .7..8 .96.. .8.J.", "strain": "H", "leader": "N", "trick": "D8"}
ACES = {"deal": "...KQJ6 8.2..A3 A.A.A.7 3..7.52", "leader": "N", "trick": "CK", "tricks": 3}
DEFENDER = {"deal": "..32. A...A K...K .9..2", "strain": "H", "leader": "W", "by": "W"}
FINESSE = {"deal": "2.AQ.. .76.9. A.54.. .K3.8."}
LATE = {"call_made_on_next_board": True}
PLAY_ON = {"play_on_asked_by": "opponents", "all_four_agree": True}
USED = {"partner_chose_suggested_play": True, "logical_alternative": True, "declarer_damaged": True}


@pytest.mark.parametrize(
    ("position", "facts", "tricks", "laws"),
    [
        (DEFENDER, {"current_trick_only": True}, None, ["68"]),
        (DEFENDER, dict(current_trick_only=True, **USED), None, ["68", "16B1"]),
        (DEFENDER, dict(current_trick_only=True, **USED | {"logical_alternative": False}), None, ["68"]),
        (ACES, {"no_claim_intended": True}, None, ["68A"]),
        (DEFENDER, {"tricks": 1, "partner_objects_at_once": True}, None, ["68B2"]),
        (DEFENDER, {"partner_objects_at_once": True}, 1, ["70D1", "70D2", "70A"]),
        (ACES, {"partner_objects_at_once": True}, 1, ["70D1", "70A"]),
        (ACES, PLAY_ON, None, ["68D2b"]),
        (ACES, PLAY_ON | {"all_four_agree": False}, 1, ["70D1", "70A"]),
        (ACES, PLAY_ON | {"play_on_asked_by": "claimer"}, 1, ["70D1", "70A"]),
        (ACES, {"known_voids": {"E": ["D"]}}, 3, ["70A"]),
        (ACES, LATE, 3, ["69A", "69B2"]),
        (ACES, dict(cards_shown=False, **LATE), 3, ["69A", "69B2"]),
        (ACES, dict(likely=True, **LATE), 2, ["69A", "69B2"]),
        (PROMOTION, {}, 1, ["70A"]),
        (PROMOTION | {"deal": "..8.6 .7..A .96.. .8.J."}, LATE, 2, ["69A", "69B2"]),
        (PROMOTION, LATE, 2, ["69A", "69B2"]),
        (PROMOTION, {"round_ended": True, "cards_shown": False}, 1, ["69A", "69B2"]),
        (PROMOTION, dict(likely=True, **LATE), 1, ["69A", "69B2"]),
        (PROMOTION, dict(likely=False, cards_shown=False, **LATE), 2, ["69A", "69B2"]),
        (PROMOTION, {"correction_period_over": True, "cards_shown": False}, 2, ["79C"]),
        (dict(deal="432... ..9.98 AK.K.. .A.87."), LATE, 2, ["69A", "69B2"]),
        (dict(deal="AK2.2.. QJ6..2. 543.A.. 987..8."), LATE, 3, ["69A", "69B2"]),
        (FINESSE, {}, 2, ["70D1", "70E1", "70A"]),
        (FINESSE, {"tricks": 2, "disputed_by": "claimer"}, 2, ["71B"]),
        (FINESSE, dict(tricks=0, disputed_by="claimer", **LATE), 2, ["71B"]),
        (FINESSE, {"tricks": 0, "disputed_by": "claimer", "correction_period_over": True}, 0, ["79C"]),
    ],
)
def test_ruling(position, facts, tricks, laws):
    ruling = ending(**position | facts).rule()
    assert (ruling.tricks, ruling.laws, ruling.settled) == (tricks, laws, True)


def test_facts_analysis_and_judgment_are_told_apart():
    steps = ending(**PROMOTION, cards_shown=False, **LATE).rule().steps
    assert [(step.law, step.kind) for step in steps[-3:]] == [
        ("69A", Kind.FACT),
        ("69B2", Kind.ANALYSIS),
        ("69B2", Kind.JUDGMENT),
    ]


def test_the_losing_line_gives_reasons_and_the_solvers_view():
    ruling = ending(**ACES).rule()
    reasons = [play.reason.text() for play in ruling.line if play.reason]
    assert reasons[0] == "East ducks."
    assert reasons[1].startswith("South cannot tell which to keep of")
    assert ruling.double_dummy == 3


@pytest.mark.parametrize(
    ("facts", "law", "moved"),
    [
        (LATE, "69B1", -1),
        ({"disputed_by": "claimer"}, "71A", 1),
        ({"correction_period_over": True}, "79C", 0),
    ],
)
def test_a_trick_already_won_goes_back(facts, law, moved):
    ruling = ending(**FINESSE, tricks=2, tricks_already_won=1, **facts).rule()
    assert (ruling.tricks, ruling.transferred, law in ruling.laws) == (2, moved, True)


@pytest.mark.parametrize(
    ("facts", "tricks", "moved", "laws"),
    [
        ({"revoke_by": "E"}, 3, 0, {"62A"}),
        ({"revoke_by": "S"}, 2, -1, {"63A3", "64A2"}),
        ({"revoke_by": "S", "tricks": 0}, 0, 0, {"63A3", "64B1"}),
        ({"revoke_by": "N"}, 2, 0, {"63A3", "64B3"}),
        (dict(revoke_by="S", **LATE), 3, 0, {"63A3", "64B4"}),
        ({"revoke_by": "E", "offenders_played_to_next_trick": True}, 2, 1, {"63A1", "64A2"}),
        (dict(revoke_by="E", revoke_trick_won_by="offender", **LATE), 3, 1, {"63A4", "64A1"}),
        (dict(revoke_by="E", claimer_called_on_next_board=True, **LATE), 3, 0, {"63A4", "64B4"}),
        ({"revoke_by": "S", "both_sides_revoked": True}, 2, 0, {"64B7"}),
    ],
)
def test_revoke(facts, tricks, moved, laws):
    ruling = ending(**FINESSE | facts).rule()
    assert (ruling.tricks, ruling.transferred) == (tricks, moved)
    assert laws <= set(ruling.laws)


@pytest.mark.parametrize(
    ("contract", "tricks", "vulnerable", "score"),
    [
        ("4S", 10, True, 620),
        ("3NT", 10, False, 430),
        ("2HX", 8, False, 470),
        ("1CX", 7, False, 140),
        ("1NTXX", 8, True, 1160),
        ("6C", 12, False, 920),
        ("7NT", 13, True, 2220),
        ("2D", 6, True, -200),
        ("4SX", 6, False, -800),
        ("4SX", 7, True, -800),
        ("4SXX", 6, False, -1600),
    ],
)
def test_score(contract, tricks, vulnerable, score):
    assert parse_contract(contract).score(tricks, vulnerable) == score


def test_the_score_before_and_after_is_declarers_whoever_claims():
    declarer = ending(**FINESSE).to_fields() | {"contract": "3NT", "tricks_won": 6, "vulnerable": True}
    defender = ending(**DEFENDER).to_fields() | {"contract": "4H", "tricks_won": 9}
    assert Case.from_fields(declarer).rule().score == (600, -100)
    assert Case.from_fields(defender).rule().score == (-50, 420)
