"""The workbench as a director uses it."""

import re
import shutil

import pytest
from half_a_claim import enter_half_a_claim, expect_half_a_claim
from links import LINK
from our_course import NOTEBOOKS
from playwright.sync_api import expect

from casebook import load
from casebook.language import paragraph, say

PHONE = {"width": 390, "height": 700}
ENDING = {"N": "♥5 ♥4 ♦3 ♦2", "E": "♣9 ♣8 ♣7 ♣6", "S": "♠A ♥A ♥K ♦A", "W": "♠7 ♦9 ♦8 ♣2"}
"""Spades are trumps, and South has forgotten West's."""


@pytest.fixture(autouse=True)
def no_earlier_claims(lab):
    shutil.rmtree(lab.folder / "casebook-claims", ignore_errors=True)


def download(page, key, folder):
    with page.expect_download() as started:
        page.get_by_role("link", name=say(key, "en")).click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def test_from_a_pasted_link_to_a_ruling_saved_and_opened_again(lab, page, tmp_path):
    for name in ("today.ipynb", "tomorrow.ipynb"):
        shutil.copy(NOTEBOOKS / "en" / "workbench.ipynb", lab.folder / name)
    outcome, go = page.locator(".cb-outcome"), page.get_by_role("button", name="Give the ruling")
    lab.open(page, "today.ipynb")
    page.get_by_label("Paste a BBO").fill(LINK)
    page.get_by_role("checkbox", name="The round ended").click(trial=True)
    go.click()
    expect(outcome).to_have_text("3 tricks")

    words, reading = page.get_by_label("What did he say?"), page.locator(".cb-reading")
    words.press_sequentially("You get a trick. Juggle")
    expect(outcome).to_have_count(0)
    expect(reading.locator("mark")).to_have_text("Juggle")
    words.fill("Cash spades, making six")
    expect(page.get_by_label("Tricks claimed").locator(":checked")).to_contain_text("3 of the 4")
    page.get_by_label("Correct the reading").check()
    page.get_by_role("button", name="Type the steps").click()
    expect(page.get_by_label("Your reading")).to_have_value(re.compile("cash"))
    page.get_by_label("Your reading").fill("")
    expect(reading).to_contain_text("No line of play")
    page.get_by_label("Tricks claimed").select_option(index=0)
    go.click()
    page.get_by_role("button", name="last word").click()
    page.get_by_role("button", name="Strike out ♠6").click()
    expect(outcome).to_have_text("4 tricks")
    page.get_by_role("button", name="correct the hands").click()
    page.get_by_role("button", name="Contract, vulnerability").click()
    page.get_by_label("Declarer is vulnerable").select_option(label="yes")
    expect(outcome).to_have_count(0)
    go.click()
    expect(outcome).to_have_text("4 tricks")
    expect(page.locator(".cb-switch .cb-mark").first).to_be_visible()
    saved, printed = (download(page, key, tmp_path) for key in ("bench.save", "bench.print"))
    case = load(saved)
    assert (case.claim.words, case.claim.line) == ("Cash spades, making six", ("no line",))
    assert (len(case.earlier_play), case.auction[0]) == (36, "3NT")

    lab.open(page, "tomorrow.ipynb")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files(saved)
    expect(page.get_by_text(f"Opened: {saved.name}")).to_be_visible()
    go.click()
    expect(outcome).to_have_text("4 tricks")
    page.get_by_role("button", name="Undo").click()
    expect(outcome).to_have_text("3 tricks")

    page.get_by_role("button", name="correct the hands").click()
    page.get_by_role("button", name="Type the hands").click()
    hearts = page.locator(".cb-entry").last.get_by_label("♥")
    hearts.fill("x " * len(hearts.input_value().split()))
    expect(outcome).to_have_count(0)
    go.click()
    expect(outcome).to_have_text("3 tricks")
    assert "x" in load(download(page, "bench.save", tmp_path)).to_fields()["deal"]

    page.goto(printed.as_uri())
    expect(outcome).to_have_text("4 tricks")


def open_file(page, name, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_nothing_typed_is_lost(lab, page):
    shutil.copy(NOTEBOOKS / "en" / "workbench.ipynb", lab.folder / "slips.ipynb")
    words, fault = page.get_by_label("What did he say?"), page.locator(".cb-fault")
    earlier = page.get_by_label("Earlier claims")
    lab.open(page, "slips.ipynb")
    page.get_by_label("Paste a BBO").fill(LINK)
    words.fill("Top spades")
    page.get_by_role("button", name="A penalty card").click()
    penalty = page.get_by_role("checkbox", name="♥9 (West)")
    penalty.check()
    expect(penalty).to_have_count(2)
    page.get_by_label("Paste a BBO").press("Enter")
    open_file(page, "letter.txt", b"Dear Sir")
    expect(fault).to_contain_text("letter.txt")
    open_file(page, "huge.pbn", b" " * 11_000_000)
    expect(fault).to_contain_text("10 MB")
    expect(words).to_have_value("Top spades")

    deal = '[Deal "N:AKQJ.AKQ.AKQ.AKQ .JT98.JT987.JT98 T987.765.654.765 65432.432.32.432"]'
    table = '[Board "1"]\n[HomeTeam "{}"]\n[VisitTeam "Hosts"]\n{}\n[Declarer "S"]\n[Contract "7S"]\n\n'
    open_file(page, "match.pbn", "".join(table.format(team, deal) for team in ("Owls", "Larks")).encode())
    expect(words).to_have_value("")
    page.get_by_label("Find a board").fill("lark")
    board = page.get_by_label("Board", exact=True)
    expect(board.locator("option")).to_have_text([re.compile("Found:.1"), re.compile("Larks")])
    board.select_option(index=1)
    assert earlier.bounding_box()["height"] < 60
    earlier.select_option(index=1)
    expect(words).to_have_value("Top spades")
    expect(earlier).not_to_contain_text("Top spades")

    page.reload()
    expect(words).to_have_value("Top spades")
    expect(penalty.first).to_be_checked()
    page.get_by_role("button", name="A revoke").click()
    page.get_by_label("The revoke was at trick twelve").check()
    page.get_by_role("button", name="Give the ruling").click()
    expect(page.locator(".cb-notice")).to_contain_text("“The revoke was at trick twelve”: ")


def stored(lab, page, words):
    """Waits until the server has a claim with those words."""
    for _ in range(300):
        if any(words in file.read_text() for file in lab.folder.glob("casebook-claims/*.json")):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"{words} was not stored")


def test_half_a_claim_outlasts_a_reload_a_restart_and_its_tab(lab, page):
    shutil.copy(NOTEBOOKS / "en" / "workbench.ipynb", lab.folder / "half.ipynb")
    lab.open(page, "half.ipynb")
    enter_half_a_claim(page)
    stored(lab, page, "10 x")
    page.reload()
    expect_half_a_claim(page)

    page.locator(".cb-bench").evaluate("bench => bench.classList.add('before')")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(page.locator(".before")).to_have_count(0)
    expect_half_a_claim(page)

    other = page.context.new_page()
    lab.open(other, "half.ipynb")
    expect_half_a_claim(other)
    other.get_by_role("button", name="♣Q").click()
    stored(lab, other, '"NC": "Q"')
    page.reload()
    expect_half_a_claim(page)
    expect(page.get_by_label("Earlier claims")).to_contain_text("♣Q")
    page.get_by_role("button", name="New claim").click()
    expect(page.locator(".cb-pad .cb-at-N")).not_to_contain_text("A K")
    expect(page.locator(".cb-strain input:checked:visible")).to_have_count(0)


@pytest.mark.parametrize("lang", ["en", "el"])
def test_on_a_phone_a_forgotten_trump_takes_few_taps_and_no_keys(lab, browser, lang):
    shutil.copy(NOTEBOOKS / lang / "workbench.ipynb", lab.folder / f"phone-{lang}.ipynb")
    taps = []

    def tap(target):
        target.tap()
        taps.append(min(target.bounding_box()[side] for side in ("width", "height")))

    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        page = context.new_page()
        lab.open(page, f"phone-{lang}.ipynb")
        tap(page.get_by_role("radio", name="♠"))
        for choice in (".cb-declarer", ".cb-leader"):
            tap(page.locator(choice).get_by_role("radio", name=say("seat.S.bare", lang)))
        for seat, cards in ENDING.items():
            tap(page.locator(f".cb-pad .cb-at-{seat} button"))
            for card in cards.split():
                tap(page.get_by_role("button", name=card, exact=True))
        expect(page.get_by_role("button", name="♠A", exact=True)).to_be_disabled()
        north, east, south, west = (page.locator(f".cb-pad .cb-at-{seat}").bounding_box() for seat in "NESW")
        assert west["x"] < north["x"] == south["x"] < east["x"] and north["y"] < west["y"] < south["y"]

        forgotten = page.locator(".cb-picker", has_text=say("fact.forgotten", lang))
        tap(forgotten.locator("label", has_text="♠7"))
        go = page.get_by_role("button", name=say("bench.rule", lang))
        expect(go).to_be_in_viewport(ratio=0.99)
        tap(go)
        verdict = page.locator(".cb-form .cb-verdict")
        expect(verdict).to_contain_text(paragraph("70C", lang))
        expect(verdict).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".cb-outcome")).to_contain_text("3")
        page.get_by_label(say("bench.correct", lang)).check()
        menu = page.locator(".widget-dropdown", has_text=say("bench.step.crossruff", lang)).locator("select")
        expect(menu).to_be_visible()
        assert menu.evaluate("menu => menu.getBoundingClientRect().right") <= PHONE["width"]
    assert len(taps) == 25 and min(taps) >= 40


def test_dollar_signs_are_not_mathematics(lab, page):
    words = "<i>$5 or $6</i>"
    lab.run(
        page,
        "import casebook\nfields = casebook.load('example-51').to_fields()\n"
        f"fields |= dict(title={words!r}, toggles=[dict(fact='round_ended', label={words!r})])\n"
        "casebook.show(casebook.Case.from_fields(fields))",
        "from IPython.display import Markdown\nMarkdown('$x$')",
    )
    expect(page.locator("mjx-container")).to_have_count(1)
    page.get_by_role("checkbox", name=words).check()
    expect(page.locator(".cb-outcome")).to_have_text("4 tricks")
    expect(page.locator(".cb-title")).to_have_text(words)
    expect(page.locator(".cb-live mjx-container")).to_have_count(0)


@pytest.mark.parametrize("lang", ["en", "el"])
def test_she_adds_a_claim_to_her_course(lab, page, lang):
    club = lab.folder / f"club-{lang}"
    (club / "notebooks").mkdir(parents=True)
    (club / "course.yaml").write_text("title: Club\nchapters: [07-agreement]\n")
    shutil.copy(NOTEBOOKS / lang / "workbench.ipynb", club / "notebooks")
    page.set_viewport_size(PHONE)
    lab.open(page, f"{club.name}/notebooks/workbench.ipynb")
    name = page.get_by_label(say("bench.course.name", lang))
    add = page.get_by_role("button", name=say("bench.course.add", lang))
    page.get_by_label(say("bench.paste", lang)).fill(LINK)
    expect(add).to_have_count(0)
    page.get_by_role("button", name=say("bench.rule", lang)).click()
    expect(page.locator(".cb-switch .cb-mark").first).to_be_attached()
    name.fill("example-49")
    add.click()
    expect(page.get_by_text(say("bench.course.shipped", lang, name="example-49"))).to_be_visible()
    assert not (club / "cases").exists()
    name.fill("tuesday")
    add.click()
    expect(page.locator(".cb-adding pre").first).to_have_text('```python\ncasebook.show("tuesday")\n```')
    assert load(club / "cases/tuesday.yaml").expected[0].tricks == 3
    assert page.locator(".cb-adding").evaluate("box => box.scrollWidth <= box.clientWidth")
