"""The report on a class, from the command and from the form."""

import csv
import io
import json
import re
import subprocess
import sys
from base64 import b64decode
from datetime import UTC, datetime
from pathlib import Path

import pytest
from clicks import press
from typer.testing import CliRunner

import casebook
from casebook.cli import app
from casebook.language import say
from casebook.laws.paragraphs import CHOICES
from casebook.publish.report.learners import MAX_BYTES, MAX_RECORDS
from casebook.publish.report.tally import title

TRUMP, FINESSE = title("70C", "en"), title("70E1", "en")
GREEK_NAME = "Εκπαιδευόμενος Ά"


def answer(law="70C", right=False, at=1):
    return dict(tricks=1, transferred=0, law="70A", paragraph=law, right=right, at=at)


def record(name=None, **answers):
    fields = dict(casebook_record=1, answers=answers, places={})
    if name is not None:
        fields["learner"] = dict(name=name, at=1)
    return json.dumps(fields).encode()


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def report(files, *options):
    for name, content in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(content)
    return CliRunner().invoke(app, ["report", *files, *options], catch_exceptions=False)


def rows(content=None, separator=","):
    text = (content or Path("class.csv").read_bytes()).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text), delimiter=separator))


def names(content=None):
    return [row["Learner"] for row in rows(content)]


def test_a_row_for_each_learner_and_a_column_for_each_paragraph():
    result = report(
        {
            "Learner B.json": record(p=answer(), q=answer("70E1"), r=answer("70A", True)),
            "renamed.txt": record("Learner A", p=answer(), q=answer(right=True), r=answer(), s=answer("99")),
        }
    )
    a, b = rows()
    assert len(a) == 3 + len(CHOICES)
    assert [*a.values()][:3] == ["Learner A", "4", "1"]
    assert (a[TRUMP], a[FINESSE], b["Learner"], b[FINESSE]) == ("33%", "", "Learner B", "0%")
    assert result.exit_code == 0
    assert [line.strip() for line in result.stdout.splitlines()] == [
        "Records read: 2. Learners: 2.",
        "What the class misses most",
        TRUMP,
        "Wrong answers: 3 of 4. Learners who missed it: 2 of 2.",
        FINESSE,
        "Wrong answers: 1 of 1. Learners who missed it: 1 of 1.",
        "Saved as class.csv",
    ]


@pytest.mark.parametrize(("answers", "key"), [({}, "no_answers"), ({"q": answer(right=True)}, "none_missed")])
def test_a_class_that_misses_nothing(answers, key):
    assert say(f"report.{key}", "en") in report({"a.json": record(**answers)}).stdout


def test_a_greek_report_is_as_greek_excel_expects():
    report({"a.json": record("Ώρα"), "b.json": record(GREEK_NAME, q=answer())}, "--lang", "el")
    assert Path("class.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    first, _ = rows(separator=";")
    assert (first["Εκπαιδευόμενος"], first["70Γ: ατού που δεν έχει βγει"]) == (GREEK_NAME, "0%")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+1", "-1", "@A1", "＝1", "007", '"=1')),
        ("\t\r =1", "'=1"),
        ('A",=1;=2\n=3', 'A",=1;=2 =3'),
        ("A\x1b[2J\ud83d", "A [2J"),
        ("A" * 500, "A" * 100),
        (" ", "'=file"),
    ],
    ids=ascii,
)
def test_a_name_stays_text(name, cell):
    report({"=file.json": record(name)})
    assert names() == [cell]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1253"])
def test_a_record_that_an_editor_saved_again(encoding):
    text = json.dumps(json.loads(record(GREEK_NAME, q=answer())), indent=2, ensure_ascii=False)
    report({"a.json": text.replace("\n", "\r\n").encode(encoding)})
    assert names() == [GREEK_NAME]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "damaged"),
        (b"null", "damaged"),
        (b"[" * 100_000, "damaged"),
        (bytes(range(256)), "damaged"),
        (record(q=answer())[:-9], "damaged"),
        (record(q=answer(right="false")), "damaged"),
        (record(7), "damaged"),
        (b'{"casebook_record": 0, "answers": {}}', "damaged"),
        (b'{"casebook_record": 3}', "newer"),
        (b" " * (MAX_BYTES + 1), "5 MB"),
    ],
    ids=range(10),
)
def test_a_damaged_record_is_named_and_the_others_are_read(content, cause):
    result = report({"bad.json": content, "good.json": record()})
    assert re.fullmatch(f"bad.json: .*{cause}.*\n", result.stderr)
    assert (result.exit_code, names()) == (2, ["good"])


def test_two_records_of_one_learner_are_joined_and_the_later_answer_stands():
    result = report(
        {
            "late.json": record("Learner Á", p=answer(right=True, at=9)),
            "early.json": record(" learner  a\u0301", p=answer(at=2), q=answer()),
            "Learner Á.json": record(r=answer("70E1")),
        }
    )
    (row,) = rows()
    assert (row["Learner"], row[TRUMP], row[FINESSE]) == ("Learner Á", "50%", "0%")
    assert "late.json, early.json and Learner Á.json" in result.stdout


def test_a_file_name_alone_joins_nobody_and_a_file_counts_once():
    files = [str(Path(folder, "casebook-record.json")) for folder in "ab"]
    result = report(dict.fromkeys(files, record(q=answer())), files[0])
    assert (result.exit_code, names()) == (0, files)


def test_only_an_earlier_report_is_replaced():
    report({"a.json": record()}, "--lang", "el")
    assert report({"b.json": record()}).exit_code == 0
    assert report({"bad.json": b""}).exit_code == 2
    assert names() == ["b"]
    Path("marked.csv").write_bytes(Path("class.csv").read_bytes().replace(b'"', b""))
    before = {path: path.read_bytes() for path in Path().iterdir()}
    for out in ("a.json", "marked.csv", ".", "a.json/class.csv"):
        result = report({}, "b.json", "--out", out)
        assert (result.exit_code, result.stderr.startswith(str(Path(out)))) == (2, True)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_too_many_records_are_refused_unread():
    result = report({}, *(f"{n}.json" for n in range(MAX_RECORDS + 1)))
    assert result.stderr == say("report.error.too_many", "en", limit=MAX_RECORDS) + "\n"


def upload(form, name, content):
    file = dict(name=name, type="", size=len(content), last_modified=datetime.now(UTC))
    form.upload.value = (file | {"content": memoryview(content)},)


def download(form):
    return b64decode(re.search('base64,([^"]*)', form.result.value)[1])


def test_the_form_gives_the_commands_file_and_shows_names_as_text():
    files = {"a.json": record("<b>Learner A</b>", q=answer()), "b.json": record(), "<i>.json": b"{"}
    report(files)
    form = casebook.class_report()
    for name, content in files.items():
        upload(form, name, content)
    assert download(form) == Path("class.csv").read_bytes()
    assert all(each in form.result.value for each in (TRUMP, "&lt;b&gt;Learner A", "&lt;i&gt;.json: "))
    press(form, "Start again")
    assert "Learner" not in form.result.value


def test_the_form_keeps_different_records_that_have_one_file_name():
    form = casebook.class_report()
    for at in (1, 2, 2, 1):
        upload(form, "casebook-record.json", record(q=answer(at=at)))
    assert names(download(form)) == ["casebook-record", "casebook-record (2)"]


def test_the_form_does_without_matplotlib_as_the_browser_must():
    code = "import sys; sys.modules['matplotlib'] = None; import casebook; casebook.class_report()"
    subprocess.run([sys.executable, "-c", code], check=True)
