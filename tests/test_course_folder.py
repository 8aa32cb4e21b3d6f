import json
import shutil
from pathlib import Path

import pytest
from learner import FILE, OLD_NOTES, OLD_STORAGE, SAVED_BY_0_1
from our_course import FIRST, NOTEBOOKS

from casebook.publish.folder import copy_course


def notebook(text, outputs=()):
    return json.dumps({"cells": [{"source": [text], "outputs": outputs}]})


@pytest.fixture
def lesson(tmp_path):
    """One notebook in a course, the learner's copy of it, and a function that starts the course again."""
    original, copy = tmp_path / "course/en/one.ipynb", tmp_path / "mine/en/one.ipynb"
    original.parent.mkdir(parents=True)
    original.write_text(notebook("first"))

    def start():
        return copy_course(tmp_path / "mine", tmp_path / "course")

    start()
    return original, copy, start


def test_the_whole_course_is_copied(tmp_path):
    copy_course(tmp_path)
    assert (tmp_path / "el" / FIRST).is_file()
    for original in NOTEBOOKS.glob("*/*.ipynb"):
        assert (tmp_path / original.relative_to(NOTEBOOKS)).read_bytes() == original.read_bytes()


@pytest.mark.parametrize("edit", [notebook("my notes"), "no longer a notebook", "[]"])
def test_edits_outlast_a_restart_and_an_upgrade(lesson, edit):
    original, copy, start = lesson
    copy.write_text(edit)
    assert start() == []
    original.write_text(notebook("second"))
    assert start() == [copy]
    assert copy.read_text() == edit


def test_a_notebook_that_was_only_run_is_left_alone_until_an_upgrade(lesson):
    original, copy, start = lesson
    copy.write_text(notebook("first", ["a ruling"]))
    start()
    assert copy.read_text() == notebook("first", ["a ruling"])
    original.write_text(notebook("second"))
    assert start() == []
    assert copy.read_text() == notebook("second")


def test_a_restored_chapter_with_notes_counts_as_the_newest_and_is_never_overwritten(lesson):
    original, copy, start = lesson
    cells = [{"id": "cell-1", "source": ["second"]}, {"id": "3f2a", "source": ["my note"]}]
    original.write_text(json.dumps({"cells": cells[:1]}))
    copy.write_text(json.dumps({"cells": cells}))
    assert start() == []
    original.write_text(notebook("third"))
    assert start() == [copy]
    assert "my note" in copy.read_text()


@pytest.mark.parametrize("record", [None, OLD_STORAGE[FILE]])
def test_an_upgrade_moves_the_last_releases_notes_into_the_record(tmp_path, record):
    copy, saved = tmp_path / "mine/en/workbench.ipynb", (SAVED_BY_0_1 / "workbench.ipynb").read_bytes()
    lesson = json.loads(saved)
    lesson["cells"] = [cell for cell in lesson["cells"] if cell["id"].startswith("cell-")]
    (tmp_path / "old/en").mkdir(parents=True)
    (tmp_path / "old/en" / copy.name).write_text(json.dumps(lesson))
    copy_course(tmp_path / "mine", tmp_path / "old")
    copy.write_bytes(saved)
    if record:
        (tmp_path / "mine" / FILE).write_text(record)

    assert copy_course(tmp_path / "mine") == []
    assert copy.read_bytes() == (NOTEBOOKS / "en" / copy.name).read_bytes()
    kept = json.loads((tmp_path / "mine" / FILE).read_bytes())
    notes = [(note["page"], note["cell"], note["text"]) for note in kept["notes"].values()]
    assert notes == [("workbench", "cell-3", OLD_NOTES[0]), ("workbench", "cell-4", OLD_NOTES[1])]
    assert kept["answers"] == (json.loads(record)["answers"] if record else {})


def test_notes_stay_in_their_notebook_while_the_record_is_damaged(tmp_path):
    (tmp_path / "en").mkdir()
    copy = Path(shutil.copy(SAVED_BY_0_1 / "workbench.ipynb", tmp_path / "en"))
    (tmp_path / FILE).write_text('{"casebook_rec')
    assert copy_course(tmp_path) == [copy]
    assert copy.read_bytes() == (SAVED_BY_0_1 / copy.name).read_bytes()
    assert (tmp_path / FILE).read_text() == '{"casebook_rec'


def test_a_deleted_notebook_comes_back(lesson):
    original, copy, start = lesson
    copy.unlink()
    start()
    assert copy.read_text() == original.read_text()


def test_edits_outlast_a_damaged_record(lesson):
    _, copy, start = lesson
    copy.write_text(notebook("my notes"))
    (copy.parents[1] / ".casebook-copied.json").write_text("{")
    start()
    assert copy.read_text() == notebook("my notes")
