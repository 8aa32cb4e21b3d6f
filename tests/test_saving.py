"""A file appears whole or not at all."""

import errno
from pathlib import Path

import pytest
from links import LINK
from typer.testing import CliRunner

from casebook.cli import app
from casebook.saving import write_whole


@pytest.fixture(params=[KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")], ids=["ctrl-c", "full"])
def writes_break_off(request, monkeypatch):
    def write_half(path, content):
        with path.open("wb") as file:
            file.write(content[: len(content) // 2])
        raise request.param

    monkeypatch.setattr(Path, "write_bytes", write_half)


def test_an_import_that_breaks_off_leaves_no_file(tmp_path, writes_break_off):
    assert CliRunner().invoke(app, ["import", LINK, "--save", str(tmp_path)]).exit_code != 0
    assert list(tmp_path.iterdir()) == []


def test_the_old_file_outlasts_a_write_that_breaks_off(tmp_path, writes_break_off):
    (path := tmp_path / "mine").write_text("old")
    with pytest.raises((KeyboardInterrupt, OSError)):
        write_whole({path: b"newer"})
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
