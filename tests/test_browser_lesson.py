"""A learner cannot break a lesson. The tests of a language share one page, and leave it in working order."""

import nbformat
import pytest
from learner import FILE, expect_notes, write_note
from our_course import FIRST, NOTEBOOKS
from playwright.sync_api import expect

from casebook.language import LANGUAGES

PANEL = "jupyterapp.shell.currentWidget"
CELLS = f"{PANEL}.model.toJSON().cells.map(cell => [cell.cell_type, cell.source])"
WORDS = {
    "en": ("Restore the chapter", "Start it again"),
    "el": ("Επαναφορά κεφαλαίου", "Ξεκινήστε την ξανά"),
}


class Lesson:
    def __init__(self, page, path, lang):
        self.page, self.path, self.lang = page, path, lang
        self.original = [[c.cell_type, c.source] for c in nbformat.read(NOTEBOOKS / lang / FIRST, 4).cells]
        self.restore, self.restart = (page.get_by_role("button", name=w) for w in WORDS[lang])
        self.case = page.locator(".cb-live")

    def expect_live(self):
        """A case that has just started, and follows a click."""
        expect(self.case.locator(".cb-mark").first).to_be_attached()
        expect(self.case.locator(".cb-change")).to_have_count(0)
        self.case.locator(".cb-switch:has(.cb-matters) input").first.click()
        expect(self.case.locator(".cb-changed")).to_be_visible()


@pytest.fixture(scope="module", params=LANGUAGES)
def lesson(request, browser, lab):
    path = lab.folder / request.param / FIRST
    path.parent.mkdir()
    (lab.folder / FILE).unlink(missing_ok=True)
    path.write_bytes((NOTEBOOKS / request.param / FIRST).read_bytes())
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        lab.open(page, f"{request.param}/{FIRST}")
        expect(page.locator(".cb-live .cb-matters").first).to_be_attached()
        yield Lesson(page, path, request.param)


def test_the_ruling_is_in_view_while_a_switch_is_flipped(lesson):
    switch = lesson.case.locator(".cb-switch input").first
    switch.evaluate("switch_ => switch_.scrollIntoView({block: 'end'})")
    switch.click()
    expect(lesson.case.locator(".cb-change")).to_be_in_viewport(ratio=1)
    expect(lesson.case.locator(".cb-outcome")).to_be_in_viewport(ratio=1)


def test_tooltips_are_plain_words(lesson):
    titles = lesson.case.locator("[title]").evaluate_all("all => all.map(each => each.title)")
    assert any(titles)
    assert [title for title in titles if "<" in title] == []


def test_keys_menus_and_clicks_leave_the_lesson_whole(lesson, lab):
    page = lesson.page
    keys = [*"xrmydd1abvz", "Shift+M", "Control+Shift+ArrowDown", "Control+Shift+ArrowUp"]
    commands = [
        "cut-cell",
        "merge-cell-below",
        "hide-cell-outputs",
        "hide-all-cell-code",
        "clear-all-cell-outputs",
    ]
    for index in range(3):  # Prose, the hidden import, and the case.
        page.evaluate(f"{PANEL}.content.activeCellIndex = {index}; {PANEL}.content.activeCell.node.focus()")
        for key in keys:
            page.keyboard.press(key)
        for command in [*commands, "collapse-all-headings"]:
            lab.command(page, f"notebook:{command}")
    for index in (0, 2):
        bar = page.locator(".jp-Cell").nth(index).locator(".jp-Collapser").last
        bar = bar if index else page.locator(".jp-InputCollapser").first
        bar.evaluate("bar => bar.scrollIntoView()")
        edge = bar.evaluate("bar => bar.getBoundingClientRect().toJSON()")
        page.mouse.click(edge["x"] + edge["width"] / 2, edge["y"] + 40)
    assert page.evaluate(CELLS) == lesson.original
    expect(page.locator(".jp-Dialog")).to_have_count(0)
    expect(page.locator(".jp-RenderedMarkdown h1")).to_be_visible()
    expect(lesson.case).to_be_visible()


def test_a_note_is_free_and_outlasts_restoring_the_chapter(lesson, lab):
    page, note = lesson.page, "x marks a δύσκολη case"
    page.locator(".jp-RenderedMarkdown h2").first.click()
    write_note(page, note, lesson.lang)
    expect(page.locator(".jp-Cell").nth(3).locator("textarea")).to_have_value(note)
    expected = lesson.original

    # As an earlier version, or another editor, could have left it.
    page.evaluate(f"{PANEL}.model.sharedModel.deleteCellRange(1, 3)")
    lesson.restore.click()
    expect(page.locator(".casebook-bar [role=status]")).not_to_be_empty()
    assert [[cell.cell_type, cell.source] for cell in nbformat.read(lesson.path, 4).cells] == expected
    lesson.expect_live()
    lab.command(page, "notebook:undo-cell-action")
    assert page.evaluate(CELLS) == expected
    expect_notes(page, [note])


def test_a_case_says_that_its_kernel_is_gone_and_starts_again(lesson):
    page = lesson.page
    page.evaluate(f"jupyterapp.serviceManager.kernels.shutdown({PANEL}.sessionContext.session.kernel.id)")
    expect(page.locator("[inert] .cb-live")).to_be_attached()
    lesson.restart.click()
    expect(page.locator(".casebook-stopped")).to_have_count(0)
    lesson.expect_live()
