"""The workbench as a director uses it."""

import shutil

from links import LINK
from playwright.sync_api import expect

from casebook.course.lessons import NOTEBOOKS
from casebook.language import say


def download(page, key, folder):
    with page.expect_download() as started:
        page.get_by_role("link", name=say(key, "en")).click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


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
