"""The class as a CSV file that a spreadsheet opens rightly."""

import csv
import io
from collections.abc import Iterable, Sequence
from os.path import lexists
from pathlib import Path

from casebook.cases.files import read_bytes
from casebook.language import LANGUAGES, CaseError, Language, say
from casebook.laws.paragraphs import CHOICES
from casebook.publish.report.learners import Learner
from casebook.publish.report.tally import by_paragraph, title
from casebook.saving import write_whole

FILE = "class.csv"


def sheet(learners: Iterable[Learner], lang: Language) -> bytes:
    # Excel would read a bare 70E1 as 700, and 3/4 as a date. Hence titles, and percentages.
    rows = [[*_first_headings(lang), *(title(law, lang) for law in CHOICES)]]
    for learner in learners:
        right, answered = by_paragraph(learner)
        shares = [f"{right[law] / answered[law]:.0%}" if answered[law] else "" for law in CHOICES]
        rows.append([_as_text(learner.name), str(answered.total()), str(right.total()), *shares])
    return _csv(rows, lang)


def save(content: bytes, path: Path) -> None:
    """Replaces an earlier report, and no other file: a slip of the shell could name a learner's record."""
    try:
        if lexists(path) and not _is_report(path):
            raise CaseError("report.error.exists").at(file=str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole({path: content})
    except OSError as error:
        raise CaseError("view.error.save", why=error.strerror).at(file=str(path)) from None


def _is_report(path: Path) -> bool:
    """A spreadsheet saves without our quotes, so a report with the instructor's own marks is not one."""
    openings = tuple(_csv([_first_headings(lang)], lang).rstrip() for lang in LANGUAGES)
    return path.is_file() and read_bytes(path, max(map(len, openings))).startswith(openings)


def _first_headings(lang: Language) -> list[str]:
    return [say(f"report.column.{column}", lang) for column in ("learner", "answered", "right")]


def _as_text(name: str) -> str:
    """A spreadsheet would take =A1 for a formula, 007 for a number and 1-2 for a date."""
    return name if name[:1].isalpha() else f"'{name}"


def _csv(rows: Iterable[Sequence[str]], lang: Language) -> bytes:
    """Excel needs the byte order mark to see UTF-8, and splits at the separator of its own region.

    The quotes keep a name in one cell even where it splits at another.
    """
    text = io.StringIO()
    csv.writer(text, delimiter=say("report.separator", lang), quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode("utf-8-sig")
