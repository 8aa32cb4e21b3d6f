"""The shape of the library, and the promises that it makes."""

import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import casebook
from casebook.cases.files import dumps, loads, parse_yaml
from casebook.laws.facts import Facts

ROOT = Path(__file__).parent.parent


def test_imports_run_one_way():
    lint = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    result = subprocess.run([sys.executable, "-c", lint], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout
    assert "4 kept" in result.stdout


def test_no_modules_import_each_other():
    """Imports inside a function, or only for the type checker, count too."""
    graph = grimp.build_graph("casebook", cache_dir=None)
    imported = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imported).static_order())) == len(graph.modules)


def test_the_public_surface_is_what_the_reference_describes():
    reference = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`casebook\.(\w+)", reference)) == set(casebook.__all__)


def test_every_fact_is_described():
    manual = (ROOT / "docs/case-format.md").read_text(encoding="utf-8")
    assert [fact for fact in Facts.model_fields if f"`{fact}`" not in manual] == []


def test_a_format_1_file_opens_whole():
    """The file sets every field of format 1. Users have such files, so it is never edited."""
    content = (ROOT / "tests/format-1.yaml").read_bytes()
    assert parse_yaml(dumps(loads(content))) == parse_yaml(content.decode())
