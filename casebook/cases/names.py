"""The cases that are found by name: the shipped ones, and those of the course that is open."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

LIBRARY = Path(__file__).parent / "library"
PLAN = "course.yaml"
CASES, LESSONS, NOTEBOOKS = "cases", "lessons", "notebooks"
# Notepad adds ".txt" unasked.
_ENDINGS = (".yaml", ".yml", ".yaml.txt", ".yml.txt")
# In the environment, so that kernels and worker processes open the same course.
_SETTING = "CASEBOOK_COURSE"


def own_course() -> Path | None:
    """The folder of the course that was opened, or of the one that we are working in."""
    if opened := os.environ.get(_SETTING):
        return Path(opened)
    here = Path.cwd()
    parts = [each for each in (here, *here.parents) if each.name in (CASES, LESSONS, NOTEBOOKS)]
    for folder in (here, *(part.parent for part in parts)):
        if (folder / PLAN).is_file():
            return folder
    return None


@contextmanager
def course_opened(folder: Path) -> Iterator[None]:
    before = os.environ.get(_SETTING, "")
    os.environ[_SETTING] = str(folder.resolve())
    try:
        yield
    finally:
        os.environ[_SETTING] = before


def name_of(file: Path) -> str | None:
    """Nothing for a file that is no case: another kind, or an editor's hidden copy."""
    for ending in _ENDINGS:
        if file.name.lower().endswith(ending) and file.name[0] not in ".~":
            # A Mac may store an accent apart from its letter.
            return unicodedata.normalize("NFC", file.name[: -len(ending)])
    return None


def shipped() -> list[str]:
    return sorted(path.stem for path in LIBRARY.glob("*.yaml"))


def own_cases() -> dict[str, Path]:
    course = own_course()
    files = sorted((course / CASES).glob("*")) if course else []
    return {name: file for file in files if (name := name_of(file))}


def named() -> dict[str, Path]:
    """A shipped name always means the shipped case, since our lessons speak of its cards."""
    return own_cases() | {name: LIBRARY / f"{name}.yaml" for name in shipped()}
