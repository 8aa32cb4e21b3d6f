"""The learner's own copy of the notebooks."""

import json
from hashlib import sha256
from pathlib import Path

from casebook.cases.names import NOTEBOOKS
from casebook.course.lessons import LESSON_CELL
from casebook.course.plan import SHIPPED
from casebook.language import CaseError
from casebook.publish.old_notes import RECORD, move_notes
from casebook.saving import write_whole

_COPIED = ".casebook-copied.json"


def copy_course(folder: Path, notebooks: Path = SHIPPED / NOTEBOOKS) -> list[Path]:
    """Add the notebooks that are missing, and update those that the learner has not edited.

    Returns the edited ones that have a newer version.
    """
    try:
        copied = _read_copied(folder / _COPIED)
        kept = []
        found = (path.relative_to(notebooks) for path in notebooks.glob("*/**/*") if path.is_file())
        originals = {path.as_posix(): notebooks / path for path in found if "/." not in path.as_posix()}
        for name, original in originals.items():
            copy, newest = folder / name, _fingerprint(original)
            if copy.exists():
                move_notes(copy, folder / RECORD)
                present = _fingerprint(copy)
                if newest in (present, copied.get(name), _fingerprint(copy, own_cells=False)):
                    copied[name] = newest
                    continue
                if present != copied.get(name):
                    kept.append(copy)
                    continue
            _write(copy, original.read_bytes())
            copied[name] = newest
        _write(folder / _COPIED, json.dumps(copied, indent=1).encode())
    except OSError as error:
        raise CaseError("course.unwritable", why=error.strerror).at(file=str(folder)) from None
    return kept


def _fingerprint(notebook: Path, own_cells: bool = True) -> str:
    """Of the cells' text alone, since opening a notebook and saving it rewrites its outputs."""
    content = notebook.read_bytes()
    try:
        cells = [
            "".join(cell["source"])
            for cell in json.loads(content)["cells"]
            if own_cells or LESSON_CELL.fullmatch(cell["id"])
        ]
    except (ValueError, KeyError, TypeError):
        return sha256(content).hexdigest()
    return sha256(json.dumps(cells).encode()).hexdigest()


def _read_copied(path: Path) -> dict[str, str]:
    """What was last copied. Without it, every notebook that differs counts as edited."""
    try:
        return dict(json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}


def _write(path: Path, content: bytes) -> None:
    # Half a notebook would pass for an edited one, and never be mended.
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole({path: content})
