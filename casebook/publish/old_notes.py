"""Notes that release 0.1 kept as cells of a notebook, moved into the learner's record."""

import json
from pathlib import Path
from typing import Any
from zlib import adler32

from casebook.course.lessons import LESSON_CELL
from casebook.publish.report.learners import FORMAT, FORMATS
from casebook.saving import write_whole

RECORD = "casebook-record.json"


def move_notes(notebook: Path, record: Path) -> None:
    """The record is written first, so a failure loses nothing. A damaged file leaves both as they are."""
    try:
        content = json.loads(notebook.read_bytes())
        cells = content["cells"]
        if "casebook" not in content["metadata"] or not (notes := _notes(notebook.stem, cells)):
            return
        kept = _with_notes(record, notes)
    except (ValueError, LookupError, TypeError):
        return
    content["cells"] = [cell for cell in cells if not _is_note(cell)]
    write_whole({record: json.dumps(kept).encode()})
    write_whole({notebook: json.dumps(content, indent=1).encode()})


def _with_notes(record: Path, notes: dict[str, object]) -> dict[str, Any]:
    kept: dict[str, Any] = {"casebook_record": FORMAT, "answers": {}, "places": {}}
    if record.exists():
        kept = json.loads(record.read_bytes())
    if kept["casebook_record"] not in FORMATS:
        raise ValueError(record)
    return kept | {"casebook_record": FORMAT, "notes": notes | kept.get("notes", {})}


def _is_note(cell: dict[str, Any]) -> bool:
    """A cell of code, or one with a picture, cannot become plain text."""
    return not (LESSON_CELL.fullmatch(cell["id"]) or cell["cell_type"] == "code" or cell.get("attachments"))


def _notes(page: str, cells: list[dict[str, Any]]) -> dict[str, object]:
    """With the ids that `adopt` gives them in record.js, which does this for a notebook as it opens."""
    notes: dict[str, object] = {}
    above = ""
    for begun, cell in enumerate(cells):
        text = "".join(cell["source"])
        if LESSON_CELL.fullmatch(cell["id"]):
            above = cell["id"]
        elif _is_note(cell) and text.strip():
            name = f"{cell['id']}-{adler32(text.encode())}"
            notes[name] = {"page": page, "cell": above, "text": text, "begun": begun, "at": 1}
    return notes
