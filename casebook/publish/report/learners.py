"""Reading learners' records, and telling whose each is. docs/extension.md gives the format."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import NamedTuple
from unicodedata import combining, normalize

from pydantic import BaseModel

from casebook.cases.files import decode
from casebook.course.progress import MAX_NAME
from casebook.language import CaseError

# As in record.js, which writes the records.
FORMAT, MAX_BYTES = 2, 5_000_000
FORMATS = (1, FORMAT)
MAX_RECORDS = 1000


class RecordedAnswer(BaseModel, strict=True):
    paragraph: str
    right: bool
    at: int
    again: bool = False
    """Set again under format 1, which overwrote the time of the answer."""


class _Signature(BaseModel, strict=True):
    name: str = ""


class _Format(BaseModel, strict=True):
    casebook_record: int


class _Record(_Format, strict=True):
    learner: _Signature = _Signature()
    answers: dict[str, RecordedAnswer]


class Learner(NamedTuple):
    name: str
    """Empty for a record that has none, until `roll` names it after its file."""
    files: list[str]
    answers: Mapping[str, RecordedAnswer]


def check_size(records: int) -> None:
    if records > MAX_RECORDS:
        raise CaseError("report.error.too_many", limit=MAX_RECORDS)


def read_record(content: bytes, file: str) -> Learner:
    if len(content) > MAX_BYTES:
        raise CaseError("error.too_big", limit=f"{MAX_BYTES // 10**6} MB").at(file=file)
    try:
        fields = json.loads(decode(content))
        number = _Format.model_validate(fields).casebook_record
        record = _Record.model_validate(fields) if number in FORMATS else None
    except (ValueError, RecursionError):
        raise CaseError("report.error.damaged").at(file=file) from None
    if record is None:
        raise CaseError("report.error.newer" if number > FORMAT else "report.error.damaged").at(file=file)
    return Learner(_one_line(record.learner.name)[:MAX_NAME], [file], record.answers)


def roll(records: Iterable[Learner]) -> list[Learner]:
    """Each learner once, in the order of their names."""
    records = list(records)
    signed: dict[str, list[Learner]] = {}
    for record in records:
        if record.name:
            signed.setdefault(record.name.casefold(), []).append(record)
    # Every download has the same file name, so that alone never joins two records.
    unsigned = []
    for record in records:
        if record.name:
            continue
        if _stem(record).casefold() in signed:
            signed[_stem(record).casefold()].append(record)
        else:
            unsigned.append(record)
    stems = Counter(map(_stem, unsigned))
    learners = [_joined(own) for own in signed.values()]
    for record in unsigned:
        name = _stem(record) if stems[_stem(record)] == 1 else _one_line(record.files[0])
        learners.append(record._replace(name=name))
    return sorted(learners, key=_alphabetical)


def _joined(records: list[Learner]) -> Learner:
    """Of two answers to a question the later stands, as when a learner loads one record into another."""
    answers = [pair for record in records for pair in record.answers.items()]
    answers.sort(key=lambda pair: (not pair[1].again, pair[1].at))
    return Learner(records[0].name, [file for record in records for file in record.files], dict(answers))


def _stem(record: Learner) -> str:
    return _one_line(PurePath(record.files[0]).stem)


def _one_line(name: str) -> str:
    """With nothing that would steer a terminal, or that UTF-8 cannot hold."""
    shown = "".join(letter if letter.isprintable() else " " for letter in normalize("NFC", name))
    return " ".join(shown.split())


def _alphabetical(learner: Learner) -> tuple[str, str]:
    """Accents aside, or Ώ would come before Α."""
    letters = normalize("NFD", learner.name.casefold())
    return "".join(letter for letter in letters if not combining(letter)), learner.name
