"""The plain pages in Firefox and in WebKit, which is Safari's engine, from a disk and from a server."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest
from bs4 import BeautifulSoup
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.ui import Select, WebDriverWait
from sites import plain_pages, served

import casebook
from casebook.course import generator, posing
from casebook.course.marking import Answer, mark
from casebook.language import say
from casebook.laws.paragraphs import CHOICES

PHONE = 390


def program(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    why = f"no {names[0]} on the PATH"
    return (pytest.fail if os.environ.get("CASEBOOK_REQUIRE_BROWSER") == "1" else pytest.skip)(why)


# Each driver is given by its path, so Selenium Manager, which would download one, never starts.
@contextmanager
def firefox(proxy, env):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.proxy = proxy
    options.add_argument("-headless")
    options.set_preference("ui.useOverlayScrollbars", 1)  # As on a phone, they take no width.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_bypass", False)
    service = webdriver.FirefoxService(program("geckodriver"), env=env)
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver


@contextmanager
def webkit(proxy, env):
    path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.proxy = proxy
    # It has no headless mode. Xvfb prints the number of a free display once it is ready.
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as screen:
        try:
            display = {"DISPLAY": f":{int(screen.stdout.readline())}", "GDK_BACKEND": "x11"}
            service = webdriver.WebKitGTKService(path, env=env | display)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, tmp_path_factory):
    home = str(tmp_path_factory.mktemp("home"))
    env = os.environ | {f"XDG_{kind}_HOME": home for kind in ("CACHE", "CONFIG", "DATA")}
    # All but our own server goes to a proxy that refuses it: a port that we hold and never listen on.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        proxy = Proxy({"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]})
        with request.param(proxy, env) as driver:
            driver.set_window_size(1366, 768)
            yield driver


@pytest.fixture(scope="module")
def roots(driver, tmp_path_factory):
    folder = plain_pages(tmp_path_factory)
    with served(folder) as address:
        yield {"disk": f"{folder.as_uri()}/", "served": address}


@pytest.fixture(params=[("disk", "en"), ("served", "el")], ids="-".join)
def site(request, driver, roots):
    where, lang = request.param
    return Site(driver, roots[where], lang)


class Site:
    def __init__(self, driver, root, lang):
        self.driver, self.root, self.lang = driver, root, lang

    def open(self, page):
        self.driver.get("about:blank")  # Or a change of fragment alone would keep the page as it was left.
        self.driver.get(f"{self.root}{self.lang}/{page}")
        self.wait()

    def visit(self, chapter, case):
        self.open(f"{chapter}.html#{case}")
        return self.driver.find_element(By.ID, case)

    def wait(self):
        """The cases are set up once the learner's record has been read."""
        WebDriverWait(self.driver, 30, 0.05).until(lambda driver: every(driver, "html.scripted"))


def every(parent, selector):
    return parent.find_elements(By.CSS_SELECTOR, selector)


def one(parent, selector):
    return parent.find_element(By.CSS_SELECTOR, selector)


def shown(element):
    assert element.is_displayed()
    return element.get_property("textContent")


def words(html):
    return BeautifulSoup(html, "html.parser").text


def answer(test, given):
    tricks, *_, law = every(test, ".answer select")
    Select(tricks).select_by_index(given.tricks + 1)
    Select(law).select_by_index(CHOICES.index(given.law) + 1)
    one(test, "[data-submit]").click()


def feedback(case, given, lang):
    ruling = case.rule()
    return words(posing.feedback(case, ruling, mark(case, ruling, given), lang))


def test_a_switch_changes_the_ruling(site):
    case = one(site.visit("07-agreement", "example-50"), ".live")
    assert shown(one(case, ".cb-outcome")) == say("view.tricks", site.lang, n=1)
    label = say("fact.call_made_on_next_board", site.lang)
    (switch,) = (each for each in every(case, "label") if shown(each) == label)
    switch.click()
    assert shown(one(case, ".cb-outcome")) == say("view.tricks", site.lang, n=3)
    assert one(case, ".cb-changed").is_displayed()
    one(switch, "input").send_keys(Keys.SPACE)
    assert shown(one(case, ".cb-outcome")) == say("view.tricks", site.lang, n=1)


def test_stepping_through_a_line(site):
    case = one(site.visit("07-agreement", "example-49"), ".live")
    line = casebook.load("example-49").rule(call_made_on_next_board=False).line
    one(case, ".stepper summary").click()
    start, back, forward = every(case, "[data-step]")
    for play in line[:5]:
        forward.click()
        assert shown(one(case, ".cb-last")) == play.card.worded()
    back.click()
    assert shown(one(case, ".cb-now")) == line[3].card.worded()
    start.click()
    assert not every(case, ".cb-now")


def test_a_self_test_is_marked_and_its_answer_survives_a_reload(site):
    case, given = casebook.load("dummy-is-all-clubs"), Answer(2, "69B2")
    test = site.visit("07-agreement", "dummy-is-all-clubs")
    assert not one(test, ".cb-verdict").is_displayed()
    one(test, "[data-submit]").click()
    assert shown(one(test, "[role=alert]")) == say("study.incomplete", site.lang)
    answer(test, given)
    due = feedback(case, given, site.lang)
    assert due in shown(one(test, "[data-slot=feedback]"))
    assert one(test, ".cb-verdict").is_displayed()
    assert not one(test, ".cb-unsaved").is_displayed()
    site.driver.refresh()
    site.wait()
    assert shown(one(site.driver, "#dummy-is-all-clubs [data-slot=feedback]")) == due


def test_a_practice_question_is_marked(site):
    site.open("practice.html")
    drill, given = one(site.driver, "[data-view]"), Answer(0, "70B")
    # The page's dice have no seed. A low throw and then a high one always deal the pool's last question.
    for throw in (0, 0.9999):
        # The question on show stays until the next has arrived.
        (form,) = WebDriverWait(drill, 30, 0.05).until(lambda _: every(drill, ".answer"))
        site.driver.execute_script(f"Math.random = () => {throw}")
        one(drill, "[data-next]").click()
        WebDriverWait(site.driver, 30, 0.05).until(staleness_of(form))
    answer(drill, given)
    (stored,) = site.driver.execute_script("return Object.values(localStorage)")
    name, entry = max(json.loads(stored)["answers"].items(), key=lambda pair: pair[1]["at"])
    case = generator.question(*name.split("/")[1:])
    assert feedback(case, given, site.lang) in shown(one(drill, "[data-slot=feedback]"))
    score = say("drill.score", site.lang, right=int(entry["right"]), asked=1)
    assert shown(one(drill, ".cb-score")) == score


def test_table_mode_names_the_questions_that_were_missed(site):
    test = site.visit("02-at-the-table", "everyone-talks")
    table = casebook.at_the_table("everyone-talks", lang=site.lang)
    folds = {each.get_property("textContent"): each for each in every(test, "summary")}
    for name in ("said", "standing"):
        table.ask(name)
        folds[table.questions[name].description].click()
    assert len(every(test, "details[open] .cb-reply")) == 2
    answer(test, Answer(0, "70B"))
    missed = [posing.unasked(table.case, name, site.lang) for name in table.missed()]
    due = posing.debrief(missed, table.asked, site.lang)
    assert shown(one(test, ".cb-debrief")) == words(due)


def test_no_page_scrolls_sideways_on_a_phone(site, tmp_path_factory):
    """In a frame, since neither browser lets its window be as narrow as a phone."""
    folder = plain_pages(tmp_path_factory)
    pages = [*folder.glob("*.html"), *(folder / site.lang).glob("*.html")]
    assert len(pages) > 10
    driver, widths = site.driver, {}
    driver.get(f"{site.root}index.html")
    for page in (path.relative_to(folder).as_posix() for path in pages):
        frame = driver.execute_async_script(
            """const [src, width, done] = arguments, frame = document.createElement("iframe");
            Object.assign(frame, { src, width, height: 700, onload: () => done(frame) });
            document.body.replaceChildren(frame);""",
            page,
            PHONE,
        )
        driver.switch_to.frame(frame)
        assert every(driver, "main h1"), page
        widths[page] = driver.execute_script(
            """const { scrollWidth, clientWidth } = document.documentElement;
            return [innerWidth, scrollWidth - clientWidth];"""
        )
        driver.switch_to.default_content()
    assert widths == {page: [PHONE, 0] for page in widths}
