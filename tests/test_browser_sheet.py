"""The write-up and the poll, as Chromium prints them."""

import re
from base64 import b64decode
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import casebook
from casebook import Case
from casebook.bridge.cards import SEATS, SUITS, Seat
from casebook.language import LANGUAGES, say
from casebook.views.layout import faces
from casebook.views.printed.appeal import sheet
from casebook.views.printed.poll import poll
from casebook.views.progress import Work
from casebook.views.workbench.papers import downloads

EARLY = {
    "format": 1,
    "title": "Table 4, the Smiths",
    "story": "Both sides agree on what was said. East called the director at once.",
    "deal": "N:KT83.A74.K52.Q63 92.QJT9.QJT98.87 AQJ76.K83.A4.KJ2 54.652.763.AT954",
    "strain": "S",
    "declarer": "S",
    "dealer": "S",
    "auction": "1S Pass 3S Pass 4S AP",
    "vulnerable": True,
    "play": "CA C3 C8 C2 CT C6 C7 CJ SA S4 S3 S2",
    "claim": {"by": "S", "tricks": 9, "words": "Draw trumps and give up a heart. Zimbabwe"},
}
CASES = {
    "ending": lambda: casebook.load("example-51"),
    "revoke": lambda: casebook.load("revoke-between-boards"),
    "early": lambda: Case.from_fields(EARLY),
}
SMALLEST_TYPE = """Math.min(...[...document.querySelectorAll(".cb *")].map(
  (each) => parseFloat(getComputedStyle(each).fontSize) * 72 / 96))"""


@pytest.fixture(scope="module", params=CASES)
def ruled(request):
    case = CASES[request.param]()
    return case, case.rule()


def printed(page, html):
    page.set_content(html)
    assert round(page.evaluate(SMALLEST_TYPE), 2) >= 10
    spacing = page.locator(".cb-suit").evaluate_all(
        "all => all.map(each => getComputedStyle(each).wordSpacing)"
    )
    assert min(float(each.removesuffix("px")) for each in spacing) > 0
    # Chromium would shrink a page that is too wide.
    assert page.locator(".cb").evaluate("(sheet) => sheet.scrollWidth <= sheet.clientWidth")
    return [each.extract_text() for each in PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_write_up_takes_two_pages_and_a_poll_one(page, ruled, lang):
    case, ruling = ruled
    assert len(printed(page, sheet(case, ruling, lang))) <= 2
    for name in ("event", "scoring", "north_south", "poll_results", "grounds", "comments", "reasons"):
        assert say(f"paper.{name}", lang) in page.inner_text(".cb")
    for seat in (case.declarer, case.declarer.after()):
        assert len(printed(page, poll(case, seat, lang))) == 1
        assert page.locator(".cb-answers th[scope=row]").count() == 5


def test_the_write_up_has_the_whole_board_and_starts_with_the_words_left_unread(page):
    case = Case.from_fields(EARLY)
    page.set_content(sheet(case, case.rule(), "en"))
    deal = page.locator(".cb-diagram").first.locator(".cb-suit > :last-child").all_inner_texts()
    seats = (Seat.N, Seat.W, Seat.E, Seat.S)
    assert deal == [faces(case.history.deal[seat], suit) for seat in seats for suit in SUITS]
    words = page.inner_text(".cb")
    assert words.index("not understood") < words.index("“Zimbabwe”") < words.index("Event:")
    expect(page.locator(".cb-unread mark")).to_have_text("Zimbabwe")
    for known in ("Dealer: South", "Opening lead: ♣A", "Contract: 4♠ by South", "3♠", "♣J"):
        assert known in words


def test_long_notes_run_on_at_full_size_and_stay_text(page):
    case = Case.from_fields(casebook.load("example-51").to_fields() | {"story": "<i>Long</i> notes. " * 900})
    pages = printed(page, sheet(case, case.rule(), "en"))
    assert len(pages) > 2 and "".join(pages).count("<i>") == 900


@pytest.mark.parametrize("seat", [Seat.S, Seat.W, Seat.E])
def test_a_poll_is_the_same_file_however_the_hidden_cards_lie(page, seat):
    case = Case.from_fields(EARLY)
    other_deal = {
        Seat.S: "N:KT83.A74.K52.Q63 92.QJT9652.QJ.87 AQJ76.K83.A4.KJ2 54..T98763.AT954",
        Seat.W: "N:KT83.A74.K52.Q63 92.KQJT983.A4.87 AQJ76..QJT98.KJ2 54.652.763.AT954",
        Seat.E: "N:KT83.A74.K52.Q63 92.QJT9.QJT98.87 AQJ76..A7643.KJ2 54.K86532..AT954",
    }[seat]
    other = Case.from_fields(EARLY | {"deal": other_deal, "title": "", "claim": {"by": "W", "tricks": 1}})
    assert poll(case, seat, "en") == poll(other, seat, "en")
    page.set_content(poll(case, seat, "en"))
    shown = page.locator(".cb-suit > :last-child").all_inner_texts()
    assert shown == [faces(case.deal[each], suit) for each in (Seat.N, seat) for suit in SUITS]


def test_a_poll_tells_of_show_outs():
    case = casebook.load("example-51").with_facts(known_voids={"W": ["S"]})
    assert "West has shown out of spades." in poll(case, Seat.S, "en")


def test_a_poll_is_offered_for_every_seat_but_dummy():
    case = casebook.load("example-51")
    links = downloads(case, case.rule(), Work.FINISHED, "el")
    files = re.findall(r'download="poll-(.).html" href="[^"]*base64,([^"]*)"', links)
    seats = [seat for seat in SEATS if seat is not case.declarer.partner]
    assert {name: b64decode(data).decode() for name, data in files} == {
        seat.name: poll(case, seat, "el") for seat in seats
    }
