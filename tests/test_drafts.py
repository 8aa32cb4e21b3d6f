"""The workbench's claims are kept, found again and never mixed. The page is played by a dictionary."""

import json
import re
from base64 import b64decode

import pytest
from links import LINK
from test_workbench import ruled, upload

import casebook
from casebook.bridge.cards import Seat
from casebook.language import say


class Tab:
    """As `claims.js`."""

    def __init__(self, stored):
        self.stored, self.place = stored, {"open": "", "own": []}

    def load(self, lang="en"):
        bench = casebook.workbench(lang)
        bench.drafts.box.send = self.hear
        bench.drafts.hear({"keeping": True, "claims": dict(self.stored), "minutes_from_utc": 0, **self.place})
        return bench

    def hear(self, message):
        self.place = {name: message[name] for name in self.place}
        if message["text"]:
            self.stored[message["open"]] = message["text"]


def worked_on(bench):
    bench.source.paste.value = LINK
    bench.cards.vulnerable.value, bench.title.value = True, "Table 4"
    bench.statement.words.value = "You get a trick"
    bench.claimed.by.value, bench.claimed.tricks.value = 3, 2
    bench.findings.inputs["forgotten"].boxes["SA"].value = True
    bench.findings.inputs["round_ended"].input.value = True
    return bench


def test_a_claim_comes_back_whole_in_either_language():
    tab = Tab({})
    first = worked_on(tab.load())
    first.rule()
    again = tab.load("el")
    ruled(again)
    assert again.view.case.to_fields() == first.view.case.to_fields() | {"title": {"el": "Table 4"}}
    assert (again.source.moment.value, len(tab.stored)) == (36, 1)


def test_ticks_and_the_number_outlast_hands_that_make_no_position():
    tab = Tab({})
    hand = worked_on(tab.load()).cards.hands[Seat.S][0]
    before, hand.value = hand.value, "half"
    tab.load().notes.value = "Still broken"
    bench = tab.load()
    assert bench.cards.hands[Seat.S][0].value == "half"
    bench.cards.hands[Seat.S][0].value = before
    assert (bench.claimed.entered, bench.findings.inputs["forgotten"].value) == ((3, 2), ["SA"])


def test_a_new_claim_is_as_a_new_workbench_and_the_last_is_offered():
    tab = Tab({})
    bench = worked_on(tab.load())
    ruled(bench)
    bench.view.switch("directors_result", 1)
    bench.drafts.new.click()
    assert (bench.view, bench.said.value) == (None, casebook.workbench().said.value)
    assert bench._draft() == tab.load()._draft() == casebook.workbench()._draft()
    assert bench.drafts.earlier.options[1][0].startswith("Table 4 · “You get a trick”")
    bench.drafts.earlier.index = 1
    assert ruled(bench).tricks == 1


def test_two_tabs_keep_their_own_claims():
    stored = {}
    one, two = Tab(stored), Tab(stored)
    worked_on(one.load())
    two.load().title.value = "Table 5"
    assert (one.load().title.value, two.load().title.value) == ("Table 4", "Table 5")


def test_boards_that_are_only_looked_at_take_one_place():
    tab = Tab({})
    bench = worked_on(tab.load())
    for number in range(3):
        bench.source.paste.value = LINK.replace("Board%207", f"Board%20{number + 1}")
    assert len(tab.stored) == 2
    assert (bench.cards.vulnerable.value, bench.findings.inputs["forgotten"].value) == (False, [])


def test_with_no_page_it_warns_and_the_unfinished_form_can_be_saved_and_opened():
    bench = casebook.workbench()
    bench.cards.hands[Seat.N][0].value = "A K"
    assert say("bench.not_kept", "en") in bench.drafts.saving.value
    again = casebook.workbench()
    upload(again, "mine.json", b64decode(re.search('base64,([^"]*)', bench.drafts.saving.value)[1]))
    assert again._draft() == bench._draft()


@pytest.mark.parametrize("fields", [{"casebook_draft": 2}, {"facts": {"forgotten": ["Z9"]}}, {"at": 1e30}])
def test_a_damaged_draft_is_refused_as_a_file_and_passed_over_in_the_store(fields):
    text = json.dumps({"casebook_draft": 1} | fields)
    bench = Tab({"0" * 16: text}).load()
    assert len(bench.drafts.earlier.options) == 1
    upload(bench, "mine.json", text.encode())
    assert "damaged" in bench.source.said.value
