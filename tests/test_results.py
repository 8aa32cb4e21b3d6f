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
        ({}, "4♠= by South (10 tricks), not vulnerable, +420 for North-South."),
        (
            {"contract": "5SX", "claim": {"by": "W", "tricks": 0}},
            "5♠×−1 by South (10 tricks), not vulnerable, −100 for North-South.",
        ),
        (
            {"vulnerable": True, "facts": REVOKE},
            "4♠+1 by South (11 tricks), vulnerable, +650 for North-South (at the table: 4♠=, +620).",
        ),
    ],
)
def test_every_view_states_the_final_result_once(fields, result):
    case = Case.from_fields(FIELDS | fields)
    assert [view.count(f"Final result: {result}") for view in told(case, "en")] == [1, 1, 1]
    assert result in markup.gist(case.rule(), "en")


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
