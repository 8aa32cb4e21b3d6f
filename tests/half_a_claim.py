"""A form that makes no case yet, for the browser tests of JupyterLab and of the site."""

import re

from playwright.sync_api import expect


def enter_half_a_claim(page):
    page.get_by_role("radio", name="♥").click()
    for card in ("♠K", "♠A", "♦x", "♦10"):
        page.get_by_role("button", name=card, exact=True).click()
    expect_half_a_claim(page)


def expect_half_a_claim(page):
    expect(page.locator(".cb-pad .cb-at-N")).to_have_text(re.compile("♠ A K♥♦ 10 x♣$"))
    expect(page.get_by_role("radio", name="♥")).to_be_checked()
    expect(page.get_by_text("kept as you go")).to_be_visible()
