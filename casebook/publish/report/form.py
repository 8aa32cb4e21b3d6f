"""The form that reports on a class from a notebook."""

from base64 import b64encode
from itertools import count
from pathlib import PurePath
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.language import CaseError, Language, say
from casebook.publish.report.chart import chart
from casebook.publish.report.learners import Learner, check_size, read_record, roll
from casebook.publish.report.sheet import FILE, sheet
from casebook.publish.report.tally import most_missed, roll_call
from casebook.views import markup
from casebook.views.parts import Part, box, button, close, display


class ReportForm(widgets.Box):  # type: ignore[misc]
    def __init__(self, lang: Language) -> None:
        self._lang = lang
        self._records: dict[str, Learner] = {}
        self.upload = self._new_upload()
        self._clear = button(self._say("clear"), self._start_again)
        self._buttons = box("cb-row", self.upload, self._clear)
        self.result = Part(lang)
        self._draw([])
        style = Part(lang, markup.style("ruling", "controls", "workbench", "report"))
        parts = [style, self._buttons, self.result]
        super().__init__(parts, _dom_classes=["cb", "cb-live", "cb-bench", "cb-report"])

    def _say(self, key: str) -> str:
        return say(f"report.form.{key}", self._lang)

    def _new_upload(self) -> widgets.FileUpload:
        words = self._say("add")
        upload = widgets.FileUpload(description=words, tooltip=words, multiple=True).add_class("cb-open")
        upload.observe(self._add, "value")
        upload.on_msg(lambda *_: self._upload_lost())
        return upload

    def _upload_lost(self) -> None:
        """Our Jupyter extension says so. The old button would wait for an answer for ever."""
        old, self.upload = self.upload, self._new_upload()
        self._buttons.children = self.upload, self._clear
        close(old)
        self._draw([self._say("lost")])

    def _add(self, change: Any) -> None:
        if not change.new:
            return
        self.upload.value = ()  # Emptied, the button takes the same file again.
        try:
            check_size(len(self._records) + len(change.new))
        except CaseError as error:
            self._draw([error.text(self._lang)])
            return
        faults = []
        for file in change.new:
            try:
                self._keep(read_record(bytes(file["content"]), file["name"]))
            except CaseError as error:
                faults.append(error.text(self._lang))
        self._draw(faults)

    def _keep(self, record: Learner) -> None:
        """Every learner's download has the same name, so a different record gets a number."""
        (name,) = record.files
        path, numbers = PurePath(name), count(2)
        while name in self._records and self._records[name] != record._replace(files=[name]):
            name = f"{path.stem} ({next(numbers)}){path.suffix}"
        self._records[name] = record._replace(files=[name])

    def _start_again(self) -> None:
        self._records.clear()
        self._draw([])

    def _draw(self, faults: list[str]) -> None:
        lang, body = self._lang, "".join(map(markup.fault, faults))
        if learners := roll(self._records.values()):
            address = f"data:text/csv;base64,{b64encode(sheet(learners, lang)).decode()}"
            link = f'<a download="{FILE}" href="{address}">{markup.text(self._say("get"))}</a>'
            body += f'<div role="status">{markup.remarks(roll_call(learners, lang))}</div>'
            body += f'{self._names(learners)}<p class="cb-downloads">{link}</p>'
            body += chart(most_missed(learners), lang)
        self.result.draw(body)
        display(self._clear, bool(learners))

    def _names(self, learners: list[Learner]) -> str:
        names = "".join(f"<li>{markup.text(learner.name)}</li>" for learner in learners)
        return f"<details><summary>{markup.text(self._say('names'))}</summary><ul>{names}</ul></details>"

    def __repr__(self) -> str:
        return self._say("static")

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, Any]:
        page = markup.part(markup.remarks([repr(self)]), self._lang)
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self), "text/html": page}
