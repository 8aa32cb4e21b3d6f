"""A made-up language, with a scrap of each of its three parts, in a copy of the package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import casebook
from casebook.course.plan import SHIPPED

CATALOGUE = """
msgid "view.claims"
msgstr "{seat} blorps {n} ob {left}."

msgid "view.tricks"
msgstr ""

#, fuzzy
msgid "view.law"
msgstr "Unchecked {laws}"
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("third")
    shutil.copytree(Path(casebook.__file__).parent, root / "casebook")
    (locale := root / "casebook/locale/xx").mkdir()
    (locale / "views.po").write_text(CATALOGUE, "utf-8")
    (locale / "words.yaml").write_text("DRAW_TRUMPS: zibble, hearts", "utf-8")
    # A short course, with a practice page that has nothing to deal.
    shutil.copytree(SHIPPED / "lessons/en", root / "lessons/en", ignore=shutil.ignore_patterns("[01]*.md"))
    (root / "lessons/en/practice.md").write_text("# Practice")
    (root / "lessons/en/one.md").write_text('# One\n\n```python\ncasebook.diagram("example-50")\n```')
    (root / "lessons/xx").mkdir()
    (root / "lessons/xx/chart.md").write_text("# Ze blorp chart")
    (root / "course.yaml").write_text("title: Short\nchapters: [one]")
    command(root, "build")
    return root


def run(root, code, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments],
        cwd=root,
        env=os.environ | {"PYTHONPATH": str(root)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def command(root, *arguments):
    return run(root, "from casebook.cli import app; app()", *arguments, "--lang", "xx")


def test_a_ruling_is_in_english_where_the_catalogue_is_missing_empty_or_fuzzy(root):
    said = command(root, "rule", "example-50", "--set", "correction_period_over=true")
    assert "South blorps 3 ob 4." in said
    assert "Example 50: three aces" in said
    assert "3 tricks" in said
    assert "Unchecked" not in said


def test_its_vocabulary_is_read_and_takes_no_word_from_another(root):
    code = "import casebook; print(casebook.read_words('Zibble, then cash the hearts.', 'S').steps)"
    assert run(root, code) == "['draw trumps', 'cash hearts']\n"


def test_every_view_opens(root):
    code = """
import casebook
for view in (casebook.show, casebook.study, casebook.at_the_table):
    print(view("example-50", "xx")._repr_mimebundle_()["text/html"].count("blorps"))
for view in (casebook.drill, casebook.workbench, casebook.chart, casebook.exam_form, casebook.progress):
    assert repr(view(lang="xx"))
assert repr(casebook.class_report("xx"))
"""
    assert run(root, code).split()[:2] == ["1", "1"]


def test_an_exam_is_set(root):
    command(root, "exam", "--questions", "1", "--seed", "1", "--out", "exam")
    assert len(list(root.glob("exam/*-xx.*"))) == 3


def test_english_lessons_fill_its_course_and_its_site(root):
    code = """
from pathlib import Path
from casebook.publish.folder import copy_course
from casebook.publish.site.pages import write_pages
if __name__ == "__main__":
    copy_course(Path("mine"))
    write_pages(Path("site"))
"""
    run(root, code)
    assert "# 1. One" in (root / "mine/xx/one.ipynb").read_text("utf-8")
    assert "Ze blorp chart" in (root / "mine/xx/chart.ipynb").read_text("utf-8")
    assert 'href="xx/chart.html">Ze blorp chart' in (root / "site/xx.html").read_text("utf-8")
    assert 'hreflang="xx">xx</a>' in (root / "site/index.html").read_text("utf-8")
    assert 'class="prose" lang="en">' in (root / "site/xx/one.html").read_text("utf-8")
