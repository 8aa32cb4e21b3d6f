"""What `casebook build` saved of a lesson, less anything that is not for publishing."""

import shutil
from pathlib import Path
from typing import Any

from casebook.cases.names import NOTEBOOKS
from casebook.course.lessons import Lesson, lesson_cells_of
from casebook.course.plan import course_folder


def saved_notebook(lesson: Lesson) -> dict[str, Any]:
    return lesson_cells_of(_folder(lesson) / f"{lesson.name}.ipynb")


def copy_attachments(lesson: Lesson, folder: Path) -> None:
    for name in lesson.attachments:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(_folder(lesson) / name, folder / name)


def _folder(lesson: Lesson) -> Path:
    return course_folder() / NOTEBOOKS / lesson.lang
