"""A learner signs his record, and his instructor reports on it, in JupyterLab."""

import json
import shutil

from our_course import FIRST, NOTEBOOKS
from playwright.sync_api import expect

from casebook.language import say

NAME = "Learner A <b>$x$</b> Ά"
ANSWER = {"tricks": 0, "transferred": 0, "law": "70B", "paragraph": "70C", "right": False, "at": 1}
# As saved before a record could have a name. Learners have such files, so it is never edited.
UNSIGNED = {
    "casebook_record": 1,
    "answers": {
        "study/example-49": ANSWER | {"again": True},
        "study/example-48": ANSWER | {"law": "70C", "right": True},
        "study/playing-on": ANSWER | {"tricks": None, "paragraph": "68D2b"},
    },
    "places": {"07-agreement": {"cell": "cell-3", "at": 2}},
}


def test_a_signed_record_reaches_the_instructors_chart(lab, page):
    shutil.copytree(NOTEBOOKS / "en", lab.folder / "en")
    (lab.folder / "casebook-record.json").write_text(json.dumps(UNSIGNED))
    lab.open(page, f"en/{FIRST}")
    field = page.get_by_label(say("report.your_name", "en"))
    field.press_sequentially(NAME)
    with page.expect_download() as download:
        page.get_by_role("button", name=say("record.download", "en")).click()
    signed = json.loads(content := download.value.path().read_bytes())
    assert signed.pop("learner")["name"] == NAME
    assert signed == UNSIGNED | {"casebook_record": 2, "notes": {}, "erased": {}}

    renamed = json.loads(content) | {"learner": {"name": "Learner B", "at": 2**50}}
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=say("record.load", "en")).click()
    chooser.value.set_files(file("b.json", json.dumps(renamed).encode()))
    expect(field).to_have_value("Learner B")

    lab.open(page, "en/instructors.ipynb")
    form = page.locator(".cb-report")
    add(form, {f"{n}.json": b" " * 4_000_000 for n in range(3)})
    expect(form.get_by_role("alert")).to_have_text(say("report.form.lost", "en"))
    sent = {"a.json": content, "old.json": json.dumps(UNSIGNED).encode(), "cut.json": content[:-9]}
    add(form, sent)
    expect(form.get_by_role("alert")).to_contain_text("cut.json")
    expect(form.locator(".cb-bar")).to_have_count(2)
    form.get_by_text(say("report.form.names", "en")).click()
    expect(form.locator("details li")).to_have_text([NAME, "old"])
    with page.expect_download() as download:
        form.get_by_role("link").click()
    assert f'"{NAME}","3","1"' in download.value.path().read_text("utf-8-sig")


def add(form, files):
    with form.page.expect_file_chooser() as chooser:
        form.locator(".cb-open").click()
    chooser.value.set_files([file(*each) for each in files.items()])


def file(name, content):
    return {"name": name, "mimeType": "application/json", "buffer": content}
