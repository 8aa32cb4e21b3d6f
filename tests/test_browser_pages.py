"""The plain pages, built once and without JupyterLite: what they carry, and how they work from a disk."""

import json
import re
from functools import cache
from itertools import product
from urllib.parse import parse_qs, urlsplit

import pytest
from bs4 import BeautifulSoup
from our_course import NOTEBOOKS
from playwright.sync_api import expect
from sites import plain_pages, served

import casebook
from casebook.cases.names import shipped
from casebook.course import posing
from casebook.course.lessons import call_in, lessons
from casebook.course.marking import Answer, mark
from casebook.language import LANGUAGES, CaseError, say
from casebook.laws.paragraphs import CHOICES
from casebook.publish.site.pieces import STATUS, Pieces
from casebook.views import markup, wording
from casebook.views.switches import switches, value_of

PHONE, LAPTOP = {"width": 390, "height": 700}, {"width": 1366, "height": 768}
load = cache(casebook.load)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return plain_pages(tmp_path_factory)


@pytest.fixture(scope="module")
def pages(folder):
    return {path: BeautifulSoup(path.read_text("utf-8"), "html.parser") for path in folder.rglob("*.html")}


def test_every_notebook_has_a_page_that_leads_to_it_live(pages):
    for notebook in NOTEBOOKS.glob("*/*.ipynb"):
        (page,) = (
            pages[path] for path in pages if path.match(f"{notebook.parent.name}/{notebook.stem}.html")
        )
        assert page.html["lang"] == notebook.parent.name
        assert page.select_one(".offer a")["href"].endswith(f"={notebook.parent.name}/{notebook.name}")


def test_links_lead_somewhere_and_pages_load_nothing_from_elsewhere(pages):
    ids = {path: {each["id"] for each in page.find_all(id=True)} for path, page in pages.items()}
    for path, page in pages.items():
        sources = [each["src"] for each in page.select("[src]")]
        assert sources in (["offline.js", "site.js"], ["../offline.js", "../site.js"])
        for link in page.select("[href]"):
            url = urlsplit(link["href"])
            if url.scheme:
                assert link.name == "a" or url.scheme == "data"
            elif url.query:
                assert (NOTEBOOKS / parse_qs(url.query)["path"][0]).is_file()
            else:
                assert not url.path.startswith("/")
                target = (path.parent / url.path).resolve() if url.path else path
                assert target.is_file(), (path.name, url.path)
                if url.fragment:
                    assert url.fragment in ids[target]


def test_the_answers_to_a_self_test_are_folded(pages):
    chapters = [page for path, page in pages.items() if re.match(r"(?!00)\d\d-", path.name)]
    assert len(chapters) == sum(each.is_chapter for lang in LANGUAGES for each in lessons(lang).values())
    for page in chapters:
        question = page.select(".case")[-1]
        assert question.select("details:not([open]) .cb-verdict") == question.select(".cb-verdict") != []


def test_a_long_case_prints_with_its_search_finished(pages):
    assert not any(say("view.unfinished", page.html["lang"]) in page.main.text for page in pages.values())


def test_a_chapter_is_a_small_download(folder):
    shared = sum(path.stat().st_size for path in folder.iterdir() if path.suffix in (".css", ".js"))
    assert max(path.stat().st_size for path in folder.rglob("*.html")) + shared < 1_500_000


def test_the_index_leads_to_the_case_itself(folder, pages):
    for lang in LANGUAGES:
        links = pages[folder / lang / "index.html"].select(".cb-index a")
        assert links
        for link in links:
            chapter, cell = re.match(r"(.*)\.html#(cell-\d+)\.", link["href"]).groups()
            assert wording.title(load(lessons(lang)[chapter].calls[cell].case), lang) == link.text


def test_words_cannot_end_the_script_that_carries_them():
    pieces, words = Pieces(), "<!-- <script></SCRIPT><p>x</p>"
    pieces.add(words)
    page = BeautifulSoup(pieces.script({}), "html.parser")
    assert (len(page.find_all()), "<!--" in page.script.string) == (1, False)
    assert fragment(json.loads(page.script.string), 0) == words


@pytest.mark.parametrize("source", ["casebook.show(mine)", "x = 1", "%who"])
def test_a_cell_of_another_kind_stays_as_it_was_saved(source):
    assert call_in(source) is None


def fragment(data, number):
    return "".join(data["pieces"][piece] for piece in data["fragments"][number])


def views(folder, pages, lang):
    for notebook in sorted((NOTEBOOKS / lang).glob("[0-9]*.ipynb")):
        data = json.loads(pages[folder / lang / f"{notebook.stem}.html"].find(id="states").string)
        for cell in json.loads(notebook.read_bytes())["cells"]:
            if re.match(r"casebook\.(show|study|at_the_table)\(", source := "".join(cell["source"])):
                yield data, data["views"][cell["id"]], call_in(source)


@cache
def ruled(name, facts):
    try:
        case = load(name).with_facts(**json.loads(facts))
        return case, case.rule()
    except CaseError as error:
        return None, error


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_state_of_every_case_has_the_engines_ruling(folder, pages, lang):
    met = set()
    for data, view, call in views(folder, pages, lang):
        view, told = view.get("case", view), load(call.case).with_facts(**call.facts)
        offered = switches(told, lang)
        met.add(call.case)
        # What each digit of a state's name means, going by the controls that set it.
        meanings = {
            fact: {0: (s.fact, value_of(told, s.fact))}
            for s, (fact, _) in zip(offered, view["switches"], strict=True)
        }
        for switch, (fact, digits) in zip(offered, view["switches"], strict=True):
            meanings[fact] |= {
                n: (switch.fact, value) for n, (_, value) in zip(digits, switch.options, strict=True)
            }
        for key in product(*meanings.values()):
            facts = call.facts | dict(meanings[fact][n] for fact, n in enumerate(key))
            case, ruling = ruled(call.case, json.dumps(facts, sort_keys=True))
            state = view["states"][",".join(map(str, key))]
            shown = {slot: fragment(data, number) for slot, number in state["slots"].items()}
            if case is None:
                assert markup.text(ruling.cause.text(lang)) in shown["verdict"]
                continue
            assert shown["verdict"] == markup.verdict(case, ruling, lang).replace(STATUS, "")
            assert shown["grounds"] == markup.grounds(ruling, lang).replace(STATUS, "")
            assert shown["reasons"].startswith(markup.steps(ruling, lang))
            first, *played = view["lines"][state["line"]]
            assert fragment(data, first["diagram"]) == markup.diagram(case, lang, point=ruling.point)
            assert fragment(data, first["line"]) == markup.line(case, ruling.line, lang, point=ruling.point)
            assert len(played) == len(ruling.line)
    assert met == set(shipped())


def visit(page, folder, address, case):
    page.goto(f"{(folder / address).as_uri()}#{case}")
    return page.locator(f"#{case}")


@pytest.mark.parametrize(("lang", "size"), [("en", LAPTOP), ("el", PHONE)])
def test_a_switch_by_keyboard_keeps_the_result_in_view(folder, page, lang, size):
    page.set_viewport_size(size)
    case = visit(page, folder, f"{lang}/07-agreement.html", "example-50").locator(".live")
    expect(case.locator(".cb-title")).to_be_in_viewport()
    expect(case.locator(".cb-outcome")).to_have_text(say("view.tricks", lang, n=1))
    expect(case.locator(".cb-change")).to_have_count(0)
    expect(case.locator(".cb-steps:visible")).to_have_count(0)
    switch = case.get_by_role("checkbox", name=say("fact.call_made_on_next_board", lang))
    switch.press("Space")
    expect(case.locator(".cb-outcome")).to_have_text(say("view.tricks", lang, n=3))
    expect(case.locator(".cb-changed")).to_be_in_viewport(ratio=0.99)
    expect(case.locator(".cb-grounds > .cb-point:first-child")).to_be_in_viewport()
    expect(switch).to_be_focused()
    expect(switch).to_be_in_viewport()
    case.locator(".why summary").first.press("Enter")
    expect(case.locator(".cb-new").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


def test_every_control_of_a_chapter_shows_its_own_state(folder, page):
    page.goto((folder / "en/02-at-the-table.html").as_uri())
    for data_view in page.locator("[data-view]:has(.live)").all():
        cells = json.loads((NOTEBOOKS / "en/02-at-the-table.ipynb").read_bytes())["cells"]
        (cell,) = (each for each in cells if each["id"] == data_view.get_attribute("data-view"))
        call = call_in("".join(cell["source"]))
        facts, told = dict(call.facts), load(call.case).with_facts(**call.facts)
        for switch, control in zip(
            switches(told, "en"), data_view.locator("[data-switch]").all(), strict=True
        ):
            if switch.tick_box:
                control.click()
                facts[switch.fact] = switch.options[control.is_checked()][1]
            else:
                control.select_option(label=switch.options[-1][0])
                facts[switch.fact] = switch.options[-1][1]
            case, ruling = ruled(call.case, json.dumps(facts, sort_keys=True))
            words = (ruling.summary if case else ruling.cause).text("en")
            expect(data_view.locator(".live :is(.cb-grounds, .cb-notice)")).to_contain_text(words)


def test_stepping_through_a_line(folder, page):
    case = visit(page, folder, "en/07-agreement.html", "example-49").locator(".live")
    line = load("example-49").rule(call_made_on_next_board=False).line
    case.locator(".stepper summary").click()
    start, back, forward = case.locator("[data-step]").all()
    back.click()
    for play in line:
        forward.press("Enter")
        expect(case.locator(".cb-last")).to_have_text(play.card.worded())
    forward.click()
    back.click()
    expect(case.locator(".cb-now")).to_have_text(line[-2].card.worded())
    start.click()
    expect(case.locator(".cb-now")).to_have_count(0)


def answer(test, tricks, law, transfer=None):
    test.locator("select").first.select_option(index=tricks + 1)
    test.locator("select").last.select_option(index=CHOICES.index(law) + 1)
    if transfer:
        test.locator("select").nth(1).select_option(index=transfer)
    test.locator("[data-submit]").press("Enter")


@pytest.mark.parametrize(
    ("lang", "name", "given"),
    [
        ("en", "dummy-is-all-clubs", Answer(0, "70B")),
        ("en", "dummy-is-all-clubs", Answer(2, "69B2")),
        ("el", "card-turned-the-wrong-way", Answer(1, "69B1", 1)),
    ],
)
def test_a_self_test_is_marked_as_in_the_notebook(folder, page, lang, name, given):
    test = visit(page, folder, f"{lang}/07-agreement.html", name)
    expect(test.locator("summary:visible")).to_have_count(0)
    test.locator("[data-submit]").click()
    expect(test.get_by_role("alert")).to_have_text(say("study.incomplete", lang))
    answer(test, *given)
    case, ruling = ruled(name, "{}")
    due = BeautifulSoup(posing.feedback(case, ruling, mark(case, ruling, given), lang), "html.parser")
    expect(test.locator("[data-slot=feedback]:focus")).to_contain_text(due.text)
    expect(test.locator(".cb-verdict")).to_be_visible()
    test.get_by_role("button", name=say("study.explore", lang)).click()
    test.locator(".live").get_by_role("checkbox").first.click()
    expect(test.locator(".live .cb-change, .live .cb-notice")).to_be_visible()


def test_table_mode_names_the_questions_that_were_missed(folder, page):
    test = visit(page, folder, "en/02-at-the-table.html", "everyone-talks")
    table = casebook.at_the_table("everyone-talks")
    for name in ("said", "standing"):
        table.ask(name)
        test.get_by_text(table.questions[name].description).click()
    expect(test.locator(".cb-reply:visible")).to_have_count(2)
    answer(test, 0, "70B")
    missed = [posing.unasked(table.case, name, "en") for name in table.missed()]
    due = BeautifulSoup(posing.debrief(missed, table.asked, "en"), "html.parser")
    expect(test.locator(".cb-debrief")).to_have_text(due.text)


def test_in_another_sites_frame_with_no_storage(folder, page, tmp_path):
    with served(folder) as address, served(tmp_path) as other:
        frame = f'<iframe sandbox="allow-scripts" width=900 height=700 src="{address}en/00-start.html">'
        (tmp_path / "index.html").write_text(frame)
        page.goto(other)
        case = page.frame_locator("iframe").locator(".live")
        case.get_by_role("checkbox", name=say("fact.cards_shown", "en")).check()
        expect(case.locator(".cb-changed")).to_be_visible()


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("scripts", "media"), [(False, "screen"), (True, "print")])
def test_a_page_with_nothing_to_tick_reads_whole_and_asks_for_no_tick(folder, browser, lang, scripts, media):
    with browser.new_context(java_script_enabled=scripts) as context:
        page = context.new_page()
        page.emulate_media(media=media)
        case = visit(page, folder, f"{lang}/07-agreement.html", "example-50")
        expect(case.locator(".cb-steps:visible")).to_have_count(1)
        expect(page.locator(":is(input, select, button):visible")).to_have_count(0)
        assert not re.search(r"\b(un)?tick\b|τσεκάρ", page.locator("main").inner_text(), re.I)
