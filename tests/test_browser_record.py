"""A learner's answers, scores and place are there the next day, on the plain pages and in JupyterLab."""

import json
import re
import shutil

import pytest
from learner import CALL, CELL, CHAPTER, FILE, answer, download, load, press, stored, write_note
from our_course import FIRST, NOTEBOOKS
from playwright.sync_api import expect
from sites import plain_pages, served

import casebook
from casebook.course import generator
from casebook.course.lessons import lessons
from casebook.course.marking import deciding
from casebook.course.plan import read_plan
from casebook.course.sitting import question_name
from casebook.language import say
from casebook.publish.site.pool import seeds

RULING = casebook.load(CALL.case).rule(**CALL.facts)
RIGHT = RULING.tricks, deciding(RULING)[0]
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
    page.wait_for_function(f"Object.values(localStorage).some(text => text.includes('{CELL}'))")
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(site)
    expect(page.locator(".cb-go:visible")).to_be_in_viewport()
    expect(page.locator("casebook-progress")).not_to_contain_text("0 /", use_inner_text=True)
    page.locator(".cb-go:visible").click()
    expect(page.locator(f"#{CELL}")).to_be_in_viewport()


def test_a_record_moves_to_another_device_and_joins_the_one_there(site, page, browser):
    page.goto(f"{site}en/practice.html")
    answer(page)
    page.goto(site)
    copy = download(page)
    with browser.new_context() as device:
        (other := device.new_page()).goto(site)
        for content in (json.dumps(FORMAT_1).encode("utf-8-sig"), copy):
            load(other, content)
        expect(other.locator("[data-practice] td")).to_have_text("0 / 1")
        expect(other.locator("[data-missed]:visible")).to_have_count(1)


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (json.dumps(FORMAT_1)[:-9], "refused"),
        ("null", "refused"),
        (json.dumps(FORMAT_1 | {"answers": {"q": MISSED, "r": {"at": 1}}}), "refused"),
        (json.dumps(FORMAT_1 | {"casebook_record": 3}), "newer"),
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
        assert page.evaluate("({ ...localStorage })") == {FILE: '{"casebook_rec'}
        press(page, "record.replace")
        expect(page.locator(".cb-unsaved")).to_be_hidden()


def test_loading_an_older_record_leaves_a_later_right_answer(site, page):
    """Format 1 gave a question that was set again the time of that, which may be later than any answer."""
    page.goto(f"{site}en/{CHAPTER}.html")
    answer(page.locator(f"#{CELL}"))
    page.goto(site)
    missed = download(page)
    page.locator("[data-missed]:visible a").click()
    answer(page.locator(f"#{CELL}"), "en", *RIGHT)
    page.goto(site)
    set_again = FORMAT_1 | {"answers": {CALL.question: MISSED | {"again": True, "at": 2**50}}}
    for older in (missed, json.dumps(set_again).encode()):
        load(page, older)
        expect(page.get_by_text(say("record.loaded", "en"))).to_be_visible()
        expect(page.locator("[data-paragraph]:visible td")).to_have_text("1 / 1")


@pytest.mark.parametrize("first", ["index.html", f"en/{CHAPTER}.html"])
@pytest.mark.parametrize("is_right", [False, True])
def test_an_answer_is_marked_again_when_its_ruling_has_been_corrected(site, page, first, is_right):
    given = dict(zip(("tricks", "law"), RIGHT, strict=True)) if is_right else {}
    record = FORMAT_1 | {"answers": {CALL.question: MISSED | given | {"right": not is_right}}}
    page.add_init_script(f"localStorage['{FILE}'] ??= {json.dumps(json.dumps(record))}")
    page.goto(site + first)
    expect(page.locator(":is([data-corrected], .cb-corrected):visible")).to_have_count(1)
    page.goto(site)
    told = say("record.now_right" if is_right else "record.now_wrong", "en")
    expect(page.locator("[data-corrected]:visible")).to_contain_text(told, use_inner_text=True)
    expect(page.locator("[data-paragraph]:visible td")).to_have_text("1 / 1" if is_right else "0 / 1")


def test_two_courses_on_one_host_start_from_the_shared_record_and_then_keep_apart(
    tmp_path_factory, tmp_path, page
):
    for name in ("ours", "hers"):
        (tmp_path / name).symlink_to(plain_pages(tmp_path_factory))
    page.add_init_script(f"localStorage['{FILE}'] ??= {json.dumps(json.dumps(FORMAT_1))}")
    with served(tmp_path) as host:
        page.goto(f"{host}ours/")
        page.locator("[data-missed]:visible a").click()
        answer(page.locator(f"#{CELL}"), "en", *RIGHT)
        for course, score in (("ours", "1 / 1"), ("hers", "0 / 1")):
            page.goto(f"{host}{course}/")
            expect(page.locator("[data-paragraph]:visible td")).to_have_text(score)


def test_the_browser_is_asked_to_keep_the_record_and_the_learner_to_download_it(site, page):
    many = FORMAT_1 | {"answers": {f"practice/finesse/{n}": MISSED for n in range(14)}}
    page.add_init_script(f"localStorage['{FILE}'] ??= {json.dumps(json.dumps(many))}")
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    reminder = page.get_by_text(say("jupyter.much_to_lose", "en"))
    page.goto(site)
    expect(page.locator("[data-practice] td")).to_have_text("0 / 14")
    expect(reminder).to_have_count(0)
    page.goto(f"{site}en/{CHAPTER}.html")
    answer(page.locator(f"#{CELL}"))
    assert page.evaluate("window.asked")
    expect(reminder).to_be_visible()
    with page.expect_download() as started:
        press(page, "jupyter.download")
    assert len(json.loads(started.value.path().read_bytes())["answers"]) == 15
    expect(reminder).to_have_count(0)


def test_clearing_asks_first_and_leaves_nothing_in_any_tab(site, page):
    page.goto(f"{site}en/{CHAPTER}.html")
    answer(page.locator(f"#{CELL}"))
    write_note(page, "private")
    (start := page.context.new_page()).goto(site)
    start.locator("[data-name]").fill("Learner")
    for choice in ("record.clear", "record.keep"):
        press(start, choice)
    assert "private" in stored(start)
    for choice in ("record.clear", "record.clear_now"):
        press(start, choice)
    expect(start.get_by_text(say("record.cleared", "en"))).to_be_visible()
    expect(page.locator(".casebook-note, .cb-grade")).to_have_count(0)
    page.reload()
    assert not re.search("private|Learner|70B", page.evaluate("JSON.stringify(localStorage)"))


def test_a_tables_debrief_outlasts_a_reload(site, page):
    page.goto(f"{site}en/02-at-the-table.html")
    table = page.locator("#everyone-talks")
    table.get_by_text(say("interview.ask.clock", "en")).click()
    answer(table)
    debrief = table.locator(".cb-debrief").inner_text()
    page.reload()
    expect(table.locator(".cb-debrief")).to_have_text(debrief, use_inner_text=True)


@pytest.mark.parametrize("plays_on", [False, True])
def test_practice_from_the_pool_keeps_its_score_and_its_misses(site, page, plays_on):
    dealt = [(theme, seed) for theme in read_plan().themes for seed in seeds(theme)]
    rulings = (generator.question(*each).rule() for each in dealt)
    first, ruling = next(pair for pair in enumerate(rulings) if (pair[1].tricks is None) is plays_on)
    page.add_init_script(f"Math.random = () => {(first + 0.5) / len(dealt)}")
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(f"{site}en/practice.html")
    questions = page.evaluate("Object.values(views)[0].questions.map(each => each.name)")
    assert len(set(questions)) == len(dealt) >= 200
    drill = page.locator("[data-view]").first
    answer(drill)
    missed = drill.locator(".cb-diagram").inner_text()
    assert list(json.loads(stored(page))["answers"]) == [question_name(*dealt[first])]
    press(drill, "drill.next")
    expect(drill.locator(".cb-diagram")).not_to_have_text(missed, use_inner_text=True)
    expect(drill.locator(".cb-title").first).to_be_in_viewport()
    page.goto(site)
    page.locator("[data-missed-practice] a").click()
    expect(drill.locator(".cb-score")).to_have_text(say("drill.score", "en", right=0, asked=1))
    expect(drill.locator(".cb-diagram")).to_have_text(missed, use_inner_text=True)
    answer(drill, "en", ruling.tricks, deciding(ruling)[0])
    expect(drill.locator(".cb-score")).to_have_text(say("drill.score", "en", right=1, asked=1))
    press(drill, "drill.finish")
    expect(drill.locator("[data-law]:visible")).to_contain_text("1 / 1")


def test_a_question_missed_on_a_live_page_is_offered_again_there(site, lab, page):
    name = question_name("finesse", "7")
    record = json.dumps(FORMAT_1 | {"answers": {name: MISSED}})
    page.add_init_script(f"localStorage['{FILE}'] ??= {json.dumps(record)}")
    page.goto(f"{site}en/practice.html")
    link = page.get_by_role("link", name=say("record.missed_elsewhere", "en"))
    expect(link).to_have_attribute("href", re.compile("practice.ipynb&cell=missed$"))

    shutil.copytree(NOTEBOOKS / "en", lab.folder / "en", dirs_exist_ok=True)
    (lab.folder / FILE).write_text(record)
    lab.open(page, f"en/{FIRST}")
    page.locator("[data-missed-practice] a").click()
    ruling = generator.question("finesse", "7").rule()
    answer(page.locator(".cb-drill"), "en", ruling.tricks, deciding(ruling)[0])
    expect(page.locator(".cb-drill .cb-score")).to_have_text(say("drill.score", "en", right=1, asked=1))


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
    expect(page.get_by_role("alert")).to_have_text(say("series.lost", "en"))


def test_jupyterlab_keeps_the_record_in_a_file_which_another_browser_finds(lab, page, browser):
    shutil.copytree(NOTEBOOKS / "en", lab.folder / "en", dirs_exist_ok=True)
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
        # A self-test has the title twice. The link goes to the second, over the ruling.
        expect(page.locator(".cb-live .cb-title", has_text=title).last).to_be_in_viewport()
