"""What the manual says, held against the product."""

import re
import tomllib
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

import casebook
from casebook.cli import app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text(page):
    return (ROOT / page).read_text("utf-8")


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", text(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_links_lead_somewhere(page):
    prose = re.sub(r"(?ms)^(`{3,}).*?^\1", "", text(page))
    for file, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", prose):
        target = page.parent / file if file else page
        assert target.is_file(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
    assert page.name == "README.md" or f"(docs/{page.name})" in text("README.md")


def test_the_worked_ruling_is_what_the_program_tells_the_table():
    quoted = " ".join(re.findall(r"(?m)^> (.*)", text("docs/normal-play.md")))
    case = casebook.load("six-of-trumps")
    assert quoted == case.rule().announcement.text()
    assert [case.rule(forgotten=[]).tricks, case.rule(words="I draw the last trump").tricks] == [4, 4]


def test_every_command_and_option_is_described():
    main, manual = get_command(app), text("docs/command-line.md")
    assert [name for name in main.commands if f"## `casebook {name}" not in manual] == []
    options = {each.opts[-1] for command in (main, *main.commands.values()) for each in command.params}
    assert {each for each in options if each.startswith("--") and each not in manual} == {"--browser"}


def test_the_version_heads_the_changelog():
    version = tomllib.loads(text("pyproject.toml"))["project"]["version"]
    assert re.search(r"(?m)^## (.*)", text("CHANGELOG.md"))[1] == version
    assert CliRunner().invoke(app, ["--version"]).stdout == f"casebook {version}\n"
