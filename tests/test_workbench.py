"""The workbench, driven through its widgets."""

import re
from datetime import UTC, datetime

import pytest
from clicks import downloads, press
from links import LIN, LINK

import casebook
from casebook.bridge.cards import Seat
from casebook.bridge.notation import parse_hand, parse_played
from casebook.cases.files import loads
from casebook.cases.names import LIBRARY, shipped
from casebook.cases.words.reader import read
from casebook.language import LANGUAGES, say
from casebook.laws.facts import Facts
from casebook.views.switches import OVERRULES
from casebook.views.workbench.steps import STEPS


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
    bench.cards.strain.value, bench.cards.declarer.value, bench.cards.leader.value = "NT", "S", "S"
    hands = {"N": ["kqj6", "", "-", ""], "E": ["Α 3", "8", "", "2"], "S": "7AAA", "W": ["52", "3", "A", ""]}
    for seat, suits in hands.items():
        for entry, ranks in zip(bench.cards.hands[Seat[seat]], suits, strict=True):
            entry.value = ranks
    assert re.search(r"cb-fault.*[α-ω].*♦", bench.preview.value)
    bench.cards.hands[Seat.W][2].value = "7"
    bench.cards.leader.value, bench.cards.trick.value = "N", "♠K"
    assert bench.claimed.tricks.value == 4
    bench.claimed.tricks.value = 3
    assert ruled(bench).tricks == 1


def test_a_change_takes_the_ruling_away_and_words_are_never_refused():
    bench, words = pasted(), " S9, <b>juggle</b>"
    ruled(bench)
    bench.statement.words.value = words
    assert (bench.view, downloads(bench)) == (None, {})
    assert "<mark>&lt;b&gt;juggle" in bench.statement.reading.value
    assert ruled(bench).tricks == 4
    assert loads(downloads(bench)["yaml"]).claim.words == words


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_correction_starts_from_the_reading_and_replaces_it(lang):
    bench = pasted(lang=lang)
    statement = bench.statement
    statement.words.value = "Cash the spades, and juggle"
    statement.corrected.value = True
    assert ("cash" in statement.line.value) == (lang == "en")
    ruled(bench)
    assert len(bench.view.case.as_claim().statement) == 1
    statement.line.value = "<b>juggle"
    bench.go.click()
    assert re.search(f"{say('bench.line', lang)}.*&lt;b&gt;juggle", bench.said.value)
    statement.corrected.value = False
    statement.corrected.value = True
    assert statement.line.value == "<b>juggle"
    statement.line.value = ""
    ruled(bench)
    assert (bench.view.case.claim.line, bench.view.case.as_claim().statement) == (("no line",), ())


def test_the_words_set_the_number_until_the_director_does():
    bench = pasted()
    words, tricks = bench.statement.words, bench.claimed.tricks
    words.value = "You get a trick"
    assert tricks.value == 3
    words.value = "You get a trick if pigs fly"
    assert tricks.value == 4
    words.value = "Give up a trick, making five"
    assert tricks.value == 2
    bench.statement.corrected.value = True
    assert tricks.value == 2
    tricks.value = 1
    words.value += ", cash spades"
    assert tricks.value == 1


def test_penalty_cards_are_ticked_saved_and_opened():
    bench = pasted()
    picker = bench.findings.inputs["penalty_cards"]
    picker.cards.boxes["WH9"].value = True
    picker.minor.boxes["WH9"].value = True
    ruled(bench)
    again = casebook.workbench()
    upload(again, "saved.yaml", downloads(bench)["yaml"])
    ruled(again)
    assert again.view.case.to_fields()["facts"]["penalty_cards"] == {"W": ["H9 minor"]}


def test_the_play_and_the_auction_are_kept_while_they_fit():
    bench = pasted()
    ruled(bench)
    saved = loads(downloads(bench)["yaml"])
    assert (len(saved.history.tricks), saved.auction[0], saved.dealer) == (9, "3NT", Seat.S)
    bench.cards.level.value, bench.cards.tricks_won.value = 6, 8
    ruled(bench)
    assert (bench.view.case.auction, bench.view.case.earlier_play) == ((), ())
    assert bench.left_out.value.count("left out") == 2
    bench.cards.level.value, bench.cards.tricks_won.value = 3, 9
    ruled(bench)
    assert bench.view.case.history == saved.history


@pytest.mark.parametrize(
    "fields",
    [
        'deal: "N:AKQJ.AKQ.AKQ.AKQ .JT98.JT987.JT98 T987.765.654.765 65432.432.32.432"\n'
        "play: [S2, SA, H8, S7, SK, H9, S8, S3, SQ, HT, S9, S4, SJ, HJ, ST, S5, HA]\n"
        "auction: 1S Pass 7S AP\nclaim: {by: S, tricks: 0}",
        'deal: "N:xx... - AK... Qx..."\nleader: S\ntrick: [SA, Sx]\nclaim: {by: S, tricks: 2}',
        'deal: "N:.32.. - A.A.. .54.."\nleader: S\nclaim: {by: S, tricks: 2}\n'
        "facts: {forgotten: [S7], known_voids: {E: [H]}, penalty_cards: {E: [C5]}}",
    ],
)
def test_play_small_cards_and_short_hands_come_through_the_form(fields):
    text = f"format: 1\nstrain: S\ndeclarer: S\n{fields}"
    bench, case = pasted(text), loads(text.encode())
    assert ruled(bench) == case.rule()
    saved = loads(downloads(bench)["yaml"])
    assert (saved.history, saved.facts, saved.auction) == (case.history, case.facts, case.auction)


def test_a_revoke_in_the_trick_points_to_the_forms_own_label():
    bench = pasted()
    bench.cards.leader.value, bench.cards.trick.value = "S", "SA H9 D2"
    assert "revoke_by" not in bench.preview.value
    assert say("fact.revoke_by", "en") in bench.preview.value


def test_facts_that_cannot_have_happened_are_named_and_leave_nothing_to_print():
    bench = pasted()
    bench.findings.inputs["revoke_at_trick_12"].input.value = True
    bench.go.click()
    assert "trick twelve" in bench.view.verdict.value
    assert "facts." not in bench.view.verdict.value
    assert "html" not in downloads(bench)


@pytest.mark.parametrize("content", [b"", b"hello", b"\x00\xff\xfe\x01", b"format: 1\ndeal: ["])
def test_a_bad_file_is_named_and_changes_nothing(content):
    bench = pasted()
    bench.statement.words.value = "S9"
    bench.go.click()
    view, place = bench.view, bench.source.place
    upload(bench, "monday.txt", content)
    assert re.search("cb-fault.*monday.txt", bench.source.said.value)
    assert (bench.view, bench.source.place, bench.statement.words.value) == (view, place, "S9")


def test_work_that_is_replaced_can_be_brought_back_however_often():
    bench = casebook.workbench()
    bench.cards.hands[Seat.N][0].value = "half a hand"
    upload(bench, "session.lin", "\n".join(LIN.replace("Board 7", f"Board {n}") for n in (1, 2, 12)).encode())
    bench.statement.words.value = "You get a trick"
    bench.claimed.tricks.value = 2
    bench.findings.inputs["forgotten"].boxes["SQ"].value = True
    bench.source.boards.search.value = "board 2"
    assert (len(bench.source.boards.menu.options), bench.source.place.board) == (2, 0)
    bench.source.boards.menu.index = 1
    upload(bench, "other.lin", LIN.encode())
    assert bench.statement.words.value == ""
    bench.drafts.earlier.index = 1
    ruled(bench)
    case = bench.view.case
    assert (case.claim.words, case.claim.tricks, repr(case.facts.forgotten)) == (
        "You get a trick",
        2,
        "(SQ,)",
    )
    assert bench.source.boards.menu.label.startswith("Board 1")
    bench.drafts.earlier.index = len(bench.drafts.earlier.options) - 1
    assert bench.cards.hands[Seat.N][0].value == "half a hand"


def test_another_moment_keeps_the_findings_and_another_board_does_not():
    bench = casebook.workbench()
    upload(bench, "session.lin", f"{LIN}\n{LIN.replace('Board 7', 'Board 8')}".encode())
    bench.findings.inputs["round_ended"].input.value = True
    bench.source.moment.value = 32
    ruled(bench)
    assert (bench.view.case.claim.tricks, bench.view.case.facts.round_ended) == (5, True)
    bench.source.boards.menu.index = 1
    ruled(bench)
    assert (bench.view.case.claim.tricks, bench.view.case.facts.round_ended) == (4, False)


def test_the_recorded_result_holds_when_a_defender_turns_out_to_have_spoken():
    bench = pasted()
    bench.claimed.by.value = 3
    ruled(bench)
    assert (bench.view.case.claim.by, bench.view.case.claim.tricks) == (Seat.E, 0)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_step_of_the_list_is_understood_with_every_choice(lang):
    bench = pasted(lang=lang)
    bench.cards.strain.value = "S"
    statement, line = bench.statement.steps, bench.statement.line
    assert [step for _, step in statement.step.options] == list(STEPS)
    for step in STEPS:
        statement.step.value = step
        has_blanks = len(STEPS[step]) > 1
        for index in range(len(statement.blanks[0].options) if has_blanks else 1):
            line.value = ""
            if has_blanks:
                statement.blanks[0].index = index
            statement.add.click()
            (stated,) = read(line.value, None)[0].phrases
            assert step.startswith(stated.verb.name.lower()) or step in ("squeeze", "endplay")
            assert stated.high == {"ruff_high": True, "ruff_low": False}.get(step)


def test_beside_unread_words_the_steps_are_picked_and_ordered_in_greek():
    bench = pasted(lang="el")
    statement, menus = bench.statement, bench.statement.steps
    assert menus.box.layout.display == "none"
    statement.words.value = "Εισπράττω τις πίκες. Ζιμπάμπουε"
    assert menus.box.layout.display == ""
    menus.step.value, menus.blanks[0].label = "play", "♠9"
    menus.add.click()
    menus.step.value = "all_good"
    menus.add.click()
    rows = [re.sub("<[^>]*>", "", row.children[0].value) for row in statement.rows.box.children]
    assert len(rows) == 3 and not re.search("[a-z]", "".join(rows))
    press(statement.rows.box.children[2], say("bench.step_out", "el"))
    press(statement.rows.box.children[1], say("bench.step_up", "el"))
    assert (ruled(bench).tricks, bench.view.ruling.unread) == (4, ())
    assert (bench.view.case.claim.line[0], len(bench.view.case.claim.line)) == ("S9", 2)


def test_unticking_the_statement_sets_its_line_aside_and_keeps_the_words():
    bench = pasted()
    bench.statement.words.value = "S9"
    assert ruled(bench).tricks == 4
    switch = bench.view.controls[0].input
    switch.value = False
    assert bench.view.finished.wait(60) and bench.view.ruling.tricks == 3
    assert loads(downloads(bench)["yaml"]).claim.words == "S9"
    assert "“S9”".encode() in downloads(bench)["html"]
    switch.value = True
    assert ruled(bench).tricks == 4


def test_another_moment_keeps_the_number_and_the_corrections_of_the_director():
    bench = pasted()
    bench.cards.vulnerable.value, bench.statement.words.value = True, "You get a trick"
    bench.source.moment.value = 32
    assert bench.claimed.tricks.value == 4
    bench.claimed.tricks.value = 2
    bench.source.moment.value = 36
    assert (bench.claimed.tricks.value, bench.cards.vulnerable.value) == (2, True)


@pytest.mark.parametrize("first", [LINK, "https://example.org/no-cards"])
def test_a_second_link_replaces_the_first(first):
    bench = pasted(first)
    bench.source.paste.value += LINK.replace("Board%207", "Board%208")
    assert (bench.title.value[:7], bench.source.paste.value) == ("Board 8", "")


def tap(pad, seat, cards):
    (pad.table if seat is None else pad.seats[seat]).click()
    for card in cards:
        pad.keys[parse_played(card) if isinstance(card, str) else card].click()


def test_the_pad_enters_an_ending_and_nothing_is_presumed():
    bench = casebook.workbench()
    cards, pad = bench.cards, bench.cards.pad
    hands = {Seat.N: "Hx Hx", Seat.E: "C2 C3 C4 C3", Seat.S: "DK DA", Seat.W: "S7 DT"}
    for seat, hand in hands.items():
        tap(pad, seat, hand.split())
    assert [pad.keys[parse_played(card)].disabled for card in ("DA", "S7", "Hx", "C3")] == [True] + [
        False
    ] * 3
    assert pad.rest.layout.display == "none"
    bench.go.click()
    assert bench.view is None and "“Trumps”, “Declarer” and “Lead" in bench.said.value
    cards.strain.value, cards.declarer.value, cards.leader.value = "S", "S", "S"
    tap(pad, None, ["DA", "DT"])
    ruled(bench)
    fields = bench.view.case.to_fields()
    assert (fields["deal"], fields["trick"]) == ("N:.xx.. ...42 ..AK. 7..T.", ["DA", "DT"])
    assert not {"vulnerable", "dealer", "contract"} & fields.keys()


def test_the_last_hand_takes_the_rest():
    cards = casebook.workbench().cards
    hands = {Seat.N: "AKQJ.AKQ.AKQ.AKQ", Seat.E: ".JT98.JT987.JT98", Seat.S: "T987.765.654.765"}
    for seat, hand in hands.items():
        tap(cards.pad, seat, parse_hand(hand))
    press(cards.pad.box, "Give West the rest")
    assert [suit.value for suit in cards.hands[Seat.W]] == ["6 5 4 3 2", "4 3 2", "3 2", "4 3 2"]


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
