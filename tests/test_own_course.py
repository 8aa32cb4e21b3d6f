"""A course of an instructor's own: what `new`, `check` and `build` make of it."""

import json
import shutil
import subprocess
import sys
from zipfile import ZipFile

import nbformat
import pytest
from bs4 import BeautifulSoup
from typer.testing import CliRunner

import casebook
from casebook.cases.names import course_opened
from casebook.cli import app
from casebook.course.lessons import taught
from casebook.course.marking import Answer, mark
from casebook.publish.course.check import check_course
from casebook.publish.exam import key
from casebook.publish.exam.questions import set_papers
from casebook.publish.site.pages import write_pages

SHOW = '```python\ncasebook.show("tuesday")\n```'
TRICKY = "<img src=x onerror=alert(1)> *a* [b](c)"


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample") / "club"
    assert run("new", folder).exit_code == 0
    return folder


@pytest.fixture
def club(sample, tmp_path):
    return shutil.copytree(sample, tmp_path / "club")


def write(club, name, text, encoding="utf-8"):
    (club / name).parent.mkdir(parents=True, exist_ok=True)
    (club / name).write_text(text, encoding)


def change(club, name, old, new):
    text = (club / name).read_text("utf-8")
    assert old in text
    write(club, name, text.replace(old, new))


def drafted(club, name="our-club", lang="en"):
    drafts, findings = check_course(club)
    assert [each.text("en") for each in findings if each.gravity.name == "INVALID"] == []
    return next(each for each in drafts if (each.lesson.name, each.lesson.lang) == (name, lang))


def sources(draft):
    return [cell.source for cell in draft.cells]


@pytest.mark.parametrize("lang", ["en", "el"])
def test_a_new_course_is_sound_and_overwrites_nothing(tmp_path, lang):
    assert run("new", tmp_path, "--lang", lang).exit_code == 0
    assert run("check", tmp_path).exit_code == 0
    (tmp_path / "README.md").unlink()
    write(tmp_path, "course.yaml", "mine")
    assert run("new", tmp_path).exit_code == 2
    assert ((tmp_path / "course.yaml").read_text(), (tmp_path / "README.md").exists()) == ("mine", False)


def test_binder_gets_this_very_casebook(sample):
    wheel = sample / (sample / "binder/requirements.txt").read_text().strip().removesuffix("[pdf]")
    names = ZipFile(wheel).namelist()
    for part in ("count/count.wasm", "shipped/lessons/el/07-agreement.md", "casebook/static/plugin.js"):
        assert any(name.endswith(part) for name in names)


@pytest.mark.parametrize(
    ("name", "old", "new", "status", "told"),
    [
        (
            "lessons/en/our-club.md",
            'show("tuesday")',
            'show("tusday")',
            2,
            "md:6: unknown case “tusday”. Did",
        ),
        ("lessons/en/our-club.md", 'show("tuesday")', 'shw("tuesday")', 2, "md:6: casebook.shw: Unknown"),
        ("lessons/en/our-club.md", 'show("tuesday")', 'show("tuesday"', 2, "md:6: Python cannot read"),
        ("lessons/en/our-club.md", "=True", "=true", 2, "md:16: in a lesson, write True and not true"),
        ("cases/tuesday.yaml", "facts:", "answer: {text: No, not at all}\nfacts:", 2, "text in quotes"),
        ("lessons/en/our-club.md", "round_ended", "round_end", 2, "md:16: facts.round_end"),
        ("lessons/en/our-club.md", "03-the-outstanding-trump.md", "trumps.md", 2, "md:9: dead link"),
        ("lessons/en/our-club.md", "trump.md", "trump.md#nowhere", 2, "md:9: dead link"),
        ("lessons/en/our-club.md", "03-the-outstanding-trump.md", "../../course.yaml", 2, "md:9: dead link"),
        ("lessons/en/our-club.md", "# Claims at", "Claims at", 2, "md:1: a lesson starts with its title"),
        ("lessons/en/our-club.md", SHOW, 'casebook.show("tuesday")', 2, "md:5: a call must stand between"),
        ("cases/tuesday.yaml", "tricks: 3", "tricks: 4", 1, "yaml:25: expected ruling 1: the file says 4"),
        ("cases/tuesday.yaml", "forgotten", "forgoten", 2, "yaml:18: facts.forgoten"),
        (
            "course.yaml",
            "03-the-outstanding-trump",
            "3",
            2,
            "yaml:5: there is no chapter “3”. Did you mean “03-",
        ),
        ("course.yaml", "chapters:", "chapter:", 2, 'yaml:4: chapter: Unknown name "chapter". Did you mean'),
        ("course.yaml", "  - our-club", "  - our-club\n  - our-club", 2, "yaml:7: the chapter “our-club” is"),
        ("course.yaml", "  - our-club", "", 0, "our-club.md: this lesson is left out"),
    ],
)
def test_check_names_the_file_the_line_and_the_cause(club, name, old, new, status, told):
    change(club, name, old, new)
    result = run("check", club)
    assert (result.exit_code, told in result.output) == (status, True), result.output


def test_a_case_may_not_take_a_shipped_name(club):
    shutil.copy(club / "cases/tuesday.yaml", club / "cases/example-49.yaml")
    assert "already called “example-49”" in run("check", club).stderr


def test_check_runs_no_code(club, tmp_path):
    write(club, "lessons/en/our-club.md", f"# A\n\n```python\nopen({str(tmp_path / 'ran')!r}, 'w')\n```")
    assert (run("check", club).exit_code, (tmp_path / "ran").exists()) == (0, False)


@pytest.mark.parametrize(
    ("encoding", "typed"),
    [
        ("utf-16", lambda text: text),
        ("utf-8-sig", lambda text: text.replace("\n", "\r\n")),
        ("cp1252", lambda text: text.replace('"tuesday"', "“tuesday”")),
        ("utf-8", lambda text: "---\ntitle: x\n---\n" + text.replace("```python", "``` Python")),
        ("utf-8", lambda text: text.replace("casebook.show", "import casebook\ncasebook.show")),
    ],
)
def test_a_lesson_as_people_save_it(club, encoding, typed):
    clean = sorted(sources(drafted(club)))
    file = club / "lessons/en/our-club.md"
    file.write_bytes(typed(file.read_text("utf-8")).encode(encoding))
    assert sorted(sources(drafted(club))) == clean


def test_links_follow_her_order_and_one_to_a_chapter_left_out_is_plain_text(club):
    write(club, "course.yaml", "title: A\nchapters: [our-club, 07-agreement]")
    links = "[chapter 7](07-agreement.md#example-50), [chapter 9](09-revokes.md), [revokes][r] `[a](b)`"
    write(club, "lessons/en/our-club.md", f"# Ours\n\n{links}\n\n[r]: 09-revokes.ipynb")
    prose, onward = sources(drafted(club))
    assert (
        "[chapter 2](07-agreement.ipynb#example-50), chapter 9 (of the full casebook), revokes `[a](b)`"
        in prose
    )
    assert onward.endswith("Next: [Agreement, and taking it back](07-agreement.ipynb)")
    ours = sources(drafted(club, "07-agreement"))
    assert ours[0].startswith("# 2. Agreement") and ours[-1].endswith("(practice.ipynb)")
    assert "1. [Ours](our-club.ipynb)\n2. [Agreement" in "".join(sources(drafted(club, "00-start")))


def test_one_language_is_enough_and_the_calls_speak_it(club):
    (club / "lessons/en").rename(club / "lessons/el")
    assert {each.lesson.lang for each in check_course(club)[0]} == {"el"}
    assert 'casebook.show("tuesday", lang="el")' in sources(drafted(club, lang="el"))


def test_her_cases_are_found_by_name_and_fill_her_exam(club, monkeypatch):
    assert json.loads(run("rule", "tuesday", "--course", club, "--json").stdout)["tricks"] == 3
    assert run("rule", "tuesday").exit_code == 2
    (club / "notebooks/en").mkdir(parents=True)
    monkeypatch.chdir(club / "notebooks/en")
    assert casebook.study("tuesday").name == "study/tuesday"
    form = casebook.exam_form()
    assert (list(form.topics), list(form._files)) == (["forgotten_trump"], ["tuesday.yaml"])
    (paper,) = set_papers(2, "1", "en")
    assert len({question.topic for question in paper.questions}) == 1


def test_her_answer_and_her_result_hold_until_the_programs_ruling_changes(club):
    change(club, "cases/tuesday.yaml", "facts:", "answer: {text: He always draws trumps., tricks: 4}\nfacts:")
    change(club, "cases/tuesday.yaml", "tricks: 3", "tricks: 4")
    case = casebook.load(club / "cases/tuesday.yaml")
    ruling = case.rule(cards_shown=True)
    assert (ruling.tricks, ruling.proposed, ruling.point.text("el")) == (4, 3, "He always draws trumps.")
    assert ruling.announcement.text().startswith("He always draws trumps.")
    assert mark(case, ruling, Answer(4, "70C")).right
    assert "author rules 4 tricks" in mark(case, ruling, Answer(3, "70C")).comments[0].words.text()
    assert (case.rule(guidance="ebu").tricks, case.rule(round_ended=True).point.is_authors) == (4, False)
    assert case.rule(directors_result=2).tricks == 2
    (paper,) = set_papers(1, "1", "en", own=[("tuesday.yaml", case)])
    assert "He always draws trumps." in [
        point.answer for point in key.points(paper.questions[0].parts[0].scheme, "en")
    ]


def test_a_result_in_the_facts_is_not_printed_with_the_question():
    case = casebook.load("example-50").with_facts(directors_result=2)
    label = casebook.language.say("fact.directors_result", "en")
    (paper,) = set_papers(1, "1", "en", own=[("a.yaml", case.model_copy(update={"expected": ()}))])
    for asked in (*paper.questions[0].story, casebook.study(case).page(), casebook.at_the_table(case).page()):
        assert label not in asked


@pytest.fixture(scope="module")
def built(sample, tmp_path_factory):
    club = shutil.copytree(sample, tmp_path_factory.mktemp("built") / "η λέσχη")
    write(club, "course.yaml", f"title: '{TRICKY}'\nchapters: [our-club, η Τετάρτη]")
    write(club, "lessons/en/practice.md", "# Practice\n\n```python\ncasebook.table_series()\n```")
    write(
        club,
        "lessons/en/η Τετάρτη.md",
        f"# {TRICKY}\n\n![A map](map.png)\n\n{SHOW.replace('tuesday', 'η Τρίτη')}",
    )
    write(club, "lessons/en/map.png", "a picture")
    change(club, "cases/tuesday.yaml", "Tuesday's claim", f"'{TRICKY}'")
    for name in ("η Τρίτη", "for-the-exam"):
        shutil.copy(club / "cases/tuesday.yaml", club / f"cases/{name}.yaml")
    result = run("build", club)
    assert result.exit_code == 0, result.output
    return club


def test_the_plain_pages_hold_only_her_course_and_her_words_stay_text(built, tmp_path):
    with course_opened(built):
        assert list(taught("el")) == ["tuesday", "η Τρίτη"]
        write_pages(tmp_path)
    assert sorted(path.name for path in tmp_path.rglob("tables/*")) == ["tuesday.js", "η Τρίτη.js"]
    assert (tmp_path / "en/map.png").read_text() == "a picture"
    for name in ("index.html", "en/00-start.html", "en/η Τετάρτη.html", "en/index.html"):
        page = BeautifulSoup((tmp_path / name).read_text("utf-8"), "html.parser")
        assert TRICKY in page.main.text
        assert not page.select("[onerror], a[href=c]")


def test_cells_keep_their_ids_and_what_was_added_in_jupyter_stays(built, tmp_path):
    club = shutil.copytree(built, tmp_path / "club")
    file = club / "notebooks/en/our-club.ipynb"
    before = nbformat.read(file, 4)
    before.cells.insert(3, nbformat.v4.new_markdown_cell("Private"))
    nbformat.write(before, file)
    change(
        club, "lessons/en/our-club.md", "## Test yourself", "```python\nprint(6 * 7)\n```\n\n## Test yourself"
    )
    change(club, "lessons/en/our-club.md", "How do you rule", "Your ruling")
    write(club, "course.yaml", "title: A\nchapters: [our-club]")
    assert run("build", club).exit_code == 0
    after = nbformat.read(file, 4).cells
    assert [cell.id for cell in after if cell.id in {each.id for each in before.cells}] == [
        each.id for each in before.cells
    ]
    assert after[3].source == "Private"
    assert "42\n" in [output.get("text") for cell in after for output in cell.get("outputs", [])]
    assert not (club / "notebooks/en/η Τετάρτη.ipynb").exists()


def test_code_that_fails_is_named_and_changes_nothing(built, tmp_path):
    club = shutil.copytree(built, tmp_path / "club")
    before = {path: path.read_bytes() for path in club.glob("notebooks/**/*.*")}
    write(club, "lessons/en/our-club.md", "# Another\n\n```python\n1 / 0\n```")
    result = run("build", club)
    assert (result.exit_code, "our-club.md:4: this code failed" in result.stderr) == (2, True)
    assert {path: path.read_bytes() for path in club.glob("notebooks/**/*.*")} == before


def test_nbval_passes_until_a_fact_changes(built, tmp_path):
    club = shutil.copytree(built, tmp_path / "club")
    command = [sys.executable, "-m", "pytest", "--nbval", "notebooks/en/our-club.ipynb"]
    assert subprocess.run(command, cwd=club, capture_output=True).returncode == 0
    change(club, "cases/tuesday.yaml", "forgotten: [H6]", "knew_of_trumps: true")
    assert b"Cell outputs differ" in subprocess.run(command, cwd=club, capture_output=True).stdout


def test_the_course_may_be_named_before_or_after_the_command(club):
    assert run("--course", club, "check").output == run("check", club).output
    assert "tuesday" in run("list", "--course", club).output
