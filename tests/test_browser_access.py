"""axe-core on the live views, at each stage of their use."""

import shutil

import pytest
from links import LINK
from playwright.sync_api import expect

from casebook.language import say
from casebook.publish.site.tools import npm_pack

CALLS = ("show('example-50', ", "study('example-49', ", "at_the_table('example-50', ", "drill(", "workbench(")


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    return (npm_pack("axe-core@4", tmp_path_factory.mktemp("axe")) / "axe.min.js").read_text("utf-8")


def serious_findings(view):
    view.evaluate("view => Promise.all(view.getAnimations({ subtree: true }).map((each) => each.finished))")
    results = view.evaluate("view => axe.run(view)")
    (contrast,) = (rule for rule in results["passes"] if rule["id"] == "color-contrast")
    assert any(node["html"].startswith("<p") for node in contrast["nodes"])
    serious = [rule for rule in results["violations"] if rule["impact"] in ("serious", "critical")]
    return [(rule["id"], node["html"], node["failureSummary"]) for rule in serious for node in rule["nodes"]]


# The languages share their markup, so each is checked in one theme.
@pytest.mark.parametrize(("theme", "lang"), [("Light", "en"), ("Dark", "el")])
def test_axe_finds_nothing_serious(lab, page, axe, theme, lang):
    shutil.rmtree(lab.folder / "casebook-claims", ignore_errors=True)
    # Tall enough for every view: axe cannot judge the contrast of what is scrolled away.
    page.set_viewport_size({"width": 1366, "height": 14000})
    lab.run(page, "import casebook", *(f"casebook.{call}lang={lang!r})" for call in CALLS))
    views = page.locator(".jp-OutputArea-output > .cb-live")
    expect(views).to_have_count(len(CALLS))
    lab.command(page, "apputils:change-theme", theme=f"JupyterLab {theme}")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    # JupyterLab's body has no height, so axe would take all text for hidden and skip it.
    page.add_style_tag(content="body { overflow: visible !important }")
    page.evaluate(axe)
    case, study, table, drill, bench = views.all()
    found = []

    def press(view, key, brings):
        view.get_by_role("button", name=say(key, lang)).first.press("Enter")
        expect(view.locator(brings).first).to_be_visible()

    def answer(view):
        for menu in (view.locator(".cb-answer select").first, view.locator(".cb-answer select").last):
            menu.select_option(index=1)
        press(view, "study.submit", ".cb-feedback")
        expect(view.locator(".cb-anchor:focus")).to_have_count(1)

    press(case, "view.next", ".cb-now")
    press(case, "view.word", ".cb-fold .cb-row button:visible")
    found += serious_findings(case)
    case.locator(".cb-switch input").first.press("Space")
    expect(case.locator(".cb-change")).to_be_visible()

    press(study, "study.submit", ".cb-fault")
    found += serious_findings(study)
    answer(study)
    press(table, "interview.ask.clock", ".cb-reply")
    answer(table)

    press(drill, "drill.start", ".cb-answer")
    answer(drill)
    found += serious_findings(drill)
    press(drill, "drill.finish", ".cb-tally")

    bench.get_by_label(say("bench.paste", lang)).fill(LINK)
    bench.get_by_label(say("bench.correct", lang)).check()
    press(bench, "bench.rule", ".cb-outcome")
    for fold in bench.locator(".cb-form .cb-fold").all():
        fold.locator("> button").press("Enter")
        expect(fold.locator("> .cb-stack")).to_be_visible()

    assert found + [finding for view in views.all() for finding in serious_findings(view)] == []
