"""Imported cases, as JSON fields and as files."""

import re
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import Any

from casebook.cases.case import Case
from casebook.cases.files import dumps
from casebook.language import CaseError
from casebook.records.board import Board
from casebook.saving import write_whole


def spelt_out(case: Case) -> dict[str, Any]:
    """The case's fields, with the show-outs even when there are none."""
    fields = case.to_fields()
    return fields | {"facts": {"known_voids": {}} | fields.get("facts", {})}


class Folder:
    """Saves each case under a name that no file has."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._copies: dict[str, count[int]] = {}

    def save(self, board: Board, case: Case) -> Path:
        number = re.sub("[^0-9A-Za-z]", "", board.number)
        stem = f"board-{number}" if number else f"record-{board.place}"
        stem += f"-{board.room}" if board.room else ""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            while True:
                copy = next(self._copies.setdefault(stem, count(1)))
                path = self.path / (f"{stem}-{copy}.yaml" if copy > 1 else f"{stem}.yaml")
                if not lexists(path):
                    write_whole({path: dumps(case).encode()})
                    return path
        except OSError as error:
            raise CaseError("records.unwritable", why=error.strerror).at(file=str(self.path)) from None
