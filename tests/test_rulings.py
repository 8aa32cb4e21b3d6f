"""Rulings on claims as a director meets them. Each answer was worked out from the cards and the law."""

import pytest
from endings import ending

from casebook import Case, CaseError
from casebook.bridge.notation import parse_card
from casebook.play import effort, watching

LATE = {"call_made_on_next_board": True}
SMALL_TRUMP = {"deal": "...5432 9..987. .QJ.AQ. .5..876", "strain": "H"}
TWO_WAY = {"deal": "3..AJ2. 5..654. A..KT3. 4..Q87."}
BLOCKED = {"deal": "5432..A. AK.3.54. .AK.KQJ. .54.32.9"}
LONG_CLUBS = {"deal": ".2..AKQ2 32.54..6 .AK..543 .3..JT98", "leader": "N", "assumed_to_break": ["C"]}
SLAM = {
    "deal": "763.Q872.K4.KQJ5 JT84.54.9653.A76 AK.AKJT9.A72.T43 Q952.63.QJT8.982",
    "strain": "H",
    "leader": "W",
    "trick": "DQ",
    "tricks": 12,
}
GUESSES = "AJ3.K52.Q974.KT6 Q96.QT7.K82.J954 KT5.AJ3.AJ3.AQ32 8742.9864.T65.87"


def said(ruling):
    return " ".join(step.reason.text() for step in ruling.steps)


@pytest.mark.parametrize(
    ("position", "facts", "tricks"),
    [
        pytest.param(dict(deal="2..2.A A.AK.. .32.A. K..K3.", tricks=2), {}, 1, id="greedy"),
        pytest.param(
            dict(deal="Q..A3.6 ..KJ.KT A8.Q.6. 2.KT.2.", strain="H", leader="N", tricks=2), {}, 2, id="tops"
        ),
        pytest.param(BLOCKED, {"line": ["cash hearts", "cash diamonds"]}, 3, id="unstated jettison"),
        pytest.param(BLOCKED, {"line": ["discard DA on HA", "cash diamonds"]}, 5, id="stated jettison"),
        pytest.param(TWO_WAY, {"line": ["diamond finesse"]}, 3, id="no direction"),
        pytest.param(TWO_WAY, {"line": ["finesse DJ"]}, 4, id="a direction"),
        pytest.param(
            dict(deal="2..KJT. 5..Q54. A..A32. 4.9.76."), {"line": ["run DJ"]}, 4, id="entry in the suit"
        ),
        pytest.param(
            dict(deal="432...2 KQ.65.. A.JT9.. 7.Q43..", strain="C"), {"line": ["run HJ"]}, 4, id="ruffing"
        ),
        pytest.param(
            dict(deal="A.32.3. .54.5.4 2.AK.4. 54..A.3", strain="H", tricks=3),
            {"line": ["give up a diamond", "draw trumps"]},
            2,
            id="held to his order",
        ),
        pytest.param(
            dict(deal=".2.32. K..54. 2.A..A A...54", strain="H"),
            {"line": ["ruff a spade", "my hand is good"]},
            3,
            id="good after the ruff",
        ),
        pytest.param(
            dict(deal="4.32.2. ...5432 3.AQ.A. A.K54..", strain="D", tricks=3),
            {"line": ["I lose a spade"], "thought_good": ["HQ"]},
            2,
            id="a loser named is no endplay",
        ),
        pytest.param(
            dict(deal="2.32..A A.K4..3 3.AQ..2 K.65..4", leader="N"),
            {"line": ["discard S3 on CA", "finesse HQ"]},
            3,
            id="a step after an illegal one",
        ),
        pytest.param(LONG_CLUBS, {"line": ["CA CK CQ C2", "HA"]}, 5, id="sees the bad break"),
        pytest.param(LONG_CLUBS, {"guidance": "ebu"}, 4, id="misses the bad break"),
        pytest.param(
            dict(deal=".6543.32.43 2.AQ9.T9.QT AKJ8..AKQ4. .KJ.J876.KJ", strain="S", assumed_to_break=["D"]),
            LATE | {"cards_shown": True},
            7,
            id="no guard against a dead dummy",
        ),
        pytest.param(
            dict(deal=".32..2 3..32. A.AK.. .54.4.", strain="S", forgotten="S3"),
            LATE | {"cards_shown": True, "line": ["cash hearts"]},
            2,
            id="nobody fails to ruff an ace",
        ),
        pytest.param(
            dict(deal="432... 87...9 ...T54 T9.9..", strain="C", forgotten="C9"),
            {"guidance": "ebu"},
            2,
            id="one honour",
        ),
        pytest.param(
            dict(deal="432... 87...9 ...QT4 T9.9..", strain="C", forgotten="C9"),
            {"guidance": "ebu"},
            3,
            id="two honours",
        ),
        pytest.param(
            dict(deal="...5432 9..987. .AK.AK. .87..98", strain="H"), {"trumps_thought_out": 1}, 3, id="count"
        ),
        pytest.param(
            dict(deal="A3..K. 54...4 .98.4. .T.A2.", strain="H", tricks=2, forgotten="DA"),
            dict(line=["give up a trump"], **LATE),
            1,
            id="an ace is cashed",
        ),
        pytest.param(
            dict(deal=".AKJ.. 4.85.. .432.. .Q76.."), dict(line=["cash hearts"], **LATE), 2, id="follows low"
        ),
    ],
)
def test_tricks(position, facts, tricks):
    assert ending(**position | facts).rule().tricks == tricks


@pytest.mark.parametrize("belief", [{"thought_still_out": ["HA"]}, {"thought_master": ["HQ"]}])
def test_a_card_feared_for_nothing_costs_a_winner(belief):
    case = ending("A.2.. 5..4. .K.2. 3.Q..", leader="N")
    assert (case.rule().tricks, case.rule(**belief).tricks) == (2, 1)


@pytest.mark.parametrize("guidance", ["default", "ebu"])
@pytest.mark.parametrize(
    ("east", "west", "presumed"), [("J.KQ.Q9.2", "T98.JT..3", False), (".KQ.Q9.42", "JT98.J..3", True)]
)
def test_a_count_presumes_no_better_break_than_it_needs(guidance, east, west, presumed):
    line = ["5 tricks in spades", "1 trick in diamonds"]
    ruling = ending(f"5432..32. {east} AKQ76..A. {west}", "S", line=line).rule(guidance=guidance)
    assert ("expected an even break" in said(ruling)) is presumed
    assert (ruling.tricks < 6) is presumed


def test_a_defence_that_misses_a_ruff_does_not_lead_for_it():
    case = ending("K4.875.5.A Q9.32.T98. A.KQJT.A.4 J.A.QJ.T98", "H", tricks=6, line=["give up a trump"])
    ruling = case.rule(knew_of_trumps=True, cards_shown=True, **LATE)
    assert ruling.tricks == 6
    assert [str(play.card) for play in ruling.line[:5]] == ["HK", "HA", "H5", "H2", "DQ"]


def test_an_unmentioned_trump_is_presumed_known_and_asked_about():
    case = ending(**SMALL_TRUMP)
    ruling = case.rule()
    (question,) = ruling.questions
    assert (ruling.tricks, ruling.laws, "presumes" in said(ruling)) == (4, ["70A"], True)
    assert (question.fact, question.otherwise) == ("forgotten", 3)
    assert question.text("en") != question.text("el")
    yes, no = case.rule(**question.yes), case.rule(**question.no)
    assert (yes.tricks, yes.questions, no.tricks, no.questions, no.laws) == (3, (), 4, (), ["70C2", "70A"])


def test_nothing_is_asked_or_found_about_a_trump_that_he_spoke_of():
    ruling = ending("AKQ.5.. 87..9.9 2.AK.3. .73.87.", "H", line=["draw trumps", "dummy is good"]).rule()
    assert (ruling.tricks, ruling.questions) == (4, ())
    assert not any(step.law == "70C2" for step in ruling.steps)


def test_a_show_out_that_would_save_the_claim_is_asked_about():
    case = ending("AQ.2.. ..987. 54.A.. K32...")
    question = case.rule().questions[0]
    assert (question.fact, question.otherwise, case.rule(**question.yes).tricks) == ("known_voids", 3, 3)
    assert case.rule(**question.no).questions == ()


def test_what_his_words_suggest_is_presumed_and_can_be_denied():
    case = ending(".AK..AK 32..T9. AK..32. ..AKQJ.", line=["my hand is good"])
    ruling = case.rule()
    (question,) = ruling.questions
    assert (ruling.tricks, "presumed, not found" in said(ruling), question.otherwise) == (0, True, 2)
    assert case.rule(**question.no).tricks == 2


def test_a_defender_never_overlooks_dummy():
    ruling = ending(
        "7.7..86 ..AK.A5 J6..5.J 9..Q.K9", "S", leader="E", by="E", tricks=2, line=["my hand is good"]
    ).rule()
    assert "East had overlooked ♣J. That is presumed" in said(ruling)


def test_a_claim_that_stands_shows_a_line_that_makes_it():
    line = ending(**SMALL_TRUMP).rule().line
    assert (len(line), line[0].card) == (16, parse_card("HQ"))


def test_an_objection_is_played_out():
    ruling = ending("...KQJ6 8.2..A3 A.A.A.7 3..7.52", leader="N", trick="CK", tricks=3).rule()
    cards = [parse_card("CA")]
    while (trial := ruling.try_out(cards)).choices:
        cards.append(trial.choices[0])
    assert (ruling.tricks, trial.won, len(trial.line)) == (1, 3, 15)
    with pytest.raises(CaseError, match="♠A"):
        ruling.try_out([parse_card("SA")])


def test_a_cold_slam_is_proved_from_trick_one_and_counted():
    ruling = ending(**SLAM, line=["draw trumps", "knock out CA"]).rule()
    assert (ruling.tricks, ruling.proposed, len(ruling.line)) == (12, 12, 51)
    assert "Winners: 2 in ♠, 5 in ♥ and 2 in ♦. To be set up: 3 in ♣." in said(ruling)


@pytest.mark.parametrize("facts", [{}, LATE, {"disputed_by": "claimer"}], ids=["70", "69B", "71"])
def test_out_of_budget_it_proposes_a_number_with_its_line_and_score(facts):
    fields = ending(GUESSES, tricks=9 if "disputed_by" in facts else 11, **facts).to_fields()
    reports = []
    with effort(0.05), watching(reports.append):
        ruling = Case.from_fields(fields | {"contract": "3NT", "tricks_won": 0}).rule()
    least, most = ruling.bounds
    assert (ruling.tricks, ruling.settled) == (None, False)
    assert least <= ruling.proposed <= most and ruling.score and ruling.laws
    assert ruling.summary.text().startswith("Proposed, not proved.")
    assert "looked for trouble" in said(ruling)
    assert len(ruling.line) == 52 or facts
    assert all(report.least <= report.most for report in reports)


def test_the_directors_own_number_is_scored_and_said_to_be_his():
    fields = ending(**SMALL_TRUMP, directors_result=3).to_fields() | {"contract": "4H", "tricks_won": 6}
    ruling = Case.from_fields(fields).rule()
    assert (ruling.tricks, ruling.proposed, ruling.score, ruling.questions) == (3, 4, (420, -50), ())
    assert ruling.summary.text().endswith("This is the director's own result; the program proposed 4.")


@pytest.mark.parametrize(("guidance", "tricks"), [("default", 5), ("ebu", 3)])
def test_in_england_he_runs_his_suit_until_an_opponent_wins_it(guidance, tricks):
    cards = {"deal": "AKQ2..AK. 8765...KQ 9..Q32.32 ..8765.54", "leader": "N", "guidance": guidance}
    ruling = ending(**cards, assumed_to_break=["S"]).rule()
    assert ruling.tricks == tricks


@pytest.mark.parametrize("guidance", ["default", "ebu", "acbl"])
def test_guidance_on_normal_play_does_not_make_a_trick_likely(guidance):
    case = ending(".54.4.4 .J.98.9 AK..AK. 5.98.7.", "S", forgotten=["S5"], guidance=guidance)
    assert (case.rule().tricks, case.rule(**LATE).tricks) == (3, 4)


def test_a_card_that_the_opponent_on_lead_cashes_is_no_guess():
    ruling = ending("942.4..2 .75.Q.Q5 J8.T.A.A AKQ.8..4", leader="W", trick="SA", tricks=2).rule()
    assert (ruling.tricks, ruling.laws) == (0, ["70D1", "70A"])


def test_in_england_too_one_who_draws_trumps_sees_them_break():
    deal = "K85.Q752.KQ4.AJ3 JT964..A9753.T98 AQ3.AK643.JT2.KQ 72.JT98.86.76542"
    case = ending(deal, "H", tricks=12, leader="W", trick="C7", line=["draw trumps", "knock out DA"])
    assert case.rule(guidance="ebu", assumed_to_break=["H"]).proposed == 11
