"""An instructor's own folder of cases, and whether each gets the rulings that it expects."""

import json
import re
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from casebook.cases.case import Case
from casebook.cases.files import line_of, load
from casebook.cases.names import name_of
from casebook.language import CaseError, Language, Message
from casebook.laws.ruling import Ruling
from casebook.views.wording import only_proposed

MAX_CASES = 500


def case_files(folder: Path) -> list[Path]:
    """The case files directly in a folder, or the one file that was named in its place."""
    try:
        if folder.is_file():
            return [folder]
        files = sorted(filter(name_of, folder.iterdir()))
    except (FileNotFoundError, ValueError):
        raise CaseError("check.no_folder").at(file=str(folder)) from None
    except OSError as error:
        raise CaseError("error.unreadable", why=error.strerror).at(file=str(folder)) from None
    if not files:
        raise CaseError("check.no_cases").at(file=str(folder))
    if len(files) > MAX_CASES:
        raise CaseError("check.too_many", limit=MAX_CASES).at(file=str(folder))
    return files


class Remark(NamedTuple):
    words: Message
    wrong: bool
    field: tuple[str | int, ...]


class Gravity(Enum):
    SOUND = auto()
    REMARK = auto()
    WRONG_RULING = auto()
    INVALID = auto()


class Finding(NamedTuple):
    place: str
    """A file, and its line if there is one."""
    words: Message
    gravity: Gravity

    @classmethod
    def of(cls, error: CaseError, place: str = "") -> "Finding":
        words = (
            Message("check.in_field", field=error.field, cause=error.cause) if error.field else error.cause
        )
        return cls(place or error.file, words, Gravity.INVALID)

    def text(self, lang: Language) -> str:
        return f"{self.place}: {self.words.text(lang)}"


def fault_in(file: Path, error: CaseError) -> Finding:
    line = error.cause.values.get("line") or line_of(file, re.findall(r"\w+", error.field))
    return Finding.of(error, f"{file}:{line}")


def check_case(file: Path) -> Iterator[Finding]:
    try:
        case = load(file)
        found = list(remarks(case))
    except CaseError as error:
        yield fault_in(file, error)
        return
    for words, wrong, field in found:
        yield Finding(
            f"{file}:{line_of(file, field)}", words, Gravity.WRONG_RULING if wrong else Gravity.REMARK
        )
    if not found:
        words = Message("check.ok" if case.expected else "check.bare", n=len(case.expected))
        yield Finding(str(file), words, Gravity.SOUND)


def remarks(case: Case) -> Iterator[Remark]:
    """On unread words, and on each expected ruling that is not met, or is met only by a proposal.

    A case that cannot be ruled on raises `CaseError`, whether or not it expects a ruling.
    """
    as_written = case.rule()
    rulings = [case.rule(**each.facts) if each.facts else as_written for each in case.expected]
    if unread := dict.fromkeys(piece for ruling in [as_written, *rulings] for piece in ruling.unread):
        pieces = [Message("quoted", words=piece) for piece in unread]
        yield Remark(Message("check.unread", pieces=pieces), wrong=False, field=("claim", "words"))
    for number, (expected, ruling) in enumerate(zip(case.expected, rulings, strict=True), 1):
        facts = f" {json.dumps(expected.facts, ensure_ascii=False)}" if expected.facts else ""
        wrong = not expected.met_by(ruling)
        if wrong or only_proposed(ruling):
            wanted = _told(expected.tricks, expected.transferred, [expected.law])
            told = {"n": number, "facts": facts, "wanted": wanted, "found": _found(ruling)}
            key = "check.wrong" if ruling.awarded == ruling.proposed else "check.wrong.own"
            yield Remark(Message(key if wrong else "check.proposed", **told), wrong, ("expected", number - 1))


def disagreements(case: Case) -> Iterator[Message]:
    return (remark.words for remark in remarks(case) if remark.wrong)


def _found(ruling: Ruling) -> Message:
    told = _told(ruling.awarded, ruling.transferred, ruling.laws)
    if ruling.bounds and only_proposed(ruling):
        return Message("check.unproved", ruling=told, least=ruling.bounds[0], most=ruling.bounds[1])
    return told


def _told(tricks: int | None, transferred: int, laws: list[str]) -> Message:
    outcome = Message("check.play_goes_on" if tricks is None else "view.tricks", n=tricks)
    moved = f", transferred: {transferred}" if transferred else ""
    # Latin letters, as the file must have them.
    return Message("check.ruling", outcome=outcome, moved=moved, laws=", ".join(laws))
