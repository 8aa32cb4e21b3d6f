"""Use an installed casebook as a learner would. Run it with that environment's Python."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

import casebook
from casebook.course.lessons import FIRST
from casebook.language import LANGUAGES
from casebook.publish.folder import copy_course

prefix = Path(sys.prefix)
assert Path(casebook.__file__).is_relative_to(prefix), casebook.__file__
assert (prefix / "share/jupyter/labextensions/casebook/static/remoteEntry.js").is_file()
assert (prefix / "share/jupyter/labextensions/casebook-lessons/el/00-start.ipynb").is_file()
assert (prefix / "share/jupyter/lab/settings/overrides.d/casebook.json").is_file()

ruling = json.loads(subprocess.check_output([prefix / "bin/casebook", "rule", "example-50", "--json"]))
assert ruling["tricks"] == 1, ruling

with TemporaryDirectory() as folder:
    copy_course(Path(folder))
    for lang in LANGUAGES:
        notebook = NotebookClient(nbformat.read(Path(folder, lang, FIRST), 4)).execute()
        assert notebook.metadata.widgets, "the first notebook shows no live case"

print(f"{prefix.name}: rules on a case and runs the first notebook")
