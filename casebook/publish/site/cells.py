"""A lesson's cells as a plain page shows them, and the states that they gather on the way."""

import re
from html import escape
from typing import Any, NamedTuple

from casebook.course.index import Index, anchors
from casebook.course.lessons import WITH_A_RULING, Call, Lesson, call_in
from casebook.course.progress import Progress
from casebook.publish.site.addresses import page_beside
from casebook.publish.site.answers import self_test
from casebook.publish.site.handout import printed_answer
from casebook.publish.site.pieces import STATUS, Pieces
from casebook.publish.site.pool import drill
from casebook.publish.site.prose import prose
from casebook.publish.site.saved import saved_notebook
from casebook.publish.site.states import States
from casebook.publish.site.tables import Titles, series

_STYLE = re.compile("<style>(.*?)</style>", re.S)
_ONLY_LIVE = ("workbench", "class_report")


class Shown(NamedTuple):
    id: str
    kind: str
    """`prose`, `picture`, `case`, or what stands for a form: `only_live` or `exam`."""
    html: str = ""
    anchor: str = ""
    invitation: str = ""
    """The key of the words that lead from a case to its live page."""

    @property
    def is_empty(self) -> bool:
        return self.kind in ("prose", "picture") and not self.html


class Cells:
    def __init__(self, lesson: Lesson, tables: Titles) -> None:
        self._lesson, self._lang, self._tables = lesson, lesson.lang, tables
        self._met: set[str] = set()
        self.pieces = Pieces()
        self.views: dict[str, object] = {}
        self.styles: list[str] = []
        self.linked = anchors(lesson)
        self.answers: dict[str, str] = {}
        """To the self-tests, by cell. They are printed at the chapter's end."""
        shown = map(self._shown, saved_notebook(lesson)["cells"])
        self.shown = [
            each._replace(html=self.without_styles(each.html)) for each in shown if not each.is_empty
        ]

    def without_styles(self, html: str) -> str:
        """Every saved picture brings its own copy of a style sheet, and the page needs one."""
        self.styles += [css for css in _STYLE.findall(html) if css not in self.styles]
        return _STYLE.sub("", html)

    def _shown(self, cell: dict[str, Any]) -> Shown:
        name, source, lesson = cell["id"], "".join(cell["source"]), self._lesson
        if cell["cell_type"] == "markdown":
            return Shown(name, "prose", prose(source, lesson.written_in, with_cases=bool(lesson.calls)))
        saved, call = "".join(map(_output, cell["outputs"])), call_in(source) or Call("", "", {})
        # A live ruling announces itself to a screen reader; a printed one has no news.
        saved = saved.replace(STATUS, "")
        if call.function in WITH_A_RULING:
            return self._case(name, call, saved)
        if call.function == "drill":
            self.views[name] = drill(self._lang, self.pieces)
            return Shown(name, "case", saved, "missed", "endless")
        if call.function == "table_series":
            self.views[name] = series(self._lang, self.pieces, self._tables)
            return Shown(name, "case", saved, "table", "this")
        if call.function in _ONLY_LIVE:
            return Shown(name, "only_live", invitation=call.function)
        if call.function == "exam_form":
            return Shown(name, "exam")
        return Shown(name, "picture", self._picture(call, saved), self._anchor_if_never_live(call))

    def _case(self, name: str, call: Call, saved: str) -> Shown:
        again = call.case in self._met
        self._met.add(call.case)
        if call.function == "show":
            states = States(call.case, call.facts, self._lang, self.pieces, again=again)
            self.views[name], saved = states.data(), states.still().replace(STATUS, "")
        else:
            self.views[name] = self_test(call, self._lang, self.pieces)
            self.answers[name] = printed_answer(call, len(self.answers) + 1, self._lang)
        return Shown(name, "case", saved, "" if again else call.case, "further")

    def _anchor_if_never_live(self, call: Call) -> str:
        """A link may name any case of a chapter, and some are only drawn."""
        live = {each.case for each in self._lesson.calls.values() if each.function in WITH_A_RULING}
        if call.case in live | self._met:
            return ""
        self._met.add(call.case)
        return call.case

    def _picture(self, call: Call, saved: str) -> str:
        if call.function == "index":
            return Index(self._lang, page_beside)._repr_html_()
        if call.function == "progress":
            return Progress(self._lang, page_beside)._repr_html_()
        return saved


def _output(output: dict[str, Any]) -> str:
    data = {kind: "".join(lines) for kind, lines in output.get("data", {}).items()}
    words = escape(data.get("text/plain", "".join(output.get("text", ""))))
    if "text/html" in data:
        return data["text/html"]
    if "image/png" in data:
        return f'<img src="data:image/png;base64,{escape(data["image/png"])}" alt="{words}">'
    return f"<pre>{words}</pre>"
