"""The workbench as a director uses it."""

import re
import shutil

import pytest
from links import LINK
from playwright.sync_api import expect

from casebook import Case
from casebook.course.lessons import NOTEBOOKS
from casebook.language import LANGUAGES, say
from casebook.views.workbench.papers import sheet


def download(page, key, folder):
    with page.expect_download() as started:
        page.get_by_role("link", name=say(key, "en")).click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def pages(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))


def test_from_a_pasted_link_to_a_ruling_saved_and_opened_again(lab, page, tmp_path):
    for name in ("today.ipynb", "tomorrow.ipynb"):
        shutil.copy(NOTEBOOKS / "en" / "workbench.ipynb", lab.folder / name)
    outcome, go = page.locator(".cb-outcome"), page.get_by_role("button", name="Give the ruling")
    lab.open(page, "today.ipynb")
    page.get_by_label("Paste a BBO").fill(LINK)
    page.get_by_role("checkbox", name="The round ended").click(trial=True)
    go.click()
    expect(outcome).to_have_text("3 tricks")

    page.get_by_label("What he said").fill("juggle")
    expect(outcome).to_have_count(0)
    go.click()
    expect(page.locator(".cb-fault")).to_contain_text('"juggle" is not understood')
    page.get_by_label("What he said").fill("")
    go.click()
    page.get_by_role("button", name="last word").click()
    page.get_by_role("button", name="Strike out ♠6").click()
    expect(outcome).to_have_text("4 tricks")
    expect(page.locator(".cb-switch .cb-mark").first).to_be_visible()
    saved, printed = (download(page, key, tmp_path) for key in ("bench.save", "bench.print"))

    lab.open(page, "tomorrow.ipynb")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files(saved)
    go.click()
    expect(outcome).to_have_text("4 tricks")
    page.get_by_role("button", name="Undo").click()
    expect(outcome).to_have_text("3 tricks")

    page.goto(printed.as_uri())
    expect(outcome).to_have_text("4 tricks")
    assert pages(page) == 1


def test_dollar_signs_are_not_mathematics(lab, page):
    words = "<i>$5 or $6</i>"
    lab.run(
        page,
        "import casebook\nfields = casebook.load('example-51').to_fields()\n"
        f"fields |= dict(title={words!r}, toggles=[dict(fact='round_ended', label={words!r})])\n"
        "casebook.show(casebook.Case.from_fields(fields))",
        "from IPython.display import Markdown\nMarkdown('$x$')",
    )
    expect(page.locator("mjx-container")).to_have_count(1)
    page.get_by_role("checkbox", name=words).check()
    expect(page.locator(".cb-outcome")).to_have_text("4 tricks")
    expect(page.locator(".cb-title")).to_have_text(words)
    expect(page.locator(".cb-live mjx-container")).to_have_count(0)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_ruling_on_thirteen_tricks_with_long_notes_prints_on_one_page(page, lang):
    fields = {
        "format": 1,
        "story": "Both sides agree on what was said, but not on when. " * 20,
        "deal": "N:.AKQJT9876543.2. A..AKQJT9876543. KQJT98765432...2 .2..AKQJT9876543",
        "strain": "S",
        "declarer": "S",
        "leader": "S",
        "claim": {"by": "S", "tricks": 13, "line": ["draw trumps"]},
        "facts": {"forgotten": ["SA"], "cards_shown": False},
    }
    case = Case.from_fields(fields)
    ruling = case.rule()
    assert len(ruling.line) == 52
    page.set_content(sheet(case, ruling, lang))
    assert pages(page) == 1
