"""A made-up language, with a scrap of each of its three parts, in a copy of the package."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from our_course import FIRST, NOTEBOOKS

import casebook

CATALOGUE = """
msgid "view.claims"
msgstr "{seat} blorps {n} ob {left}."

msgid "view.tricks"
msgstr ""

#, fuzzy
msgid "view.law"
msgstr "Unchecked {laws}"
"""
KEPT = (FIRST, "chart.ipynb", "index.ipynb", "instructors.ipynb", "workbench.ipynb")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("third")
    shutil.copytree(Path(casebook.__file__).parent, root / "casebook")
    (locale := root / "casebook/locale/xx").mkdir()
    (locale / "views.po").write_text(CATALOGUE, "utf-8")
    (locale / "words.yaml").write_text("DRAW_TRUMPS: zibble, hearts", "utf-8")
    for lang in ("en", "xx"):
        (root / "notebooks" / lang).mkdir(parents=True)
    # A short course, with a practice page that has nothing to deal.
    for name in KEPT:
        shutil.copy(NOTEBOOKS / "en" / name, root / "notebooks/en")
    shutil.copy(NOTEBOOKS / "en/chart.ipynb", root / "notebooks/en/practice.ipynb")
    lesson = json.loads((NOTEBOOKS / "en/chart.ipynb").read_bytes())
    lesson["cells"][0]["source"] = ["# Ze blorp chart"]
    (root / "notebooks/xx/chart.ipynb").write_text(json.dumps(lesson), "utf-8")
    return root


def run(root, code, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments], cwd=root, capture_output=True, encoding="utf-8"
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
copy_course(Path("mine"))
write_pages(Path("site"))
"""
    run(root, code)
    assert (root / "mine/xx" / FIRST).read_bytes() == (NOTEBOOKS / "en" / FIRST).read_bytes()
    assert "Ze blorp chart" in (root / "mine/xx/chart.ipynb").read_text("utf-8")
    assert 'href="xx/chart.html">Ze blorp chart' in (root / "site/xx.html").read_text("utf-8")
    assert 'hreflang="xx">xx</a>' in (root / "site/index.html").read_text("utf-8")
    assert '<div lang="en">' in (root / "site/xx/00-start.html").read_text("utf-8")
