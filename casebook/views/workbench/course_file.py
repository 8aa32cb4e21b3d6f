"""A ruled claim as a file in the instructor's own course."""

import re
import sys
import unicodedata
from os.path import lexists
from pathlib import Path

from casebook.cases.case import Case
from casebook.cases.fields import Expected
from casebook.cases.files import dumps, loads
from casebook.cases.names import CASES, LIBRARY, PLAN, own_cases, own_course, shipped
from casebook.language import CaseError
from casebook.laws.ruling import Ruling
from casebook.saving import write_whole

LONGEST_NAME = 60
_PLAIN = re.compile(r"\w[\w-]*")
_KEPT_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.I)


def her_course() -> Path | None:
    """The course that we are working inside, unless it is ours, or only a browser's copy."""
    course = own_course()
    if course is None or sys.platform == "emscripten" or not (course / PLAN).is_file():
        return None
    course, package = course.resolve(), LIBRARY.resolve().parents[1]
    ours = course.is_relative_to(package) or (course / package.name / CASES / LIBRARY.name).is_dir()
    if ours or not Path.cwd().resolve().is_relative_to(course):
        return None
    return course


def add_case(course: Path, typed: str, case: Case, ruling: Ruling) -> Path:
    """The new file, which expects `ruling`. After a `CaseError` nothing has been written."""
    name = _checked(typed)
    file = course / CASES / f"{name}.yaml"
    # Windows and macOS take capitals for small letters, and her course may travel there.
    if name.lower() in shipped():
        raise CaseError("bench.course.shipped", name=name)
    if name.casefold() in map(str.casefold, own_cases()) or lexists(file):
        raise CaseError("bench.course.taken", name=name)
    expected = Expected(tricks=ruling.awarded, transferred=ruling.transferred, law=ruling.laws[0])
    content = dumps(case.model_copy(update={"expected": (expected,)})).encode()
    loads(content)  # A file that cannot be opened, as with very long notes, would stop her next build.
    try:
        file.parent.mkdir(exist_ok=True)
        write_whole({file: content})
    except OSError as error:
        raise CaseError("bench.course.unwritable", folder=str(file.parent), why=error.strerror) from None
    return file


def _checked(typed: str) -> str:
    name = re.sub(r"(?i)\.ya?ml$", "", unicodedata.normalize("NFC", typed.strip()))
    if not _PLAIN.fullmatch(name) or len(name) > LONGEST_NAME:
        raise CaseError("bench.course.bad_name", limit=LONGEST_NAME)
    if _KEPT_BY_WINDOWS.fullmatch(name):
        raise CaseError("bench.course.reserved", name=name)
    return name
