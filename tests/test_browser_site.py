"""The built site, served from a sub-path on loopback, with every other host unreachable."""

import os
import re
import shutil
from functools import partial

import pytest
from links import LINK
from playwright.sync_api import expect
from sites import plain_pages, served
from test_browser_study import rule
from typer.testing import CliRunner

from casebook.cli import app
from casebook.course.lessons import NOTEBOOKS
from casebook.language import LANGUAGES, say
from casebook.publish.site import build
from casebook.publish.site.tools import npm_pack

SUB_PATH = "club/course"
STARTING = 300_000  # milliseconds, for Python and every case of a chapter on a busy machine
PAGES = ["index.html", "el.html"]
PAGES += sorted(f"{path.parent.name}/{path.stem}.html" for path in NOTEBOOKS.glob("*/*.ipynb"))


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    if not shutil.which("npm"):
        why = "no npm, which the site's build needs: install Node.js"
        (pytest.fail if os.environ.get("CASEBOOK_REQUIRE_BROWSER") == "1" else pytest.skip)(why)
    root = tmp_path_factory.mktemp("www")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "write_pages", partial(shutil.copytree, plain_pages(tmp_path_factory)))
        built = CliRunner().invoke(app, ["site", str(root / SUB_PATH)])
    assert built.exit_code == 0, built.output
    with served(root) as address:
        yield f"{address}{SUB_PATH}/"


@pytest.fixture(autouse=True)
def nothing_is_asked_of_another_host_or_path(site, page):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    yield
    assert [url for url in asked if not url.startswith((site, "data:", "blob:"))] == []


def open_live(page, address, lang="en"):
    page.goto(address)
    page.get_by_role("link", name=say("site.open", lang), exact=True).click()
    wait_for_python(page)


def wait_for_python(page):
    page.locator(".casebook-status:empty").wait_for(state="attached", timeout=STARTING)
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)


def download(page, link):
    with page.expect_download() as started:
        link.click()
    return started.value.path().read_text("utf-8")


def test_from_the_front_page_to_a_changed_ruling_in_example_50(site, page):
    page.goto(site)
    page.get_by_role("link", name=re.compile(r"^7\.")).click()
    saved = page.locator(".case", has=page.locator(".cb-title", has_text="Example 50")).first
    expect(saved.locator(".live .cb-outcome")).to_have_text("1 trick")
    saved.get_by_role("link", name=say("site.further", "en")).click()
    wait_for_python(page)

    case = page.locator(".cb-live", has=page.locator(".cb-title", has_text="Example 50")).first
    expect(case.locator(".cb-title")).to_be_in_viewport()
    expect(case.locator(".cb-outcome")).to_have_text("1 trick")
    case.get_by_role("checkbox", name="call on the next board").check()
    expect(case.locator(".cb-outcome")).to_have_text("3 tricks")
    expect(case.locator(".cb-laws")).to_contain_text("69B2")
    expect(case.locator(".cb-mark").first).to_be_visible()

    question = page.locator(".cb-study").first
    rule(question, 0, "70B")
    expect(question.locator(".cb-feedback")).to_be_visible()

    page.get_by_role("link", name="Concessions", exact=True).click()
    page.get_by_role("link", name=say("site.live.back", "en")).wait_for()
    page.wait_for_url(re.compile("08-concessions.ipynb"))
    page.get_by_role("link", name=say("site.live.back", "en")).click()
    expect(page).to_have_url(f"{site}en/08-concessions.html")


def test_asking_at_the_table_in_greek(site, page):
    open_live(page, f"{site}el/02-at-the-table.html", "el")
    ask = page.get_by_role("button", name=say("interview.ask.clock", "el"))
    ask.first.click()
    expect(page.locator(".cb-reply").first).to_contain_text(re.compile("[α-ω]"))


def test_the_drill(site, page):
    open_live(page, f"{site}en/practice.html")
    page.get_by_role("button", name=say("drill.start", "en")).click()
    rule(page.locator(".cb-drill"), 0, "70B")
    page.get_by_role("button", name=say("drill.finish", "en")).click()
    summary = download(page, page.get_by_role("link", name=say("drill.download", "en")))
    assert "You ruled: 0 tricks, Law 70B." in summary


def test_the_workbench_from_a_link_and_from_a_file(site, page):
    open_live(page, f"{site}en/workbench.html")
    go = page.get_by_role("button", name="Give the ruling")
    page.get_by_label("Paste a BBO").fill(LINK)
    page.get_by_role("checkbox", name="The round ended").click(trial=True)
    go.click()
    expect(page.locator(".cb-outcome")).to_have_text("3 tricks")
    saved = download(page, page.get_by_role("link", name=say("bench.save", "en")))

    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files({"name": "mine.yaml", "mimeType": "text/yaml", "buffer": saved.encode("utf-16")})
    expect(page.locator(".cb-outcome")).to_have_count(0)
    go.click()
    expect(page.locator(".cb-outcome")).to_have_text("3 tricks")


def test_a_players_own_words_are_read_in_both_languages(site, page):
    def with_words(route):
        notebook = route.fetch().json()
        cell = next(cell for cell in reversed(notebook["cells"]) if cell["cell_type"] == "code")
        cell["source"] = "casebook.show('example-51', words='Cash spades. Δίνω ένα καρό.')"
        route.fulfill(json=notebook)

    page.route("**/files/en/workbench.ipynb*", with_words)
    open_live(page, f"{site}en/workbench.html")
    expect(page.locator(".cb-live .cb-claim")).to_contain_text(
        re.compile("as understood: .*spades.*diamonds")
    )


def test_the_exam_form_says_where_pdfs_can_be_made(site, page):
    open_live(page, f"{site}en/instructors.html")
    expect(page.locator(".cb-live")).to_contain_text(say("exam.form.not_here", "en"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_pages_fit_a_phone_and_axe_finds_nothing_serious(site, page, scheme, tmp_path):
    axe = (npm_pack("axe-core@4", tmp_path) / "axe.min.js").read_text("utf-8")
    page.set_viewport_size({"width": 390, "height": 844})
    page.emulate_media(color_scheme=scheme)
    # The languages share their markup, so each is checked in one scheme.
    lang, faults = LANGUAGES[scheme == "dark"], []
    for name in [name for name in PAGES if "/" not in name or name.startswith(lang)]:
        page.goto(site + name)
        page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true })")
        page.evaluate(axe)
        found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        faults += [(name, each["id"], each["nodes"][0]["html"]) for each in serious]
        if (width := page.evaluate("document.documentElement.scrollWidth")) > 390:
            faults.append((name, "too wide", width))
    assert faults == []
