"""The site's pages, and the care that a build takes of its folder."""

from urllib.parse import parse_qs, urlsplit

import pytest
from bs4 import BeautifulSoup
from typer.testing import CliRunner

from casebook.cli import app
from casebook.course.lessons import NOTEBOOKS
from casebook.language import CaseError
from casebook.publish.site import build, tools
from casebook.publish.site.pages import write_pages


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    write_pages(folder := tmp_path_factory.mktemp("site"))
    return {path: BeautifulSoup(path.read_text("utf-8"), "html.parser") for path in folder.rglob("*.html")}


def test_every_notebook_has_a_page_that_leads_to_it_live(pages):
    for notebook in NOTEBOOKS.glob("*/*.ipynb"):
        (page,) = (
            pages[path] for path in pages if path.match(f"{notebook.parent.name}/{notebook.stem}.html")
        )
        assert page.html["lang"] == notebook.parent.name
        assert page.select_one(".offer a")["href"].endswith(f"={notebook.parent.name}/{notebook.name}")


def test_links_lead_somewhere_and_pages_load_nothing_from_elsewhere(pages):
    for path, page in pages.items():
        assert page.select("script, [src]") == []
        for link in page.select("[href]"):
            url = urlsplit(link["href"])
            if url.scheme:
                assert link.name == "a" or url.scheme == "data"
            elif url.query:
                assert (NOTEBOOKS / parse_qs(url.query)["path"][0]).is_file()
            else:
                assert not url.path.startswith("/")
                assert (path.parent / url.path).is_file(), (path.name, url.path)


def test_the_answers_to_a_self_test_are_folded(pages):
    chapters = [page for path, page in pages.items() if path.match("0[1-9]-*")]
    assert len(chapters) == 18
    for page in chapters:
        question = page.select(".case")[-1]
        assert question.select("details:not([open]) .cb-verdict") == question.select(".cb-verdict") != []


@pytest.fixture
def run(monkeypatch):
    """The command, without the slow half of a build, which the browser tests cover."""
    monkeypatch.setattr(build, "check_tools", lambda: None)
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
    with pytest.raises(CaseError, match="needs npm"):
        build.build_site(tmp_path / "site")
    monkeypatch.setattr(tools, "find_spec", lambda name: None)
    with pytest.raises(CaseError, match="“site” extra"):
        build.build_site(tmp_path / "site")
    assert contents(tmp_path) == {}
