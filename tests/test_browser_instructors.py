"""The exam form and the printed chart, in a real browser."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import casebook
from casebook.cases.names import LIBRARY
from casebook.language import LANGUAGES, say


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_chart_prints_on_one_page(page, lang):
    page.set_content(casebook.chart(lang).page())
    assert len(PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages) == 1


def test_an_instructor_downloads_a_paper_with_cases_of_his_own(page, lab):
    lab.run(page, "import casebook\ncasebook.exam_form()")
    page.get_by_label("Questions", exact=True).select_option("3")
    page.get_by_role("button", name="Choose the topics").click()
    page.get_by_label(say("theme.concession", "en"), exact=True).check()
    page.get_by_label("Difficulty").select_option(label="easy")
    page.get_by_label("Guidance in force").select_option(label=say("exam.guidance.acbl", "en"))
    page.get_by_label("Minutes allowed").select_option(label="45")
    for name in ("example-48.yaml", "example-50.yaml", "example-49.yaml"):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Add your own case files").click()
        chooser.value.set_files(LIBRARY / name)
        expect(page.locator(".cb-made", has_text=name)).to_be_visible()
    page.get_by_role("button", name="Remove").first.click()
    expect(page.locator(".cb-made")).to_have_count(2)
    page.get_by_role("button", name="Set the exam").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Question paper A").click()
    text = "".join(sheet.extract_text() for sheet in PdfReader(download.value.path()).pages)
    assert [n for n in (48, 49, 50) if f"Example {n}" in text] == [49, 50]
    assert "Question 3" in text
    assert "45 minutes" in text
    assert "ACBL" in text
