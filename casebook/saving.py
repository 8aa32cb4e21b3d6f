"""Writing files so that each appears whole or not at all."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from secrets import token_hex


def write_whole(files: Mapping[Path, bytes]) -> None:
    """No file gets its name until all are written. A failure or Ctrl-C leaves no new file."""
    drafts = {path: path.with_name(f".casebook-{token_hex(8)}.part") for path in files}
    with ExitStack() as undo:
        for path, draft in drafts.items():
            undo.callback(draft.unlink, missing_ok=True)
            draft.write_bytes(files[path])
        for path, draft in drafts.items():
            if not path.exists():
                undo.callback(path.unlink, missing_ok=True)
            draft.replace(path)
        undo.pop_all()
