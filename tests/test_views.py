import subprocess
import sys
from dataclasses import replace

import pytest

import casebook
from casebook import Case, CaseError
from casebook.bridge.cards import Seat
from casebook.cases.names import shipped
from casebook.language import LANGUAGES, catalogue
from casebook.laws.facts import Facts
from casebook.views import markup, wording
from casebook.views.layout import lay_out
from casebook.views.switches import SwitchEffect, switches
from casebook.views.text import ruling_text

SQUEEZED = {
    "format": 1,
    "deal": "N:KQJ6... A3.8..2 7.A.A.A 52.3.7.",
    "strain": "NT",
    "declarer": "S",
    "leader": "N",
    "trick": ["SK"],
    "claim": {"by": "S", "tricks": 3},
}


def case_with(**fields):
    return Case.from_fields(SQUEEZED | fields)


def control(view, fact):
    assert view.finished.wait(60)
    return next(each for each in view.controls if each.switch.fact == fact)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_fact_has_a_label(lang):
    assert {f"fact.{name}" for name in [*Facts.model_fields, "line"]} <= set(catalogue(lang))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_kind_of_fact_can_be_a_switch(lang):
    values = {
        "known_voids": {"E": ["D"]},
        "forgotten": ["SA"],
        "struck_out": ["HA at trick 2"],
        "line": ["SQ"],
    }
    choices = ["guidance", "player_class", "play_on_asked_by", "disputed_by", "revoke_trick_won_by", "likely"]
    toggles = [*choices, *({"fact": fact, "value": value} for fact, value in values.items())]
    offered = switches(case_with(toggles=toggles), lang)
    assert [len(switch.options) for switch in offered] == [3, 3, 3, 2, 3, 3, 2, 2, 2, 2]
    assert offered[7].label.endswith("♠A")


@pytest.mark.usefixtures("no_head_start")
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", shipped())
def test_every_switch_of_every_case_draws_the_engines_ruling(name, lang):
    view = casebook.show(name, lang)
    for each in view.controls:
        assert view.finished.wait(60)
        each.input.value = not each.input.value if each.switch.tick_box else len(each.switch.options) - 1
        assert view.finished.wait(60)
        assert markup.text(view.case.rule().summary.text(lang)) in view.grounds.value


def test_marks_say_what_a_flip_would_do():
    view = casebook.show("example-49")
    assert control(view, "cards_shown").effect is SwitchEffect.MATTERS
    control(view, "correction_period_over").input.value = True
    assert control(view, "cards_shown").effect is SwitchEffect.IDLE


def test_two_values_of_one_fact_exclude_each_other():
    view = casebook.show(case_with(toggles=[{"fact": "line", "value": [card]} for card in ("SQ", "SJ")]))
    first, second = (each.input for each in view.controls)
    first.value = True
    second.value = True
    assert not first.value
    assert view.case.claim.line == ("SJ",)
    second.value = False
    assert view.case.claim.line == ()


def test_facts_that_cannot_be_true_get_a_message_and_can_be_undone():
    view = casebook.show(case_with())
    view.switch("known_voids", {"E": ["S"]})
    assert "known_voids" in view.verdict.value
    view.switch("known_voids", {})
    assert view.finished.wait(60)
    assert "cb-outcome" in view.verdict.value


def test_the_line_plays_out_to_the_last_card():
    case = case_with()
    ruling = case.rule()
    end = lay_out(case, "en", ruling.line)
    assert {cards for hand in end.hands.values() for _, cards in hand.suits} == {"—"}
    assert f"N-S {ruling.tricks}" in end.corners[2, 2]
    view = casebook.show(case)
    assert view.finished.wait(60)
    for _ in range(20):
        view.table.next.click()
    assert view.table.shown == len(ruling.line)


def test_only_a_hand_that_was_not_shown_goes_face_down():
    def hidden(case):
        return [seat for seat, hand in lay_out(case, "en", face_down=True).hands.items() if not hand.suits]

    assert hidden(case_with()) == []
    assert hidden(case_with(facts={"cards_shown": False})) == [Seat.S]


def test_the_saved_output_has_the_ruling_and_is_stable():
    first, second = (casebook.show(case_with())._repr_mimebundle_() for _ in range(2))
    assert first["text/plain"] == ruling_text(case_with(), case_with().rule())
    assert first["text/html"] == second["text/html"]
    assert "double-dummy solver" in first["text/html"]
    assert "application/vnd.jupyter.widget-view+json" in first


def test_what_qualifies_a_ruling_is_said():
    case = case_with()
    ruling = replace(case.rule(), tricks=None, bounds=(1, 3), borderline=3, transferred=-1)
    said = " ".join(wording.remarks(case, ruling, "en"))
    assert "between 1 and 3" in said and "borderline" in said
    assert "1 trick (−1) (proposed)" in markup.verdict(case, ruling, "en")


def test_an_authors_markup_stays_text(tmp_path):
    words = "<script>x</script> $\\frac{$"
    toggle = {"fact": "round_ended", "label": words}
    case = case_with(title=words, story=words, lesson=words, source={"published": words}, toggles=[toggle])
    pages = casebook.show(case)._repr_mimebundle_()["text/html"] + casebook.ruling_map(case)._repr_html_()
    assert "<script>" not in pages
    assert pages.count("&lt;script&gt;") == 6
    casebook.ruling_map(case).save(tmp_path / "map.png")


@pytest.mark.parametrize("draw", [casebook.diagram, casebook.ruling_map])
@pytest.mark.parametrize(("kind", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("PDF", b"%PDF")])
def test_a_figure_saves_the_same_twice(draw, kind, start, tmp_path):
    paths = [tmp_path / f"{name}.{kind}" for name in "ab"]
    for path in paths:
        draw("example-49", "el").save(path)
    assert paths[0].read_bytes().startswith(start)
    assert paths[0].read_bytes() == paths[1].read_bytes()


def test_the_map_has_each_ruling_of_example_49():
    drawn = repr(casebook.ruling_map("example-49"))
    assert all(words in drawn for words in ("1 trick", "2 tricks", "69B2", "70", "79C"))


def test_bad_calls_name_the_cause(tmp_path):
    with pytest.raises(CaseError, match=r"\.png, \.svg or \.pdf"):
        casebook.diagram(case_with()).save(tmp_path / "deal.doc")
    with pytest.raises(CaseError, match="cannot be written"):
        casebook.diagram(case_with()).save(tmp_path / "nowhere" / "deal.png")
    with pytest.raises(CaseError, match='not "gr"'):
        casebook.show(case_with(), "gr")


def test_views_import_only_what_they_need():
    script = (
        "import sys, casebook; assert 'ipywidgets' not in sys.modules;"
        "casebook.show('example-49')._repr_mimebundle_(); casebook.diagram('example-49')._repr_html_();"
        "assert not {'matplotlib', 'jinja2', 'yaml'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_map_finds_facts_that_matter_only_together():
    assert repr(casebook.ruling_map("example-48")).count("16B1") == 1
