"""Run the course's notebooks and save their outputs: `uv run scripts/notebooks.py [NOTEBOOK...]`.

To write a lesson, put a Markdown draft where its notebook belongs, such as `notebooks/en/06-trumps.md`.
A line that is one call, `casebook.show("example-49")`, becomes a cell, and each `##` heading starts one.
The next run turns the draft into the notebook and removes it. `--draft NOTEBOOK...` writes drafts to edit.
"""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import nbformat
import typer
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
IMPORT = "import casebook"
CALL = r"casebook\.\w+\(.*\)"
WIDGET = "application/vnd.jupyter.widget-view+json"
METADATA = {
    # Tells the JupyterLab extension to run the cases when the notebook opens.
    "casebook": {"format": 1},
    "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
    "language_info": {"name": "python"},
}


def from_draft(text):
    parts = [part.strip() for part in re.split(rf"^({CALL}) *$|^(?=## )", text, flags=re.M) if part]
    cells = [(new_code_cell if re.fullmatch(CALL, p) else new_markdown_cell)(p) for p in parts if p]
    cells.insert(1, new_code_cell(IMPORT))
    return new_notebook(cells=cells)


def to_draft(notebook):
    return "\n\n".join(cell.source for cell in notebook.cells if cell.source != IMPORT) + "\n"


def execute(notebooks):
    """Two kernels share them all, since starting one takes longer than a lesson does."""
    with ThreadPoolExecutor() as pool:
        list(pool.map(execute_in_one_kernel, filter(None, [notebooks[::2], notebooks[1::2]])))


def execute_in_one_kernel(notebooks):
    cells = [cell for notebook in notebooks for cell in notebook.cells]
    course = new_notebook()
    course.cells = cells
    NotebookClient(course, kernel_name="python3", store_widget_state=False).execute()


def tidy(notebook):
    """Drop whatever differs from run to run, or needs a live kernel."""
    notebook.metadata = nbformat.from_dict(METADATA)
    for number, cell in enumerate(notebook.cells, 1):
        cell.id = f"cell-{number}"  # The extension protects the cells that have such an id.
        locked = {"editable": False}  # A double click would otherwise turn the prose into its source.
        cell.metadata = {"jupyter": {"source_hidden": True}} if cell.cell_type == "code" else locked
    for count, cell in enumerate((cell for cell in notebook.cells if cell.cell_type == "code"), 1):
        cell.execution_count = count
        for output in cell.outputs:
            output.get("data", {}).pop(WIDGET, None)
            if "execution_count" in output:
                output.execution_count = count


def read(path):
    draft = path.with_suffix(".md")
    return from_draft(draft.read_text("utf-8-sig")) if draft.exists() else nbformat.read(path, 4)


def main(
    files: Annotated[list[Path] | None, typer.Argument(help="Notebooks or drafts; all by default.")] = None,
    draft: Annotated[bool, typer.Option("--draft", help="Write each as Markdown, to edit.")] = False,
):
    files = files or [*NOTEBOOKS.glob("*/*.ipynb"), *NOTEBOOKS.glob("*/*.md")]
    notebooks = {path: read(path) for path in sorted({file.with_suffix(".ipynb") for file in files})}
    if draft:
        for path, notebook in notebooks.items():
            path.with_suffix(".md").write_text(to_draft(notebook), "utf-8")
        return
    execute(list(notebooks.values()))
    for path, notebook in notebooks.items():
        tidy(notebook)
        path.write_text(nbformat.writes(notebook) + "\n", "utf-8", newline="\n")
        path.with_suffix(".md").unlink(missing_ok=True)


if __name__ == "__main__":
    main.__doc__ = __doc__
    typer.run(main)
