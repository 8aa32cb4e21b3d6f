"""The model of normal play. Each answer was worked out from the cards and the law."""

import pytest
from endings import ending

from casebook.play import Inquiry, Standard

SECOND_FINESSE = {"deal": "..96.32 ..Q543. ..AKJ8. .987..9", "leader": "N", "known_voids": {"W": ["D"]}}
SQUEEZE = {"deal": ".AJ.K. 987... .2.2.A .KQ.A.", "known_voids": {"E": ["H", "D"]}}
ENDPLAY = {"deal": "...432 ...987 AQ.2.. K3.A..", "tricks": 2, "known_voids": {"E": ["S", "H"]}}
SMALL_TRUMP = {"deal": "...5432 9..987. .QJ.AQ. .5..876", "strain": "H"}
LAST_TRUMP = {"deal": "432... ..T.AK .AK.7. 765...", "strain": "D", "forgotten": ["DT"]}
OVERRUFF = {"deal": "...543 T.T9.. ..AK5. .87.7.", "strain": "D", "leader": "N", "forgotten": ["D7"]}
SPOTS = {"deal": "432... 87...6 ...754 T9.9..", "strain": "C", "forgotten": ["C6"]}


@pytest.mark.parametrize(
    ("position", "facts", "tricks"),
    [
        pytest.param({"deal": "..Q5.J4 JT92... Q7..J3. .8..T92"}, {}, 4, id="entries to top tricks"),
        pytest.param({"deal": "AQ.2.. ..987. 54.A.. K32..."}, {}, 2, id="unmarked finesse"),
        pytest.param({"deal": "AQ.2.. ..987. 54.A.. K32..."}, {"known_voids": {"E": "S"}}, 3, id="marked"),
        pytest.param({"deal": "AQ.2.. K..98. 54.A.. 763..."}, {}, 0, id="unstated drop"),
        pytest.param({"deal": "AQ.2.. K3..9. 54.A.. 76..8."}, {"tricks": 2}, 2, id="needless finesse"),
        pytest.param({"deal": "AQT2.2.. J8.98.9. K543.A.. 976.76.."}, {}, 5, id="knave drops"),
        pytest.param(SECOND_FINESSE, {}, 3, id="second finesse missed"),
        pytest.param(SECOND_FINESSE, {"trick": "D9"}, 4, id="nine already led"),
        pytest.param(SECOND_FINESSE, dict(known_voids={}), 3, id="no trick is given up for a lesser aim"),
        pytest.param(SECOND_FINESSE, dict(line=["D9"], allowed="D6 at trick 1"), 3, id="statement left"),
        pytest.param(SQUEEZE, {}, 2, id="unstated squeeze"),
        pytest.param(SQUEEZE, {"line": ["squeeze"]}, 3, id="stated squeeze"),
        pytest.param(ENDPLAY, {}, 1, id="unstated endplay"),
        pytest.param(ENDPLAY, {"line": ["give up a heart"]}, 2, id="stated endplay"),
        pytest.param(SMALL_TRUMP, {}, 4, id="trump remembered"),
        pytest.param(SMALL_TRUMP, {"forgotten": ["H5"]}, 3, id="trump forgotten"),
        pytest.param(LAST_TRUMP, {}, 0, id="spare trump led"),
        pytest.param(LAST_TRUMP, {"guidance": "acbl"}, 2, id="spare trump kept"),
        pytest.param(OVERRUFF, {}, 2, id="ruffs low"),
        pytest.param(OVERRUFF, dict(leader="W", trick="D7"), 3, id="forgotten card is on the table"),
        pytest.param(SPOTS, {}, 3, id="from the top"),
        pytest.param(SPOTS, {"guidance": "ebu"}, 2, id="spots in any order"),
        pytest.param({"deal": "432..2. .J.987. AKQ.T.. 65..65."}, {"thought_good": "HT"}, 0, id="not good"),
        pytest.param({"deal": "2.A.. 6.7.. A.2.. 7.8.."}, {"by": "W", "tricks": 0}, 0, id="conceding all"),
        pytest.param({"deal": "K..2. 3..3. Q..4. A..A."}, {"by": "W"}, 2, id="defender's aces"),
    ],
)
def test_worst_normal_line(position, facts, tricks):
    assert ending(**position | facts).rule().tricks == tricks


def test_a_defender_takes_the_queen_with_his_king():
    case = ending("32.32.. J4.98.. AQ.AK.. K5.76..", "S", tricks=0, by="W", disputed_by="claimer")
    assert case.rule().tricks == 1


def test_a_safety_play_is_for_experts():
    case = ending("2.KT32..2 ..98765.9 A.AQ984.. 98.J765..")
    # The careless line also cashes the spade ace first, so West takes a heart and a spade.
    assert [case.rule(player_class=level).tricks for level in ("club", "expert")] == [4, 6]
    assert case.rule().borderline == 6
    assert ending("KT32... ..9876. AQ94... J765...", player_class="expert").rule().tricks == 4


def test_only_a_beginner_blocks_a_suit():
    case = ending("A2.2.. 98.A.. KQ3... 654...")
    assert [case.rule(player_class=level).tricks for level in ("beginner", "club")] == [2, 3]


def test_a_suit_assumed_to_break():
    # Counting on four spades, he may throw the king of clubs on the ace of hearts.
    case = ending("AKQ2...K JT98.8.. 543.A.2. 76.76.A.", leader="S", trick="HA H6")
    assert case.rule().tricks == 5
    assert case.rule(assumed_to_break=["S"]).tricks == 4


def test_partner_keeps_the_right_ace_once_a_show_out_tells_him():
    case = ending("..32. A...A K...K .9..2", "H", leader="W", by="W")
    assert (case.rule().tricks, case.rule().borderline) == (1, 2)
    assert case.rule(known_voids={"W": ["S"]}).tricks == 2


@pytest.mark.parametrize(
    ("position", "other"), [(SECOND_FINESSE, 4), (SQUEEZE, 3), (ENDPLAY, 2), (OVERRUFF, None)]
)
def test_a_borderline_ruling_gives_the_other_result(position, other):
    assert ending(**position).rule().borderline == other


def test_the_director_strikes_out_a_play():
    ruling = ending(**SECOND_FINESSE).rule(struck_out=["D6 at trick 1"])
    assert ruling.tricks == 4
    assert any("struck out" in step.reason.text() for step in ruling.steps)


def test_the_director_allows_a_play():
    case = ending(**SMALL_TRUMP)
    ruling = case.rule(allowed=["DA at trick 1"])
    assert (case.rule().tricks, ruling.tricks) == (4, 3)
    assert "director" in ruling.line[0].reason.text()


def test_an_early_claim_that_has_the_benefit_of_the_doubt_shows_its_winning_line():
    revoke = {"revoke_by": "E", "offenders_played_to_next_trick": True, "guidance": "ebu"}
    ruling = ending("K4.AJ4.Q.5 J9.Q73.J.9 A5.KT5.K.A T8.862.T.8", **revoke).rule()
    assert ruling.tricks == 7
    assert len(ruling.line) == 28


@pytest.mark.parametrize(("diamonds", "finesses"), [(("KQ4", "JT2"), []), (("KQ4", "532"), ["DA"])])
def test_the_count_has_no_finesse_against_an_ace_that_is_simply_knocked_out(diamonds, finesses):
    north, south = diamonds
    claim = ending(f"A2.K3.{north}. JT.98.A97. K3.A2.{south}. 98.JT.86.2", tricks=6).as_claim()
    assert [str(card) for card in Inquiry(claim, Standard()).tally().finesses] == finesses


def test_he_throws_a_second_winner_before_his_only_stopper_in_a_suit():
    assert ending("K..A8. 7.A.7. 3.Q.6. T8...A", leader="E", tricks=3).rule().tricks == 2


def test_he_throws_the_small_card_of_a_long_suit_before_a_king():
    deal = ".AK.K84.KQ65 865.J86.3.82 AKQT.T7.Q9.7 32.95.T7652."
    assert ending(deal, "D", leader="N", tricks=7).rule().tricks == 6


def test_he_throws_the_ace_of_a_suit_that_the_player_on_lead_has_shown_out_of():
    case = ending(".5.Q.4 A...KQ .2.A.A .AK.K.", leader="W", tricks=1)
    assert (case.rule().tricks, case.rule(known_voids={"W": ["C"]}).tricks) == (0, 1)


def test_he_throws_an_ace_that_nobody_can_lead_to_him_though_dummy_has_the_suit():
    assert ending("8..7.8 QT.K.. A..A.K K.T..Q", leader="E", trick="HK", tricks=2).rule().tricks == 2
