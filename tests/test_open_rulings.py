"""What a ruling leaves to the director, in every view: questions, objections, proposals, his own result."""

import json
from dataclasses import replace
from threading import Event

import pytest
from clicks import downloads, press
from links import LINK
from typer.testing import CliRunner

import casebook
from casebook import Case, CaseError
from casebook.cases.files import dumps, loads
from casebook.cli import app
from casebook.course.marking import Answer
from casebook.course.scheme import Scheme
from casebook.language import LANGUAGES, say
from casebook.play.budget import Budget
from casebook.publish.exam.key import closing
from casebook.publish.exam.questions import QuestionPart
from casebook.views import markup, wording
from casebook.views.answers import QuestionAnswered
from casebook.views.printed.appeal import sheet
from casebook.views.text import ruling_text

pytestmark = pytest.mark.usefixtures("no_head_start")


def settled(view):
    assert view.finished.wait(60)
    return view


def on_the_bench(text):
    bench = casebook.workbench()
    bench.source.paste.value = text
    bench.go.click()
    return bench


def printed(case, lang):
    saved = casebook.show(case, lang)._repr_mimebundle_()
    return [saved["text/html"], sheet(case, case.rule(), lang), markup.text(saved["text/plain"])]


@pytest.fixture
def unproved(monkeypatch):
    """Every ruling comes back as the engine gives one that it cannot prove."""
    rule = Case.rule

    def proposal(case, **facts):
        ruling = rule(case, **facts)
        return replace(ruling, tricks=case.facts.directors_result, bounds=(0, 3))

    monkeypatch.setattr(Case, "rule", proposal)


@pytest.fixture
def slow(monkeypatch):
    """A small effort proposes 2 tricks. The full search goes on until the event is set."""
    rule, release, whole = Case.rule, Event(), Budget().whole

    def search(case):
        ruling = rule(case)
        if Budget().whole < whole:
            return replace(ruling, tricks=None, proposed=2, bounds=(1, 4))
        budget = Budget()
        while not release.is_set():
            budget.spend(100)
        return ruling

    monkeypatch.setattr(Case, "rule", search)
    yield release
    release.set()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_open_question_comes_before_the_reasons_in_print(lang):
    case = casebook.load("example-50")
    ruling = case.rule()
    (question,) = ruling.questions
    for page in printed(case, lang):
        asked, reason = (markup.text(each.text(lang)) for each in (question, ruling.steps[-1].reason))
        assert page.index(asked) < page.index(reason)
    assert question.text(lang) in closing(QuestionPart("", "", Scheme(case, ruling), own=True), lang)


def test_json_has_the_proposal_and_the_questions():
    row = json.loads(CliRunner().invoke(app, ["rule", "example-50", "--json", "--lang", "el"]).stdout)
    text = casebook.load("example-50").rule().questions[0].text("el")
    assert (row["proposed"], row["questions"]) == (1, [{"text": text, "fact": "known_voids", "otherwise": 3}])


@pytest.mark.parametrize(("answer", "tricks"), [("Yes", 3), ("No", 1)])
def test_a_question_is_answered_saved_and_taken_back(answer, tricks):
    case = casebook.load("example-50")
    bench = on_the_bench(dumps(case))
    view = settled(bench.view)
    press(view.answers.asked, answer)
    assert (settled(view).ruling.tricks, view.answers.asked.children) == (tricks, ())
    assert f"You answered {answer.lower()}" in view.answers.given.children[0].children[0].value
    assert not loads(downloads(bench)["yaml"]).rule().questions
    press(view.answers.given, "Undo")
    assert (settled(view).case.facts, view.answers.given.children) == (case.facts, ())
    assert len(view.answers.asked.children) == 1
    bench.go.click()
    assert settled(bench.view).case.facts == case.facts


def test_taking_one_answer_back_leaves_a_later_one():
    first = QuestionAnswered(yes=False, added={"ruled_out": ["known_voids"]}, before={"ruled_out": []})
    case = casebook.load("example-50").with_facts(ruled_out=["known_voids", "assumed_to_break"])
    assert first.taken_back(case) == {"ruled_out": ["assumed_to_break"]}


@pytest.mark.parametrize("pose", [casebook.study, casebook.at_the_table])
def test_a_learner_sees_the_question_only_after_he_has_ruled(pose):
    def shown(widget):
        return str(getattr(widget, "value", "")) + "".join(map(shown, getattr(widget, "children", ())))

    study = pose("example-50")
    words = markup.text(study.ruling.questions[0].text())
    assert words not in shown(study)
    assert words not in study._repr_mimebundle_()["text/html"].split(say("study.answer", "en"))[0]
    study._answered(Answer(1, "70D1"))
    assert words in shown(study)


def test_a_line_is_headed_by_what_it_shows():
    def heading(**facts):
        case = casebook.load("example-50").with_facts(**facts)
        return wording.line_heading(case, case.rule(), "en")

    assert heading() == "The deciding line"
    assert heading(known_voids={"E": ["D"]}) == "A line that makes the claim"
    assert heading(directors_result=3) == "The line behind the program's proposal"


def test_an_objection_is_played_out_and_changes_nothing():
    view = settled(casebook.show("example-50", known_voids={"E": ["D"]}))
    objection, start = view.table.objection, view.table.diagram.value
    objection.fold.show(True)
    first = objection.trial
    objection.choices.children[0].click()
    assert view.table.diagram.value != start
    objection.back.click()
    assert objection.trial == first
    while objection.choices.children:
        objection.choices.children[-1].click()
    assert objection.trial.won >= view.ruling.tricks == 3
    assert f"take {objection.trial.won} tricks out of 4" in objection.said.value
    objection.again.click()
    assert objection.trial == first
    view.switch("player_class", "expert")
    assert (objection.trial, view.table.diagram.value) == (None, start)


def test_there_is_no_objection_to_try_when_play_goes_on():
    assert casebook.show("example-48").table.objection.fold.layout.display == "none"


@pytest.mark.usefixtures("unproved")
@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_unproved_result_is_a_number_labelled_as_proposed(lang):
    case = casebook.load("example-50")
    number = say("view.proposed", lang, tricks=say("view.tricks", lang, n=1))
    bounds = say("view.bounds", lang, side=case.claim.by.side, least=0, most=3)
    line, speech = (say(f"view.{name}.proposed", lang) for name in ("line", "announcement"))
    page, paper, text = printed(case, lang)
    for each in (page, paper, text):
        assert [words for words in (bounds, line) if markup.text(words) not in each] == []
        assert each is paper or markup.text(speech) in each
    for each in (page, paper, repr(casebook.ruling_map(case, lang))):
        assert number in each
        assert say("view.play_goes_on", lang) not in each


@pytest.mark.usefixtures("unproved")
def test_a_proposal_is_named_by_check_and_is_no_question_until_the_director_rules(tmp_path):
    case = casebook.load("example-50")
    fields = case.to_fields() | {"expected": [{"tricks": 1, "law": "70"}, {"tricks": 2, "law": "70"}]}
    (tmp_path / "mine.yaml").write_text(dumps(Case.from_fields(fields)), encoding="utf-8")
    met, unmet, _ = CliRunner().invoke(app, ["check", str(tmp_path)]).stdout.splitlines()
    assert "only by a proposal" in met
    assert "rules 1 trick (70D1, 70A), proposed and not proved" in unmet
    with pytest.raises(CaseError, match="not proved"):
        casebook.study(case)
    assert casebook.study(case, directors_result=2).ruling.tricks == 2


def test_the_directors_own_result_is_scored_printed_saved_and_undone():
    bench = on_the_bench(LINK)
    view = settled(bench.view)
    view.last_word.fold.show(True)
    view.last_word.result.value = 2
    view.last_word.award.click()
    assert (settled(view).ruling.tricks, view.ruling.score.as_ruled) == (2, 460)
    for paper in downloads(bench).values():
        assert b"own result; the program proposed 3" in paper
    assert loads(downloads(bench)["yaml"]).rule().tricks == 2
    press(view.last_word.made, "Undo")
    assert settled(view).ruling.tricks == 3


def test_stop_leaves_the_proposal_to_print_and_the_search_can_be_finished(slow):
    bench = on_the_bench(LINK)
    view = bench.view
    assert "2 tricks (proposed)" in view.verdict.value
    assert "between 1 and 4" in view.progress.said.value
    assert list(downloads(bench)) == ["yaml"]
    assert say("view.unfinished", "en") in view._repr_mimebundle_()["text/html"]

    press(view.progress.box, "Stop")
    assert settled(view).ruling.proposed == 2
    assert repr(view) == ruling_text(view.case, view.ruling, finished=False)
    for words in ("2 tricks (proposed)", say("view.unfinished", "en")):
        assert words.encode() in downloads(bench)["html"]

    slow.set()
    press(view.progress.box, "Finish the search")
    assert (settled(view).ruling.tricks, view.progress.showing) == (3, False)
    assert b"(proposed)" not in downloads(bench)["html"]


def test_a_long_search_gives_way_to_the_next_click_and_its_proposal_is_not_kept(slow):
    view = casebook.show("example-51")
    view.switch("round_ended", True)
    assert "<progress" in view.progress.bar.value
    slow.set()
    view.switch("round_ended", False)
    assert settled(view).ruling.tricks == 3
    assert "(proposed)</b>" not in view.verdict.value


def test_slow_questions_do_not_hold_up_the_ruling(monkeypatch):
    rule, release = Case.rule, Event()

    def endless():
        budget = Budget()
        while not release.is_set():
            budget.spend(100)
        return ()

    monkeypatch.setattr(Case, "rule", lambda case: replace(rule(case), find_questions=endless))
    view = casebook.show("example-50")
    try:
        assert "1 trick" in view.verdict.value
        assert not view.finished.is_set()
    finally:
        release.set()
    assert not settled(view).progress.showing
