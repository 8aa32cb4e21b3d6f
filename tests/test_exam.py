"""Exams, as the command and the form make them."""

import base64
import errno
import io
import re
import sys
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from endings import ending
from pypdf import PdfReader
from typer.testing import CliRunner

import casebook
from casebook.bridge.notation import parse_card
from casebook.cases.files import dumps, loads
from casebook.cli import app
from casebook.course.generator import REGIONAL, THEMES, deal
from casebook.course.generator.evidence import verdict
from casebook.course.generator.fairness import guessed
from casebook.course.generator.layout import NoRoomError
from casebook.course.generator.themes import title
from casebook.course.scheme import Scheme, deciding
from casebook.language import LANGUAGES, CaseError, say
from casebook.publish.exam.files import exam_files, question_files, save
from casebook.publish.exam.key import finding, points
from casebook.publish.exam.plan import slots
from casebook.publish.exam.questions import ExamChoices, _explained, _scheme, set_papers

MARKUP = '<b>x</b> #panic("x") $a$ *b* ]]> {1:SA:=x} \\(y\\)'


def exam(*options):
    return CliRunner().invoke(app, ["exam", *map(str, options)])


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).split())


def own(name="example-50", **fields):
    return casebook.Case.from_fields(casebook.load(name).to_fields() | fields)


def model_answer(name, lang="en", **facts):
    case = casebook.load(name).with_facts(**facts)
    return {point.name: point for point in points(Scheme(case, case.rule()), lang)}


@pytest.fixture(scope="module")
def papers():
    return set_papers(5, "june", "en", versions=2)


def test_parallel_versions_differ_in_cards_and_not_in_topics_or_time(papers):
    first, second = ([question.topic for question in paper.questions] for paper in papers)
    assert first == second
    assert len(set(first)) == 5
    assert len({question.case.deal for paper in papers for question in paper.questions}) == 10
    assert papers[0].minutes == papers[1].minutes


def test_part_b_has_the_same_cards_and_another_answer(papers):
    pairs = [question.parts for paper in papers for question in paper.questions if len(question.parts) == 2]
    assert len(pairs) >= 5
    for a, b in ((a.scheme, b.scheme) for a, b in pairs):
        assert a.case.deal == b.case.deal
        assert (a.ruling.tricks, a.ruling.transferred) != (b.ruling.tricks, b.ruling.transferred)


def test_the_paper_gives_away_no_answer_topic_or_seed(papers):
    files = exam_files(papers[:1])
    paper, key = (text_of(files[f"{name}-A-en.pdf"]).replace(" ", "") for name in ("paper", "key"))
    secrets = ["june", *(question.topic for question in papers[0].questions)]
    secrets += [points(part.scheme, "en")[-2].answer for each in papers[0].questions for part in each.parts]
    secrets = [secret.replace(" ", "") for secret in secrets]
    assert [secret for secret in secrets if secret in paper or secret not in key] == []


def test_a_third_of_the_questions_leave_the_finding_to_the_candidate(papers):
    for paper in papers:
        asked = [question for question in paper.questions if question.verdict]
        assert len(asked) == 2
        for question in asked:
            assert question.case.history.whole
            assert question.case.auction
            assert not re.search("You find|satisfied|forgotten|shown out", question.story[0])
            assert question.marks == 10 + sum(point.marks for point in finding(question.verdict, "en")) == 14


@pytest.mark.parametrize("number", [3, 8, 40])
def test_the_plan_has_its_third_and_abroad_no_regional_topic(number):
    for seed in range(20):
        plan = slots(number, (), THEMES, Random(seed), findings=True, regional=False)
        assert sum(slot.to_find for slot in plan) == round(number / 3)
        assert not {slot.theme for slot in plan} & set(REGIONAL)
    assert slots(1, ["online"], THEMES, Random(0), findings=True, regional=False) == [("online", False)]


def test_the_reason_opens_with_the_point():
    point = casebook.load("ruffing-home").rule().point
    assert model_answer("ruffing-home")["Reason"].answer.startswith(point.text("en"))


def test_progress_is_shown(tmp_path):
    result = exam("--questions", 1, "--seed", 3, "--out", tmp_path)
    assert result.stderr.splitlines() == ["Dealing question 1 of 1…", "Setting the pages…"]


def test_a_story_longer_than_a_page_is_all_printed():
    files = exam_files(set_papers(1, "1", "en", own=[("mine", own(story="Wombat claims. " * 400))]))
    assert text_of(files["paper-A-en.pdf"]).count("Wombat") == 400


def test_the_instructor_chooses_topics_difficulty_guidance_and_time(tmp_path):
    options = ["--topic", "finesse,concession", "--difficulty", "easy", "--guidance", "EBU", "--minutes", 25]
    assert exam("--questions", 3, "--seed", 1, *options, "--out", tmp_path).exit_code == 0
    choices = ExamChoices(["concession", "finesse"], "easy", "ebu", 25)
    for path in casebook.write_exam(tmp_path / "python", questions=3, seed=1, **choices._asdict()):
        assert path.read_bytes() == (tmp_path / path.name).read_bytes()
    papers = set_papers(3, "1", "en", choices=choices)
    questions = papers[0].questions
    assert {each.topic for each in questions} == {say(f"theme.{t}", "en") for t in ("finesse", "concession")}
    assert {each.case.facts.guidance for each in questions} == {"ebu"}
    parts = sum(len(each.parts) for each in questions)
    paper = text_of((tmp_path / "paper-A-en.pdf").read_bytes())
    assert f"Time allowed: 25 minutes. Marks: {10 * parts}." in paper
    assert paper.count("[10 marks]") == parts
    assert "Guidance in force: England's" in paper


def test_an_own_case_keeps_its_guidance_and_says_so():
    (paper,) = set_papers(1, "1", "en", own=[("mine", own())], choices=ExamChoices(guidance="acbl"))
    assert paper.questions[0].case.facts.guidance == "default"
    assert "Guidance in force:" in paper.questions[0].story[-1]


def test_the_model_answer_names_the_slip_and_the_trick_lost():
    answer = model_answer("ruffing-home")
    assert answer["Result"][1:] == (3, "2 tricks to North-South, out of 3", "1 mark for 1 trick.")
    assert answer["Paragraph"][1:] == (4, "70C", "1 mark for 70D1, 70A or 70E2.")
    assert "all three conditions hold" in answer["Reason"].answer
    assert "Doubtful points" not in answer["Reason"].answer
    assert re.fullmatch(r"Trick 1: .*♠5.* East-West win trick 1 with West's ♠7\.", answer["The play"].answer)


def test_after_partners_objection_the_model_answer_warns_of_the_cards_seen():
    assert "the other defender may not" in model_answer("partner-objects")["Reason"].answer


def test_the_model_answer_says_that_a_penalty_card_was_picked_up():
    case = ending("AKQJ... T7.K.K. 53...74 86...AK", leader="W", penalty_cards={"E": ["S7"]})
    assert "which is picked up" in points(Scheme(case, case.rule()), "en")[-1].answer


@pytest.mark.parametrize(("by", "law", "choice"), [("claimer", "71", "71B"), ("opponents", "69B", "69B2")])
def test_after_the_correction_period_the_law_that_sets_the_limit_earns_the_marks_too(by, law, choice):
    case = casebook.load("example-50").with_facts(disputed_by=by, correction_period_over=True)
    scheme = Scheme(case, case.rule())
    assert [each for each in ("69B2", "71B") if scheme.for_law(each) == 4] == [choice]
    assert points(scheme, "en")[1].answer == f"79C or {law}"
    assert f"Law {law} itself" in points(scheme, "en")[2].answer


@pytest.mark.parametrize(
    ("case", "law"),
    [
        (ending("AKQJ... T7.K.K. 53...74 86...AK", leader="W", penalty_cards={"E": ["S7 minor"]}), "50C"),
        (ending("AKQJ... T7.K.K. 53...74 86...AK", leader="W", penalty_cards={"E": ["S7"]}), "50D2"),
        (casebook.load("king-face-up"), "50D1"),
    ],
)
def test_the_key_names_the_paragraph_of_law_50(case, law):
    paragraph = points(Scheme(case, case.rule()), "en")[1]
    assert paragraph.answer == law
    assert paragraph.also.endswith(" 50.")


def test_the_key_names_the_paragraph_of_law_64():
    assert "64B7" in model_answer("ruff-and-overruff", tricks_lost_to_revoke=0)["Paragraph"].answer


def test_the_mark_for_the_play_names_no_card_that_only_a_solver_would_find():
    assert model_answer("four-hearts-in-dummy")["The play"].answer.startswith(
        "Trick 1: South may play the ♥A from dummy."
    )


def test_the_mark_for_the_play_follows_the_point():
    case = ending(".AJT.A.8 AK98.7.. .543..KJ Q2.96..7", "C", leader="N", forgotten=["C7"])
    play = points(Scheme(case, case.rule()), "en")[-1].answer
    assert re.match(r"Trick \d: South plays the ♦A while the ♣7 is still out", play)
    assert "♣K" not in play


@pytest.mark.parametrize("lang", LANGUAGES)
def test_with_no_poll_the_other_view_of_what_was_likely_earns_the_marks(lang):
    case = ending("2...6543 96..AT.9 5...AKQJ .A.92.T7", tricks=4, leader="N")
    case = casebook.Case.from_fields(case.to_fields() | {"declarer": "E"}).with_facts(round_ended=True)
    scheme, polled = _scheme(case), _scheme(case.with_facts(likely=False))
    assert (scheme.ruling.tricks, scheme.arguable, polled.arguable) == (4, 1, None)
    words = say("exam.key.if_likely", lang, result="")[:40]
    assert words in points(scheme, lang)[0].also
    assert words not in points(polled, lang)[0].also


def test_the_key_says_why_an_acceptance_did_not_bind():
    case = casebook.load("example-50")
    in_time = _scheme(case, case.with_facts(round_ended=True))
    assert "not established (69A), and Law 70 applies" in points(in_time, "en")[2].answer
    assert (in_time.for_law("69A"), _scheme(case).for_law("69A")) == (1, 0)
    assert _scheme(case.model_copy(update={"title": title("withdrawal")})).raised == ("69A",)


def test_a_paragraph_on_which_the_story_turns_earns_marks():
    refused = _scheme(casebook.load("one-entry").with_facts(play_on_asked_by="opponents"))
    assert refused.for_law("68D2b") == 4
    case = ending(".432.. 7...AK 9..AK. .765..", "S", forgotten=["S7"])
    spread = _scheme(case.model_copy(update={"title": title("claim_or_not")}))
    assert spread.for_law("68A") == 1
    assert "needs no words (68A)" in points(spread, "en")[2].answer


def test_the_key_names_the_lead_that_gives_a_ruff_and_weighs_the_poll():
    case = deal("poll", 0, "easy")[0].with_facts(likely=False, call_made_on_next_board=False)
    assert "and partner ruffs" in points(_scheme(case.with_facts(round_ended=False)), "en")[-1].answer
    assert "one player in six" in points(_scheme(case.with_facts(round_ended=True)), "en")[2].answer


def test_a_claim_of_top_tricks_is_no_evidence_of_an_overlooked_card():
    case = ending("A.K.543.7 K93..Q96. 2..AK.AKJ J65...Q94", forgotten=["CQ"])
    with pytest.raises(NoRoomError):
        verdict(case, case.rule())


def test_a_paper_on_one_topic_makes_different_points():
    (paper,) = set_papers(3, "june", "en", choices=ExamChoices(["at_the_table"], "easy"))
    assert len({tuple(deciding(part.scheme.ruling)[0] for part in q.parts) for q in paper.questions}) == 3


def test_after_a_revoke_the_model_answer_is_about_the_transfer():
    answer = model_answer("example-46")
    assert answer["Paragraph"].answer == "64C"
    assert "established" in answer["Reason"].answer
    assert "statement" not in answer["Reason"].answer
    assert "The play" not in answer


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", ["one-entry", "club-on-the-diamond-ace", "partner-objects", "example-49"])
def test_every_kind_of_part_has_ten_marks_and_an_answer_for_each_point(name, lang):
    answer = model_answer(name, lang).values()
    assert sum(point.marks for point in answer) == 10
    assert all(point.answer for point in answer)


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_a_failed_write_leaves_nothing_and_a_retry_succeeds(tmp_path, monkeypatch, step):
    done, real = [], getattr(Path, step)

    def fail_on_the_second(path, argument):
        if done:
            path.write_text("half")
            raise OSError(errno.ENOSPC, "No space left on device")
        done.append(real(path, argument))

    (tmp_path / "notes.txt").write_text("mine")
    with monkeypatch.context() as patch:
        patch.setattr(Path, step, fail_on_the_second)
        with pytest.raises(CaseError, match="No space left"):
            save({"paper": b"1", "key": b"2"}, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
    assert [path.read_bytes() for path in save({"paper": b"3", "key": b"4"}, tmp_path)] == [b"3", b"4"]
    assert len(list(tmp_path.iterdir())) == 3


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
        ("--topic", "squeeze", THEMES[-1]),
        ("--difficulty", "brutal", "easy, medium or hard"),
        ("--guidance", "wbf", "default, ebu or acbl"),
        ("--minutes", 0, "1 to 600"),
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
    assert (result.exit_code, 'pip install "typst' in result.stderr) == (2, True)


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


def test_markup_comes_out_as_plain_text():
    case = own(title=MARKUP, story=f"{MARKUP}\x0b")
    files = exam_files(set_papers(1, "#panic()", "en", own=[("mine", case)]))
    for name in ("paper-A-en.pdf", "key-A-en.pdf"):
        assert text_of(files[name]).replace(" ", "").count(MARKUP.replace(" ", "")) == 2


def test_the_form_offers_the_same_files_and_writes_none(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    form = casebook.exam_form()
    form.questions.value, form.seed.value = 1, "3"
    form.topics["finesse"].value, form.difficulty.value = True, "easy"
    form.guidance.value, form.minutes.value = "acbl", 30
    form.go.click()
    papers = set_papers(1, "3", "en", choices=ExamChoices(["finesse"], "easy", "acbl", 30))
    assert [name for name, _ in form.language.options] == ["English", "Ελληνικά"]
    links = re.findall(r'download="(.*?)" href="data:.*?;base64,(.*?)"', form.result.value)
    assert {name: base64.b64decode(data) for name, data in links} == exam_files(papers)
    assert list(tmp_path.iterdir()) == []


def test_in_the_browser_edition_the_form_says_where_to_go(monkeypatch):
    casebook.exam_form()
    monkeypatch.setattr(sys, "platform", "emscripten")
    _, notice = casebook.exam_form().children
    assert "casebook to download" in notice.value


def test_the_key_and_the_quiz_name_unread_words():
    case = own(expected=[], toggles=[]).with_facts(words="flibber wug")
    files = exam_files(set_papers(1, "1", "en", own=[("mine.yaml", case)]))
    assert "did not understand: “flibber wug”" in text_of(files["key-A-en.pdf"])
    assert "did not understand: “flibber wug”" in files["moodle-A-en.xml"].decode()
    assert "did not understand" not in text_of(files["paper-A-en.pdf"])


def test_characters_that_would_print_as_boxes_are_named():
    def files(story):
        return exam_files(set_papers(1, "1", "en", own=[("mine.yaml", own(story=story))]))

    assert "Łukasz" in text_of(files("Łukasz and Юлия hold the ♠\ufe0fA.")["paper-A-en.pdf"])
    with pytest.raises(CaseError, match=r"mine\.yaml: .* 田, 中;"):
        files("Mr 田中 claims.")


def test_saved_questions_set_the_same_paper_again(papers):
    for paper in papers:
        saved = [(Path(name).name, loads(content)) for name, content in question_files(paper).items()]
        (again,) = set_papers(5, "another seed", "en", own=saved)
        assert [each.topic for each in again.questions] == [each.topic for each in paper.questions]
        first, second = (exam_files([each._replace(version="A")]) for each in (paper, again))
        assert text_of(second["paper-A-en.pdf"]) == text_of(first["paper-A-en.pdf"])


def test_a_saved_question_is_mended(tmp_path):
    assert exam("--questions", 1, "--seed", 3, "--save-cases", "--out", tmp_path).exit_code == 0
    file = tmp_path / "cases-A/question-01.yaml"
    file.write_text(
        dumps(casebook.load(file).model_copy(update={"story": {"en": "Wombat claims."}})), "utf-8"
    )
    assert exam("--questions", 1, "--cases", file.parent, "--out", tmp_path / "again").exit_code == 0
    assert "Wombat claims." in text_of((tmp_path / "again/paper-A-en.pdf").read_bytes())
    assert exam("--questions", 1, "--seed", 3, "--save-cases", "--out", tmp_path).exit_code == 2
    assert "Wombat" in file.read_text("utf-8")


def upload(form, name, case):
    content = memoryview(dumps(casebook.load(case)).encode())
    file = {"name": name, "type": "", "size": len(content), "content": content, "last_modified": 0}
    form.own.set_state({"value": [file]})


def test_the_form_names_each_case_that_it_drops():
    form = casebook.exam_form()
    upload(form, "<a>.yaml", "example-48")
    upload(form, "b.yaml", "example-49")
    upload(form, "<a>.yaml", "example-50")
    assert "same name: &lt;a&gt;.yaml" in form.result.value
    form.questions.value, form.save_cases.value = 1, True
    form.go.click()
    packed = re.search(r'download="cases-A-en.zip" href=".*?;base64,(.*?)"', form.result.value)[1]
    kept = loads(ZipFile(io.BytesIO(base64.b64decode(packed))).read("cases-A/question-01.yaml"))
    left_out = "b.yaml" if kept.deal == casebook.load("example-50").deal else "&lt;a&gt;.yaml"
    assert f"Left out of this exam: {left_out}." in form.result.value
    form.own._handle_custom_msg({"lost": True}, [])
    assert "did not arrive" in form.result.value
    upload(form, "c.yaml", "example-48")
    assert len(form._listed.children) == 3


@pytest.mark.parametrize(
    "change",
    [
        lambda form: setattr(form.language, "value", "el"),
        lambda form: setattr(form.seed, "value", "4"),
        lambda form: setattr(form.topics["finesse"], "value", True),
        lambda form: upload(form, "b.yaml", "example-49"),
        lambda form: form._remove("a.yaml"),
    ],
)
def test_the_form_offers_no_files_of_earlier_choices(change):
    form = casebook.exam_form()
    form.questions.value = 1
    upload(form, "a.yaml", "example-50")
    form.go.click()
    assert "download=" in form.result.value
    change(form)
    assert "download=" not in form.result.value


def test_the_reason_says_once_what_partner_had_to_find():
    case = casebook.load("over-dummys-king")
    assert model_answer("over-dummys-king")["Reason"].answer.startswith(case.rule().point.text("en"))
    assert "one particular play" not in model_answer("over-dummys-king")["Reason"].answer


def test_a_guess_is_asked_only_if_the_line_reaches_it():
    scheme = _scheme(casebook.load("bare-king"))
    assert _explained(scheme)
    (suit,) = {card.suit for card in guessed(scheme.ruling)}
    before_it = list(takewhile(lambda play: play.card.suit is not suit, scheme.ruling.line))
    assert not _explained(replace(scheme, ruling=replace(scheme.ruling, find_line=lambda: before_it)))


def test_a_claim_on_a_ruff_is_not_asked_if_the_key_would_blame_a_break():
    fields = {"format": 1, "strain": "H", "declarer": "E", "leader": "E"}
    fields["deal"] = "N:T6.Q9.A.8 4.AK.4.AK Q9..J.QJ9 K.J3..652"
    fields["claim"] = {"by": "E", "tricks": 6, "words": "I draw trumps, then ruff a diamond."}
    scheme = _scheme(casebook.Case.from_fields(fields))
    assert _explained(scheme) is (scheme.ruling.point.kind != "break")


def test_a_good_claim_is_not_asked_if_its_line_throws_the_guard():
    fields = {"format": 1, "strain": "S", "declarer": "W", "leader": "W", "claim": {"by": "W", "tricks": 4}}
    fields["deal"] = "N:.T6.QT. .Q9.65. ..KJ98. QJ.84.."
    scheme = _scheme(casebook.Case.from_fields(fields | {"facts": {"known_voids": {"S": ["H"]}}}))
    lead, discard = scheme.ruling.line[:2]
    thrown = [lead._replace(card=parse_card("SQ")), discard._replace(card=parse_card("H6"))]
    assert not _explained(replace(scheme, ruling=replace(scheme.ruling, find_line=lambda: thrown)))


def test_a_short_paper_has_them_play_on_in_one_part_b_at_most():
    (paper,) = set_papers(7, "9414", "el")
    second_parts = [part for question in paper.questions for part in question.parts[1:]]
    assert len([part for part in second_parts if part.scheme.ruling.laws == ["68D2b"]]) <= 1
