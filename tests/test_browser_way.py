"""Finding one's way about the plain pages, and reading them on a phone and on paper."""

import shutil

import pytest
from learner import CHAPTER
from legible import ON_PAPER, hard_to_read
from our_course import NOTEBOOKS
from playwright.sync_api import expect
from sites import plain_pages

from casebook.course.index import entries
from casebook.course.lessons import SELF_TESTS, chapters, lessons
from casebook.language import LANGUAGES, paragraph, say

PHONE = {"width": 390, "height": 700}
# A4 less the margins that site.css sets, in pixels.
PAPER = {"width": 703, "height": 1031}
LAW, PLACE = next(
    (law, place) for law, entry in entries().items() for place in entry.decides.values() if place.moves
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return plain_pages(tmp_path_factory)


def follow_the_signposts(page):
    contents = page.locator(".cb-contents a")
    expect(contents.first).to_be_visible()
    contents.nth(1).click()
    expect(page.locator("h2", has_text=contents.nth(1).text_content())).to_be_in_viewport()
    way = page.locator(".cb-way").nth(1)
    way.get_by_role("link", name=say("toolkit.next_case", "en")).click()
    expect(way).not_to_be_in_viewport()
    page.locator(".cb-way").nth(2).get_by_role("link", name=say("toolkit.contents", "en")).click()
    expect(contents.first).to_be_in_viewport()


def test_a_chapter_has_contents_and_a_way_to_the_next_case(folder, page):
    page.set_viewport_size(PHONE)
    page.goto((folder / f"en/{CHAPTER}.html").as_uri())
    follow_the_signposts(page)


def test_jupyterlab_follows_the_signposts_and_a_link_from_the_index(lab, page):
    shutil.copytree(NOTEBOOKS / "en", lab.folder / "en")
    lab.open(page, f"en/{CHAPTER}.ipynb")
    follow_the_signposts(page)
    lab.open(page, "en/index.ipynb")
    link = page.locator(f".cb-index a[href*='{PLACE.chapter.name}.ipynb'][href$='#{PLACE.anchor}']").first
    link.evaluate("link => link.closest('details')?.setAttribute('open', '')")
    link.click()
    expect(page.locator(".cb-live:has(.cb-change) .cb-laws")).to_contain_text(LAW)


def test_each_link_of_the_index_opens_its_case_at_the_paragraph(folder, page):
    for law, entry in entries().items():
        for place in sorted(entry.decides.values(), key=lambda each: -len(each.moves))[:2]:
            page.goto("about:blank")
            page.goto(f"{(folder / 'en' / place.chapter.name).as_uri()}.html#{place.anchor}")
            case = page.locator(f"#{place.cell} .live")
            expect(case).to_be_in_viewport()
            expect(case.locator(".cb-steps").first).to_contain_text(paragraph(law, "en"))


@pytest.mark.parametrize(("lang", "scheme"), list(zip(LANGUAGES, ["dark", "light"], strict=True)))
def test_no_text_is_small_or_faint(folder, page, lang, scheme):
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme=scheme)
    for path in (folder / "index.html", *(folder / lang).glob("*.html")):
        page.goto(path.as_uri())
        assert hard_to_read(page.locator("body")) == [], path.name


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_printed_chapter_is_a_handout(folder, page, lang):
    page.set_viewport_size(PAPER)
    page.emulate_media(media="print")
    for chapter in chapters(lang):
        page.goto((folder / lang / f"{chapter.name}.html").as_uri())
        tests = [call for call in chapter.calls.values() if call.function in SELF_TESTS]
        expect(page.locator(".self-test .cb-verdict:visible")).to_have_count(0)
        expect(page.locator("main > :last-child.answers .cb-verdict:visible")).to_have_count(len(tests))
        heights = page.locator(".case, .answers article").evaluate_all("all => all.map(n => n.offsetHeight)")
        assert max(heights) <= PAPER["height"], chapter.name
        assert hard_to_read(page.locator("body"), ON_PAPER) == [], chapter.name


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_plain_chapter_names_no_control_that_only_jupyter_has(folder, page, lang):
    for lesson in lessons(lang).values():
        page.goto((folder / lang / f"{lesson.name}.html").as_uri())
        named = page.locator(".prose strong").all_inner_texts()
        assert say("view.word", lang) not in named, lesson.name


def test_the_instructors_page_leads_to_the_program_and_every_page_gives_its_version(folder, page):
    page.goto((folder / "en/instructors.html").as_uri())
    link = page.get_by_role("link", name=say("site.exam.download", "en"))
    wheel = folder / "en" / link.get_attribute("href")
    assert wheel.is_file()
    expect(page.locator("footer")).to_contain_text(f"casebook {wheel.name.split('-')[1]}")
