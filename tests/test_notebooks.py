"""The notebooks as they are saved. nbval, which pytest is set to use, runs them."""

import re
import subprocess
import sys

import jupytext
import nbformat
import pytest
from our_course import FIRST, NOTEBOOKS

PATHS = sorted(NOTEBOOKS.glob("*/*.ipynb"))
LESSONS = NOTEBOOKS.parent / "lessons"
SCRIPT = NOTEBOOKS.parent / "scripts" / "notebooks.py"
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


def cells(lesson):
    return [(cell.metadata.get("id"), cell.cell_type, cell.source) for cell in jupytext.read(lesson).cells]


@each_notebook
def test_is_its_lesson(path):
    """If not, run scripts/notebooks.py."""
    saved = [(cell.id, cell.cell_type, cell.source) for cell in nbformat.read(path, 4).cells]
    assert saved == cells(LESSONS / path.parent.name / f"{path.stem}.md")


def test_every_lesson_has_a_notebook():
    assert sorted(NOTEBOOKS / md.parent.name / f"{md.stem}.ipynb" for md in LESSONS.glob("*/*.md")) == PATHS


def test_a_new_cell_gets_a_new_id_and_the_others_keep_theirs(tmp_path):
    original, lesson = LESSONS / "el/chart.md", tmp_path / "lessons/el/chart.md"
    lesson.parent.mkdir(parents=True)
    lesson.write_text("# Νέο\n\n" + original.read_text("utf-8"), "utf-8")
    subprocess.run([sys.executable, SCRIPT, lesson], check=True)
    assert cells(lesson) == [(f"cell-{len(cells(original)) + 1}", "markdown", "# Νέο"), *cells(original)]
    made, saved = (nbformat.read(top / "el/chart.ipynb", 4) for top in (tmp_path / "notebooks", NOTEBOOKS))
    assert made.cells[1:] == saved.cells
