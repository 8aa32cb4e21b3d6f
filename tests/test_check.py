"""`casebook list`, `check` and `schema`."""

import json

import pytest
from jsonschema import Draft202012Validator
from typer.testing import CliRunner

from casebook import CaseError
from casebook.cases.files import loads, parse_yaml
from casebook.cases.names import LIBRARY, shipped
from casebook.cli import app

CASE = """\
format: 1
deal: "N:KQJ6... A3.8..2 7.A.A.A 52.3.7."
strain: NT
declarer: S
leader: N
trick: SK
claim: {by: S, tricks: 3}
"""


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture(scope="module")
def schema():
    schema = json.loads(run("schema").stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_list_has_a_line_for_each_case():
    assert [line.split()[0] for line in run("list", "--lang", "el").stdout.splitlines()] == shipped()
    rows = {row["case"]: row for row in map(json.loads, run("list", "--json").stdout.splitlines())}
    assert list(rows) == shipped()
    assert "Example 50" in rows["example-50"]["published"]


def test_check_tells_a_wrong_ruling_from_bad_input(tmp_path):
    assert run("check", tmp_path).exit_code == 2
    (tmp_path / "good.YML").write_text(CASE + "expected: [{tricks: 1, law: 70A}]", "utf-16")
    (tmp_path / "._good.yml").write_bytes(b"\0\5\26")
    assert run("check", tmp_path).exit_code == 0
    (tmp_path / "wrong.yaml.txt").write_text(CASE + "expected: [{tricks: 3, law: 70A}]")
    result = run("check", tmp_path)
    assert result.exit_code == 1
    assert "the file says 3 tricks (70A), but the program rules 1 trick" in result.stdout
    (tmp_path / "bad.yaml").write_text(CASE.replace("leader", "leeder"))
    result = run("check", tmp_path)
    assert result.exit_code == 2
    assert "bad.yaml:5: leeder" in result.stderr
    assert "Files: 3. With a different ruling: 1. Not valid: 1." in result.stdout


def test_check_refuses_what_rule_refuses(tmp_path):
    (tmp_path / "a.yaml").write_text(CASE + "facts: {directors_result: 9}")
    result = run("check", tmp_path)
    assert result.exit_code == 2
    assert "a.yaml:8: facts.directors_result" in result.stderr


def test_check_names_unread_words(tmp_path):
    varied = "expected: [{tricks: 1, law: 70A, facts: {words: zork}}]"
    (tmp_path / "a.yaml").write_text(CASE.replace("3}", "3, words: flibber wug}") + varied)
    result = run("check", tmp_path)
    assert result.exit_code == 0
    assert "“flibber wug” and “zork”" in result.stdout


@pytest.mark.parametrize("name", shipped())
def test_the_schema_accepts_each_shipped_case(schema, name):
    schema.validate(parse_yaml((LIBRARY / f"{name}.yaml").read_text("utf-8")))


@pytest.mark.parametrize(
    "more",
    [
        "title: 1984",
        "title: {el: Τρεις άσσοι}\nstory:\nfacts:",
        "vulnerable: Yes\ntricks_won: '6'",
        "facts: {guidance: EBU, round_ended: no, known_voids: {East: diamonds}, forgotten: 'S3, S2'}",
        "toggles: round_ended, cards_shown",
        "toggles: [round_ended, {fact: line, value: cash spades, label: He said so}]",
        "expected: [{law: 70, tricks: 1, facts: {line: cash spades}}, {law: 70E1, facts: }]",
        "source: {published: Our club's notes}",
    ],
)
def test_the_schema_accepts_what_people_write(schema, more):
    loads((CASE + more).encode())
    schema.validate(parse_yaml(CASE + more))


@pytest.mark.parametrize(
    "more",
    [
        "titel: x",
        "facts: {round_ended: maybe}",
        "facts: {guidance: wbf}",
        "tricks_won: 14",
        "toggles: [round_over]",
        "expected: [{law: 70, facts: {round_over: true}}]",
    ],
)
def test_the_schema_refuses_what_the_program_does(schema, more):
    with pytest.raises(CaseError):
        loads((CASE + more).encode())
    assert not schema.is_valid(parse_yaml(CASE + more))
