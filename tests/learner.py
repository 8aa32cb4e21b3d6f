"""What a learner does on a plain page or a live one, and what release 0.1 saved for him."""

import json
from pathlib import Path

from playwright.sync_api import expect

from casebook.course.lessons import SELF_TESTS, lessons
from casebook.language import say
from casebook.laws.paragraphs import CHOICES

FILE, CHAPTER = "casebook-record.json", "07-agreement"
KEY = f"{FILE} /"
CELL, CALL = next(pair for pair in lessons("en")[CHAPTER].calls.items() if pair[1].function in SELF_TESTS)
SAVED_BY_0_1 = Path(__file__).with_name("saved-by-0.1")
OLD_NOTES = ["# Tuesday\n*Ask* about the lead: 2 < 3", "Ο Νότος ξέχασε το ♠7"]
OLD_STORAGE = json.loads((SAVED_BY_0_1 / "browser.json").read_bytes())


def answer(test, lang="en", tricks=0, law="70B"):
    menus = test.locator(":is(.answer, .cb-answer) select")
    expect(menus.first).to_be_enabled()
    plays_on = menus.first.locator("option").count() - 1
    menus.first.select_option(index=plays_on if tricks is None else tricks + 1)
    menus.last.select_option(index=CHOICES.index(law) + 1)
    test.get_by_role("button", name=say("study.submit", lang)).press("Enter")
    expect(test.locator(".cb-grade")).to_be_visible()


def press(page, key, lang="en"):
    page.get_by_role("button", name=say(key, lang)).press("Enter")


def load(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "record.load")
    chooser.value.set_files({"name": FILE, "mimeType": "application/json", "buffer": content})


def download(page):
    with page.expect_download() as started:
        press(page, "record.download")
    return started.value.path().read_bytes()


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def write_note(page, words, lang="en"):
    page.get_by_role("button", name=say("jupyter.write", lang)).first.click()
    expect(page.locator(".casebook-note textarea:focus")).to_have_value("")
    page.keyboard.type(words)


def expect_notes(page, notes):
    fields = page.locator(".casebook-note textarea")
    expect(fields).to_have_count(len(notes))
    for field, words in zip(fields.all(), notes, strict=True):
        expect(field).to_have_value(words)
