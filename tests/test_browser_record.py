"""A learner's answers, scores and place are there the next day, on the plain pages and in JupyterLab."""

import json
import re
import shutil

import pytest
from our_course import FIRST, NOTEBOOKS
from playwright.sync_api import expect
from sites import plain_pages, served

from casebook.course import generator
from casebook.course.lessons import SELF_TESTS, lessons
from casebook.course.marking import deciding
from casebook.course.plan import read_plan
from casebook.language import say
from casebook.laws.paragraphs import CHOICES
from casebook.publish.site.pool import pool

FILE, CHAPTER = "casebook-record.json", "07-agreement"
CELL, CALL = next(pair for pair in lessons("en")[CHAPTER].calls.items() if pair[1].function in SELF_TESTS)
MISSED = {"tricks": 0, "transferred": 0, "law": "70B", "paragraph": "69B2", "right": False, "at": 1}
FORMAT_1 = {
    "casebook_record": 1,
    "answers": {CALL.question: MISSED},
    "places": {CHAPTER: {"cell": CELL, "at": 2}},
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with served(plain_pages(tmp_path_factory)) as address:
        yield address


def answer(test, lang="en", tricks=0, law="70B"):
    menus = test.locator(":is(.answer, .cb-answer) select")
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


def stored(page):
    return page.evaluate(f"localStorage.getItem('{FILE}')")


def test_an_answer_is_kept_in_every_language_and_offered_again_if_missed(site, page):
    page.goto(f"{site}en/{CHAPTER}.html")
    answer(test := page.locator(f"#{CELL}"))
    expect(test.locator(".cb-unsaved")).to_be_hidden()
    page.goto(f"{site}el/{CHAPTER}.html")
    expect(test.locator(".cb-mistaken")).to_be_visible()
    expect(test.locator("select").last).to_have_value(re.compile("^70Β"))
    page.goto(f"{site}el/00-start.html")
    expect(page.locator("[data-paragraph]:visible td")).to_have_text("0 / 1")
    page.locator("[data-missed]:visible a").click()
    expect(test.locator("select").last).to_be_enabled()
    expect(test).to_be_in_viewport()
    answer(test, "el")
    press(page, "record.again", "el")
    expect(test.locator(".cb-grade")).to_have_count(0)
    expect(test.locator("select").first).to_be_focused()


def test_the_front_page_leads_back_to_the_place_reached(site, page):
    page.goto(f"{site}en/{CHAPTER}.html")
    page.locator(f"#{CELL}").evaluate("cell => cell.scrollIntoView()")
    page.wait_for_function(f"localStorage.getItem('{FILE}').includes('{CELL}')")
    page.goto(site)
    page.locator(".cb-go:visible").click()
    expect(page.locator(f"#{CELL}")).to_be_in_viewport()


def test_a_record_moves_to_another_device_and_joins_the_one_there(site, page, browser):
    page.goto(f"{site}en/practice.html")
    answer(page)
    page.goto(site)
    with page.expect_download() as download:
        press(page, "record.download")
    with browser.new_context() as device:
        (other := device.new_page()).goto(site)
        for content in (json.dumps(FORMAT_1).encode("utf-8-sig"), download.value.path().read_bytes()):
            load(other, content)
        expect(other.locator("[data-practice] td")).to_have_text("0 / 1")
        expect(other.locator("[data-missed]:visible")).to_have_count(1)


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (json.dumps(FORMAT_1)[:-9], "refused"),
        ("null", "refused"),
        (json.dumps(FORMAT_1 | {"answers": {"q": MISSED, "r": {"at": 1}}}), "refused"),
        (json.dumps(FORMAT_1 | {"casebook_record": 2}), "newer"),
    ],
)
def test_a_file_that_cannot_be_read_changes_nothing(site, page, content, note):
    page.goto(site)
    before = stored(page)
    load(page, content.encode())
    expect(page.get_by_text(say(f"record.{note}", "en"))).to_be_visible()
    assert stored(page) == before


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('denied') } })",
        "for (let n = 2 ** 23; n >= 1; n /= 2) try { localStorage[n] = 'x'.repeat(n) } catch {}",
        f"localStorage['{FILE}'] ??= '{{\"casebook_rec'",
    ],
    ids=["missing", "full", "damaged"],
)
def test_the_course_works_and_says_so_when_it_cannot_save(site, page, fault):
    page.add_init_script(fault)
    page.goto(f"{site}en/{CHAPTER}.html")
    answer(test := page.locator(f"#{CELL}"))
    expect(test.locator(".cb-unsaved")).to_be_visible()
    page.goto(site)
    expect(page.locator(".cb-unsaved")).to_be_visible()
    if FILE in fault:
        assert stored(page) == '{"casebook_rec'
        press(page, "record.replace")
        expect(page.locator(".cb-unsaved")).to_be_hidden()


@pytest.mark.parametrize("plays_on", [False, True])
def test_practice_from_the_pool_keeps_its_score_and_its_misses(site, page, plays_on):
    dealt = pool(read_plan().themes)
    first = next(n for n, each in enumerate(dealt) if (each.case.rule().tricks is None) is plays_on)
    page.add_init_script(f"Math.random = () => {(first + 0.5) / len(dealt)}")
    page.goto(f"{site}en/practice.html")
    questions = page.evaluate("Object.values(views)[0].questions.map(each => each.name)")
    assert len(set(questions)) == len(dealt)
    drill = page.locator("[data-view]").first
    answer(drill)
    missed = drill.locator(".cb-diagram").inner_text()
    (name,) = json.loads(stored(page))["answers"]
    press(drill, "drill.next")
    expect(drill.locator(".cb-diagram")).not_to_have_text(missed, use_inner_text=True)
    page.goto(site)
    page.locator("[data-missed-practice] a").click()
    expect(drill.locator(".cb-score")).to_have_text(say("drill.score", "en", right=0, asked=1))
    expect(drill.locator(".cb-diagram")).to_have_text(missed, use_inner_text=True)
    ruling = generator.question(*name.split("/")[1:]).rule()
    assert (ruling.tricks is None) is plays_on
    answer(drill, "en", ruling.tricks, deciding(ruling)[0])
    expect(drill.locator(".cb-score")).to_have_text(say("drill.score", "en", right=1, asked=1))


def test_a_series_of_calls_to_the_table_from_a_disk(tmp_path_factory, page):
    folder = plain_pages(tmp_path_factory)
    page.goto((folder / "en/practice.html").as_uri())
    series = page.locator("#table")
    series.get_by_label(say("series.chapter", "en")).select_option(label=lessons("en")[CHAPTER].title)
    series.get_by_label(say("series.case", "en")).select_option(label="Example 50: three aces")
    series.get_by_text(say("interview.ask.clock", "en")).click()
    answer(series, "en", 1, "70D1")
    expect(series.locator(".cb-correct")).to_be_visible()
    expect(series.locator(".cb-debrief")).not_to_contain_text(say("interview.ask.clock", "en"))
    first = series.locator(".cb-diagram").inner_text()
    press(series, "series.next")
    expect(series.locator(".cb-diagram")).not_to_have_text(first, use_inner_text=True)
    answer(series)
    expect(series.locator(".cb-score")).to_have_text(say("drill.score", "en", right=1, asked=2))


def test_a_call_that_does_not_arrive_is_reported(site, page):
    page.route("**/tables/*", lambda route: route.abort())
    page.goto(f"{site}en/practice.html")
    press(page, "series.next")
    expect(page.get_by_text(say("series.lost", "en"))).to_be_visible()


def test_jupyterlab_keeps_the_record_in_a_file_which_another_browser_finds(lab, page, browser):
    shutil.copytree(NOTEBOOKS / "en", lab.folder / "en")
    (lab.folder / FILE).write_text(json.dumps(FORMAT_1))
    lab.open(page, f"en/{CHAPTER}.ipynb")
    expect(page.locator(".cb-study .cb-mistaken")).to_be_in_viewport()
    lab.open(page, "en/practice.ipynb")
    press(page, "drill.start")
    answer(page.locator(".cb-drill"))
    expect(page.locator(".cb-unsaved")).to_be_hidden()

    with browser.new_context() as later:
        page = later.new_page()
        lab.open(page, f"en/{FIRST}")
        expect(page.locator("[data-practice] td")).to_have_text("0 / 1")
        page.locator("[data-missed]:visible a").click()
        test = page.locator(".cb-study").first
        expect(test.locator("select").last).to_be_enabled()
        expect(test).to_be_in_viewport()
        lab.open(page, "en/practice.ipynb")
        expect(page.locator(".cb-score")).to_have_text(say("drill.score", "en", right=0, asked=1))
        lab.open(page, "en/index.ipynb")
        link = page.locator(".cb-index a:visible").last
        title = link.inner_text()
        link.click()
        expect(page.locator(".cb-live .cb-title", has_text=title).first).to_be_in_viewport()
