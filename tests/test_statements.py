"""Statements: how they are read, and how far they bind."""

import pytest
from endings import ending

from casebook import CaseError, read_words

ONSIDE = {"deal": "AQ.2.. 76..9. 54.A.. K3..8."}
BARE_KING = {"deal": "AQ.2.. K..98. 54.A.. 763..."}
OVERRUFF = {"deal": "...543 T.T9.. ..AK5. .87.7.", "strain": "D", "leader": "N", "forgotten": ["D7"]}
SMALL_TRUMP = {"deal": "...5432 9..987. .QJ.AQ. .5..876", "strain": "H", "forgotten": ["H5"]}
CROSSRUFF = {"deal": "AK.32.. 5.QJ.Q. QJ..32. 4..AKJ.", "strain": "S"}
PARKING = {"deal": "2.AK.. 6.76.. A.2.2. 7.5.A.", "leader": "S"}


@pytest.mark.parametrize(
    ("english", "greek"),
    [
        ("draw trumps", "Μαζεύω τα ατού"),
        ("I'll cash the hearts", "εισπράττω τις κούπες"),
        ("finesse the ♠ Q", "εμπάς SQ"),
        ("take the spade finesse", "κάνω εμπάς στις πίκες"),
        ("ruff high", "κόβω ψηλά"),
        ("ruff a club low", "κόβω ένα σπαθί με μικρό"),
        ("ruff a heart with SA", "κόβω μια κούπα με τον SA"),
        ("cross-ruff", "σταυρωτά κοψίματα"),
        ("discard C2 on HA", "ξεσκαρτάρω το C2 στον HA"),
        ("throw a club on the hearts", "πετάω ένα σπαθί στις κούπες"),
        ("give up a trick", "δίνω μία λεβέ"),
        ("concede a diamond trick", "δίνω ένα καρό"),
        ("dummy's good", "ο μορ είναι καλός"),
        ("my hand is high", "το χέρι μου είναι καλό"),
        ("winners: SA and HK", "σίγουρες λεβέ SA και HK"),
        ("cash A♠", "παίζω ♠A"),
        ("discard ♣2 on ♥A", "πετάω C2 στον HA"),
        ("throw-in", "εντπλέι"),
        ("give up a trump", "σας δίνω ένα ατού"),
        ("drawing the outstanding trump", "τραβάω το τελευταίο ατού"),
        ("the ace of spades", "παίζω τον άσσο πίκα"),
        ("finesse the queen of spades", "εμπάς στην ντάμα πίκα"),
        ("ruff with the ace", "κόβω με το SA"),
        ("cash SA and SK, then a heart to the ace", "♠AK ♥A"),
        ("draw trumps, then cash hearts", "μαζεύω τα ατού και εισπράττω τις κούπες"),
        ("ruff a heart in hand", "κόβω μια κούπα στον μορ"),
        ("ruff two hearts", "κόβω μια κούπα και κόβω μια κούπα"),
        ("ruff my diamonds in dummy", "κόβω τα καρό"),
        ("draw two rounds of trumps", "παίζω ατού, μετά παίζω ατού"),
        ("the rest are mine", "όλα δικά μου"),
        ("high crossruff", "σταυρωτά κοψίματα ψηλά"),
        ("cross to dummy's ♥K", "KH"),
        ("knock out the ♦A", "δίνω τον άσσο καρό"),
        ("sa, sk, ♥10", "♠Α ♠Κ ♥Τ"),
    ],
)
def test_both_languages_give_the_same_steps(english, greek):
    assert read_words(english, "S") == read_words(greek, "S")
    assert not read_words(english, "S").unread


@pytest.mark.parametrize("words", ["", "ruff something", "draw trumps and hope", "SA maybe"])
def test_a_step_is_refused_by_name(words):
    with pytest.raises(CaseError, match=f'"{words}" is not understood'):
        ending(**ONSIDE, line=["SA", words])


@pytest.mark.parametrize(
    ("position", "line", "tricks"),
    [
        (ONSIDE, ["finesse SQ"], 3),
        (ONSIDE, ["finesse against SK"], 3),
        (ONSIDE, ["spade finesse"], 3),
        (ONSIDE, ["S4", "SQ"], 3),
        (ONSIDE, ["SQ"], 3),
        (ONSIDE | {"leader": "N"}, ["finesse SQ"], 3),
        (ONSIDE, ["SA"], 2),
        (ONSIDE, ["cash spades"], 2),
        (ONSIDE, ["winners SQ SA HA"], 2),
        (BARE_KING, ["HA", "cash spades"], 3),
        (BARE_KING, ["HA", "SA", "SQ"], 3),
        (BARE_KING, ["finesse SQ"], 0),
        ({"deal": "A32... 76.9.. QJT... K54..."}, ["finesse SQ", "finesse SJ"], 3),
        (dict(deal="AJ2... 76..9. K43... Q85..."), ["SK", "finesse SJ"], 3),
        (dict(deal="AJ2... Q6..9. K43... 875...", round_ended=True), ["SK", "finesse SJ"], 1),
        (dict(deal="A3.2.. 76..9. QJ.A.. K9..8."), ["run SQ"], 3),
        (dict(deal="A32... 76..9. QJT... K98..."), ["finesse SK"], 3),
        (dict(deal="AQJ.2.. 76..97. 543.A.. K98..8."), ["spade finesse"], 4),
        (dict(deal="2..32. .87.A. A.A2.. .96.8.", strain="S"), ["HA", "ruff a heart"], 3),
        (dict(deal="32...32 .87..A9 AK.32.. 4.96..K", strain="S"), ["ruff two hearts"], 4),
        (dict(deal="32...32 .87..A9 AK.32.. 4.96..K", strain="S"), ["ruff hearts"], 4),
        (dict(deal=".32.32. .8.AK9. .A..AK2 ..8.Q96", tricks=3), ["give you a club"], 3),
        (dict(deal="32.3.. ..987. AQ.2.. KJ.A..", tricks=2), ["play a heart"], 2),
        (dict(deal="AJ3... 765... KT2... Q98..."), ["finesse SJ"], 3),
        (dict(deal="AJ3... 765... KT2... Q98..."), ["run ST"], 3),
        (dict(deal="AJ3... 765... KT2... Q98..."), ["finesse ST"], 2),
        (dict(deal="..Q5.J4 JT92... Q7..J3. .8..T92"), ["DJ DQ CJ SQ"], 3),
        (OVERRUFF, ["ruff high"], 3),
        (OVERRUFF, ["ruff a club with DA"], 3),
        (OVERRUFF, ["ruff low"], 2),
        (SMALL_TRUMP, ["draw trumps"], 4),
        (SMALL_TRUMP, ["DA", "draw trumps"], 3),
        (SMALL_TRUMP | {"forgotten": []}, ["DA"], 3),
        (CROSSRUFF, ["crossruff"], 4),
        (CROSSRUFF, ["draw trumps"], 3),
        (PARKING, ["SA", "discard D2 on HK"], 3),
        (PARKING | {"tricks": 2}, ["give up a diamond"], 2),
        ({"deal": "T.AK.. J..98. .32.2. .98..2", "leader": "N"}, ["dummy is good"], 0),
    ],
)
def test_the_statement_binds(position, line, tricks):
    assert ending(**position, line=line).rule().tricks == tricks


@pytest.mark.parametrize(
    ("position", "line", "tricks", "lapse"),
    [
        ({"deal": "A.2.. 3.3.. K.A.. 2.4..", "strain": "S"}, ["discard H2 on SK"], 2, "illegal"),
        ({"deal": "A.32.. 3.76.. K.A4.. 2.98..", "strain": "S", "tricks": 2}, ["ruff a heart"], 2, "illegal"),
        (ONSIDE | {"leader": "N", "lead_thought_in_other_hand": True}, ["finesse SQ"], 2, "wrong_hand"),
        ({"deal": "AQT2... .9876.. K543... J987..."}, ["SK", "SA", "SQ", "ST"], 4, None),
        ({"deal": "AJ2... .987.. K43... Q98..."}, ["SK", "SA", "SJ"], 3, "bad_break"),
        (SMALL_TRUMP, ["DA", "DQ", "HQ"], 3, "surprise"),
    ],
)
def test_the_ruling_says_where_the_statement_stopped(position, line, tricks, lapse):
    ruling = ending(**position, line=line).rule()
    said = [step.reason.key for step in ruling.steps if step.reason.key.startswith("step.lapse")]
    assert ruling.tricks == tricks
    assert lapse is None or said == [f"step.lapse.{lapse}"]
