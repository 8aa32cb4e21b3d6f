"""The point of a ruling: one position for each kind. The answers are model-labelled."""

import json

import pytest
from endings import ending
from typer.testing import CliRunner

import casebook
from casebook.cli import app
from casebook.play import effort
from casebook.views import markup
from casebook.views.text import ruling_text

FORGOTTEN = ending("432... .6..98 AK.Q.. 98..9.", "H", forgotten=["H6"])


@pytest.mark.parametrize(
    ("case", "kind", "words"),
    [
        (ending("32.3.. 54.4.. AK.A.. 76.5.."), "sound", "3 tricks: ♠A ♠K and ♥A"),
        (FORGOTTEN, "trump", "East still has the ♥6, and ruffs if South plays the ♠"),
        (ending("..432. 98..9. .AK2.. .Q3..9", "H", leader="E", trick="S9"), "overruff", "♥Q"),
        (ending("AKQ2... JT98... 543.2.. 7.A3..2"), "break", "The remaining spades break 4–1"),
        (ending("AJ2... 654... KT3... Q87..."), "guess", "♠Q"),
        (ending("KQJ... ..987. A.32.. .AK..9"), "blockage", "after the ♠A there is no entry to dummy's ♠K"),
        (casebook.load("example-50"), "discard", "South has to discard"),
        (ending("32.3.. 54.4.. AK.K.. 76.A.."), "count", "West's ♥A"),
        (ending("32.3.. 54.4.. AK.9.. .T.98.", thought_good=["H9"]), "order", "West still has the ♥10"),
        (
            ending("...432 ...987 AQ.2.. K3.A..", tricks=2, known_voids={"E": ["S", "H"]}),
            "technique",
            "endplay",
        ),
        (casebook.load("over-dummys-king"), "partner", "needs West to lead hearts"),
    ],
)
def test_the_kind_and_its_cards(case, kind, words):
    point = case.rule().point
    assert (point.kind, words in point.text()) == (kind, True), point.text()
    assert all(card.worded() in point.text("el") for card in point.cards)


@pytest.mark.parametrize(
    ("case", "words"),
    [
        (
            ending("..632.2 K.K.QJ. J..A.KJ A..K7.4", "C", line=["draw trumps", "ruff a spade"]),
            "none left in North's hand to ruff the ♠J",
        ),
        (ending("874..854. QT6.K..32 AKJ..AKJ. 53..9.AK7", leader="N"), "a finesse against East's ♠Q"),
        (ending("AKQ2... JT98... 543.2.. 7.A3..2"), "takes the fourth round"),
        (ending("64...7654 AKQ..A7.T .QT5..AKQ 87.2.K.98", "H", forgotten=["H2"]), "ruffs the third round"),
        (
            ending(".T.Q8.KQ 5.86.52. JT.J.KJ. .742.4.4", "S", leader="W", forgotten=["S5"]),
            "can throw diamonds",
        ),
        (
            ending("4..3.5432 7..76.Q98 Q.Q86..AK .2.Q4.JT7", "H", leader="E", forgotten=["H2"]),
            "♥2, which the claim did not allow for, and ruffs if East leads spades",
        ),
        (ending(".A6.K.JT 8..74.95 K93...K8 Q6.83..6", "C", forgotten=["C5"]), "before cashing the ♠K"),
        (ending("K.J3..652 T6.Q9.A.8 4.AK.4.AK Q9..J.QJ9", "H", line=["draw trumps"]), "to ruff the ♦4"),
        (
            ending("8654.32..A2 T932.54..Q7 AKQJ7...K43 .A98.AK.JT9", "S", line=["draw trumps"]),
            "break 4–0, so drawing them takes every trump in North's hand",
        ),
        (
            ending("432..A2.2 J875..43. AKQT9..5. 6..76.AKQ", "S", line=["draw trumps"]),
            "West shows out of spades in time to mark the finesse against the ♠J",
        ),
        (ending("32.3.2. 54.A.3. A.K2.K. K..A.98", tricks=2), "East-West make the ♠5, ♥A and ♦A"),
        (
            ending("..AK9.9 ...AKQT A.AKQ.. ..6.764", by="E", leader="W"),
            "The claim needs West to lead clubs",
        ),
        (
            ending("6.T2..9 .5..KQJ A5.9..3 3.84..4", leader="N", trick="H2 H5 H9"),
            "only at the cost of another",
        ),
        (
            ending("...8732 .5.A97. .3..AKQ KJ7...J", "H", forgotten=["H5"], guidance="ebu"),
            "gets in with it at once if South leads the ♥3",
        ),
        (
            ending("4.T6..AKJ AKQJ6...5 .J.AK6.73 .AQ.2.QT8", "D", line=["draw trumps"]),
            "needs a finesse against West's ♣Q",
        ),
        (
            ending("8.KJ..A6 Q93.3..2 6..KJ9.7 K.5.62.4", "C", leader="N", trick="S8 S9 S6", tricks=4),
            "right to ruff with the ♣A, and then East ruffs a diamond with the ♣2",
        ),
        (
            ending("76.QJT..AQ J4.532.T2. 8.K7.J9.T6 T2..KQ64.2", "H", leader="W", tricks=5),
            "shorten South's trumps by leading diamonds",
        ),
        (
            ending(".AKT.6.Q J8.2.7.8 KT2.4.4. A9.97.2.", "D", leader="N", trick="HA H2", tricks=3),
            "for example, ♥A, a ruff in spades and a ruff in hearts",
        ),
        (
            ending("Q3.T9.. 2.3.J.8 J5...T3 .A.A.Q9", "S", leader="N", line=["crossruff"]),
            "♠2, which is too low to overruff",
        ),
        (
            ending("AQ..JT. ..7532. K3...AK ..AKQ.J", by="W", leader="E", tricks=3),
            "East has only diamonds to lead",
        ),
        (ending("AKQ... 98.9.. 432... 76.A..", leader="W"), "West is on lead, and can cash the ♥A"),
        (
            ending(
                "532.8742.. Q87.9.7.K7 AK.AKQ.42. 6.T..AT932",
                "D",
                leader="N",
                forgotten=["D7"],
                round_ended=True,
                cards_shown=False,
            ),
            "♦7, which is the highest trump",
        ),
        (ending("AJ8.2.. 95.9..9 KQ.A..A T2.6.2.", "S"), "South can draw the 4 trumps that are out"),
        (ending("..64.32 ..9.J75 .5.QT.A .93..KQ", forgotten=["H9"]), "has already cashed the ♣A"),
        (ending(".J4.J. A8..Q. .5.A.8 .73..T", leader="E", trick="DQ"), "West is squeezed"),
        (
            ending("K.7..AK A..8.65 .AK..42 .3..JT9", "H", forgotten=["H3"]),
            "side winners. Trumps are taken as played from the top, so it falls under the ♥A",
        ),
        (
            ending("K..K.Q2 8..83.A 2..96.T Q3..T.K", "C", leader="W", trick="S3 SK S8", tricks=3),
            "goes to the ♣A, and no other trump scores",
        ),
        (
            ending("..AQ6.97 .75..AKQ 3.AJ.9.8 .2.2.543", by="E", leader="W", tricks=3),
            "needs West to lead clubs,",
        ),
        (
            ending(
                ".Q93.2.J .T87.98. .6.Q6.T5 ..7.KQ32",
                leader="E",
                tricks=3,
                known_voids={"E": ["S", "C"], "W": ["S"]},
            ),
            "better to play the ♥3 than to play the ♥Q",
        ),
        (
            ending(".J7.95. .Q.KT.8 KQ98... 6.T.J.Q", "S", leader="N", forgotten=["S6"]),
            "South has nothing left but higher trumps",
        ),
        (casebook.load("nine-on-the-right"), "If East ruffs with the ♦9, South overruffs"),
        (ending("..96.84 ..KT.Q9 AK.KQ.. 97.J8..", leader="N"), "The lead is in dummy"),
        (
            ending("..K8.75 .9.7.8 AKQ...A J84..9.", "S", leader="E", trick="HT"),
            "after ruffing this trick South has too few",
        ),
        (casebook.load("crossruff-and-an-ace"), "West can throw the ♣9 and later ruff the ♣A"),
        (ending("...AQ5 J.9..9 8...74 .Q..KJ", "S"), "East's ♠J is the highest trump"),
        (
            ending("75..A.K .J9.8.7 AQJ..5. K4..9.8", "S", by="W", tricks=1),
            "♠K 4 in trumps is guarded too well",
        ),
        (ending("75.6..4 98.7..8 AQ.4..A KJ.A..9", tricks=3), "on plain play the ♠Q loses to West's ♠K."),
        (
            ending("8.95.7. .J8.T.9 AQ..K.A 5.Q..J8", "S", round_ended=True, knew_of_trumps=True),
            "the ♠5 in trumps, which South can draw",
        ),
        (
            ending(".4.76.8 .Q.J.9 AJ7..A. T8..9.J", "S", leader="E", trick="HK"),
            "West would overruff a low ruff",
        ),
        (ending("4.6.7. K5.9.. AQ..A. .QJ.9.", "S", leader="N", by="E", tricks=1), "♠K can be finessed"),
        (casebook.load("which-way"), "can be finessed either way"),
    ],
)
def test_it_is_put_as_a_player_would_put_it(case, words):
    assert words in case.rule().point.text()


@pytest.mark.parametrize(
    ("case", "kind", "words"),
    [
        (
            ending("AJ.K.3. 87.6.7. 5.4..98 KQ4.A..", "C"),
            "technique",
            "on the ♣8, West would have to unguard spades or hearts",
        ),
        (
            ending("54.7.3. 97.T.4. AQ.A.6. K8.9.K.", leader="N", tricks=3),
            "technique",
            "thrown in with the ♦K, West would have to lead spades",
        ),
        (
            ending("6.54.4.3 .QJ.T9.9 A..AK.KQ QJ..8.A5", tricks=4, line=["SA"]),
            "order",
            "cashes the ♠A before giving up the lead to the ♣A",
        ),
        (
            ending("A8.652.KQ7. QJT93..T85. K.AKQJ4.J4. 7.T9873.96.", "H", line=["draw trumps"]),
            "break",
            "break 5–0, so West's ♥10 9 8 7 3 makes a trick",
        ),
        (
            ending("86.75.A5. 943.62.K. AKQ.AK8.. 5.QJT9.J.", "S", line=["HA", "HK", "ruff a heart"]),
            "overruff",
            "East is out of hearts by the third round",
        ),
        (
            ending("75..KQJ. Q.KQ.T9. A.86..J9 J.AJ.8.4", "C", leader="N", forgotten=["C4"]),
            "trump",
            "ruffs the second round of diamonds",
        ),
        (ending("K83..8. J97...3 ..T9.K7 A..5.T8", "H"), "count", "the ♣7 loses to West's ♣10"),
        (
            ending("T8..53. .J.A8.T 6.9.KJ. .Q.Q7.9", "S", leader="N", tricks=3),
            "guess",
            "a finesse of the ♦J is normal, and loses to West",
        ),
        (
            ending("A..K963. 76532... ..AQT52. ..J874.8", "D"),
            "technique",
            "The remaining diamonds break 4–0",
        ),
        (
            ending(".65.K7. ..T96.T .K87.A. .QJT.8.", "H", by="W", tricks=2),
            "sound",
            "No play can stop West's ♥Q J 10 in trumps from making 2 tricks",
        ),
        (ending("KQ..85.7 T8..A.T9 4.J97.6. J9..KQ.J", "H"), "sound", "The losing ♦6 goes on the ♠Q"),
    ],
)
def test_it_names_the_cause_that_a_director_would(case, kind, words):
    point = case.rule().point
    assert (point.kind, words in point.text()) == (kind, True), point.text()


def test_a_finesse_that_cannot_win_is_not_cited_under_70e1():
    assert "70E1" not in ending("54.7.3. 97.T.4. AQ.A.6. K8.9.K.", leader="N", tricks=3).rule().laws


def test_an_agreement_that_only_a_slip_would_upset_is_sound():
    case = ending("6..AQJ.8 Q9..T96. .T9.753. J..K8.QJ", "H", round_ended=True)
    point = case.rule().point
    assert (point.kind, "would likely have made 5 tricks" in point.text()) == ("sound", True)


def test_he_is_not_shown_throwing_the_card_that_he_could_finesse_with():
    case = ending("843.AT..52 Q9.54.4.AK A.2.KQT7.4 KJ.Q3..QT6", "D", line=["draw trumps"])
    assert [str(play.card) for play in case.rule().line[:4]].count("HT") == 0


def test_the_master_trump_is_no_overruff():
    assert ending(".65..32 9.A.87. AK...54 8...AK6", "H", leader="W", tricks=2).rule().point.kind == "count"


def test_a_ruff_of_a_side_card_is_no_promotion():
    case = ending("3.85..Q7 87.7.Q.6 A.AK.K5. Q6..A.A4", "H", line=["crossruff"], knew_of_trumps=True)
    assert "promotes" not in case.rule().point.text()


def test_a_defender_with_no_trump_has_conceded_declarers():
    point = ending("..432. 65.4.. .7..98 K.K.5.", "C", by="W", tricks=1).rule().point
    assert point.text().endswith("then South makes the ♥7.")


def test_two_things_that_go_wrong_are_both_named():
    both = ending("AJ2..2.2 654.6..9 KT3.A.A. Q87..98.", "H", forgotten=["H6"]).rule().point.text()
    assert "♥6" in both and "♠Q" in both


def test_after_agreement_it_names_the_play_that_they_would_have_to_find():
    case = casebook.load("example-49")
    assert "East to ruff with the ♠7: a natural play" in case.rule().point.text()
    assert "They saw the cards and missed it" in case.rule(cards_shown=True).point.text()


def test_there_is_none_when_play_goes_on():
    assert casebook.load("example-48").rule().point is None


def test_it_leads_the_text_the_page_the_json_and_what_is_said_to_the_table():
    ruling = FORGOTTEN.rule()
    words = ruling.point.text()
    assert ruling.announcement.text().startswith(words)
    assert ruling_text(FORGOTTEN, ruling).split("\n\n")[1].startswith(words)
    assert '<b class="cb-key">6</b>' in markup.diagram(FORGOTTEN, "en", point=ruling.point)
    found = json.loads(CliRunner().invoke(app, ["rule", "example-49", "--json"]).stdout)["point"]
    assert (found["kind"], "S8" in found["cards"], "promotes" in found["text"]) == ("overruff", True, True)


def test_a_proposal_is_not_said_to_be_certain():
    case = ending("AJ3.K52.Q974.KT6 Q96.QT7.K82.J954 KT5.AJ3.AJ3.AQ32 8742.9864.T65.87", tricks=11)
    with effort(0.02):
        assert case.rule().announcement.text().startswith("I cannot check every line")


def test_a_losing_line_stops_where_one_side_has_the_rest():
    text = ruling_text(FORGOTTEN, FORGOTTEN.rule())
    assert "▶ 1. " in text and "  2. " not in text and "And the rest go to North-South." in text


def test_a_missing_entry_is_not_called_illegal():
    ruling = ending("KQJ... ..987. A.32.. .AK..9", line=["cash spades"]).rule()
    said = " ".join(step.reason.text() for step in ruling.steps)
    assert "no entry" in said and "legally" not in said


def test_the_table_hears_of_a_revoke_then_the_point_then_why_so_many_tricks_move():
    revoke = {"revoke_by": "W", "offenders_played_to_next_trick": True, "revoke_trick_won_by": "offender"}
    ruling = FORGOTTEN.rule(**revoke)
    said = ruling.announcement.text()
    parts = ["West has revoked", ruling.point.text(), "So the claim", "West won the revoke trick", "appeal"]
    assert sorted(parts, key=said.index) == parts


def test_a_play_that_the_director_finds_unlikely_is_named():
    words = casebook.load("example-49").rule(likely=False).point.text()
    assert "♠7" in words and "found not to be likely" in words


def test_the_defenders_keep_the_suit_whose_break_is_the_point():
    case = ending(".AK2..AKQ54 AKT.J8.QJT. 53.3.76432. 986.74.AK9.", "C", leader="N", assumed_to_break=["H"])
    ruling = case.rule()
    hearts = [play.trick for play in ruling.line if play.card.suit.name == "H"]
    assert "hearts break 2–2" in ruling.point.text()
    assert len(set(hearts)) == 3


def test_a_winner_cashed_during_a_crossruff_is_not_said_to_follow_the_statement():
    case = ending("A.JT.J4. T9..K.A7 6.Q8..54 K7.6.Q.Q", "H", leader="N", line=["crossruff"])
    ace = next(play for play in case.rule(knew_of_trumps=True).line if play.card.worded() == "♠A")
    assert ace.reason is None


def test_the_table_hears_why_it_may_not_play_on():
    ruling = FORGOTTEN.rule(play_on_asked_by="opponents", all_four_agree=True, director_called=True)
    assert ruling.announcement.text().startswith("Once I have been called")


def test_a_good_claim_is_not_shown_throwing_a_queen_for_nothing():
    ruling = ending("KQ75.J.K5.A6 T.K9653.8.42 AJ.A8.AQT9.Q 9632.T7.72.5").rule()
    assert "4 spades" in ruling.point.text()


@pytest.mark.parametrize("forgotten", [[], ["H6"]])
def test_the_ebu_guidance_always_says_that_a_suit_is_cashed_from_the_top(forgotten):
    ruling = casebook.load("six-of-trumps").rule(guidance="ebu", forgotten=forgotten)
    (words,) = [step.reason.text() for step in ruling.steps if step.law == "70E2"]
    assert "cashed from the top" in words
    assert ("8.70.6" in words) is bool(forgotten)


def test_a_hope_for_an_even_break_does_not_save_him_a_guess_at_the_discard():
    ruling = ending("75..8.6 J.T.9.8 .9.AK.A Q9..7.J", thought_good=["H9"]).rule()
    assert (ruling.tricks, "guess wrong and throw the ♣A" in ruling.point.text()) == (0, True)


def test_a_forgotten_trump_that_is_overruffed_may_still_cost_the_trick():
    ruling = ending("..AKQ4. 5.KQ.8. 87.96.. .A.JT9.", "S", leader="N", forgotten=["S5"]).rule()
    assert (ruling.point.kind, "70C1" in ruling.laws) == ("trump", True)
    assert "South can overruff" in ruling.point.text()


def test_one_who_miscounts_the_trumps_is_not_said_to_have_overlooked_them_all():
    ruling = ending("85.4.86.7 KQ..QJ.KJ A.QJ7.AK. 7.T98.5.9", "H", trumps_thought_out=2).rule()
    assert [step.reason.key for step in ruling.steps if step.law == "70C1"] == ["step.70C1.miscount"]


def test_nobody_is_asked_about_a_false_belief_that_would_gain_a_trick():
    ruling = ending("85..643. .QJ.KQ.8 AKQ.7.A. 76.K.J9.", "S", line=["draw trumps"]).rule()
    assert (ruling.tricks, ruling.questions) == (4, ())
