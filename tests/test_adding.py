"""From the workbench, an instructor adds a claim to her course."""

import html
import re
import sys

import pytest
from clicks import press
from links import LINK

import casebook
from casebook.cases.names import LIBRARY, course_opened
from casebook.course.check import Gravity, check_case
from casebook.course.plan import SHIPPED
from casebook.language import LANGUAGES, say
from casebook.publish.course.check import check_course
from casebook.views import markup
from casebook.views.progress import Work
from casebook.views.workbench.course_file import her_course

pytestmark = pytest.mark.usefixtures("no_head_start")


@pytest.fixture
def club(tmp_path, monkeypatch):
    for folder in ("cases", "lessons/en", "notebooks/en"):
        (tmp_path / "club" / folder).mkdir(parents=True)
    (tmp_path / "club/course.yaml").write_text("title: Club\nchapters: [ours]\n")
    monkeypatch.chdir(tmp_path / "club/notebooks/en")
    return tmp_path / "club"


def ruled(text=LINK, lang="en", title="Tuesday: board 7"):
    bench = casebook.workbench(lang)
    bench.source.paste.value = text
    bench.title.value = title
    bench.go.click()
    assert bench.view.finished.wait(60)
    return bench


def add(bench, name=None, lang="en"):
    if name is not None:
        bench.adding.name.value = name
    press(bench, say("bench.course.add", lang))
    return bench.adding.said.value


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("lang", "title", "name"), [("en", "Tuesday: board 7", "tuesday-board-7"), ("el", "Η Τρίτη", "η-τρίτη")]
)
def test_the_lines_that_she_is_given_make_a_sound_lesson(club, lang, title, name):
    before, bench = files(club), ruled(lang=lang, title=title)
    assert files(club) == before
    lines, command = map(html.unescape, re.findall("<pre>(.*?)</pre>", add(bench, lang=lang), re.S))
    assert (lines, command) == (f'```python\ncasebook.show("{name}")\n```', f'casebook build "{club}"')
    assert files(club).keys() - before.keys() == {club / f"cases/{name}.yaml"}
    assert casebook.load(name).rule() == bench.view.ruling
    (club / "lessons/en/ours.md").write_text(f"# Ours\n\n{lines}\n", "utf-8")
    assert [finding.words.key for finding in check_course(club)[1]] == ["check.ok"]


@pytest.mark.parametrize("name", ["example-48", "example-49", "club-on-the-diamond-ace", "one-for-the-queen"])
def test_each_kind_of_ruling_is_expected(club, name):
    add(ruled((LIBRARY / f"{name}.yaml").read_text("utf-8")), " mine.yaml ")
    assert [finding.words.key for finding in check_case(club / "cases/mine.yaml")] == ["check.ok"]


def test_a_switched_fact_is_saved_and_check_notices_a_change(club):
    bench = ruled((LIBRARY / "example-50.yaml").read_text("utf-8"))
    bench.view.switch("call_made_on_next_board", True)
    assert bench.view.finished.wait(60)
    add(bench, "mine")
    assert casebook.load("mine").expected[0].tricks == 3
    file = club / "cases/mine.yaml"
    file.write_text(file.read_text("utf-8").replace("next_board: true", "next_board: false"), "utf-8")
    assert [finding.gravity for finding in check_case(file)] == [Gravity.WRONG_RULING]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_name_that_will_not_do_is_refused_and_nothing_is_written(club, lang):
    for name in ("mine.yaml", "Other.yml.txt"):
        (club / "cases" / name).write_text("mine")
    refused = {
        "bad_name": ["", "../up", "a/b", "a\\b", "c:d", "a?", 'a"b', "end.", ".hidden", "a b", "x" * 61],
        "reserved": ["con", "NUL", "com1", "lpt²"],
        "shipped": ["example-49", "Example-49"],
        "taken": ["mine", "MINE", "other"],
    }
    before, bench = files(club.parent), ruled(lang=lang)
    for why, names in refused.items():
        for name in names:
            assert markup.fault(say(f"bench.course.{why}", lang, name=name, limit=60)) in add(
                bench, name, lang
            )
    assert files(club.parent) == before


def test_a_missing_folder_is_made_and_a_blocked_one_is_named(club):
    bench, cases = ruled(), club / "cases"
    cases.rmdir()
    cases.touch()
    assert "cannot be written to" in add(bench, "mine")
    cases.unlink()
    assert "Saved in your course" in add(bench)


def test_only_a_finished_ruling_of_the_present_form_is_added(club):
    before, bench = files(club), ruled()
    assert bench.adding.box.layout.display == ""
    bench.adding.offer(bench.view.case, bench.view.ruling, Work.STOPPED)
    assert "no finished ruling" in add(bench, "mine")
    bench.notes.value = "East objected."
    assert bench.adding.box.layout.display == "none"
    assert "no finished ruling" in add(bench)
    assert files(club) == before
    bench.go.click()
    assert bench.view.finished.wait(60)
    assert bench.adding.name.value == "mine"


def test_it_is_offered_only_in_her_course_and_leaves_no_trace_in_a_notebook(club, monkeypatch):
    def saved(bench):
        return [bench._repr_mimebundle_()[kind] for kind in ("text/plain", "text/html")]

    hers = casebook.workbench()
    assert hers.adding.box.children
    with monkeypatch.context() as browser:
        browser.setattr(sys, "platform", "emscripten")
        assert her_course() is None
    for elsewhere in (SHIPPED / "notebooks/en", club.parent):
        monkeypatch.chdir(elsewhere)
        bench = casebook.workbench()
        assert not bench.adding.box.children
        assert saved(bench) == saved(hers)
    with course_opened(club):  # As for a learner's copy of it.
        assert her_course() is None
