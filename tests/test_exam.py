"""Exams, as the command and the form make them."""

import base64
import html
import io
import re
import sys
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

import casebook
from casebook.cases.files import dumps
from casebook.cli import app
from casebook.course.generator import THEMES
from casebook.publish.exam.files import exam_files
from casebook.publish.exam.questions import set_papers

MARKUP = '<b>x</b> #panic("x") $a$ *b* ]]> {1:SA:=x} \\(y\\)'


def exam(*options):
    return CliRunner().invoke(app, ["exam", *map(str, options)])


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).split())


def own(name="example-50", **fields):
    return casebook.Case.from_fields(casebook.load(name).to_fields() | fields)


def right_answers(question):
    menus = re.findall(r"\{1:MULTICHOICE:(.*?)\}", question.findtext("questiontext/text"))
    return [[option[1:] for option in menu.split("~") if option.startswith("=")] for menu in menus]


@pytest.fixture(scope="module")
def papers():
    return set_papers(len(THEMES), "june", "en", versions=2)


def test_parallel_versions_differ_in_cards_and_not_in_topics(papers):
    first, second = ([question.topic for question in paper.questions] for paper in papers)
    assert first == second
    assert len(set(first)) == len(THEMES)
    assert len({question.case.deal for paper in papers for question in paper.questions}) == 2 * len(THEMES)


def test_part_b_has_the_same_cards_and_another_answer(papers):
    pairs = [question.parts for paper in papers for question in paper.questions if len(question.parts) == 2]
    assert len(pairs) >= len(THEMES)
    for a, b in pairs:
        assert a.case.deal == b.case.deal
        assert a.ruling.tricks != b.ruling.tricks


def test_the_paper_gives_away_no_answer_topic_or_seed(papers):
    files = exam_files(papers[:1])
    paper, key = text_of(files["paper-A-en.pdf"]), text_of(files["key-A-en.pdf"])
    secrets = ["june", *(question.topic for question in papers[0].questions)]
    secrets += [part.answer("en")[0][:12] for question in papers[0].questions for part in question.parts]
    assert [secret for secret in secrets if secret in paper or secret not in key] == []


def test_the_same_seed_gives_the_same_bytes_and_another_overwrites_nothing(tmp_path):
    def files(folder):
        return {path.name: path.read_bytes() for path in (tmp_path / folder).iterdir()}

    for folder in "aab":
        assert exam("--questions", 1, "--seed", 3, "--lang", "el", "--out", tmp_path / folder).exit_code == 0
    assert sorted(files("a")) == ["key-A-el.pdf", "moodle-A-el.xml", "paper-A-el.pdf"]
    assert "Ερώτηση 1" in text_of(files("a")["paper-A-el.pdf"])
    refused = exam("--questions", 1, "--seed", 4, "--lang", "el", "--versions", 2, "--out", tmp_path / "a")
    assert refused.exit_code == 2
    assert "paper-A-el.pdf" in refused.stderr
    assert files("a") == files("b")


@pytest.mark.parametrize(
    ("option", "value", "told"),
    [
        ("--questions", 0, "1 to 40"),
        ("--questions", 10**9, "1 to 40"),
        ("--versions", 5, "1 to 4"),
        ("--seed", " ", "seed"),
        ("--cases", "nowhere", "no such folder"),
    ],
)
def test_bad_input_is_refused(tmp_path, option, value, told):
    result = exam(option, value, "--out", tmp_path / "out")
    assert (result.exit_code, told in result.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == []


def test_without_typst_it_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    result = exam("--questions", 1, "--seed", 1, "--out", tmp_path)
    assert (result.exit_code, "pip install typst" in result.stderr) == (2, True)


def test_a_case_that_the_key_would_contradict_is_refused(tmp_path):
    (tmp_path / "mine.yaml").write_text(dumps(own(expected=[{"tricks": 3, "law": "70"}])), "utf-8")
    result = exam("--cases", tmp_path, "--out", tmp_path / "out")
    assert result.exit_code == 2
    assert "mine.yaml: the key would contradict" in result.stderr


def test_an_own_case_states_its_facts_even_with_no_story():
    case = own(story={}, expected=[], facts={"round_ended": True})
    (paper,) = set_papers(1, "1", "en", own=[("mine", case)])
    assert paper.questions[0].story == [
        "South claims 3 tricks out of 4. The round ended before anyone objected: yes."
    ]


def test_the_quiz_has_the_documented_shape_and_the_right_answers():
    content = exam_files(set_papers(1, "1", "en", own=[("mine", own())]))["moodle-A-en.xml"]
    assert content.startswith(b"<?xml ")
    quiz = ElementTree.fromstring(content)
    category, question = quiz
    assert (quiz.tag, category.get("type"), question.get("type")) == ("quiz", "category", "cloze")
    assert category.findtext("category/text").startswith("$course$/")
    assert question.findtext("name/text")
    picture = question.find("questiontext/file")
    assert f'src="@@PLUGINFILE@@/{picture.get("name")}"' in question.findtext("questiontext/text")
    assert base64.b64decode(picture.text).startswith(b"\x89PNG")
    tricks_a, laws_a, tricks_b, laws_b = right_answers(question)
    assert (tricks_a, tricks_b) == (["1 trick"], ["3 tricks"])
    assert "70A" in laws_a
    assert laws_b == ["69A", "69B2"]
    assert "Doubtful points go against" in question.findtext("generalfeedback/text")


def test_markup_comes_out_as_plain_text():
    case = own(title=MARKUP, story=f"{MARKUP}\x0b")
    files = exam_files(set_papers(1, "#panic()", "en", own=[("mine", case)]))
    for name in ("paper-A-en.pdf", "key-A-en.pdf"):
        assert text_of(files[name]).replace(" ", "").count(MARKUP.replace(" ", "")) == 2
    asked = ElementTree.fromstring(files["moodle-A-en.xml"])[1].findtext("questiontext/text")
    assert html.unescape(asked).count(MARKUP) == 2
    assert not re.search(r"<b>x|\{1:SA|\\\(|\$", asked)


def test_the_form_offers_the_same_files_and_writes_none(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    form = casebook.exam_form()
    form.questions.value, form.seed.value = 1, "3"
    form.go.click()
    links = re.findall(r'download="(.*?)" href="data:.*?;base64,(.*?)"', form.result.value)
    assert {name: base64.b64decode(data) for name, data in links} == exam_files(set_papers(1, "3", "en"))
    assert list(tmp_path.iterdir()) == []


def test_in_the_browser_edition_the_form_says_where_to_go(monkeypatch):
    casebook.exam_form()
    monkeypatch.setattr(sys, "platform", "emscripten")
    _, notice = casebook.exam_form().children
    assert "Binder" in notice.value
