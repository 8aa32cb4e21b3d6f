"""The result of the board is stated, and only a player's own words are quoted."""

import re
from dataclasses import replace

import pytest

import casebook
from casebook import Case
from casebook.course import interview
from casebook.language import LANGUAGES, say
from casebook.views import markup, wording
from casebook.views.printed.appeal import sheet
from casebook.views.text import ruling_text

FIELDS = {
    "format": 1,
    "deal": "N:.AK.. .32.. AK... ...32",
    "strain": "S",
    "declarer": "S",
    "leader": "S",
    "contract": "4S",
    "tricks_won": 8,
    "claim": {"by": "S", "tricks": 2},
}
REVOKE = {"revoke_by": "W", "offenders_played_to_next_trick": True, "offenders_won_later_trick": True}


def told(case, lang):
    ruling = case.rule()
    views = [casebook.show(case, lang)._repr_mimebundle_()["text/html"], sheet(case, ruling, lang)]
    return [ruling_text(case, ruling, lang), *(re.sub("<[^>]*>", "", view) for view in views)]


@pytest.mark.parametrize(
    ("fields", "result"),
    [
        ({"vulnerable": False}, "4♠= by South (10 tricks), not vulnerable, +420 for North-South."),
        ({}, "4♠= by South (10 tricks), +420 for North-South if not vulnerable, +620 if vulnerable."),
        ({"contract": "2S"}, "2♠+2 by South (10 tricks), +170 for North-South, vulnerable or not."),
        (
            {"facts": REVOKE},
            "4♠+1 by South (11 tricks), +450 for North-South if not vulnerable, +650 if vulnerable "
            "(as claimed: 4♠=, +420 or +620).",
        ),
        (
            {"contract": "5SX", "vulnerable": False, "claim": {"by": "W", "tricks": 0}},
            "5♠×−1 by South (10 tricks), not vulnerable, −100 for North-South.",
        ),
        (
            {"vulnerable": True, "facts": REVOKE},
            "4♠+1 by South (11 tricks), vulnerable, +650 for North-South (as claimed: 4♠=, +620).",
        ),
    ],
)
def test_every_view_states_the_final_result_once(fields, result):
    case = Case.from_fields(FIELDS | fields)
    assert [view.count(f"Final result: {result}") for view in told(case, "en")] == [1, 1, 1]
    assert result in markup.gist(case.rule(), "en")


@pytest.mark.parametrize(
    ("vulnerable", "scores"),
    [(None, ((420, 420), (620, 620))), (False, ((420, 420), None)), (True, ((620, 620), None))],
)
def test_the_vulnerability_is_saved_and_scored_as_it_was_given(vulnerable, scores):
    case = Case.from_fields(FIELDS | {"vulnerable": vulnerable})
    assert case.to_fields().get("vulnerable") is vulnerable
    assert (case.rule().score, case.rule().score_if_vulnerable) == scores


def test_the_write_up_has_nothing_that_nobody_entered():
    fields = FIELDS | {"deal": "N:.AK.. .32.. ..AK. x...2", "auction": "4S AP"}
    facts = REVOKE | {"revoke_by": None, "forgotten": ["S2"]}
    *_, page = told(Case.from_fields(fields | {"facts": facts}), "en")
    assert "Dealer: Declarer vulnerable: Contract: 4♠" in page
    assert "had forgotten: ♠x" in page and "♠2" not in page
    assert "revok" not in page


def test_a_result_is_final_only_if_it_is_known_and_proved():
    ruling = Case.from_fields(FIELDS).rule()
    assert wording.final_result(replace(ruling, tricks=None), "en").startswith("Proposed result: 4♠=")
    assert Case.from_fields(FIELDS | {"tricks_won": None}).rule().result is None


def test_a_transfer_is_worded_once_before_the_reasons():
    case = Case.from_fields(FIELDS | {"facts": REVOKE})
    assert markup.qualified_verdict(case, case.rule(), "en").count("1 trick to North-South") == 1


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("words", ["", "Trumps from the top, obviously"])
def test_a_reading_never_stands_in_quotation_marks(lang, words):
    case = Case.from_fields(FIELDS).with_facts(words=words, line=["cash spades"])
    reading = interview.replies(case, "said")[-1]
    assert reading[0] is None
    for view in told(case, lang):
        quoted = set(re.findall("[“«][^”»]*[”»]", view)) - {"«Επόμενο»"}
        assert quoted == ({say("quoted", lang, words=words)} if words else set())
