"""The notebooks as they are saved. nbval, which pytest is set to use, runs them."""

import re
import subprocess
import sys
from dataclasses import asdict

import nbformat
import pytest
from our_course import FIRST, NOTEBOOKS

from casebook.course.lessons import contents
from casebook.course.plan import SHIPPED, read_plan
from casebook.publish.course.check import is_stale
from casebook.publish.course.drafts import draft_course
from casebook.publish.course.markdown import cells_in
from casebook.publish.course.sources import Sources

PATHS = sorted(NOTEBOOKS.glob("*/*.ipynb"))
each_notebook = pytest.mark.parametrize("path", PATHS, ids=lambda path: f"{path.parent.name}/{path.stem}")


def links(path):
    prose = "\n".join(c.source for c in nbformat.read(path, 4).cells if c.cell_type == "markdown")
    return {(path.parent / link).resolve() for link in re.findall(r"\]\(([^):#]+)\)", prose)}


@each_notebook
def test_reads_as_a_page_with_the_code_out_of_the_way(path):
    notebook = nbformat.read(path, 4)
    assert "casebook" in notebook.metadata
    assert "widgets" not in notebook.metadata
    assert "model_id" not in path.read_text("utf-8")
    first, *calls = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert first.source == "import casebook"
    for cell in calls:
        assert re.fullmatch(r"casebook\.\w+\(.*\)", cell.source)
        assert cell.metadata.jupyter.source_hidden
        (output,) = cell.outputs
        assert "text/plain" in output.data
        assert output.data.keys() & {"text/html", "image/png", "image/svg+xml"}


@each_notebook
def test_is_linked_from_the_start_page_and_its_own_links_lead_somewhere(path):
    assert links(path) <= {other.resolve() for other in PATHS}
    assert path.resolve() in links(path.parent / FIRST) | links(NOTEBOOKS / "el" / FIRST) | links(
        NOTEBOOKS / "en" / FIRST
    )


def test_nbval_fails_when_a_ruling_changes(tmp_path):
    notebook = nbformat.read(NOTEBOOKS / "en" / FIRST, 4)
    setup = next(cell for cell in notebook.cells if cell.cell_type == "code")
    setup.source += (
        "\nrule = casebook.laws.rule"
        "\ncasebook.laws.rule = lambda claim, facts, *rest, **options: rule("
        "claim, facts.model_copy(update={'cards_shown': True}), *rest, **options)"
    )
    nbformat.write(notebook, tmp_path / FIRST)
    settings = NOTEBOOKS.parent / "pyproject.toml"
    command = [sys.executable, "-m", "pytest", "-n0", "-c", settings, "--rootdir", tmp_path, FIRST]
    result = subprocess.run(command, capture_output=True, cwd=tmp_path)
    assert result.returncode == 1
    assert b"Cell outputs differ" in result.stdout
    assert b"1 failed, 2 passed" in result.stdout


def test_the_notebooks_are_the_lessons():
    """If not, run `casebook build`."""
    drafts, faults = draft_course(Sources(SHIPPED))
    assert (faults, [draft.notebook for draft in drafts if is_stale(draft)]) == ([], [])
    assert sorted(draft.notebook for draft in drafts) == PATHS
    assert sorted(draft.file for draft in drafts) == sorted(SHIPPED.glob("lessons/*/*.md"))
    assert [asdict(draft.lesson) for draft in drafts] == [
        asdict(lesson) for each in contents().lessons.values() for lesson in each.values()
    ]


def test_our_lessons_fix_every_id_since_the_languages_share_them():
    for file in SHIPPED.glob("lessons/*/*.md"):
        assert all(cell.id for cell in cells_in(file.read_text("utf-8"))), file


@pytest.mark.parametrize("lang", contents().languages)
def test_the_start_page_lists_the_chapters_in_order(lang):
    start = (SHIPPED / "lessons" / lang / "00-start.md").read_text("utf-8")
    assert tuple(re.findall(r"(?m)^\d+\. \[.*?\]\((.*?)\.ipynb", start)) == read_plan().chapters
