"""The copy that a browser keeps of a site, against each thing that a host may do."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from sites import Host

from casebook.language import say
from casebook.publish.site import offline

PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><h1>{}</h1><p></p>
<script src="../site.js"></script><script src="../offline.js" data-live></script>"""


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setattr(offline, "_SILENCE", 3000)
    with Host(tmp_path) as host:
        yield host


def publish(host, path, edition, chapter="one"):
    """A site of one page and one script, each of which says its edition. Returns the page's address."""
    site = host.folder / path
    for part in ("en", "live"):
        (site / part).mkdir(parents=True, exist_ok=True)
    (site / "live/python.js").touch()
    (site / f"en/{chapter}.html").write_text(PAGE.format(edition), "utf-8")
    (site / "site.js").write_text(f"document.querySelector('p').textContent = '{edition}'", "utf-8")
    shutil.copy(Path(offline.__file__).with_name("offline.js"), site)
    offline.write_offline(site)
    return f"{host.address}{path}/en/{chapter}.html"


def keep(page, address):
    page.goto(address)
    assert page.evaluate("casebookKeepSite()")
    return address


def expect_edition(page, address, edition):
    page.goto(address)
    expect(page.locator("h1, p")).to_have_text([edition, edition])


@pytest.fixture
def kept(host, page):
    return keep(page, publish(host, "course", "first"))


@pytest.mark.parametrize("closed", ["/course/", "/course/en/one.html"])
def test_the_hosts_refusal_wins_and_the_copy_outlasts_it(host, page, kept, closed):
    for status in (401, 403, 404, 410, 503):
        host.answers[closed] = status, {}
        assert page.goto(kept).status == status
        expect(page.locator("body")).to_have_text(f"The host says {status}")
    host.stop()
    expect_edition(page, kept, "first")


@pytest.mark.parametrize("status", [301, 302])
def test_a_site_that_has_moved_is_followed_to_another_host(host, page, kept, status):
    with Host(host.folder) as other:
        moved = publish(other, "moved", "second")
        host.answers["/course/"] = status, {"Location": moved}
        expect_edition(page, kept, "second")
        expect(page).to_have_url(moved)


def test_a_host_that_answers_every_address_with_its_own_page_wins(host, page, kept):
    host.answers["/course/"] = 200, {}
    page.goto(kept)
    expect(page.locator("body")).to_have_text("The host says 200")
    assert page.evaluate("navigator.serviceWorker.controller !== null")


def test_a_reader_who_has_the_password_is_let_in(host, browser):
    with browser.new_context(http_credentials={"username": "club", "password": "trumps"}) as context:
        page = context.new_page()
        address = keep(page, publish(host, "course", "first"))
        publish(host, "course", "second")
        host.password = "club:trumps"
        expect_edition(page, address, "second")


def test_a_site_that_has_closed_is_not_said_to_be_kept(host, page, kept):
    host.answers["/course/"] = 410, {}
    assert page.evaluate("casebookKeepSite()") is False


def test_on_a_dead_connection_a_kept_page_opens_and_another_says_why_not(host, page, kept):
    host.silent = "/"
    expect_edition(page, kept, "first")
    assert page.evaluate("casebookKeepSite()")
    assert page.evaluate("fetch('picture.png').then(() => 'came', () => 'failed')") == "failed"
    page.goto(kept.replace("one", "two"))
    expect(page.locator("body")).to_contain_text(say("site.live.not_kept", "en"))


def test_a_new_page_that_stops_half_way_gives_way_to_the_whole_copy(host, page, kept):
    publish(host, "course", "second")
    host.cut_short = "/course/en/one.html"
    expect_edition(page, kept, "first")


def test_keeping_gives_up_on_a_file_that_stops_half_way_and_can_be_tried_again(host, page, kept):
    publish(host, "course", "second")
    host.cut_short = "/course/site.js"
    assert page.evaluate("casebookKeepSite()") is False
    host.cut_short = None
    assert page.evaluate("casebookKeepSite()")
    host.stop()
    expect_edition(page, kept, "second")


def test_a_chapter_with_a_greek_name_is_kept(host, page):
    address = keep(page, publish(host, "course", "first", "ο όμιλος"))
    host.stop()
    expect_edition(page, address, "first")


@pytest.mark.parametrize("path", ["course-2", "course/advanced"])
def test_two_courses_on_one_host_keep_their_own_copies(host, page, kept, path):
    other = keep(page, publish(host, path, "other"))
    keep(page, publish(host, "course", "second"))
    keep(page, publish(host, path, "another"))
    host.stop()
    expect_edition(page, kept, "second")
    expect_edition(page, other, "another")


def test_what_else_lives_under_the_sites_folder_is_left_alone(host, page, kept):
    (host.folder / "course/results.html").write_text("Tuesday")
    assert not page.goto(f"{host.address}course/results.html").from_service_worker
    assert page.goto(kept).from_service_worker
