"""A note is plain text in the learner's record, and nothing that he does by accident loses it."""

import json
import shutil

import nbformat
import pytest
from learner import (
    CHAPTER,
    FILE,
    OLD_NOTES,
    OLD_STORAGE,
    SAVED_BY_0_1,
    download,
    expect_notes,
    load,
    write_note,
)
from our_course import FIRST, NOTEBOOKS
from playwright.sync_api import expect
from sites import plain_pages, served

from casebook.language import say

WORDS = "# x dd z r *Ask* <b>about</b>\nτο ♠7"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with served(plain_pages(tmp_path_factory)) as address:
        yield address


@pytest.fixture
def course(lab):
    shutil.copytree(NOTEBOOKS / "en", lab.folder / "en", dirs_exist_ok=True)
    (lab.folder / FILE).unlink(missing_ok=True)
    return lab


def test_a_note_outlasts_its_tab_and_travels_with_the_record(site, page, browser):
    page.goto(f"{site}en/{CHAPTER}.html")
    write_note(page, WORDS)
    later = page.context.new_page()
    page.close()
    later.goto(f"{site}el/{CHAPTER}.html")
    expect_notes(later, [WORDS])
    later.goto(site)
    expect(later.locator("[data-notes]")).to_contain_text(WORDS)
    copy = download(later)
    with browser.new_context() as device:
        (other := device.new_page()).goto(site)
        for _ in range(2):
            load(other, copy)
            expect(other.locator("[data-notes] li")).to_have_count(1)
        other.goto(f"{site}en/{CHAPTER}.html")
        expect_notes(other, [WORDS])


def test_two_tabs_share_their_notes_and_a_deleted_one_stays_deleted(site, page):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(f"{site}en/{CHAPTER}.html")
    write_note(page, "first")
    expect_notes(other, ["first"])
    write_note(other, "second")
    other.locator(".casebook-note textarea").first.fill("first, and more")
    expect_notes(page, ["first, and more", "second"])

    erase = page.get_by_role("button", name=say("jupyter.erase", "en")).first
    page.once("dialog", lambda question: question.dismiss())
    erase.click()
    expect_notes(page, ["first, and more", "second"])
    page.once("dialog", lambda question: question.accept())
    erase.click()
    expect_notes(other, ["second"])
    page.reload()
    expect_notes(page, ["second"])


def test_a_note_that_cannot_be_saved_says_so(site, page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('full') }")
    page.goto(f"{site}en/{CHAPTER}.html")
    write_note(page, "mine")
    expect(page.get_by_text(say("jupyter.note_unsaved", "en"))).to_be_visible()


def test_what_the_last_release_left_in_a_browser_opens_whole(site, page):
    page.goto(f"{site}site.css")
    page.evaluate("old => Object.assign(localStorage, old)", OLD_STORAGE)
    for _ in range(2):
        page.goto(f"{site}en/workbench.html")
        expect_notes(page, ["On the *website*"])
    page.goto(site)
    old, now = json.loads(OLD_STORAGE[FILE]), json.loads(download(page))
    assert (now["answers"], now["places"]) == (old["answers"], old["places"])


def test_in_jupyterlab_no_key_loses_a_note_nor_does_closing_the_tab(course, page):
    course.open(page, f"en/{FIRST}")
    write_note(page, WORDS)
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCell.node.focus()")
    for key in "xddzr":
        page.keyboard.press(key)
    expect_notes(page, [WORDS])
    other = page.context.new_page()
    course.open(other, f"en/{FIRST}")
    write_note(other, "second")
    expect(page.locator(".casebook-note textarea").last).to_have_value("second")
    later = page.context.new_page()
    page.close()
    other.close()
    course.open(later, f"en/{FIRST}")
    expect(later.locator("[data-notes] li")).to_have_text([WORDS, "second"])
    expect(later.locator(".casebook-note")).to_have_count(2)


def test_a_notebook_with_notes_from_the_last_release_opens_whole(course, page):
    path = course.folder / "en/workbench.ipynb"
    shutil.copyfile(SAVED_BY_0_1 / path.name, path)
    (course.folder / FILE).write_text(OLD_STORAGE[FILE], "utf-8")
    course.open(page, "en/workbench.ipynb")
    expect_notes(page, OLD_NOTES)
    expect(page.locator(".cb-live").first).to_be_visible()
    assert all(cell.id.startswith("cell-") for cell in nbformat.read(path, 4).cells)
    record = json.loads((course.folder / FILE).read_bytes())
    assert record["answers"] == json.loads(OLD_STORAGE[FILE])["answers"]
    page.get_by_role("button", name=say("jupyter.restore", "en")).click()
    expect(page.get_by_text(say("jupyter.restored", "en"))).to_be_visible()
    expect_notes(page, OLD_NOTES)
