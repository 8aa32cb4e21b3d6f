"""An instructor's own course, in Greek alone: on its site, and in JupyterLab."""

import json
from urllib.parse import parse_qs, urldefrag, urlsplit

import pytest
from launching import launched
from playwright.sync_api import expect
from sites import needs_npm, served
from typer.testing import CliRunner

from casebook.cli import app
from casebook.language import say

SWITCH = "Ο Νότος είπε: μαζεύω το τελευταίο ατού"
STARTING = 300_000


@pytest.fixture(scope="module")
def home(browser, tmp_path_factory):
    needs_npm()
    home = tmp_path_factory.mktemp("instructor")
    for command in (["new", home / "club"], ["site", home / "www/site", "--course", home / "club"]):
        result = CliRunner().invoke(app, [*map(str, command), "--lang", "el"])
        assert result.exit_code == 0, result.output
    return home


@pytest.fixture(scope="module")
def site(home):
    with served(home / "www") as address:
        yield f"{address}site/"


def flip(case):
    expect(case.locator(".cb-outcome")).to_have_text(say("view.tricks", "el", n=3), timeout=STARTING)
    case.get_by_role("checkbox", name=SWITCH).check()
    expect(case.locator(".cb-outcome")).to_have_text(say("view.tricks", "el", n=4))


def test_a_switch_on_her_page_changes_the_ruling_plain_and_live(page, site):
    page.goto(site)
    page.locator(".chapters").get_by_role("link", name="2. Διεκδικήσεις στον όμιλό μας", exact=True).click()
    flip(page.locator("#tuesday .live"))
    page.get_by_role("link", name=say("site.further", "el")).first.click()
    flip(page.locator(".cb-live").first)


def test_no_link_is_dead_and_ours_are_only_the_chapters_that_she_chose(page, site):
    waiting, seen = [site], set()
    while waiting:
        address = waiting.pop()
        if address in seen or not address.startswith(site):
            continue
        seen.add(address)
        if notebook := parse_qs(urlsplit(address).query).get("path"):
            assert page.request.get(f"{site}live/files/{notebook[0]}").ok, address
            continue
        plain, anchor = urldefrag(address)
        assert page.request.get(plain).ok, address
        if plain.endswith(".whl"):
            continue
        page.goto(address)
        if anchor:
            expect(page.locator(":target")).to_have_count(1)
        waiting += page.locator("a[href]").evaluate_all("links => links.map((link) => link.href)")
    assert any("03-the-outstanding-trump" in address for address in seen)
    assert not any("07-agreement" in address or "/en/" in address for address in seen)


def test_it_opens_in_jupyterlab_and_the_record_follows_her_chapters(page, home):
    with launched(home, "--course", home / "club") as address:
        page.goto(address)
        page.locator("ol").get_by_role("link", name="Διεκδικήσεις στον όμιλό μας").click()
        flip(page.locator(".cb-live:visible").first)
        page.mouse.wheel(0, 400)
        record = home / "club/casebook-record.json"
        for _ in range(100):
            if "our-club" in record.read_text("utf-8"):
                break
            page.wait_for_timeout(200)
        assert "our-club" in json.loads(record.read_bytes())["places"]
