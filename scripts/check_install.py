"""Use an installed casebook, and through it each dependency. Run it with that environment's Python.

Its argument names the extras that were installed, as in `pdf,course`.
"""

import json
import re
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from typer.main import get_command

import casebook
from casebook.cli import app
from casebook.language import LANGUAGES
from casebook.publish.folder import copy_course

PREFIX = Path(sys.prefix)
PBN = """\
[Event "Κύπελλο"]
[Board "1"]
[Deal "N:T98.765.AK2.A432 2.T98.QJT9.JT987 AKQJ7.32.543.K65 6543.AKQJ4.876.Q"]
[Declarer "S"]
[Contract "4S"]
[Result "9"]
[Play "W"]
HA H5 H8 H2
*
"""


def run(*arguments, status=0):
    done = subprocess.run([PREFIX / "bin/casebook", *arguments], capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def files(folder):
    assert Path(casebook.__file__).is_relative_to(PREFIX), casebook.__file__
    assert (PREFIX / "share/jupyter/labextensions/casebook/static/remoteEntry.js").is_file()
    assert (PREFIX / "share/jupyter/labextensions/casebook-lessons/el/00-start.ipynb").is_file()
    assert (PREFIX / "share/jupyter/lab/settings/overrides.d/casebook.json").is_file()


def commands(folder):
    assert "--folder" in run("--help")
    for name in get_command(app).commands:
        assert f"Usage: casebook {name}" in run(name, "--help")
    assert "Missing argument" in run("rule", status=2)
    assert "deal" in json.loads(run("schema"))["properties"]


def rulings(folder):
    """These count through wasmtime."""
    assert json.loads(run("rule", "example-50", "--json"))["tricks"] == 1
    ruling = casebook.load("example-50").rule(known_voids={"E": ["D"]})
    for lang in LANGUAGES:
        told = run("rule", "example-50", "--set", "known_voids={E: [D]}", "--lang", lang)
        assert ruling.summary.text(lang) in " ".join(told.split()), told


def words(folder):
    english, greek = map(casebook.read_words, ["I draw trumps.", "Τραβάω τα ατού."])
    assert english.steps == greek.steps == ["draw trumps"], (english, greek)


def case_files(folder):
    (empty := folder / "empty.yaml").touch()
    assert "The file is empty" in run("rule", empty, status=2)
    case = casebook.load("example-50").to_fields()
    fields = {
        name: case[name] for name in ("format", "deal", "strain", "declarer", "leader", "trick", "claim")
    }
    for title, encoding in [("Genève", "cp1252"), ("Κύπελλο", "cp1253"), ("♠", "utf-16")]:
        text = json.dumps(fields | {"title": title}, ensure_ascii=False)
        (file := folder / "titled.yaml").write_text(text, encoding)
        assert casebook.load(file).title == {"en": title}


def records(folder):
    (record := folder / "club.pbn").write_text(PBN, "cp1253")
    saved = json.loads(run("import", record, "--save", folder, "--json"))["saved"]
    assert casebook.load(saved).claim.tricks == 9


def notebooks(folder):
    copy_course(folder)
    for lang in LANGUAGES:
        notebook = NotebookClient(nbformat.read(folder / lang / "00-start.ipynb", 4)).execute()
        assert notebook.metadata.widgets, "the first notebook shows no live case"


def widgets(folder):
    view = casebook.show("example-50")
    view.switch("call_made_on_next_board", True)
    assert view.finished.wait(60) and view.ruling.tricks == 3
    for form in (casebook.workbench, casebook.exam_form):
        assert form().children


def figures(folder):
    for draw in (casebook.diagram, casebook.ruling_map):
        for kind, start in {"png": b"\x89PNG", "svg": b"<?xml", "pdf": b"%PDF"}.items():
            draw("example-49", lang="el").save(path := folder / f"{draw.__name__}.{kind}")
            assert path.read_bytes().startswith(start)


def pdf(folder):
    run("exam", "--questions", "1", "--seed", "1", "--lang", "el", "--out", folder)
    assert [path.read_bytes()[:4] for path in folder.rglob("*.pdf")] == [b"%PDF"] * 2


def course(folder):
    """All that an instructor does, from an empty folder."""
    run("new", club := folder / "club")
    case = (club / "cases/tuesday.yaml").read_text("utf-8")
    (club / "cases/friday.yaml").write_text(case.replace("Tuesday", "Friday"), "utf-8")
    lesson = '# Friday\n\n**Yours?**\n\n| a |\n|---|\n| b |\n\n```python\ncasebook.show("friday")\n```'
    (club / "lessons/en/friday.md").write_text(lesson, "utf-8")
    with (club / "course.yaml").open("a") as plan:
        plan.write("  - friday\n")
    run("build", club)
    run("check", club)
    nbval = [sys.executable, "-m", "pytest", "--nbval", "notebooks"]
    subprocess.run(nbval, cwd=club, check=True, capture_output=True)
    run("site", folder / "site", "--course", club)
    assert (folder / "site/live/notebooks/index.html").is_file()
    page = (folder / "site/en/friday.html").read_text("utf-8")
    assert all(part in page for part in ("<strong>Yours?", "<table>", "Friday&#x27;s claim"))
    (club / "cases/friday.yaml").write_text(case.replace("forgotten: [H6]", "knew_of_trumps: true"), "utf-8")
    nbval[-1] += "/en/friday.ipynb"
    assert b"Cell outputs differ" in subprocess.run(nbval, cwd=club, capture_output=True).stdout
    assert "friday.yaml:25" in run("check", club, status=1)


def in_a_new_folder(check):
    with TemporaryDirectory() as folder:
        check(Path(folder))
    return check.__name__


if __name__ == "__main__":
    extras = [{"pdf": pdf, "course": course}[name] for name in re.findall(r"\w+", " ".join(sys.argv[1:]))]
    checks = [*extras, files, commands, rulings, words, case_files, records, notebooks, widgets, figures]
    # The course takes longer than all the rest together.
    with ProcessPoolExecutor(2) as pool:
        print(f"{PREFIX.name}: checked {', '.join(pool.map(in_a_new_folder, checks))}")
