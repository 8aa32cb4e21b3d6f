"""An instructor's own notebooks: those that she writes, and her copies of a chapter."""

import json
import shutil

import nbformat
from our_course import FIRST, NOTEBOOKS
from playwright.sync_api import expect

from casebook.cases.names import LIBRARY

PANEL = "jupyterapp.shell.currentWidget"
COPY = ".jp-NotebookPanel:not(.casebook-course)"


def test_her_notebook_is_saved_with_pictures_and_comes_back_to_life(page, lab):
    shutil.copy(LIBRARY / "example-50.yaml", lab.folder / "tuesday.yaml")
    lab.run(
        page,
        "import casebook\nmine = casebook.load('example-51')",
        "casebook.show(mine)",
        "casebook.show('tuesday.yaml')",
        "# Was it agreed?\ncasebook.show(\n    'example-49',\n    cards_shown=False,\n)\n",
        "casebook.show('example-49', lang='el', card_shown=True)",
    )
    mistake = page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
    expect(mistake).to_contain_text("cards_shown")
    expect(mistake).not_to_contain_text("Traceback")
    lab.command(page, "docmanager:save")
    saved = lab.folder / page.evaluate(f"{PANEL}.context.path")
    for cell in nbformat.read(saved, 4).cells[1:4]:
        assert cell.outputs[0].data.keys() == {"text/plain", "text/html"}

    shutil.copy(saved, lab.folder / "sent.ipynb")
    (lab.folder / "tuesday.yaml").unlink()
    lab.open(page, "sent.ipynb")
    cells = page.locator(".jp-CodeCell")
    page.wait_for_function(f"{PANEL}.content.widgets[4].model.executionCount === 3")
    expect(cells.nth(1).locator(".cb-outcome")).to_be_attached()
    expect(cells.nth(2)).to_contain_text("tuesday.yaml: ")
    expect(cells.nth(2).locator(".cb-outcome")).to_be_attached()
    page.locator(".cb-live .cb-switch:has(.cb-matters) input").first.click()
    expect(page.locator(".cb-live .cb-changed")).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)
    expect(page.locator(".jp-mod-dirty")).to_have_count(0)
    assert not (lab.folder / "casebook-record.json").exists()


def test_a_copy_of_a_chapter_is_live_and_editable_and_leaves_the_learners_place(page, lab):
    (folder := lab.folder / "en").mkdir()
    shutil.copy(NOTEBOOKS / "en" / FIRST, folder / "07-agreement.ipynb")
    (taken := folder / "07-agreement-Copy1.ipynb").write_text("mine")
    lab.open(page, "en/07-agreement.ipynb")
    expect(page.locator(".cb-live")).to_be_attached()
    page.get_by_role("button", name="Make an editable copy").click()
    page.wait_for_function(f"{PANEL}.context.path === 'en/07-agreement-Copy2.ipynb'")
    expect(page.locator(f"{COPY} .cb-live")).to_be_attached()
    assert taken.read_text() == "mine"

    page.locator(f"{COPY} .jp-RenderedMarkdown h1").dblclick()
    page.locator(f"{COPY} .cm-line:visible").first.click()
    page.keyboard.type("Our club")
    page.locator(f"{COPY} .cm-content", has_text="casebook.show").fill('casebook.show("exampel-49")')
    page.keyboard.press("Control+Enter")
    expect(page.locator(f"{COPY} .jp-OutputArea-output").first).to_contain_text("Did you mean")
    page.locator(f"{COPY} .jp-RenderedMarkdown h2").last.click()
    lab.command(page, "docmanager:save")
    copy = nbformat.read(folder / "07-agreement-Copy2.ipynb", 4)
    assert "Our club" in copy.cells[0].source
    assert "casebook" not in copy.metadata
    assert json.loads((lab.folder / "casebook-record.json").read_bytes())["places"].keys() <= {"07-agreement"}
