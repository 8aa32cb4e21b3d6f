"""A missing extra is answered with a command that suits the installation."""

import json
import sys
from importlib.metadata import distribution
from types import SimpleNamespace

import pytest

from casebook.publish import install

GIT = {"url": "https://example.org/casebook", "vcs_info": {"vcs": "git", "requested_revision": "v1"}}


@pytest.fixture
def tool(tmp_path, monkeypatch):
    """As `uv tool install` leaves it, with no pip. Gives the command, for a record of the source."""
    (tmp_path / "uv-receipt.toml").touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/my tools/python")
    monkeypatch.setattr(install, "find_spec", lambda name: None)

    def command(origin):
        requires = distribution("casebook").requires
        installed = SimpleNamespace(requires=requires, read_text=lambda name: json.dumps(origin))
        monkeypatch.setattr(install, "distribution", lambda name: installed)
        return install.command_for("pdf")

    return command


def test_a_tool_is_installed_again_from_its_source(tool, tmp_path):
    start = 'uv tool install --reinstall "casebook[course] @ '
    assert tool(GIT) == f'{start}git+https://example.org/casebook@v1"'
    (wheel := tmp_path / "my casebook.whl").touch()
    assert tool({"url": wheel.as_uri()}) == f'{start}{wheel.as_uri()}"'


def test_with_its_source_gone_the_packages_are_named(tool, tmp_path):
    for origin in ({}, {"url": (tmp_path / "gone.whl").as_uri()}):
        assert tool(origin) == 'uv pip install --python "/my tools/python" "typst>=0.15"'


def test_pip_is_used_where_there_is_one():
    command = install.command_for("site")
    assert command.startswith(f"{install.python()} -m pip install ")
    assert "jupyterlite-core" in command
    assert "typst" not in command
