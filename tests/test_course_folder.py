import json

import pytest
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
