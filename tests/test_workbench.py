"""The workbench, driven through its widgets."""

import re
from datetime import UTC, datetime

import pytest
from clicks import downloads, press
from links import LIN, LINK

import casebook
from casebook.bridge.cards import Seat
from casebook.cases.files import LIBRARY, loads, shipped
from casebook.cases.words.reader import read
from casebook.language import LANGUAGES, say
from casebook.laws.facts import Facts
from casebook.views.switches import OVERRULES
from casebook.views.workbench.statement import STEPS, steps_of


def pasted(text=LINK, lang="en"):
    bench = casebook.workbench(lang)
    bench.source.paste.value = text
    return bench


def upload(bench, name, content):
    file = {"name": name, "type": "", "size": len(content), "content": memoryview(content)}
    bench.source.upload.value = [file | {"last_modified": datetime.now(UTC)}]


def ruled(bench):
    bench.go.click()
    assert bench.view, bench.said.value
    assert bench.view.finished.wait(60)
    return bench.view.ruling


def test_every_fact_is_in_the_form():
    assert {*casebook.workbench().findings.inputs, *OVERRULES} == set(Facts.model_fields)


def test_a_link_gives_the_position_the_show_outs_and_the_score():
    bench = pasted()
    ruling = ruled(bench)
    assert (ruling.tricks, ruling.score) == (3, (520, 490))
    assert "WS" in bench.findings.inputs["known_voids"].value


@pytest.mark.usefixtures("no_head_start")
@pytest.mark.parametrize("name", shipped())
def test_a_case_comes_through_the_form_unchanged(name):
    bench, case = casebook.workbench(), casebook.load(name)
    upload(bench, f"{name}.yaml", (LIBRARY / f"{name}.yaml").read_bytes())
    assert ruled(bench) == case.rule()
    assert loads(downloads(bench)["yaml"]).rule() == case.rule()


def test_hands_can_be_typed_and_a_slip_is_named_in_greek():
    bench = casebook.workbench("el")
    hands = {"N": ["kqj6", "", "-", ""], "E": ["Α 3", "8", "", "2"], "S": "7AAA", "W": ["52", "3", "A", ""]}
    for seat, suits in hands.items():
        for entry, ranks in zip(bench.cards.hands[Seat[seat]], suits, strict=True):
            entry.value = ranks
    assert re.search(r"cb-fault.*[α-ω].*♦", bench.preview.value)
    bench.cards.hands[Seat.W][2].value = "7"
    bench.cards.leader.value, bench.cards.trick.value = "N", "♠K"
    assert bench.tricks.value == 4
    bench.tricks.value = 3
    assert ruled(bench).tricks == 1


def test_a_change_takes_the_ruling_away_and_a_bad_step_loses_nothing():
    bench = pasted()
    ruled(bench)
    bench.statement.text.value = "S9, <b>juggle</b>"
    assert (bench.view, downloads(bench)) == (None, {})
    bench.go.click()
    assert "&lt;b&gt;juggle" in bench.said.value
    assert bench.statement.text.value == "S9, <b>juggle</b>"
    bench.statement.text.value = "παίζω S9"
    assert ruled(bench).tricks == 4


def test_facts_that_cannot_have_happened_are_named_and_leave_nothing_to_print():
    bench = pasted()
    bench.findings.inputs["revoke_at_trick_12"].input.value = True
    bench.go.click()
    assert "trick twelve" in bench.view.verdict.value
    assert "html" not in downloads(bench)


@pytest.mark.parametrize("content", [b"", b"hello", b"\x00\xff\xfe\x01", b"format: 1\ndeal: ["])
def test_a_bad_file_is_named_and_leaves_no_ruling(content):
    bench = pasted()
    bench.statement.text.value = "S9"
    ruled(bench)
    upload(bench, "monday.txt", content)
    assert re.search("cb-fault.*monday.txt", bench.source.said.value)
    assert (bench.view, bench.preview.value.count("cb-deal")) == (None, 0)
    assert bench.statement.text.value == "S9"


def test_clearing_a_bad_paste_brings_the_form_back():
    bench = pasted()
    bench.source.paste.value = "oops"
    assert "cb-deal" not in bench.preview.value
    bench.source.paste.value = ""
    assert "cb-deal" in bench.preview.value
    assert ruled(bench).tricks == 3


def test_another_moment_keeps_the_findings_and_another_board_does_not():
    bench = casebook.workbench()
    upload(bench, "session.lin", f"{LIN}\n{LIN.replace('Board 7', 'Board 8')}".encode())
    bench.findings.inputs["round_ended"].input.value = True
    bench.source.moment.value = 32
    ruled(bench)
    assert (bench.view.case.claim.tricks, bench.view.case.facts.round_ended) == (5, True)
    bench.source.board.index = 1
    ruled(bench)
    assert (bench.view.case.claim.tricks, bench.view.case.facts.round_ended) == (4, False)


def test_the_recorded_result_holds_when_a_defender_turns_out_to_have_spoken():
    bench = pasted()
    bench.by.value = 3
    ruled(bench)
    assert (bench.view.case.claim.by, bench.view.case.claim.tricks) == (Seat.E, 0)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_step_of_the_list_is_understood_with_every_choice(lang):
    bench = pasted(lang=lang)
    bench.cards.strain.value = "S"
    statement = bench.statement
    assert [step for _, step in statement.step.options] == list(STEPS)
    for step in STEPS:
        statement.step.value = step
        for index in range(len(statement.blanks[0].options) if STEPS[step] else 1):
            statement.text.value = ""
            if STEPS[step]:
                statement.blanks[0].index = index
            statement.add.click()
            (stated,) = read(statement.text.value, None)[0].phrases
            assert step.startswith(stated.verb.name.lower()) or step in ("squeeze", "endplay")
            assert stated.high == {"ruff_high": True, "ruff_low": False}.get(step)


def test_commas_end_a_step_but_not_a_list_of_winners():
    typed = "Draw trumps, then cash hearts.\nwinners SA, SK, give up a trick, SQ"
    assert steps_of(typed) == ["Draw trumps", "cash hearts", "winners SA SK", "give up a trick", "SQ"]


def test_the_last_word_is_recorded_saved_and_undone():
    bench = pasted()
    ruled(bench)
    bench.view.last_word.fold.show(True)
    press(bench.view.last_word.choices, "Strike out ♠6")
    bench.view.switch("player_class", "expert")
    assert bench.view.finished.wait(60)
    assert b"beyond careless" in downloads(bench)["html"]
    assert ruled(bench).tricks == 4

    again = casebook.workbench()
    upload(again, "saved.yaml", downloads(bench)["yaml"])
    assert (ruled(again).tricks, again.view.case.facts.player_class) == (4, "expert")
    press(again.view.last_word.made.children[0], "Undo")
    assert again.view.ruling.tricks == 3


def test_a_refused_play_can_be_allowed_with_or_without_a_losing_line():
    view = casebook.show("example-51")
    view.last_word.fold.show(True)
    press(view.last_word.choices, "Allow ♦2")
    assert view.ruling.tricks == 0
    view = casebook.show("example-51", struck_out=["S6 at trick 1"])
    assert view.ruling.tricks == 4
    view.last_word.card.label = "♠6"
    view.last_word.allow.click()
    assert (view.ruling.tricks, view.case.facts.struck_out) == (3, ())


def test_likely_can_be_overruled():
    view = casebook.show("example-49")
    assert view.ruling.tricks == 1
    view.last_word.likely.input.label = say("choice.false", "en")
    assert view.ruling.tricks == 2
