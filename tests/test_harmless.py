"""The calls that run when a notebook opens write nothing, whatever their arguments."""

import os
import re
import subprocess
import sys
from pathlib import Path

import casebook
from casebook.laws.facts import Facts

SCRIPT = (Path(__file__).parents[1] / "jupyter/extension/static/calls.js").read_text("utf-8")
LISTED = set(re.findall(r'"(\w+)"', re.search(r"DISPLAYS = \[(.*?)\]", SCRIPT, re.S)[1]))

# In a process of its own, since an audit hook cannot be removed.
TRIAL = """
import inspect, os, sys
from contextlib import suppress
from IPython.core.formatters import DisplayFormatter
import casebook

ACTS = ("os.mkdir", "os.rename", "os.remove", "os.truncate", "os.system", "subprocess.Popen")
names, facts = (each.split() for each in sys.argv[1:])
formatter = DisplayFormatter()

def audit(event, details):
    if event in ACTS or (event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR | os.O_CREAT)):
        print(name, event, details[0])

name = "import"
casebook.load("example-49").rule()
sys.addaudithook(audit)
for name in names:
    call = getattr(casebook, name)
    parameters = inspect.signature(call).parameters
    usual = {"case": "example-49"} if "case" in parameters else {}
    formatter.format(call(**usual))
    for keyword in [*parameters, "out", "save", *(facts if name == "show" else ())]:
        for value in ("new.png", "~/new.csv", "mine.yaml", ["mine.yaml"], {"out": "new"}):
            with suppress(casebook.CaseError, TypeError):
                formatter.format(call(**usual | {keyword: value}))
open("seen", "w").close()
"""


def test_every_public_name_is_listed_or_known_to_display_nothing():
    others = {"Case", "CaseError", "Ruling", "load", "read_words", "write_exam"}
    assert set(casebook.__all__) - LISTED == others


def test_no_listed_call_writes_a_file_or_starts_a_program(tmp_path):
    (tmp_path / "mine.yaml").write_text("mine")
    names = sorted(LISTED & set(casebook.__all__))
    command = [sys.executable, "-B", "-c", TRIAL, " ".join(names), " ".join(Facts.model_fields)]
    env = os.environ | dict.fromkeys(["HOME", "USERPROFILE"], str(tmp_path))
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    # The trial's own last act shows that a write would be seen.
    assert done.stdout.splitlines() == [f"{names[-1]} open seen"]
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"mine.yaml": "mine", "seen": ""}
