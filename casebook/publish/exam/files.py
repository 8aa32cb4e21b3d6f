"""An exam's files, by name, and putting them in a folder."""

from collections.abc import Iterable
from os.path import lexists
from pathlib import Path

from casebook.language import CaseError
from casebook.publish.exam import moodle, pdf, saved
from casebook.publish.exam.questions import Paper
from casebook.saving import write_whole


def exam_files(papers: Iterable[Paper]) -> dict[str, bytes]:
    files = {}
    for paper in papers:
        which = f"{paper.version}-{paper.lang}"
        files[f"paper-{which}.pdf"] = pdf.typeset(paper, key=False)
        files[f"key-{which}.pdf"] = pdf.typeset(paper, key=True)
        files[f"moodle-{which}.xml"] = moodle.quiz(paper)
    return files


def question_files(paper: Paper) -> dict[str, bytes]:
    """A case file for each question, in a folder for the version."""
    files = saved.case_files([question.case for question in paper.questions], paper.lang)
    return {f"cases-{paper.version}/{name}": content for name, content in files.items()}


def save(files: dict[str, bytes], folder: Path) -> list[Path]:
    """Writes all the files or none; and none if any of the names is taken by a different file."""
    paths = {folder / name: content for name, content in files.items()}
    try:
        for path, content in paths.items():
            if lexists(path) and path.read_bytes() != content:
                raise CaseError("exam.error.exists").at(file=str(path))
        for path in paths:
            path.parent.mkdir(parents=True, exist_ok=True)
        write_whole({path: content for path, content in paths.items() if not path.exists()})
    except OSError as error:
        raise CaseError("view.error.save", why=error.strerror).at(file=str(folder)) from None
    return list(paths)
