"""How a long search stands, and the button that stops it."""

from collections.abc import Callable
from enum import Enum, auto
from html import escape

from casebook.language import Language, say
from casebook.laws.ruling import Ruling, Stage
from casebook.play import Report
from casebook.views import markup
from casebook.views.parts import Part, box, button, display


class Work(Enum):
    """The search for a ruling and its open questions."""

    UNDER_WAY = auto()
    STOPPED = auto()
    FINISHED = auto()


class SearchProgress:
    def __init__(self, lang: Language, on_stop: Callable[[], None], on_go_on: Callable[[], None]) -> None:
        self._lang, self._stopped, self.showing = lang, False, False
        self._share, self._follows_bounds = 0.0, False
        self._bounds: tuple[int, int] | None = None
        self.said, self.bar = Part(lang), Part(lang)
        # One button for both, so that it keeps the keyboard's focus.
        self.button = button("", lambda: on_go_on() if self._stopped else on_stop())
        self.box = box("cb-stack", self.said, self.bar, box("cb-row", self.button)).add_class("cb-progress")
        self.hide()

    def hide(self) -> None:
        self.showing = False
        display(self.box, False)

    def searching(self, so_far: Ruling) -> None:
        self._share, self._bounds = 0, so_far.bounds
        # Law 69B searches under several kinds of defence, and a report may be about any of them.
        self._follows_bounds = so_far.stage is Stage.BEFORE_AGREEMENT
        self._draw_search()

    def report(self, report: Report) -> None:
        self._share = max(self._share, report.share)
        if self._bounds and self._follows_bounds:
            least, most = max(self._bounds[0], report.least), min(self._bounds[1], report.most)
            self._bounds = (least, most) if least < most else None
        self._draw_search()

    def asking(self) -> None:
        self._draw([say("view.searching.questions", self._lang)], "")

    def stopped(self) -> None:
        self._show(markup.warning(say("view.unfinished", self._lang)), "", stopped=True)

    def _draw_search(self) -> None:
        said = [say("view.searching", self._lang)]
        if self._bounds:
            said.append(say("view.searching.bounds", self._lang, least=self._bounds[0], most=self._bounds[1]))
        self._draw(said, f'value="{self._share:.2f}"')

    def _draw(self, said: list[str], value: str) -> None:
        bar = f'<progress {value} aria-label="{escape(said[0])}"></progress>'
        self._show(markup.warning(" ".join(said)), bar, stopped=False)

    def _show(self, words: str, bar: str, stopped: bool) -> None:
        self._stopped, self.showing = stopped, True
        self.said.draw(f'<div role="status">{words}</div>')
        self.bar.draw(bar)
        self.button.description = say("view.go_on" if stopped else "view.stop", self._lang)
        display(self.box, True)
