"""A case on a phone is short, and on any screen its ruling is in view while a switch is flipped."""

import pytest
from playwright.sync_api import expect
from sites import plain_pages

import casebook
from casebook.cases.names import shipped
from casebook.language import LANGUAGES, say
from casebook.views import markup

PHONE, LAPTOP = {"width": 390, "height": 700}, {"width": 1366, "height": 768}
WHOLE_DEAL = {
    "format": 1,
    "deal": "N:AKQJT982.2.32.32 .AKQJT9876.T9.T9 76543.3.AKQJ8.AK .54.7654.QJ87654",
    "strain": "S",
    "declarer": "S",
    "leader": "W",
    "contract": "6SXX",
    "tricks_won": 0,
    "claim": {"by": "S", "tricks": 12, "words": "Βγάζω τα ατού, και μετά τα καρά είναι όλα καλά. " * 8},
    "facts": {"cards_shown": False},
}


@pytest.fixture(scope="module")
def busiest():
    """The case with the most switches."""
    return max(shipped(), key=lambda name: len(casebook.load(name).toggles))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return plain_pages(tmp_path_factory)


def flip_each(page, case, switches):
    """From the foot of the window, the worst place for a ruling that comes below."""
    assert switches.count() >= 5
    for size in (LAPTOP, PHONE):
        page.set_viewport_size(size)
        for switch in switches.all():
            switch.evaluate("each => each.scrollIntoView({block: 'end'})")
            if switch.get_attribute("type") == "checkbox":
                switch.press("Space")
            else:
                switch.select_option(index=int(switch.evaluate("menu => menu.selectedIndex") == 0))
            expect(case.locator(".cb-change, .cb-notice")).to_be_in_viewport(ratio=0.99)
            expect(case.locator(".cb-verdict")).to_be_in_viewport(ratio=0.99)
            expect(switch).to_be_in_viewport(ratio=0.99)
            assert switch.evaluate(
                "each => { const {x, y} = each.getBoundingClientRect();"
                "return document.elementFromPoint(x + 8, y + 8) === each }"
            )
            assert case.locator(".cb-verdict").bounding_box()["height"] < size["height"] / 4


def folds_hold(page, case):
    """Example 49 before agreement, which presumes that South knew of the trumps."""
    presumed = case.get_by_text("ruling presumes that South knew").locator("visible=true")
    expect(presumed).to_have_count(1)
    for folded in (".cb-steps", ".cb-speech", ".cb-timeline", ".cb-line", ".cb-lesson", ".cb-source"):
        expect(case.locator(f"{folded}:visible")).to_have_count(0)
    assert case.bounding_box()["height"] < 1700
    targets = case.locator("summary:visible, label:has(input):visible")
    assert min(each.bounding_box()["height"] for each in targets.all()) >= 44

    case.get_by_text("Why, and what to tell the table").press("Enter")
    expect(case.locator(".cb-timeline")).to_be_visible()
    expect(presumed).to_have_count(1)
    case.get_by_role("checkbox", name=say("fact.round_ended", "en")).press("Space")
    expect(case.locator(".cb-steps .cb-new").first).to_be_visible()
    page.emulate_media(media="print")


def test_a_plain_case_is_folded_and_prints_open(folder, page):
    page.set_viewport_size(PHONE)
    page.goto((folder / "en/07-agreement.html").as_uri())
    folds_hold(page, page.locator("#example-49 .live"))
    expect(page.locator("#example-49 .cb-source:visible")).to_have_count(1)


def test_the_plain_ruling_stays_in_view(folder, page):
    page.goto((folder / "el/07-agreement.html").as_uri())
    case = max(page.locator(".live").all(), key=lambda each: each.locator(".switch").count())
    flip_each(page, case, case.locator("[data-switch]"))


def test_a_live_case_is_folded_and_its_ruling_stays_in_view(lab, page, busiest):
    lab.run(
        page,
        "import casebook\ncasebook.show('example-49', call_made_on_next_board=False)",
        f"casebook.show({busiest!r}, 'el')",
    )
    lab.command(page, "application:toggle-left-area")
    first, second = (page.locator(".cb-live").nth(n) for n in range(2))
    expect(first.locator(".cb-steps").first).to_be_visible()
    # As the extension does for a lesson, whose margins are narrower.
    page.evaluate("jupyterapp.shell.currentWidget.addClass('casebook-course')")
    second.scroll_into_view_if_needed()
    expect(second.locator(".cb-mark").last).to_be_attached()
    flip_each(page, second, second.locator(".cb-switch :is(input, select)"))
    first.scroll_into_view_if_needed()
    folds_hold(page, first)
    expect(first.locator(".cb-source")).to_be_visible()


def test_a_result_that_grows_does_not_cover_the_switch_just_above_it(lab, page, busiest):
    lab.run(page, f"import casebook\ncasebook.show({busiest!r}, 'el')")
    lab.command(page, "application:toggle-left-area")
    page.set_viewport_size(PHONE)
    expect(page.locator(".cb-mark").last).to_be_attached()
    row = page.locator(".cb-right > .cb-switch:has(input)").nth(2)
    gap = (
        "row => row.parentElement.querySelector('.cb-in-view').getBoundingClientRect().top"
        " - row.getBoundingClientRect().bottom"
    )
    row.evaluate("row => row.scrollIntoView({block: 'end'})")
    row.evaluate(f"row => row.closest('.jp-WindowedPanel-outer').scrollBy(0, -({gap})(row))")
    assert abs(row.evaluate(gap)) < 2
    box = row.locator("input").bounding_box()
    page.mouse.click(box["x"] + 8, box["y"] + 8)
    expect(page.locator(".cb-change, .cb-notice")).to_be_in_viewport(ratio=0.99)
    page.wait_for_function(f"row => ({gap})(row) > -2", arg=row.element_handle())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_whole_deal_and_a_long_statement_fit(page, lang):
    case = casebook.Case.from_fields(WHOLE_DEAL)
    page.set_viewport_size(PHONE)
    # As narrow as the page that JupyterLab leaves on a phone.
    body = markup.part(markup.diagram(case, lang) + markup.claim(case, lang), lang)
    page.set_content(f'<!doctype html>{markup.style()}<main style="width: 336px">{body}</main>')
    boxes = page.locator("main, .cb-hand, .cb-corner")
    assert boxes.evaluate_all("all => all.filter(each => each.scrollWidth > each.clientWidth).length") == 0
    sizes = page.locator(".cb-suit").evaluate_all("all => all.map(each => getComputedStyle(each).fontSize)")
    assert min(float(size.removesuffix("px")) for size in sizes) >= 16
