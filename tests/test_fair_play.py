"""Kinds of wrong ruling, each on a position of its own. The answers are model-labelled."""

import pytest
from endings import ending

from casebook import Case

LATE = {"round_ended": True}


def saying(words, deal, *strain, **told):
    fields = ending(deal, *strain, **told).to_fields()
    return Case.from_fields(fields | {"claim": fields["claim"] | {"words": words}})


@pytest.mark.parametrize(
    ("case", "tricks"),
    [
        pytest.param(
            ending("A.432.2. 9.Q65..8 2.AKJT.. 8..98.76", "H", line=["draw trumps"]),
            5,
            id="a show-out marks the trump finesse",
        ),
        pytest.param(
            ending("..432. ..9.98 .2.AK. ..87.7", "H", line=["draw trumps"]), 3, id="no trump is out"
        ),
        pytest.param(
            ending(
                "AKT5.9.7.Q 874.6.653. J.Q.AQ9.AK .74.J.7642",
                "S",
                line=["cash spades"],
                known_voids={"E": "C"},
            ),
            7,
            id="he does not cross with a card that wins in hand",
        ),
        pytest.param(
            ending("AK..32. 43.9.9. QJ.32.. 2.8.87.", "S", line=["crossruff"]), 4, id="a crossruff to the end"
        ),
        pytest.param(
            saying("The rest are mine if the club finesse works", ".2..AQ ..9.76 .A..54 ..8.K3"),
            3,
            id="a finesse in a condition",
        ),
        pytest.param(
            saying("I win this trick and lead the nine of hearts", ".A9.. .54.. .J3.. .Q6..", trick="HJ HQ"),
            2,
            id="a card for the next trick",
        ),
        pytest.param(
            ending("AQ6...2 J.Q6.7. 54..A.9 K73...Q", line=["DA", "finesse SQ"], tricks=3),
            3,
            id="a finesse names no spot card",
        ),
    ],
)
def test_a_true_statement_never_hurts(case, tricks):
    assert case.rule().tricks == tricks


def test_he_keeps_the_winner_in_a_suit_that_the_opponent_on_lead_must_hold():
    case = ending(".KQJ6.. 8.A3.2. A.7.A.A 3.52..7", leader="N", trick="HK", tricks=3)
    assert (case.rule().tricks, case.rule(known_voids={"W": ["D"]}).tricks) == (1, 2)


def test_he_throws_a_spare_card_of_a_suit_that_dummy_guards():
    case = ending("A.2.2. ..98.9 5.A.A. 3.4..8", leader="E", trick="C9", tricks=2)
    assert case.rule().tricks == 2


def test_he_does_not_throw_an_ace_to_rely_on_the_jack_opposite():
    assert ending(".T9.T7.J 4.63.6.6 83.K.9.A .85.54.Q", forgotten=["CQ"]).rule().tricks == 5


def test_a_card_thought_good_is_a_card_forgotten():
    case = ending("32.A.AK2. 98.7.JT9. AK.3.Q73. 76.654..9", "S")
    assert case.rule(thought_good=["D7"]).tricks == case.rule(forgotten=["DJ"]).tricks


@pytest.mark.parametrize("guidance", ["default", "ebu"])
def test_a_break_means_the_same_whether_it_is_presumed_or_entered(guidance):
    case = ending("AKQ2...K JT98.8.. 543.A.2. 76.76.A.", trick="HA H6", guidance=guidance)
    assert case.rule(line=["count 4 spades"]).tricks == case.rule(assumed_to_break=["S"]).tricks < 5


def test_all_good_is_evidence_that_he_forgot_the_trump():
    case = saying("They're all good", "432... .6..98 AK.Q.. 98..9.", "H")
    ruling = case.rule()
    assert (ruling.tricks, "70C2" in ruling.laws, ruling.questions[0].otherwise) == (2, True, 3)
    assert case.rule(knew_of_trumps=True).tricks == 3


def test_an_unstated_unblock_is_not_credited_at_the_first_trick():
    case = ending(
        "865.AKQ32.742.93 QT7.J5.JT98.QT85 AK4.T987.AK3.A72 J932.64.Q65.KJ64", leader="W", tricks=10
    )
    assert case.rule().tricks == 9


def test_with_no_entry_a_first_round_finesse_is_normal():
    assert ending("AKJ... Q5.2.. 432... 76.3..").rule().tricks == 1


def test_a_defender_cashes_six_top_tricks():
    deal = "Q54.876.QJ4.KQJ2 876.T95.9876.876 JT9.QJ2.T532.A43 AK32.AK43.AK.T95"
    assert ending(deal, leader="W", by="W", tricks=6).rule().tricks == 6


def test_partner_takes_an_obvious_ruff():
    assert ending("32.A.. 9..98. 54.K.. AK.3..", "D", leader="N", trick="HA", by="W").rule().tricks == 3


def test_partner_is_not_credited_with_the_one_right_lead():
    ruling = ending("32.A.. 4.2..A .43.A. AK.5..", leader="E", trick="CA", by="W").rule()
    assert (ruling.tricks < 3, "70D2" in ruling.laws) == (True, True)


def test_he_comes_back_the_safe_way_for_the_ruffs_that_he_stated():
    deal = "K8.QJT.A9642. 7.2.QT7.QJT85 4.AK987.5.K74 QJT.543.KJ83."
    line = ["CK", "ruff a club", "ruff a club", "draw trumps"]
    assert ending(deal, "H", line=line).rule().tricks == 10


def test_a_loser_that_he_said_he_would_give_up_is_not_given_back():
    case = ending(".7.K5.86 ..QJ.AK9 T97..4.J ..T98.Q7", "S", tricks=4, line=["give up a club"])
    assert case.rule(disputed_by="claimer", **LATE).tricks == 4


def test_after_their_ruff_they_do_not_hand_the_trick_back():
    deal = "A62.85.7.KQJ5 J973.T73..T82 K84..QJ6.A743 QT5.QJ96.T.96"
    case = ending(deal, "D", leader="N", tricks=9, line=["cash clubs"], forgotten=["DT"])
    assert case.rule(**LATE).tricks == 8


def test_once_agreed_a_line_may_need_two_finesses():
    case = ending("AQ.AQ.432. 87.87.765. 32.32.AKQ. K4.K4.JT9.")
    assert (case.rule().tricks < 7, case.rule(**LATE).tricks) == (True, 7)


def test_a_statement_that_a_revoke_induced_does_not_bind():
    case = ending(".AQ.2. .K..98 .54.A. .763..", line=["finesse HQ"])
    assert (case.rule().tricks, case.rule(known_voids={"E": ["H"]}, revoke_by="E").tricks) == (0, 3)


def test_a_conceded_trick_that_cannot_be_lost_is_asked_about():
    case = ending("32... 54... AK... 76...", tricks=1)
    ruling = case.rule()
    (question,) = ruling.questions
    assert (ruling.tricks, question.otherwise, case.rule(**question.yes).tricks) == (1, 2, 2)
    assert case.rule(**question.no).questions == ()
