import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import casebook
from casebook.cli import app

CASE = """\
format: 1
deal: "N:.8.6. 7..8. 96... 8.J.."
strain: S
declarer: S
leader: N
claim: {by: S, tricks: 2}
"""


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)


def rulings(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_has_a_line_for_each_case(tmp_path):
    (tmp_path / "mine.yaml").write_text(CASE)
    result = run("rule", "example-48", tmp_path / "mine.yaml", "--json")
    first, second = rulings(result)
    assert result.exit_code == 0
    laws = casebook.load("example-48").rule().laws
    nothing = {"tricks": None, "proposed": None, "questions": [], "unread": [], "point": None}
    assert first == {"case": "example-48", "laws": laws, "settled": True, **nothing}
    assert second["tricks"] == 1


@pytest.mark.parametrize(
    ("setting", "tricks"),
    [
        ("call_made_on_next_board=false", 1),
        ("call_made_on_next_board=true", 3),
        ("call_made_on_next_board = Yes", 3),
        ("known_voids={E: [D]}", 3),
    ],
)
def test_set_changes_a_fact(setting, tricks):
    assert rulings(run("rule", "example-50", "--set", setting, "--json"))[0]["tricks"] == tricks


@pytest.mark.parametrize("arguments", [("rule", "--lang", "el"), ("--lang", "EL", "rule")])
def test_greek(arguments):
    summary = casebook.load("example-50").rule().summary
    assert summary.text("el") in run(*arguments, "example-50").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["exampel-50"], ["exampel-50", "example-50"]),
        (["example-50", "--set", "cards_shown"], ["--set", "FACT=VALUE"]),
        (["example-50", "--set", "cards_shown="], ["--set", "FACT=VALUE"]),
        (["example-50", "--set", "card_shown=true"], ["example-50", "card_shown", "cards_shown"]),
        (["example-50", "--set", "cards_shown=perhaps"], ["example-50", "cards_shown"]),
        (["example-50", "--set", "known_voids={E: ["], ["--set known_voids"]),
        (["example-50", "--set", "known_voids={W: [D]}"], ["example-50", "known_voids"]),
        (["example-50", "--lang", "fr"], ["--lang"]),
    ],
)
def test_bad_input_is_named(arguments, words):
    result = run("rule", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert all(word in result.stderr for word in words), result.stderr


def test_one_bad_case_does_not_lose_the_others(tmp_path):
    (tmp_path / "bad.yaml").write_text(CASE.replace("96...", "97..."))
    result = run("rule", "example-49", tmp_path / "bad.yaml", "example-50", "--json")
    assert result.exit_code == 2
    assert [ruling["case"] for ruling in rulings(result)] == ["example-49", "example-50"]
    assert "bad.yaml: deal" in result.stderr


def test_a_console_that_is_not_utf8():
    command = [sys.executable, "-c", "from casebook.cli import app; app()", "rule", "example-50", "--lang=el"]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (result.returncode, result.stderr) == (0, b"")
    assert "♠" in result.stdout.decode()


def test_json_has_the_unread_words():
    [ruling] = rulings(run("rule", "example-50", "--set", "words=flibber wug", "--json"))
    assert ruling["unread"] == ["flibber wug"]


@pytest.mark.parametrize(("options", "start", "marks"), [([], b"\xef\xbb\xbf", 1), (["--json"], b"{", 0)])
def test_on_windows_redirected_text_has_one_byte_order_mark_and_json_none(options, start, marks):
    code = "from casebook.cli import app, terminal; terminal.WINDOWS = True; app()"
    command = [sys.executable, "-c", code, "rule", "example-49", "example-50", "--lang=el", *options]
    output = subprocess.run(command, capture_output=True, check=True).stdout
    assert output.startswith(start)
    assert output.decode().count("\ufeff") == marks
    assert output.isascii() == bool(options)


def test_on_windows_a_star_is_a_wildcard_and_brackets_are_not(tmp_path, monkeypatch):
    monkeypatch.setattr("casebook.cli.terminal.WINDOWS", True)
    monkeypatch.chdir(tmp_path)
    for name in ("a1.yaml", "a[1].yaml", "a[1]b.yaml"):
        (tmp_path / name).write_text(CASE)
    found = rulings(run("rule", "a[1].yaml", "a[1]?.*", "a1*", "--json"))
    assert [ruling["case"] for ruling in found] == ["a[1].yaml", "a[1]b.yaml", "a1.yaml"]


def test_a_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    result = run("--folder", tmp_path / "file")
    assert result.exit_code == 2
    assert "--folder" in result.stderr


@pytest.mark.parametrize("name", ["~no-such-user/a.yaml", "a" * 400], ids=["home", "long"])
@pytest.mark.parametrize("command", ["rule", "check", "import", "exam --cases"])
def test_an_impossible_path_is_bad_input(command, name):
    result = run(*command.split(), name)
    assert result.exit_code == 2
    assert name in result.stderr
