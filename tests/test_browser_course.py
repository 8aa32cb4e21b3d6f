"""The course as a learner meets it: started with `casebook`, and live with nothing to run."""

import re
import shutil

import nbformat
import pytest
from launching import launched
from our_course import FIRST, NOTEBOOKS
from playwright.sync_api import expect

LIVE = ".jp-NotebookPanel:visible .cb-live"


@pytest.fixture
def address(browser, tmp_path):
    with launched(tmp_path) as printed:
        yield printed


def test_casebook_opens_a_live_first_page_that_leads_to_greek(page, address, tmp_path):
    page.goto(address)
    expect(page.locator(LIVE).first).to_be_attached()
    assert (tmp_path / "casebook-course" / "en" / FIRST).is_file()
    expect(page.locator(".jp-CodeCell .cm-editor:visible")).to_have_count(0)
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    expect(page.locator(".jp-mod-dirty")).to_have_count(0)

    page.get_by_role("link", name="Ελληνικά").click()
    expect(page.locator(LIVE).filter(has_text=re.compile("[α-ω]")).first).to_be_attached()


def test_a_saved_lesson_is_live_again_after_a_restart_and_on_another_day(page, lab):
    shutil.copy(NOTEBOOKS / "en" / FIRST, lab.folder)
    lab.open(page, FIRST)
    first = page.locator(LIVE).first.element_handle()
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    page.wait_for_function("button => !button.isConnected", arg=first)
    expect(page.locator(LIVE).first).to_be_attached()

    lab.command(page, "docmanager:save")
    assert "model_id" in (lab.folder / FIRST).read_text("utf-8")
    shutil.copy(lab.folder / FIRST, lab.folder / "tomorrow.ipynb")
    page.add_init_script("""new MutationObserver(() => {
        window.sawError ||= document.body?.textContent.includes("model not found");
    }).observe(document, {childList: true, subtree: true})""")
    lab.open(page, "tomorrow.ipynb")
    expect(page.locator(LIVE).first).to_be_attached()
    assert page.evaluate("window.sawError") is False


def test_keys_pressed_in_a_case_do_not_edit_the_notebook(page, lab):
    shutil.copy(NOTEBOOKS / "en" / FIRST, lab.folder / "keys.ipynb")
    lab.open(page, "keys.ipynb")
    cells = "jupyterapp.shell.currentWidget.content.widgets.length"
    button = page.locator(f"{LIVE} button:enabled:visible").first
    button.focus()
    before = page.evaluate(cells)
    page.keyboard.press("x")
    page.wait_for_timeout(500)
    assert page.evaluate(cells) == before


def test_only_calls_with_literal_arguments_run_unasked(page, lab):
    left_alone = [
        "print(1)",
        "import casebook, os",
        "import casebook\nprint(1)",
        'casebook.show("example-49"); print(1)',
        'casebook.show("example-49").rule()',
        "casebook.show(print(1))",
        "casebook.show(name)",
        'casebook.show(f"{print(1)}")',
        'casebook.show("""a", """, print(1), """, "b""")',
        r'casebook.show("\", ", print(1), ", \"")',
        'casebook.cases.files.load("example-49")',
        'casebook.__setattr__("load", 1)',
        'casebook.write_exam("written", questions=1)',
        'casebook.show("example-49")\ncasebook.write_exam("written", questions=1)',
        'casebook.load("example-49")',
        'casebook.show_all("example-49")',
        "import casebook # and\u2028print(1)",
    ]
    last = """casebook.show('example-50', lang="el", known_voids={"E": ["D"]}, round_ended=False)"""
    cells = [nbformat.v4.new_code_cell(source) for source in ["import casebook", *left_alone, last]]
    metadata = nbformat.read(NOTEBOOKS / "en" / FIRST, 4).metadata
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), lab.folder / "other.ipynb")
    lab.open(page, "other.ipynb")
    counts = "jupyterapp.shell.currentWidget.content.widgets.map(cell => cell.model.executionCount)"
    page.wait_for_function(f"{counts}.at(-1)")
    assert page.evaluate(counts) == [1, *[None] * len(left_alone), 2]
    assert not (lab.folder / "written").exists()
