"""The care that a build takes of its folder."""

import pytest
from typer.testing import CliRunner

from casebook.cli import app
from casebook.publish.site import build, tools


@pytest.fixture
def run(monkeypatch):
    """The command, without the slow parts of a build, which the browser tests cover."""

    def write_pages(site, progress):
        (site / "en").mkdir()
        (site / "index.html").write_text("front")

    monkeypatch.setattr(build, "write_pages", write_pages)
    monkeypatch.setattr(tools, "check_tools", lambda: None)
    monkeypatch.setattr(build, "build_lite", lambda output, work: None)
    return lambda folder: CliRunner().invoke(app, ["site", str(folder)])


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_an_earlier_build_is_replaced(run, tmp_path, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(build, "build_lite", lambda output, work: output.write_text("old"))
        assert run(tmp_path).exit_code == 0
    assert run(tmp_path).exit_code == 0
    assert (tmp_path / "index.html").is_file()
    assert not (tmp_path / "live").exists()


@pytest.mark.parametrize(("built", "mine"), [(False, "index.html"), (True, "CNAME"), (True, "en/notes.txt")])
def test_a_folder_with_other_files_is_left_alone(run, tmp_path, built, mine):
    if built:
        run(tmp_path)
    (tmp_path / mine).write_text("mine")
    before, result = contents(tmp_path), run(tmp_path)
    assert (result.exit_code, contents(tmp_path)) == (2, before)
    assert mine in result.stderr


def test_a_file_is_not_a_folder(run, tmp_path):
    (file := tmp_path / "site").write_text("mine")
    assert (run(file).exit_code, file.read_text()) == (2, "mine")


def test_a_failed_build_keeps_the_earlier_one_and_says_what_the_tool_said(run, tmp_path, monkeypatch):
    run(tmp_path / "site")
    before = contents(tmp_path)
    monkeypatch.setattr(build, "build_lite", lambda *_: tools.run_module("no_such_tool", folder=tmp_path))
    result = run(tmp_path / "site")
    assert (result.exit_code, contents(tmp_path)) == (2, before)
    assert "No module named no_such_tool" in result.stderr


def test_a_missing_tool_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs npm" in CliRunner().invoke(app, ["site", str(tmp_path / "site")]).stderr
    monkeypatch.setattr(tools, "find_spec", lambda name: None)
    assert "“site” extra" in CliRunner().invoke(app, ["site", str(tmp_path / "site")]).stderr
    assert contents(tmp_path) == {}
