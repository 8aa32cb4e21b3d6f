"""The name and the button that add a ruled claim to the instructor's own course."""

from html import escape
from pathlib import Path

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.cases.case import Case
from casebook.cases.names import LESSONS
from casebook.language import CaseError, Language, say
from casebook.laws.ruling import Ruling
from casebook.views import markup
from casebook.views.parts import Part, box, button, display
from casebook.views.progress import Work
from casebook.views.workbench.course_file import add_case, her_course
from casebook.views.workbench.faults import fault
from casebook.views.workbench.papers import file_name


class Adding:
    """Only the click writes. Outside her course the box is empty."""

    def __init__(self, lang: Language) -> None:
        self._lang = lang
        self._ruled: tuple[Case, Ruling] | None = None
        self._suggested = ""
        self.name = widgets.Text(description=say("bench.course.name", lang))
        self.said = Part(lang)
        self.box = box("cb-stack").add_class("cb-adding")
        if course := her_course():
            add = button(say("bench.course.add", lang), lambda: self._add(course))
            self.box.children = box("cb-row", self.name, add), self.said
        self.withdraw()

    def offer(self, case: Case | None, ruling: Ruling | None, work: Work) -> None:
        """A ruling whose search is unfinished may not be the one that `casebook check` finds."""
        self._ruled = (case, ruling) if case and ruling and work is Work.FINISHED else None
        if case and ruling:
            # A name that she typed stays until the title changes.
            if (suggested := file_name(case, self._lang)) != self._suggested:
                self.name.value = self._suggested = suggested
            display(self.box, True)

    def withdraw(self) -> None:
        self._ruled = None
        self.said.draw("")
        display(self.box, False)

    def _add(self, course: Path) -> None:
        lang, ruled = self._lang, self._ruled
        if ruled is None:
            self.said.draw(markup.fault(say("bench.course.unfinished", lang)))
            return
        try:
            file = add_case(course, self.name.value, *ruled)
        except CaseError as error:
            self.said.draw(fault(error, lang))
        else:
            self.said.draw(_next_steps(course, file, lang))


def _next_steps(course: Path, file: Path, lang: Language) -> str:
    added = say("bench.course.added", lang, file=str(file.relative_to(course)), lessons=LESSONS)
    lines = f'```python\ncasebook.show("{file.stem}")\n```'
    command = f'casebook build "{course}"'
    return (
        f'<div class="cb-reading" role="status"><p>{markup.text(added)}</p><pre>{escape(lines)}</pre>'
        f"<p>{markup.text(say('bench.course.build', lang))}</p><pre>{escape(command)}</pre></div>"
    )
