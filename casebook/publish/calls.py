"""The calls that an instructor makes."""

from collections.abc import Callable, Sequence
from os import PathLike
from os.path import expanduser
from pathlib import Path
from types import UnionType
from typing import TYPE_CHECKING

from casebook.cases.files import load
from casebook.cases.names import own_cases
from casebook.course.check import case_files
from casebook.language import CallError, Language, Message
from casebook.views.calls import check_language
from casebook.views.mistakes import explained

if TYPE_CHECKING:
    from casebook.publish.exam.form import ExamForm
    from casebook.publish.report.form import ReportForm


def class_report(lang: Language = "en") -> "ReportForm":
    """A form that takes learners' records, charts what they miss, and offers a spreadsheet to download."""
    from casebook.publish.report.form import ReportForm

    check_language(lang)
    return ReportForm(lang)


@explained
def exam_form(lang: Language = "en") -> "ExamForm":
    """A form that sets an exam, and offers the paper, the key and a Moodle quiz to download."""
    from casebook.publish.exam.form import ExamForm

    check_language(lang)
    return ExamForm(lang)


@explained
def write_exam(
    out: Path | str = "exam",
    *,
    questions: int = 6,
    topics: Sequence[str] = (),
    difficulty: str | None = None,
    guidance: str = "default",
    minutes: int | None = None,
    seed: int | str | None = None,
    versions: int = 1,
    cases: Path | str | None = None,
    save_cases: bool = False,
    lang: Language = "en",
    progress: Callable[[Message], None] | None = None,
) -> list[Path]:
    """Write a question paper, an answer key and a Moodle quiz for each version, as `casebook exam` does."""
    # Slow to import, and they need matplotlib, which the browser lacks.
    from casebook.publish.exam.files import exam_files, question_files, save
    from casebook.publish.exam.questions import ExamChoices, new_seed, set_papers

    check_language(lang)
    _check_kinds(int, "exam.error.number", questions=questions, versions=versions, minutes=minutes or 0)
    _check_kinds(str | PathLike, "exam.error.folder", out=out, cases=cases or "")
    choices = ExamChoices(
        [topics] if isinstance(topics, str) else list(topics), difficulty, guidance, minutes
    )
    own = [(file.name, load(file)) for file in (case_files(_path(cases)) if cases else own_cases().values())]
    seed = new_seed() if seed is None else str(seed)
    papers = set_papers(questions, seed, lang, versions, own, choices, progress)
    files = exam_files(papers)
    if save_cases:
        for paper in papers:
            files |= question_files(paper)
    return save(files, _path(out))


def _check_kinds(kind: type | UnionType, fault: str, **options: object) -> None:
    for name, value in options.items():
        if not isinstance(value, kind):
            raise CallError(fault).at(name)


def _path(path: Path | str) -> Path:
    return Path(expanduser(path))  # noqa: PTH111 - `Path.expanduser` raises on `~nobody`.
