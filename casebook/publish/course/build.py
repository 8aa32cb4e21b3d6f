"""Run a course's notebooks, and save them with their outputs."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError

from casebook.cases.files import load
from casebook.cases.names import NOTEBOOKS, course_opened
from casebook.course.index import calls_by_case, card
from casebook.course.keys import keys
from casebook.course.lessons import CONTENTS, contents
from casebook.course.plan import SHIPPED
from casebook.language import CaseError, Message
from casebook.publish.course.drafts import DraftLesson, is_lessons, saved_cells
from casebook.publish.course.markdown import Cell
from casebook.saving import write_whole

_WIDGET = "application/vnd.jupyter.widget-view+json"
_KERNELS, _PATIENCE = 2, 600
_AFRESH = "get_ipython().reset(new_session=False); __import__('os').chdir({folder!r})"


def build_course(folder: Path, drafts: list[DraftLesson], progress: Callable[[Message], None]) -> None:
    """The notebooks change together, or not at all."""
    listing = folder / NOTEBOOKS / CONTENTS
    try:
        with course_opened(folder), ExitStack() as undo:
            _check_ours(drafts)
            dropped = _built_before(folder) - {draft.notebook for draft in drafts}
            progress(Message("toolkit.indexing"))
            for draft in drafts:
                draft.notebook.parent.mkdir(parents=True, exist_ok=True)
            # The start page and the index read it as they run.
            if listing.exists():
                undo.callback(write_whole, {listing: listing.read_bytes()})
            else:
                undo.callback(listing.unlink, missing_ok=True)
            write_whole({listing: _contents(drafts)})
            outputs = _run(drafts, progress)
            files = {each.notebook: _notebook(each, outputs[each.notebook], folder) for each in drafts}
            write_whole(files | _attachments(drafts))
            undo.pop_all()
        for notebook in dropped:
            if (cells := saved_cells(notebook)) and not any(map(_is_added, cells)):
                notebook.unlink()
    except OSError as error:
        raise CaseError("toolkit.unwritable", why=error.strerror).at(file=str(folder)) from None


def _check_ours(drafts: list[DraftLesson]) -> None:
    for draft in drafts:
        cells = saved_cells(draft.notebook)
        if cells and not any(map(is_lessons, cells)):
            raise CaseError("toolkit.not_ours").at(file=str(draft.notebook))


def _built_before(folder: Path) -> set[Path]:
    try:
        built = contents(folder).lessons
    except CaseError:
        return set()
    found = (folder / NOTEBOOKS).glob("*/*.ipynb")
    return {file for file in found if file.stem in built.get(file.parent.name, ())}


def _contents(drafts: list[DraftLesson]) -> bytes:
    """A line for each lesson and each case, so that a change reads well."""
    shown = calls_by_case(draft.lesson for draft in drafts)
    answers = keys(draft.lesson for draft in drafts)
    parts = {
        "lessons": [asdict(draft.lesson) for draft in drafts],
        "cards": [{"name": name} | card(load(name), shown[name]) for name in sorted(shown)],
        "keys": [{"question": question} | key for question, key in answers.items()],
    }
    lists = []
    for name, rows in parts.items():
        lines = ",\n".join(json.dumps(row, ensure_ascii=False, default=sorted) for row in rows)
        lists.append(f'"{name}": [\n{lines}\n]')
    return ("{" + ",\n".join(lists) + "}\n").encode()


def _attachments(drafts: list[DraftLesson]) -> dict[Path, bytes]:
    files = {}
    for draft in drafts:
        for name, original in draft.links.attachments.items():
            (copy := draft.notebook.parent / name).parent.mkdir(parents=True, exist_ok=True)
            files[copy] = original.read_bytes()
    return files


def _run(drafts: list[DraftLesson], progress: Callable[[Message], None]) -> dict[Path, dict[str, Any]]:
    """Each cell's outputs. A kernel serves many notebooks, since it takes longer to start than one does."""
    outputs: dict[Path, dict[str, Any]] = {}

    def run_some(some: list[DraftLesson]) -> None:
        # With no folders to search, it is this very Python, whatever other kernels are installed.
        kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        client = NotebookClient(nbformat.v4.new_notebook(), kernel, allow_errors=True, timeout=_PATIENCE)
        with client.setup_kernel(cleanup_kc=True, stderr=DEVNULL):
            for draft in some:
                found = outputs[draft.notebook] = {}
                progress(Message("toolkit.running", n=len(outputs), total=len(drafts)))
                _outputs(client, draft, Cell(_AFRESH.format(folder=str(draft.notebook.parent.resolve())), 1))
                found |= {cell.id: _outputs(client, draft, cell) for cell in draft.cells if cell.is_code}

    with ThreadPoolExecutor() as pool:
        list(pool.map(run_some, [drafts[n::_KERNELS] for n in range(_KERNELS)]))
    return outputs


def _outputs(client: NotebookClient, draft: DraftLesson, cell: Cell) -> list[dict[str, Any]]:
    code = nbformat.from_dict({"cell_type": "code", "source": cell.source, "metadata": {}, "outputs": []})
    client.nb.cells.append(code)
    try:
        client.execute_cell(code, len(client.nb.cells) - 1)
    except (CellTimeoutError, DeadKernelError):
        raise CaseError("toolkit.never_ended").at(file=draft.place(cell)) from None
    for output in code.outputs:
        if output.output_type == "error":
            is_ours = len(output.traceback) == 1
            why = output.traceback[0] if is_ours else f"{output.ename}: {output.evalue}"
            raise CaseError("toolkit.failed", why=why).at(file=draft.place(cell))
        output.get("data", {}).pop(_WIDGET, None)  # It needs a live kernel.
    return list(code.outputs)


def _is_added(cell: dict[str, Any]) -> bool:
    return not is_lessons(cell) and bool(cell["source"].strip())


def _notebook(draft: DraftLesson, outputs: dict[str, Any], folder: Path) -> bytes:
    """With nothing that differs from run to run. A cell that someone has added in Jupyter stays."""
    added: dict[str, list[dict[str, Any]]] = {cell.id: [] for cell in draft.cells}
    above = draft.cells[0].id
    for saved in saved_cells(draft.notebook):
        if _is_added(saved):
            added[above].append(saved)
        elif saved.get("id") in added:
            above = saved["id"]
    cells = []
    for cell in draft.cells:
        # A double click would otherwise turn the prose into its source.
        fields = {"cell_type": "markdown", "metadata": {"editable": False}}
        if cell.is_code:
            fields = _code_fields(outputs[cell.id], list(outputs).index(cell.id) + 1)
        cells += [{"id": cell.id, "source": cell.source, **fields}, *added[cell.id]]
    # These tell the extension to run the cases, to note the reader's place, and that we have no original.
    marks: dict[str, object] = {"format": 1}
    if draft.lesson.is_chapter:
        marks["chapter"] = draft.lesson.name
    if folder.resolve() != SHIPPED.resolve():
        marks["own"] = True
    metadata = {
        "casebook": marks,
        "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
        "language_info": {"name": "python"},
    }
    notebook = nbformat.from_dict({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5})
    return f"{nbformat.writes(notebook)}\n".encode()


def _code_fields(outputs: list[dict[str, Any]], number: int) -> dict[str, Any]:
    for output in outputs:
        if "execution_count" in output:
            output["execution_count"] = number
    hidden = {"jupyter": {"source_hidden": True}}
    return {"cell_type": "code", "metadata": hidden, "execution_count": number, "outputs": outputs}
