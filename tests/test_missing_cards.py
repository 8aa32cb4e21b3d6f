"""Small cards, hands given in part, and the play and auction before the claim."""

import pytest

import casebook
from casebook import Case, CaseError
from casebook.cases.files import dumps, loads
from casebook.views import markup
from casebook.views.history import history
from casebook.views.text import ruling_text

WHOLE = "N:AKQJ.AKQ.AKQ.AKQ .JT98.JT987.JT98 T987.765.654.765 65432.432.32.432"


def case(deal, tricks, strain="NT", facts=None, **fields):
    given = {"format": 1, "deal": deal, "strain": strain, "declarer": "S", "facts": facts}
    given |= {"claim": {"by": "S", "tricks": tricks}} | ({} if "play" in fields else {"leader": "S"})
    return Case.from_fields(given | fields)


@pytest.mark.parametrize("x", "xXχΧ×")
def test_small_cards_are_ruled_on_drawn_and_saved_as_written(x):
    small = case("N:xx... Qx... AK... .xx..".replace("x", x), 2, trick=["SA", f"H{x}"])
    ruling = small.rule()
    assert ruling.tricks == 2
    assert "deal: N:xx... Qx... AK... .xx.." in dumps(small)
    assert loads(dumps(small).encode()).to_fields() == small.to_fields()
    for shown in (ruling_text(small, ruling), markup.line(small, ruling.line, "en")):
        assert "♠x" in shown
        assert not any(f"{suit}{rank}" in shown for suit in ("♠", "♥", "♥</span>") for rank in "234")
    assert "Q x" in markup.diagram(small, "en")


def test_a_mark_does_not_pass_to_another_case():
    assert case("N:xx... Qx... AK... .xx..", 2).rule().line
    named = case("N:32... Q4... AK... .32..", 2)
    assert "♠x" not in ruling_text(named, named.rule())


@pytest.mark.parametrize("hand", ["-", "?", "...", "Q..."])
def test_a_hand_that_cannot_matter_is_filled_in_and_said_to_be(hand):
    short = case(f"N:32... {hand} AK... .32..", 2)
    assert short.rule().tricks == 2
    assert "filled in cards that were not given (East)" in short.rule().summary.text()
    assert "( ) filled in" in markup.diagram(short, "en")
    assert "(" in loads(dumps(short).encode()).rule().summary.text("el")


@pytest.mark.parametrize(
    ("deal", "strain", "asks"),
    [
        ("N:.xx.. xx... Ax... ..xx.", "NT", "small spades"),
        ("N:.xx.. xx... A2... ..xx.", "NT", "cannot all be below ♠2"),
        ("N:32... 5... AQ... .32..", "NT", "Does East hold ♠K|How many spades"),
        ("N:32... - AK... 54...", "H", "How many hearts does East"),
    ],
)
def test_the_card_that_matters_is_asked_for(deal, strain, asks):
    opened = case(deal, 2, strain)
    with pytest.raises(CaseError, match=asks) as error:
        opened.rule()
    assert error.value.text("el")


def test_a_show_out_limits_the_fillings():
    assert case("N:32... - AK... 54...", 2, "H", {"known_voids": {"E": ["H"]}}).rule().tricks == 2


def test_a_named_two_does_not_stop_a_ruling():
    assert case("N:x2... xx... AK... .xx..", 2).rule().tricks == 2


def test_too_many_layouts_give_only_a_proposal():
    ruling = case("N:65432... - AKQJT... -", 5).rule()
    assert (ruling.tricks, ruling.proposed) == (None, 5)


def test_a_forgotten_trump_may_be_an_x():
    small = case("N:..xx. x...x A.A.. ..xx.", 2, "S")
    [question] = [each for each in small.rule().questions if each.fact == "forgotten"]
    assert "♠x" in question.text()
    assert small.rule(**question.yes).tricks == question.otherwise == 1


@pytest.mark.parametrize("deal", ["N:3... 54... AK... .32..", "N:32... 654... AK... .32.."])
def test_a_likely_slip_is_refused(deal):
    with pytest.raises(CaseError, match="deal: The hands are unequal"):
        case(deal, 1)


def test_the_ending_follows_from_the_play():
    played = case(WHOLE, 12, "S", play="S2 SA H8 S7 SK", auction="1S p 7S ap")
    assert (played.leader.name, str(played.trick), played.tricks_won) == ("N", "(SK,)", 1)
    assert (played.position.tricks_left, repr(played.contract), played.dealer.name) == (12, "7S", "S")
    assert played.facts.model_dump(mode="json")["known_voids"] == {"E": ["S"]}
    saved = played.with_facts(round_ended=True).to_fields()
    assert (saved["deal"], saved["leader"], saved["facts"]) == (WHOLE, "W", {"round_ended": True})
    assert loads(dumps(played).encode()).position == played.position
    assert all(words in history(played, "en") for words in ("<details", "All pass", "<u>♠2</u>"))
    assert history(casebook.load("example-50"), "en") == ""


def test_the_play_names_cards_of_a_hand_that_was_not_given():
    played = case("N:AKQJ.AKQ.AKQ.AKQ - T987.765.654.765 -", 12, play="S2 SA H8 S7")
    assert [len(hand) for hand in played.history.deal] == [13, 1, 13, 1]
    assert not any(card.suit.name == "S" for card in played.deal[1])


@pytest.mark.parametrize(
    ("field", "fields"),
    [
        ("tricks_won", {"tricks_won": 0}),
        ("trick", {"trick": ["SQ"]}),
        ("facts.known_voids", {"facts": {"known_voids": {"W": ["H"]}}}),
        ("auction", {"auction": "1S p 4S", "dealer": "N"}),
        ("auction", {"auction": "1S p 4S", "contract": "5S"}),
        ("auction", {"auction": "1S p X"}),
        ("auction", {"auction": "1S <b>"}),
        ("play", {"play": "S2 SA S3"}),
        ("play", {"play": "S2 HA"}),
        ("earlier_play", {"earlier_play": "S2 SA H8 S7"}),
    ],
)
def test_what_contradicts_the_play_is_refused_by_name(field, fields):
    with pytest.raises(CaseError) as error:
        case(WHOLE, 12, "S", **{"play": "S2 SA H8 S7 SK"} | fields)
    assert error.value.field == field


def test_the_whole_deal_follows_from_an_ending_and_the_earlier_play():
    ending = "N:KQJ.AKQ.AKQ.AKQ .JT9.JT987.JT98 T98.765.654.765 6543.432.32.432"
    beside = case(ending, 12, "S", leader="N", earlier_play="S2 SA H8 S7")
    assert beside.history == case(WHOLE, 12, "S", play="S2 SA H8 S7").history
    assert beside.to_fields()["deal"] == ending
