"""The built site, served from a sub-path on loopback, with every other host unreachable."""

import re
import shutil

import pytest
from half_a_claim import enter_half_a_claim, expect_half_a_claim
from learner import expect_notes, write_note
from links import LINK
from our_course import NOTEBOOKS
from playwright.sync_api import expect
from sites import needs_npm, plain_pages, served
from test_browser_study import rule
from typer.testing import CliRunner

from casebook.cli import app
from casebook.language import LANGUAGES, say
from casebook.publish.site import build
from casebook.publish.site.offline import write_offline
from casebook.publish.site.tools import npm_pack

SUB_PATH = "club/course"
STARTING = 300_000  # milliseconds, for Python and every case of a chapter on a busy machine
LIVE = "live/notebooks/index.html?path="
PAGES = ["index.html", "el.html"]
PAGES += sorted(f"{path.parent.name}/{path.stem}.html" for path in NOTEBOOKS.glob("*/*.ipynb"))


@pytest.fixture(scope="module")
def root(browser, tmp_path_factory):
    needs_npm()
    root = tmp_path_factory.mktemp("www")
    with pytest.MonkeyPatch.context() as patch:
        pages = plain_pages(tmp_path_factory)
        patch.setattr(build, "write_pages", lambda site, _: shutil.copytree(pages, site, dirs_exist_ok=True))
        built = CliRunner().invoke(app, ["site", str(root / SUB_PATH)])
    assert built.exit_code == 0, built.output
    return root


@pytest.fixture(scope="module")
def site(root):
    with served(root) as address:
        yield f"{address}{SUB_PATH}/"


@pytest.fixture(autouse=True)
def nothing_is_asked_of_another_host_or_path(page):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    yield
    ours = rf"http://127\.0\.0\.1:\d+/({SUB_PATH}/|frame\.html)|data:|blob:|file:"
    assert [url for url in asked if not re.match(ours, url)] == []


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

    cells = page.locator(".jp-Notebook .jp-Cell")
    count, prose = cells.count(), page.locator(".jp-MarkdownCell h1")
    prose.dblclick()
    for key in ["x", "d", "d", "a", "b", "y", "Enter", "q", "Escape", "Shift+M", "Control+Shift+Minus"]:
        page.keyboard.press(key)
    expect(cells).to_have_count(count)
    expect(prose).to_be_visible()
    expect(case.locator(".cb-outcome")).to_have_text("3 tricks")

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
    page.goto(site)
    expect(page.locator("[data-practice] td")).to_have_text("0 / 1")


def test_a_link_in_the_live_index_opens_its_case(site, page):
    page.goto(f"{site}{LIVE}en/index.ipynb")
    wait_for_python(page)
    link = page.locator(".cb-index a:visible").last
    title = link.inner_text()
    link.click()
    page.wait_for_url(re.compile("&cell="))
    expect(page.locator(".cb-title", has_text=title).first).to_be_in_viewport()


def test_the_workbench_once_visited_rules_with_the_server_stopped(root, page):
    with served(root) as address:
        site = f"{address}{SUB_PATH}/"
        open_live(page, f"{site}el/workbench.html", "el")
        page.get_by_text(say("site.live.kept", "el")).wait_for(timeout=STARTING)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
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


def test_half_a_claim_outlasts_a_reload_and_its_tab(site, page):
    page.goto(address := f"{site}{LIVE}en/workbench.ipynb")
    wait_for_python(page)
    enter_half_a_claim(page)
    page.wait_for_function("Object.values(localStorage).some((text) => text.includes('10 x'))")
    page.reload()
    wait_for_python(page)
    expect_half_a_claim(page)
    other = page.context.new_page()
    page.close()
    other.goto(address)
    wait_for_python(other)
    expect_half_a_claim(other)
    other.get_by_role("button", name="New claim").click()
    expect(other.get_by_role("radio", name="♥")).not_to_be_checked()
    expect(other.get_by_label("Earlier claims")).to_contain_text("♠AK")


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
    expect(page.locator(".cb-live").first).to_contain_text(say("exam.form.not_here", "en"))
    expect(page.locator(".cb-report .cb-open")).to_be_visible()


def expect_failure(page, cause, lang):
    notice = page.get_by_role("alertdialog")
    expect(notice).to_contain_text(say(f"site.live.{cause}", lang))
    return notice


def test_without_webassembly_the_reader_is_sent_back_to_the_same_case(site, page):
    page.add_init_script("delete window.WebAssembly")
    page.goto(f"{site}el/07-agreement.html")
    page.locator(".case:has(#example-50) .go-live a").click()
    expect_failure(page, "no_wasm", "el").get_by_role("link").click()
    expect(page).to_have_url(f"{site}el/07-agreement.html#example-50")


def test_from_a_disk_the_plain_page_is_offered(root, page):
    errors, folder = [], (root / SUB_PATH).as_uri()
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(f"{folder}/{LIVE}en/00-start.ipynb")
    expect_failure(page, "disk", "en").get_by_role("link").click()
    expect(page).to_have_url(f"{folder}/en/00-start.html")
    assert errors == []


def framed(root, page, address, sandbox):
    (root / "frame.html").write_text(f'<iframe src="{address}" sandbox="{sandbox}" width=1200 height=700>')
    page.goto(f"{address.partition(SUB_PATH)[0]}frame.html")
    return page.frame_locator("body > iframe")


def test_a_strict_frame_offers_the_plain_page_and_shows_a_file_that_it_cannot_download(root, site, page):
    frame = framed(root, page, f"{site}{LIVE}en/chart.ipynb", "allow-scripts")
    expect_failure(frame, "sandbox", "en").get_by_role("link").click()
    frame.locator("script[src$='framed.js']").wait_for(state="attached")
    page.frames[1].wait_for_load_state()
    frame.locator("a[download]").click()
    frame.get_by_role("button", name=say("site.live.show", "en")).click()
    expect(frame.frame_locator(".casebook-framed iframe").locator("body")).to_contain_text("70")


BLOCK_STORAGE = """
const deny = () => { throw new DOMException("Access is denied", "SecurityError") };
for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: deny });
IDBFactory.prototype.open = ServiceWorkerContainer.prototype.register = deny;
"""


def test_the_drill_in_a_frame_that_blocks_storage_and_downloads(root, site, page):
    page.add_init_script(BLOCK_STORAGE)
    frame = framed(root, page, f"{site}{LIVE}en/practice.ipynb", "allow-scripts allow-same-origin")
    wait_for_python(frame)
    frame.get_by_role("button", name=say("drill.start", "en")).click()
    rule(frame.locator(".cb-drill"), 0, "70B")
    expect(frame.locator(".cb-drill .cb-unsaved")).to_be_visible()
    frame.get_by_role("button", name=say("drill.finish", "en")).click()
    frame.get_by_role("link", name=say("drill.download", "en")).click()
    frame.get_by_role("button", name=say("site.live.show", "en")).click()
    summary = frame.frame_locator(".casebook-framed iframe").locator("body")
    expect(summary).to_contain_text("You ruled: 0 tricks, Law 70B.")


def test_each_failed_download_is_reported_and_can_be_tried_again(site, page):
    lost = ["jlab_core.*.js", "pyodide.asm.wasm", "lark-*.whl"]
    for name in lost:
        page.context.route(f"**/{name}*", lambda route: route.abort())
    page.goto(f"{site}{LIVE}el/workbench.ipynb")
    for name in lost:
        retry = expect_failure(page, "download", "el").get_by_role("button")
        page.context.unroute(f"**/{name}*")
        with page.expect_navigation():
            retry.click()
    expect(page.locator(".cb-live").first).to_be_visible(timeout=STARTING)
    expect(page.get_by_role("alertdialog")).to_have_count(0)


def kept_edition(page):
    """The edition that the worker holds whole, once it is the published one."""
    return page.evaluate("""async () => {
        const { edition } = await (await fetch("../offline.json")).json();
        for (let tries = 0; tries < 600; tries++) {
            const kept = await (await caches.match(new URL("../offline.json", location)))?.json();
            if (kept?.edition === edition) return kept;
            await new Promise((resolve) => setTimeout(resolve, 100));
        }
    }""")


def test_a_new_edition_replaces_the_kept_one_only_when_it_is_whole(root, page, tmp_path):
    folder = tmp_path / SUB_PATH
    shutil.copytree(root / SUB_PATH, folder, ignore=shutil.ignore_patterns("build", "static"))
    chapters = [folder / "en/07-agreement.html", folder / "en/08-concessions.html"]

    def publish(mark):
        for chapter in chapters:
            html = re.sub("<h1.*?</h1>", f"<h1>{mark}</h1>", chapter.read_text("utf-8"))
            chapter.write_text(html, "utf-8")
        write_offline(folder)

    with served(tmp_path) as address:
        site = f"{address}{SUB_PATH}/"
        page.goto(f"{site}en/07-agreement.html")
        assert kept_edition(page)["parts"].keys() == {"common", "en"}
        publish("second")
        page.reload()
        expect(page.locator("h1")).to_have_text("second")
        assert kept_edition(page)
        publish("third")
        chapters[1].write_text("An upload that is not finished")
        page.reload()
        expect(page.locator("h1")).to_have_text("third")
        assert not page.evaluate("""new Promise((resolve) => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = ({ data }) => resolve(data);
            navigator.serviceWorker.controller.postMessage(["en"], [port2]);
        })""")
    for chapter in chapters:
        page.goto(f"{site}en/{chapter.name}")
        expect(page.locator("h1")).to_have_text("second")
    page.goto(f"{site}{LIVE}el/workbench.ipynb")
    expect(page.locator("body")).to_contain_text(say("site.live.not_kept", "el"))


def test_a_note_outlives_its_edition_and_a_saved_copy_hides_nothing(site, page):
    def revised(route):
        notebook = route.fetch().json()
        notebook["cells"][0]["source"] = "# A later edition"
        route.fulfill(json=notebook)

    page.add_init_script("delete Navigator.prototype.serviceWorker")  # It would answer before the route.
    page.goto(f"{site}{LIVE}en/workbench.ipynb")
    write_note(page, "Ask about the lead")
    page.locator(".jp-MarkdownCell h1").click()
    page.keyboard.press("Control+s")
    page.route("**/files/en/workbench.ipynb*", revised)
    page.reload()
    wait_for_python(page)
    expect(page.locator(".jp-MarkdownCell h1")).to_contain_text("A later edition")
    page.get_by_role("button", name="Restore the chapter").click()
    expect(page.locator(".casebook-bar")).to_contain_text("Your notes are kept")
    expect_notes(page, ["Ask about the lead"])
    page.locator(".cb-live").get_by_label("Paste a BBO").fill(LINK)
    expect(page.get_by_role("button", name="Give the ruling")).to_be_visible()
    page.goto(f"{site}en/workbench.html")
    expect_notes(page, ["Ask about the lead"])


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
