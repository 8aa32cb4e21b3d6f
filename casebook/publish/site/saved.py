"""What `casebook build` saved of a lesson, less anything that is not for publishing."""

import json
import shutil
from pathlib import Path
from typing import Any

from casebook.cases.names import NOTEBOOKS
from casebook.course.lessons import LESSON_CELL, Lesson
from casebook.course.plan import course_folder


def saved_notebook(lesson: Lesson) -> dict[str, Any]:
    """A cell that was added in Jupyter may be a private note."""
    notebook: dict[str, Any] = json.loads((_folder(lesson) / f"{lesson.name}.ipynb").read_bytes())
    notebook["cells"] = [cell for cell in notebook["cells"] if LESSON_CELL.fullmatch(cell.get("id", ""))]
    return notebook


def copy_attachments(lesson: Lesson, folder: Path) -> None:
    for name in lesson.attachments:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(_folder(lesson) / name, folder / name)


def _folder(lesson: Lesson) -> Path:
    return course_folder() / NOTEBOOKS / lesson.lang
